"""Score the rules alone, an NLI model alone and the cascade of the two, with the share of model calls saved.

python benchmarks/cascade.py benchmarks/captions/pairs.jsonl --model cross-encoder/nli-deberta-v3-small
"""

import argparse
import sys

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
from numvte.integrations.huggingface import NLIModel

LARGER_NOTE = (
    "MedVTE calls a count that is larger than the premise's neutral. A general NLI model was never trained on that "
    "rule, so the last column leaves out the pairs whose labelled relation is 'larger'."
)


def tables(cases, alone, answers, calls, bootstrap):
    gold = [case.gold[LOOSE][0] for case in cases]
    decided = np.array([answer.verdict.decided for answer in answers])
    has_relations = any("relation" in case.facets for case in cases)
    not_larger = np.array([has_relations and case.facets.get("relation") != "larger" for case in cases])
    systems = (
        ("rules alone", [answer.verdict.loose for answer in answers], 0),
        ("model alone", alone, len(cases)),
        ("cascade", [answer.label for answer in answers], calls),
    )
    right = {name: [a == b for a, b in zip(labels, gold, strict=True)] for name, labels, _ in systems}
    yield Table(
        "accuracy",
        "Loose accuracy",
        ("system", "model calls", f"all {len(cases)} pairs", f"{not_larger.sum()} pairs without a larger count"),
        [
            (name, asked, bootstrap.mean(right[name]), bootstrap.mean(right[name], not_larger))
            for name, _, asked in systems
        ],
        LARGER_NOTE,
    )
    yield Table(
        "split",
        "Decided and undecided pairs",
        ("pairs", "number", "share", "rules right", "model right"),
        [
            (name, int(part.sum()), bootstrap.mean(part))
            + (bootstrap.mean(right["rules alone"], part), bootstrap.mean(right["model alone"], part))
            for name, part in (("decided", decided), ("undecided", ~decided))
        ],
        f"The cascade saves {1 - calls / len(cases):.1%} of the model's calls.",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add_caption_options(parser, "`hypothesis`, `loose`, `relation`, and `premise` or an id to look it up by")
    parser.add_argument("--model", default="cross-encoder/nli-deberta-v3-small", help="default: %(default)s")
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
    checker = Checker()
    alone = NLIModel(arguments.model)(pairs)
    known, asked = dict(zip(pairs, alone, strict=True)), []

    def model(batch):
        """The same model, from the answers that it has just given."""
        asked.extend(batch)
        return [known[pair] for pair in batch]

    answers = list(cascade(pairs, model, checker=checker))
    setting = {"model": arguments.model, "policy": "medvte", "part": arguments.part, "pairs": str(len(cases))}
    provenance = provenance_from(arguments, grammar=checker.grammar.digest, files=found.files, setting=setting)
    bootstrap = bootstrap_from(arguments, [case.figure for case in cases])
    scores = list(tables(cases, alone, answers, len(asked), bootstrap))
    write_tables(arguments, Evaluation("The rules in front of a model", provenance, scores, found.notes))


if __name__ == "__main__":
    try:
        main()
    except (NumvteError, OSError) as error:
        sys.exit(f"error: {error}")
