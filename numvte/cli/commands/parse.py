"""`numvte parse`: a text's trees, their meanings and the residue, for someone who is writing a rule."""

import argparse
import json
from collections.abc import Iterator
from typing import Any

from numvte.cli.options import add_grammar_options
from numvte.terminal import visible

FORMAT_VERSION = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", help="a caption or a hypothesis")
    parser.add_argument("--json", action="store_true", help="print the parses as JSON")
    add_grammar_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from numvte.engine.grammar import load_grammar
    from numvte.engine.reading.outline import outline
    from numvte.engine.reading.reader import TextReader
    from numvte.engine.text.tokens import check_text

    analyzer = TextReader(load_grammar(arguments.grammar, arguments.disable)).analyzer
    parses = outline(analyzer, analyzer.text(check_text(arguments.text), whole=True))
    if arguments.json:
        print(json.dumps({"format": FORMAT_VERSION, "parses": parses}, indent=2))
    else:
        print(visible("\n\n".join("\n".join(_lines(parse)) for parse in parses) or "The text has no words."))
    return 0


def _lines(parse: dict[str, Any]) -> Iterator[str]:
    for island in parse["islands"]:
        yield from _tree(island["tree"], "")
        yield f"meaning: {island['meaning']}"
    residue = (f"{word['text']!r} ({' '.join(word['symbols'])})" for word in parse["residue"])
    yield f"residue: {', '.join(residue) or 'none'}"


def _tree(node: dict[str, Any], indent: str) -> Iterator[str]:
    yield f"{indent}{node['symbol']} " + (f"[{node['rule']}]" if "rule" in node else repr(node["text"]))
    for part in node.get("parts", ()):
        yield from _tree(part, f"{indent}  ")
