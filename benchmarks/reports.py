"""Measures the reading of whole reports, and `compare` beside ROUGE-L and an NLI model.

    python benchmarks/reports.py corpus CT_RATE.csv MTSAMPLES.jsonl [--list]
    python benchmarks/reports.py variants [VARIANTS.jsonl] [--model NAME]

A row of variants has `reference`, `candidate` and `error`: the kind that was planted, or null for the faithful one.
ROUGE-L needs `pip install rouge-score`, and a model the extra `neural`.
"""

import argparse
import time
from collections import Counter
from pathlib import Path

import numpy as np

import numvte
from numvte.evaluation.bootstrap import Bootstrap
from numvte.files import read_rows

CLAIMS = {"Lung nodule": "There is a nodule in the lung.", "Lymphadenopathy": "There is an enlarged lymph node."}
TIMINGS = 3


def corpus(arguments):
    rated = list(read_rows(arguments.ct_rate))
    sets = {
        "CT-RATE": {row.get("AccessionNo"): row.text("report_text") for row in rated},
        "MTSamples": {row.get("id"): row.text("text") for row in read_rows(arguments.mtsamples)},
    }
    for name, texts in sets.items():
        faults = {"contradict themselves": [], "differ from themselves": [], "raise an error, and count as empty": []}
        contradicting, differing, raising = faults.values()
        with_lesions = 0
        for id, text in texts.items():
            try:
                verdict, result = numvte.check(text, text, "closed"), numvte.compare(text, text)
            except Exception:
                raising.append(id)
                texts[id] = ""
                continue
            contradicting += [id] * (verdict.loose == "contradiction")
            differing += [id] * bool(result.errors)
            with_lesions += result.reference_findings > 0
        print(f"{name}: {len(texts)} reports, {with_lesions} with a lesion")
        for fault, ids in faults.items():
            print(f"  {fault}: {len(ids)} ({len(ids) / len(texts):.1%})", *(ids if arguments.list else ()))
    bootstrap = Bootstrap(list(sets["CT-RATE"]), resamples=2000, seed=0)
    for label, claim in CLAIMS.items():
        gold = np.array([row.get(label) == "1" for row in rated])
        found = np.array(
            [numvte.check(text, claim, "closed").loose == "entailment" for text in sets["CT-RATE"].values()]
        )
        f1 = bootstrap.ratio(2 * (gold & found), gold.astype(int) + found)
        counts = f"entails {(gold & found).sum()} of {gold.sum()} positive reports, and {(found & ~gold).sum()} others"
        print(f"{label}: F1 {f1}; {claim!r} {counts}")


def variants(arguments):
    rows = list(read_rows(arguments.variants))
    pairs = [(row.text("reference"), row.text("candidate")) for row in rows]
    planted = [row.get("error") for row in rows]
    twins = {pair[0]: number for number, pair in enumerate(pairs) if not planted[number]}
    faulty = [number for number, kind in enumerate(planted) if kind]
    bootstrap = Bootstrap([pairs[number][0] for number in faulty], resamples=2000, seed=0)

    def share(hits):
        return f"{sum(hits)} of {len(hits)}, {bootstrap.mean(hits)}"

    results = [numvte.compare(*pair) for pair in pairs]
    kinds = [[error.kind for error in result.errors] for result in results]
    print(f"{len(twins)} references; {sum(result.decided for result in results)} of {len(rows)} pairs are decided")
    print(f"faithful, with no error: {sum(not kinds[number] for number in twins.values())} of {len(twins)}")
    print("planted, named by kind:", share([planted[n] in kinds[n] for n in faulty]))
    print("planted, and the only error:", share([[planted[n]] == kinds[n] for n in faulty]))
    named = Counter(planted[n] for n in faulty if planted[n] in kinds[n])
    print(" ", ", ".join(f"{kind} {named[kind]}/{n}" for kind, n in Counter(filter(None, planted)).items()))
    print("the faithful candidate outscores the faulty one (a tie is a loss):")
    scorers = {"compare": [result.f1 for result in results], "ROUGE-L": rouge_l(pairs)}
    for name, scores in (scorers | (entailment(pairs, arguments.model) if arguments.model else {})).items():
        print(f"  {name}:", share([scores[twins[pairs[n][0]]] > scores[n] for n in faulty]))
    comparing = seconds(lambda checker: [numvte.compare(*pair, checker=checker) for pair in pairs])
    counting = seconds(lambda checker: [checker.count(text) for pair in pairs for text in pair])
    print(f"compare: {1000 * comparing / len(pairs):.1f} ms a pair, {comparing / counting:.2f} times counting both")


def rouge_l(pairs):
    from rouge_score.rouge_scorer import RougeScorer

    scorer = RougeScorer(["rougeL"], use_stemmer=True)
    return [scorer.score(*pair)["rougeL"].fmeasure for pair in pairs]


def entailment(pairs, name):
    """An omission does not break the reference's entailment of the candidate, so the model is also asked both ways."""
    from numvte.integrations.huggingface import NLIModel

    model = NLIModel(name)
    forth, back = (
        np.array([scores[numvte.Label.ENTAILMENT] for scores in model.scores(some)])
        for some in (pairs, [pair[::-1] for pair in pairs])
    )
    return {"NLI": forth, "NLI, mean of both ways": (forth + back) / 2}


def seconds(work):
    """The least processor time of a few runs. Each has a new checker, whose caches have not met the texts."""
    times = []
    for _ in range(TIMINGS):
        checker = numvte.Checker()
        numvte.compare("Two cysts.", "A cyst.", checker=checker)
        start = time.process_time()
        work(checker)
        times.append(time.process_time() - start)
    return min(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("corpus", help="self-contradiction, and CT-RATE's labels")
    command.add_argument("ct_rate")
    command.add_argument("mtsamples")
    command.add_argument("--list", action="store_true", help="name the reports that fail")
    command.set_defaults(run=corpus)
    command = commands.add_parser("variants", help="faithful and faulty candidates, and the time")
    command.add_argument("variants", nargs="?", default=Path(__file__).with_name("report_variants.jsonl"))
    command.add_argument("--model", help="a Hugging Face NLI model")
    command.set_defaults(run=variants)
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
