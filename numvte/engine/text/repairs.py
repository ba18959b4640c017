"""Mends words that PDFs and typists leave broken: two words run together, or one letter wrong."""

from collections import defaultdict

from numvte.engine.grammar import Grammar
from numvte.engine.grammar.roles import MAIN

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
        self._by_ends: dict[tuple[str, str], list[str]] = defaultdict(list)
        for word, node in self._main.first_words.items():
            if None in node and node[None].term.role in _MENDED_ROLES:
                self._by_ends[_ends(word)].append(word)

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
        near = [known for known in self._by_ends.get(_ends(word), ()) if _is_slip(word, known)]
        return near[0] if len(near) == 1 else None


def _ends(word: str) -> tuple[str, str]:
    """These must match: a prefix can turn the meaning round, and an ending tells a noun from a verb."""
    return word[:4], word[-2:]


def _is_slip(word: str, known: str) -> bool:
    """A letter added, dropped or moved, or one vowel for another."""
    if len(word) != len(known):
        return word in _shortened(known) or known in _shortened(word)
    differing = [{ours, theirs} for ours, theirs in zip(word, known, strict=True) if ours != theirs]
    is_moved = sorted(word) == sorted(known) and not _shortened(word).isdisjoint(_shortened(known))
    return is_moved or (len(differing) == 1 and differing[0] <= _VOWELS)


def _shortened(word: str) -> set[str]:
    return {word[:index] + word[index + 1 :] for index in range(len(word))}
