"""What a grammar knows of single words, for the steps that come before phrases are read."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any

from numvte.engine.grammar import Grammar
from numvte.engine.grammar.roles import MAIN

_LEADING_ON = {"verb": ("show", "showing", "be", "contain"), "negation": ("no", "not")}


class WordList:
    """Its methods take a word as written."""

    def __init__(self, grammar: Grammar) -> None:
        self._layers = grammar.layers
        self._key = grammar.spelling.key

    @cached_property
    def _keys(self) -> frozenset[str]:
        layers = (layer for name, layer in self._layers.items() if name not in ("foreign", "spelling", "suffix"))
        return frozenset(key for layer in layers for key in _keys_below(layer.first_words))

    def knows(self, word: str) -> bool:
        """Whether any phrase holds the word."""
        return self._key(word.lower()) in self._keys

    def is_in(self, layer: str, word: str) -> bool:
        return None in self._layers[layer].first_words.get(self._key(word.lower()), ())

    def role(self, word: str) -> str:
        """The word's role by itself, with "count" for a number, and "" if it has none."""
        key = self._key(word.lower())
        found = self._layers[MAIN].lookup(key) if key else None
        return "count" if key[:1].isdecimal() else found.term.role if found else ""

    def leads_on(self, word: str) -> bool:
        """Whether a statement cannot end in this word: "of", "and", "the", "shows"."""
        found = self._layers[MAIN].lookup(self._key(word.lower())) if word else None
        if found is None:
            return False
        role, name = found.term.role, found.term.name
        return role in ("preposition", "relation", "link", "determiner") or name in _LEADING_ON.get(role, ())


@lru_cache(maxsize=8)
def word_list(grammar: Grammar) -> WordList:
    return WordList(grammar)


def _keys_below(root: dict[Any, Any]) -> Iterator[str]:
    nodes = [root]
    while nodes:
        for key, child in nodes.pop().items():
            if key is not None:
                nodes.append(child)
                yield key
