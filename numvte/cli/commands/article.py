"""`numvte article`: check the sentences that cite each figure against its caption."""

from __future__ import annotations

import argparse
import json
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from numvte.cli.options import add_grammar_options, add_policy_option, checker_from
from numvte.errors import InputError
from numvte.files.clashes import refuse_clashes
from numvte.terminal import visible

if TYPE_CHECKING:
    from numvte.literature import Article, CitationCheck

_CONTRADICTED, _UNREADABLE = 1, 2
_ARTICLE_SUFFIXES = (".nxml", ".xml", ".nxml.gz", ".xml.gz")
_WIDTH = 100
_LABEL_WIDTH = len("contradiction") + 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="JATS XML, a folder of it, or MedICaT's JSON Lines")
    parser.add_argument("--all", action="store_true", help="also list the citing sentences with no count to compare")
    parser.add_argument("--json", action="store_true", help="write one line of JSON for each sentence and figure")
    parser.add_argument(
        "--fail-on-contradiction", action="store_true", help="exit with 1 if a sentence contradicts a caption"
    )
    add_policy_option(parser)
    add_grammar_options(parser)
    parser.epilog = "What cannot be read is reported, the rest is still checked, and the exit status is 2."


def run(arguments: argparse.Namespace) -> int:
    from numvte.literature import check_article

    refuse_clashes(arguments.files, ["-"])
    checker = checker_from(arguments)
    tally: Counter[str] = Counter()
    for file, article in _articles(arguments.files, tally):
        checks = check_article(article, arguments.policy, checker)
        tally.update(article=1, figure=len(article.figures), citation=len(checks))
        tally.update(check.label.value for check in checks if check.label)
        for check in checks:
            if check.error:
                _complain(f"{file}: {check.figure.label} of {article.id}: {check.error}", tally)
        shown = [check for check in checks if arguments.all or check.label or check.error]
        if arguments.json:
            for check in shown:
                print(json.dumps({"file": file, "article": article.id} | check.to_dict()))
        elif shown:
            print(*_report(article, shown), sep="\n")
    print(_summary(tally), file=sys.stderr if arguments.json else sys.stdout)
    if tally["error"]:
        return _UNREADABLE
    return _CONTRADICTED if arguments.fail_on_contradiction and tally["contradiction"] else 0


def _articles(names: list[str], tally: Counter[str]) -> Iterator[tuple[str, Article]]:
    """What cannot be read is reported, and the rest is still checked."""
    from numvte.literature import read_articles

    for name in names:
        files = [name]
        if Path(name).is_dir():
            files = sorted(str(path) for path in Path(name).rglob("*") if path.name.lower().endswith(_ARTICLE_SUFFIXES))
            if not files:
                _complain(f"{name}: the folder holds no .nxml or .xml file", tally)
        for file in files:
            try:
                for article in read_articles(file):
                    if article.error:
                        _complain(f"{file}: {article.error}", tally)
                    else:
                        yield file, article
            except InputError as error:
                _complain(str(error), tally)


def _complain(message: str, tally: Counter[str]) -> None:
    tally["error"] += 1
    print(visible(f"numvte: error: {message}"), file=sys.stderr)


def _report(article: Article, checks: list[CitationCheck]) -> Iterator[str]:
    yield _wrapped("", f"{article.id}  {article.title}")
    for figure, group in groupby(checks, lambda check: check.figure):
        yield ""
        yield _wrapped(f"{figure.label}: ", figure.caption or "(no caption)", hanging=2)
        for check in group:
            label = "error" if check.error else check.label.value if check.label else "not compared"
            yield _wrapped(f"  {label:{_LABEL_WIDTH}}", check.citation.sentence)
            notes = [f'"{claim.span.text}": {claim.reason}' for claim in check.claims if claim.label != "entailment"]
            notes += [f"undecided: {doubt}" for doubt in check.verdict.doubts] if check.verdict and check.label else []
            yield from (_wrapped(f"  {'':{_LABEL_WIDTH}}- ", note) for note in notes)
    yield ""


def _wrapped(lead: str, text: str, hanging: int | None = None) -> str:
    lead, text = visible(lead), visible(text)
    indent = " " * (len(lead) if hanging is None else hanging)
    return textwrap.fill(text, _WIDTH, initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False)


def _summary(tally: Counter[str]) -> str:
    read = ", ".join(f"{tally[noun]:,} {noun}{'s' * (tally[noun] != 1)}" for noun in ("article", "figure", "citation"))
    labels = ", ".join(f"{tally[label]:,} {label}" for label in ("entailment", "neutral", "contradiction"))
    return f"{read}: {labels}"
