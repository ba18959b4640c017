"""Mends words that PDFs and typists leave broken: two words run together, or one letter wrong."""

from collections import defaultdict

from numvte.engine.grammar import Grammar
from numvte.engine.grammar.roles import MAIN
from numvte.engine.text.slips import MAX_LENGTH, one_slip_away

# Shorter words lie too close to other words for a slip to be told from them.
_MIN_MISSPELLED = 9
_MIN_PIECE = 3
_MENDED_ROLES = ("lesion", "site", "descriptor", "position")
_VOWELS = "aeiouy"
_ENDS_TITLE = ("lesion", "modality", "picture")


class Repairs:
    def __init__(self, grammar: Grammar) -> None:
        self._main = grammar.layers[MAIN]
        self._by_ends: dict[tuple[str, str], set[str]] = defaultdict(set)
        for word, node in self._main.first_words.items():
            if None in node and node[None].term.role in _MENDED_ROLES:
                self._by_ends[_ends(word)].add(word)

    def cut(self, word: str) -> int:
        """Where a heading's last word runs into the next sentence, as in "noduleRight"; 0 if nowhere."""
        if word in self._main.first_words or len(word) > MAX_LENGTH:
            return 0
        for cut in range(len(word) - _MIN_PIECE, _MIN_PIECE - 1, -1):
            if word[:cut] not in self._main.first_words:
                continue
            first, second = self._main.lookup(word[:cut]), self._main.lookup(word[cut:])
            # A thing would make a compound, as in "papillomavirus".
            if first and second and first.term.role in _ENDS_TITLE and second.term.role != "thing":
                return cut
        return 0

    def respelled(self, word: str) -> str | None:
        """The one known word that differs from this one by a letter added, dropped or moved, or by a vowel."""
        if len(word) < _MIN_MISSPELLED:
            return None
        near = one_slip_away(word, self._by_ends.get(_ends(word), ()), confusable=_VOWELS, reach=len(word))
        return near[0] if len(near) == 1 else None


def _ends(word: str) -> tuple[str, str]:
    """These must match: a prefix can turn the meaning round, and an ending tells a noun from a verb."""
    return word[:4], word[-2:]
