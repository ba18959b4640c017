"""`numvte contrast`: minimal pairs from the counted sentences of a file."""

import argparse
import sys
from collections import Counter

from numvte.cli.options import add_grammar_options, add_policy_option, checker_from
from numvte.cli.texts import Texts, add_text_options
from numvte.files.clashes import refuse_clashes
from numvte.files.row_output import row_output

_KINDS = ("equal", "smaller", "larger", "bounded", "out_of_figure")
_REASONING_KINDS = ("sum", "complement", "universal", "share", "comparison", "connective", "size")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "The labels hold by construction, so a score on these pairs is no measure of numvte's accuracy."
    add_text_options(parser)
    parser.add_argument("-o", "--output", default="-", metavar="FILE", help="default: JSON Lines on standard output")
    parser.add_argument(
        "--kind",
        action="append",
        choices=_KINDS + _REASONING_KINDS,
        metavar="KIND",
        help=f"make only this kind; may be repeated. By default: {', '.join(_KINDS)}. "
        f"On request: {', '.join(_REASONING_KINDS)}",
    )
    add_policy_option(parser)
    add_grammar_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from numvte.contrast import KINDS, contrast_pairs

    refuse_clashes([arguments.file], [arguments.output])
    checker, texts = checker_from(arguments), Texts(arguments)
    labels: Counter[str] = Counter()
    used = 0
    with row_output(arguments.output) as write:
        for source, text in texts:
            pairs = contrast_pairs(text, policy=arguments.policy, kinds=arguments.kind or KINDS, checker=checker)
            used += bool(pairs)
            for pair in pairs:
                labels[pair.loose.value] += 1
                write({"id": f"contrast-{labels.total()}", "source": source, **pair.to_dict()})
    shares = f" ({', '.join(f'{count:,} {label}' for label, count in sorted(labels.items()))})" if labels else ""
    made = f"{labels.total():,} {'pair' if labels.total() == 1 else 'pairs'}"
    print(f"numvte: {made}{shares} from {used:,} of {texts.read:,} texts", file=sys.stderr)
    return texts.bad_rows.exit_status
