"""Mends words that PDFs and typists leave broken: two words run together, or one letter wrong."""

from collections import defaultdict

from numvte.engine.grammar import Grammar
from numvte.engine.grammar.roles import MAIN
from numvte.engine.text.slips import one_slip_away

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
        self._last_words: dict[str, list[str]] = defaultdict(list)
        """Those that can end a heading, by their first letters."""
        for word, node in self._main.first_words.items():
            role = node[None].term.role if None in node else ""
            if role in _MENDED_ROLES:
                self._by_ends[_ends(word)].add(word)
            if role in _ENDS_TITLE and (role != "lesion" or len(word) > _MIN_PIECE):  # no "met" in "metaplasia"
                self._last_words[word[:_MIN_PIECE]].append(word)

    def cut(self, word: str) -> int:
        """Where a heading's last word runs into the next sentence, as in "noduleRight"; 0 if nowhere."""
        firsts = () if word in self._main.first_words else self._last_words.get(word[:_MIN_PIECE], ())
        cuts = [len(first) for first in firsts if word.startswith(first) and len(word) >= len(first) + _MIN_PIECE]
        # A thing would make a compound, as in "papillomavirus".
        return max(
            (cut for cut in cuts if (rest := self._main.lookup(word[cut:])) and rest.term.role != "thing"), default=0
        )

    def respelled(self, word: str) -> str | None:
        """The one known word that differs from this one by a letter added, dropped or moved, or by a vowel."""
        if len(word) < _MIN_MISSPELLED:
            return None
        alike = [other for other in self._by_ends.get(_ends(word), ()) if len(set(word) ^ set(other)) <= 2]
        near = one_slip_away(
            word, [other for other in alike if abs(len(word) - len(other)) <= 1], confusable=_VOWELS, reach=len(word)
        )
        return near[0] if len(near) == 1 else None


def _ends(word: str) -> tuple[str, str]:
    """These must match: a prefix can turn the meaning round, and an ending tells a noun from a verb."""
    return word[:4], word[-2:]
