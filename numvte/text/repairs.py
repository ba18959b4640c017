"""Mends words that PDFs and typists leave broken: two words run together, or one letter wrong."""

from collections import defaultdict
from functools import cached_property

from numvte.grammar import Grammar
from numvte.grammar.roles import MAIN

# Shorter words lie too close to other words for a slip to be told from them.
_MIN_MISSPELLED = 9
_MAX_WORD = 40
_MIN_PIECE = 3
_MENDED_ROLES = ("lesion", "site", "descriptor", "position")
_VOWELS = set("aeiouy")
_ENDS_TITLE = ("lesion", "modality", "picture")


class Repairs:
    def __init__(self, grammar: Grammar) -> None:
        self._main = grammar.layers[MAIN]

    def cut(self, word: str) -> int:
        """Where a heading's last word runs into the next sentence, as in "noduleRight"; 0 if nowhere."""
        if word in self._main.first_words or len(word) > _MAX_WORD:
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
        """The one known word that differs from this one by a letter."""
        if not _MIN_MISSPELLED <= len(word) <= _MAX_WORD:
            return None
        near = {known for variant in (word, *_shortened(word)) for known in self._by_variant.get(variant, ())}
        # The first letters hold prefixes that turn the meaning round, and the last ones tell a noun from a verb.
        near = {known for known in near if known[:4] == word[:4] and known[-2:] == word[-2:] and _is_slip(word, known)}
        return near.pop() if len(near) == 1 else None

    @cached_property
    def _by_variant(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = defaultdict(list)
        for word, node in self._main.first_words.items():
            if len(word) >= _MIN_MISSPELLED - 1 and None in node and node[None].term.role in _MENDED_ROLES:
                for variant in (word, *_shortened(word)):
                    index[variant].append(word)
        return index


def _is_slip(word: str, known: str) -> bool:
    """A letter added, dropped or moved, or one vowel for another."""
    if len(word) != len(known) or sorted(word) == sorted(known):
        return True
    return all(ours == theirs or {ours, theirs} <= _VOWELS for ours, theirs in zip(word, known, strict=True))


def _shortened(word: str) -> list[str]:
    return [word[:index] + word[index + 1 :] for index in range(4, len(word) - 2)]
