"""From pixels to verdicts: check count hypotheses on the images of an index, against the counts of its masks.

    python benchmarks/images.py busi/index.jsonl --detector segmenter

Each row of the index has `id`, `image`, `lesions` and `split`. benchmarks/segmenter.py trains a detector.
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

import numpy as np

from numvte import Checker, Figure, Interval, NumvteError
from numvte.cli.evaluation.options import add_table_options, bootstrap_from, provenance_from, write_tables
from numvte.evaluation.tables import Evaluation, Table
from numvte.figure import Finding
from numvte.figure.thumbnail import open_image
from numvte.integrations.detectors import ImageModel

HYPOTHESES = {
    "There are no lesions.": lambda count: count == 0,
    "There is exactly one lesion.": lambda count: count == 1,
    "There are at least two lesions.": lambda count: count >= 2,
}
"""Exactly one is true of each image, so all three labels are right only when the count is."""
MIN_PIXELS = 30


def scores(figures, counts, checker, bootstrap, where=None):
    """A mask settles every hypothesis, so neutral is always wrong. It counts as not decided."""
    right, decided = np.zeros((2, len(counts), len(HYPOTHESES)), bool)
    for row, (figure, count) in enumerate(zip(figures, counts, strict=True)):
        for column, (hypothesis, holds) in enumerate(HYPOTHESES.items()):
            verdict = checker.check(figure, hypothesis, "closed")
            right[row, column] = verdict.loose == ("entailment" if holds(count) else "contradiction")
            decided[row, column] = verdict.decided and verdict.loose != "neutral"
    picked = np.ones(len(counts), bool) if where is None else where
    return (
        bootstrap.mean(right.mean(axis=1), picked),
        bootstrap.mean(decided.mean(axis=1), picked),
        bootstrap.ratio((right & decided).sum(axis=1) * picked, decided.sum(axis=1) * picked),
        bootstrap.mean(right.all(axis=1), picked),
    )


def tables(images, counts, detector, checker, bootstrap):
    found = [(image, detector(image)) for image in images]

    def figures(**thresholds):
        return [
            Figure.from_image(image, lambda _, reply=reply: reply, min_voxels=MIN_PIXELS, **thresholds)
            for image, reply in found
        ]

    systems = {
        "always one lesion": [Figure((Finding(count=Interval.exactly(1)),))] * len(images),
        "detector, one threshold of 0.5": figures(sure=0.5, doubtful=0.5),
        "detector, default thresholds": (default := figures()),
    }
    columns = ("accuracy", "decided", "of those right", "images with all three right")
    rows = [(name, *scores(made, counts, checker, bootstrap)) for name, made in systems.items()]
    yield Table("accuracy", f"{len(HYPOTHESES)} hypotheses on each of {len(images)} images", ("system", *columns), rows)
    groups = np.minimum(counts, 2)
    rows = [
        (("none", "one", "two or more")[group], size, *scores(default, counts, checker, bootstrap, groups == group))
        for group, size in sorted(Counter(groups.tolist()).items())
    ]
    yield Table("counts", "The default thresholds, by the lesions in the mask", ("lesions", "images", *columns), rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("index", type=Path)
    parser.add_argument("--detector", required=True, metavar="MODEL")
    parser.add_argument("--split", default="test", help="default: %(default)s")
    add_table_options(parser)
    arguments = parser.parse_args()

    rows = map(json.loads, arguments.index.read_text("utf-8").splitlines())
    rows = [row for row in rows if row["split"] == arguments.split]
    if not rows:
        parser.error(f"no row has the split {arguments.split!r}")
    images = [open_image(arguments.index.parent / row["image"]) for row in rows]
    checker, bootstrap = Checker(), bootstrap_from(arguments, [row["id"] for row in rows])
    setting = {"detector": arguments.detector, "split": arguments.split, "policy": "closed"}
    provenance = provenance_from(
        arguments, grammar=checker.grammar.digest, files=[arguments.index], setting=setting, resampled_by="image"
    )
    found = tables(images, [row["lesions"] for row in rows], ImageModel(arguments.detector), checker, bootstrap)
    write_tables(arguments, Evaluation("From pixels to verdicts", provenance, list(found)))


if __name__ == "__main__":
    try:
        main()
    except (NumvteError, OSError) as error:
        sys.exit(f"error: {error}")
