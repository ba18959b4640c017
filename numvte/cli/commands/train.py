"""`numvte train`: fine-tune an NLI model for a policy, from labelled pairs, unlabelled captions or both."""

import argparse
import random
import sys
from collections import Counter
from dataclasses import fields
from pathlib import Path

from numvte.cli.evaluation.options import add_label_map_option
from numvte.cli.file_options import at_least
from numvte.cli.model_options import add_model_details, model_from
from numvte.cli.options import add_grammar_options, add_policy_option, checker_from
from numvte.errors import InputError

_Example = tuple[str, str, str]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="labelled pairs, as `numvte eval pairs` reads them"
    )
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="FOLDER", help="a new or empty folder")
    parser.add_argument("-q", "--quiet", action="store_true", help="show no progress")
    add_policy_option(parser)

    group = parser.add_argument_group("pairs")
    for name in ("premise", "hypothesis", "label"):
        group.add_argument(f"--{name}-column", metavar="NAME", help="as for `numvte eval pairs`")
    add_label_map_option(group)
    group.add_argument("--captions", metavar="FILE", help="also train on contrast pairs made of these unlabelled texts")
    group.add_argument("--text-column", metavar="NAME", help="the column of --captions that holds the text")
    group.add_argument(
        "--max-contrast", type=at_least(1), metavar="N", help="draw at most this many contrast pairs (default: all)"
    )
    group.add_argument(
        "--texts", action="append", default=[], type=Path, metavar="FILE", help="look premises up here by id"
    )

    group = parser.add_argument_group("model")
    group.add_argument(
        "--model", default="cross-encoder/nli-deberta-v3-small", metavar="NAME", help="default: %(default)s"
    )
    add_model_details(group)
    group.add_argument("--epochs", type=at_least(1), metavar="N", help="default: 2")
    group.add_argument("--learning-rate", type=float, metavar="RATE", help="default: 3e-5")
    group.add_argument("--batch-size", type=at_least(1), metavar="N", help="default: 16")
    group.add_argument("--seed", type=at_least(0), metavar="N", help="default: 0")
    group.add_argument("--train-embeddings", action="store_true", help="do not freeze the word embeddings")
    group.add_argument("--hypothesis-only", action="store_true", help="hide the premises, to find give-away labels")
    add_grammar_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from numvte.cascade.training import Recipe, require_free, train

    if not (arguments.files or arguments.captions):
        raise InputError("give a file of labelled pairs, or --captions FILE, or both")
    if not arguments.captions and (arguments.max_contrast or arguments.text_column):
        raise InputError("--max-contrast and --text-column need --captions")
    given = {field.name: getattr(arguments, field.name) for field in fields(Recipe)}
    recipe = Recipe(**{name: value for name, value in given.items() if value is not None})
    require_free(arguments.output)
    examples = [example for path in arguments.files for example in _labelled(path, arguments)]
    if arguments.captions:
        examples += _contrasts(arguments, recipe.seed)
    if not examples:
        raise InputError(f"no pair has the policy {arguments.policy}; choose theirs with --policy")
    labels = ", ".join(f"{count:,} {label}" for label, count in sorted(Counter(row[2] for row in examples).items()))
    _say(arguments, f"training on {len(examples):,} pairs ({labels})")
    model = model_from(arguments)
    train(model, examples, arguments.output, policy=arguments.policy, recipe=recipe, progress=not arguments.quiet)
    _say(arguments, f"saved; use it with --model {arguments.output} --policy {arguments.policy}")
    return 0


def _labelled(path: Path, arguments: argparse.Namespace) -> list[_Example]:
    from numvte.cli.evaluation.caption_sets import read_pairs
    from numvte.evaluation.cases import LOOSE

    # One file at a time, since ids may repeat from one to the next.
    cases = read_pairs(argparse.Namespace(**vars(arguments) | {"files": [path], "text_column": None})).cases
    kept = [case for case in cases if case.policy == arguments.policy]
    if len(kept) < len(cases):
        print(f"numvte: {path}: {len(cases) - len(kept):,} pairs of another policy are left out", file=sys.stderr)
    checker = checker_from(arguments)  # puts a findings list into the words that the cascade gives a model
    return [
        (case.text or case.judge(checker).premise or "", case.hypothesis, str(case.gold[LOOSE][0])) for case in kept
    ]


def _contrasts(arguments: argparse.Namespace, seed: int) -> list[_Example]:
    from numvte.cli.texts import Texts
    from numvte.contrast import contrast_pairs

    texts = Texts(argparse.Namespace(file=arguments.captions, text_column=arguments.text_column, encoding=None))
    checker = checker_from(arguments)
    made = (pair for _, text in texts for pair in contrast_pairs(text, policy=arguments.policy, checker=checker))
    examples = list(dict.fromkeys((pair.premise, pair.hypothesis, pair.loose.value) for pair in made))
    if not examples:
        raise InputError(f"{arguments.captions}: no text has a lesion count that contrast pairs can be made of")
    return random.Random(seed).sample(examples, min(len(examples), arguments.max_contrast or len(examples)))


def _say(arguments: argparse.Namespace, line: str) -> None:
    if not arguments.quiet:
        print(f"numvte: {line}", file=sys.stderr)
