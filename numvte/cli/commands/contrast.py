"""`numvte contrast`: minimal pairs from the counted sentences of a file."""

import argparse
import sys
from collections import Counter

from numvte.cli.options import add_grammar_options, add_policy_option, checker_from
from numvte.cli.texts import SOME_ROWS_BAD, Texts, add_text_options
from numvte.errors import InputError

_KINDS = ("equal", "smaller", "larger", "bounded", "out_of_figure")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "The labels hold by construction, so a score on these pairs is no measure of numvte's accuracy."
    add_text_options(parser)
    parser.add_argument("-o", "--output", default="-", metavar="FILE", help="JSON Lines (default: standard output)")
    parser.add_argument("--kind", action="append", choices=_KINDS, help="make only this kind; may be repeated")
    add_policy_option(parser)
    add_grammar_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from numvte.cli.bulk.outputs import refuse_clashes
    from numvte.contrast import KINDS, contrast_pairs
    from numvte.files import atomic_output
    from numvte.files.cells import as_json
    from numvte.files.reader import format_from_name

    refuse_clashes(arguments.file, [arguments.output])
    if format_from_name(arguments.output) not in (None, "jsonl"):
        raise InputError(f"the pairs are written as JSON Lines; end the name {arguments.output} in .jsonl")
    checker, texts = checker_from(arguments), Texts(arguments)
    labels: Counter[str] = Counter()
    used = 0
    with atomic_output(arguments.output) as output:
        for source, text in texts:
            pairs = contrast_pairs(text, policy=arguments.policy, kinds=arguments.kind or KINDS, checker=checker)
            used += bool(pairs)
            for pair in pairs:
                labels[pair.loose.value] += 1
                print(as_json({"id": f"contrast-{labels.total()}", "source": source, **pair.to_dict()}), file=output)
    shares = f" ({', '.join(f'{count:,} {label}' for label, count in sorted(labels.items()))})" if labels else ""
    made = f"{labels.total():,} {'pair' if labels.total() == 1 else 'pairs'}"
    print(f"numvte: {made}{shares} from {used:,} of {texts.read:,} texts", file=sys.stderr)
    return SOME_ROWS_BAD if texts.bad else 0
