"""Score the rules, NLI models and the cascades of the two, with the share of model calls saved.

python benchmarks/cascade.py PAIRS --model "as published=cross-encoder/nli-deberta-v3-small" --model fine-tuned=FOLDER
"""

import argparse
import hashlib
import json
import sys
from pathlib import Path

import numpy as np

from numvte import Checker, NumvteError
from numvte.cascade import cascade
from numvte.cli.evaluation.caption_sets import read_pairs
from numvte.cli.evaluation.options import (
    add_caption_options,
    add_table_options,
    bootstrap_from,
    provenance_from,
    write_tables,
)
from numvte.evaluation.cases import LOOSE
from numvte.evaluation.tables import Evaluation, Table
from numvte.files import atomic_output
from numvte.integrations.huggingface import NLIModel

PUBLISHED = "cross-encoder/nli-deberta-v3-small"
LARGER_NOTE = (
    "MedVTE calls a count that is larger than the premise's neutral. A general NLI model was never trained on that "
    "rule, so the last column leaves out the pairs whose labelled relation is 'larger'."
)


def predict(name, pairs, cache):
    """A model's scores for each pair, and whether it reads premises."""
    stamps = sorted((file.name, file.stat().st_mtime_ns) for file in Path(name).glob("*"))
    kept = cache and cache / f"{hashlib.sha256(json.dumps([name, stamps, pairs]).encode()).hexdigest()}.json"
    if kept and kept.exists():
        return json.loads(kept.read_text())
    model = NLIModel(name)
    model.require_policy("medvte")
    found = model.scores(pairs), not model.hypothesis_only
    if kept:
        cache.mkdir(parents=True, exist_ok=True)
        with atomic_output(kept) as file:
            json.dump(found, file)
    return found


def replayed(pairs, scores, checker, **options):
    """The cascade's answers, from the scores that the model has just given."""
    known = dict(zip(pairs, scores, strict=True))
    return list(cascade(pairs, lambda batch: [known[pair] for pair in batch], checker=checker, **options))


def tables(cases, predictions, checker, bootstrap):
    pairs = [(case.text, case.hypothesis) for case in cases]
    verdicts = [checker.check(*pair) for pair in pairs]
    decided, everywhere = np.array([verdict.decided for verdict in verdicts]), np.ones(len(cases), bool)
    has_relations = any("relation" in case.facets for case in cases)
    not_larger = np.array([has_relations and case.facets.get("relation") != "larger" for case in cases])

    def right(labels):
        return np.array([label == case.gold[LOOSE][0] for label, case in zip(labels, cases, strict=True)])

    def row(name, hits, saved):
        parts = (everywhere, decided, ~decided, not_larger)
        return name, f"{np.mean(saved):.1%}", *(bootstrap.mean(hits, part) for part in parts)

    rules = right([verdict.loose for verdict in verdicts])
    models, cascades, gains, audits = [], [], [], []
    for name, (scores, reads_premises) in predictions.items():
        alone = right([max(chances, key=chances.get) for chances in scores])
        models.append(row(f"model, {name}", alone, ~everywhere))
        if not reads_premises:
            continue
        for system, hold in ((f"cascade, {name}", False), (f"held cascade, {name}", True)):
            answers = replayed(pairs, scores, checker, hold=hold)
            hits = right([answer.label for answer in answers])
            cascades.append(row(system, hits, [answer.model_label is None for answer in answers]))
            leads = [(bootstrap.mean(1.0 * hits - part), bootstrap.p_value(hits, part)) for part in (rules, alone)]
            gains.append((system, *leads[0], *leads[1]))
        disputed = np.array([answer.disputed for answer in replayed(pairs, scores, checker, audit=True)])
        agreed = decided & ~disputed
        audits.append(
            (name, bootstrap.mean(agreed), bootstrap.mean(rules, agreed), int(disputed.sum()))
            + (f"{(disputed & ~rules).sum()} of {(decided & ~rules).sum()}",)
        )

    columns = (f"all {len(cases)} pairs", f"{decided.sum()} decided", f"{(~decided).sum()} undecided")
    yield Table(
        "accuracy",
        "Loose accuracy",
        ("system", "calls saved", *columns, f"{not_larger.sum()} without a larger count"),
        [row("rules", rules, everywhere), *models, *cascades],
        LARGER_NOTE,
    )
    yield Table(
        "gains",
        "Each cascade against its parts",
        ("system", "over the rules", "p (rules)", "over the model", "p (model)"),
        gains,
        "Points of accuracy, and the exact paired test by figure.",
    )
    yield Table(
        "audit",
        "The model on the decided pairs",
        ("model", "decided and agreed", "of those right", "disputed", "wrong decided labels disputed"),
        audits,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add_caption_options(parser, "`hypothesis`, `loose`, `relation`, and `premise` or an id to look it up by")
    parser.add_argument("--model", action="append", metavar="[NAME=]MODEL", help=f"repeatable; default: {PUBLISHED}")
    parser.add_argument("--cache", type=Path, metavar="FOLDER", help="keep the models' scores here, for the next run")
    parser.add_argument("--limit", type=int, metavar="N", help="score only the first N pairs")
    add_table_options(parser)
    parser.set_defaults(policy="medvte")
    arguments = parser.parse_args()
    if arguments.limit is not None and arguments.limit < 1:
        parser.error("--limit must be at least 1")

    found = read_pairs(arguments)
    cases = [case for case in found.cases if case.policy == "medvte"][: arguments.limit]
    if not cases:
        parser.error("no pair has the policy medvte")
    pairs = [(case.text, case.hypothesis) for case in cases]
    models = {given.partition("=")[0]: given.split("=", 1)[-1] for given in arguments.model or [PUBLISHED]}
    predictions = {name: predict(model, pairs, arguments.cache) for name, model in models.items()}
    checker = Checker()
    setting = models | {"policy": "medvte", "part": arguments.part, "pairs": str(len(cases))}
    provenance = provenance_from(arguments, grammar=checker.grammar.digest, files=found.files, setting=setting)
    bootstrap = bootstrap_from(arguments, [case.figure for case in cases])
    scores = list(tables(cases, predictions, checker, bootstrap))
    write_tables(arguments, Evaluation("The rules in front of a model", provenance, scores, found.notes))


if __name__ == "__main__":
    try:
        main()
    except (NumvteError, OSError) as error:
        sys.exit(f"error: {error}")
