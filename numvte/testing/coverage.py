"""How a grammar meets a corpus: which rules fire, and which counted nouns it lacks."""

from collections import Counter
from typing import Any

from numvte.checker import Checker
from numvte.engine.text.hits import HitFinder
from numvte.terminal import visible

FORMAT_VERSION = 1
_CONTEXT = 30


class Coverage:
    """Every tally is of texts, so one long text cannot outweigh the rest."""

    def __init__(self, checker: Checker) -> None:
        self._checker = checker
        self._hits = HitFinder(checker.grammar)
        self._texts = self._with_mentions = 0
        self._matched: Counter[str] = Counter()
        self._used: Counter[str] = Counter()
        self._unknown: Counter[str] = Counter()
        self._examples: dict[str, str] = {}

    def add(self, text: str) -> None:
        count = self._checker.count(text)
        self._texts += 1
        self._with_mentions += bool(count.mentions)
        self._matched.update({hit.rule for hit in self._hits(text)})
        self._used.update({rule for mention in count.mentions for rule in mention.rules})
        nouns = {" ".join(span.text.lower().split()): span for span in count.unknown_nouns}
        self._unknown.update(nouns.keys())
        for noun, span in nouns.items():
            self._examples.setdefault(noun, _around(text, span.start, span.end))

    def to_dict(self) -> dict[str, Any]:
        rules = self._checker.grammar.rules
        fired = sorted({*self._matched, *self._used}, key=lambda id: (-self._used[id], -self._matched[id], id))
        return {
            "format": FORMAT_VERSION,
            "texts": self._texts,
            "texts_with_mentions": self._with_mentions,
            "fired": [
                {"id": id, "matched": self._matched[id] if id in rules else None, "used": self._used[id]}
                for id in fired
            ],
            "never_fired": sorted(rules.keys() - fired),
            "unknown_nouns": [
                {"noun": visible(noun), "texts": texts, "example": visible(self._examples[noun])}
                for noun, texts in sorted(self._unknown.items(), key=lambda item: (-item[1], item[0]))
            ],
        }


def _around(text: str, start: int, end: int) -> str:
    """The span with a few whole words on each side."""
    before, after = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
    before = before.partition(" ")[2] if start > _CONTEXT else before
    after = after.rpartition(" ")[0] if end + _CONTEXT < len(text) else after
    return " ".join(f"{before}{text[start:end]}{after}".split())
