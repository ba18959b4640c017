"""Shows how a text was parsed: its trees, their meanings and the residue. It is for someone who writes a rule."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from numvte.engine.reading.sentences import Analyzer, Stretch, Text
from numvte.engine.syntax.chart import Tree
from numvte.engine.syntax.forms import Form
from numvte.engine.syntax.parser import meaning_of
from numvte.engine.syntax.words import Word
from numvte.engine.text.spans import Span


def parses(analyzer: Analyzer, text: Text) -> Iterator[Stretch]:
    """Those of each sentence, and then those of its brackets."""
    for sentence in text.sentences:
        stretches = analyzer.parsed(sentence, text.tokens)[1]
        yield from stretches
        for aside in (aside for stretch in stretches for word in stretch.words for aside in word.asides):
            yield from analyzer.parse(aside, text.tokens)[1]


class Constituent(NamedTuple):
    rule: str
    span: Span
    meaning: str


def phrases_of(analyzer: Analyzer, text: Text) -> Iterator[Constituent]:
    for words, _, _ in parses(analyzer, text):
        for tree in (tree for island in analyzer.parser.trees(words) for tree in island.walk()):
            if tree.production:
                span = text.span(words[tree.start].first, words[tree.stop - 1].stop)
                yield Constituent(tree.production.rule, span, written(meaning_of(tree), words, text))


def whole_meaning(analyzer: Analyzer, text: Text) -> str:
    forms = ((island.form, words) for words, parse, _ in parses(analyzer, text) for island in parse.islands)
    return "; ".join(written(form, words, text) for form, words in forms) or "nothing"


def outline(analyzer: Analyzer, text: Text) -> list[dict[str, Any]]:
    return [
        {
            "islands": [
                {"meaning": written(island.form, words, text), "tree": _node(tree, words, text)}
                for island, tree in zip(parse.islands, analyzer.parser.trees(words), strict=True)
            ],
            "residue": [_node(Tree("", index, index + 1, None, (), 0), words, text) for index in sorted(parse.residue)],
        }
        for words, parse, _ in parses(analyzer, text)
    ]


def written(form: Form | None, words: Sequence[Word], text: Text) -> str:
    """A form, with each word as the text has it, in lower case."""
    if form is None:
        return "nothing"
    if not form.name:
        return " ".join(text.span(words[form.start].first, words[form.start].stop).text.lower().split())
    arguments = ", ".join(written(argument, words, text) for argument in form.arguments)
    return f"{form.name}({arguments})" if arguments else form.name


def _node(tree: Tree, words: Sequence[Word], text: Text) -> dict[str, Any]:
    last = words[tree.stop - 1 if tree.production else tree.start]
    span = text.span(words[tree.start].first, last.stop).to_dict()
    if tree.production is None:
        return {"symbol": tree.symbol, **span, "symbols": list(last.symbols)}
    parts = [_node(part, words, text) for _, part in tree.parts]
    return {"symbol": tree.symbol, **span, "rule": tree.production.rule, "parts": parts}
