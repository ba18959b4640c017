"""Finds the longest known phrase at a place in a text."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import Any, NamedTuple

from numvte.engine.grammar.inflection import plurals
from numvte.engine.grammar.rules import Term
from numvte.engine.grammar.spelling import Spelling

ANY_NUMBER = "#"
MAX_WORDINGS = 5000


class Entry(NamedTuple):
    term: Term
    plural: bool


class Match(NamedTuple):
    term: Term
    plural: bool
    stop: int
    """The index of the first token after the phrase."""


def wordings(pattern: str, spelling: Spelling) -> Iterator[tuple[str, ...]]:
    """Every run of keys that a pattern stands for: `a|b` is either word, and a word ending in `?` is optional."""
    slots = []
    for slot in pattern.split():
        optional = len(slot) > 1 and slot.endswith("?")
        choices = [spelling.keys(word) for word in (slot[:-1] if optional else slot).split("|")]
        slots.append([*choices, ()] if optional else choices)
    if prod(map(len, slots)) > MAX_WORDINGS:
        raise ValueError(f"the phrase {pattern!r} has over {MAX_WORDINGS} wordings; split it")
    for choice in product(*slots):
        if keys := sum(choice, ()):
            yield keys


class Phrasebook:
    """A trie over token keys. The key `#` stands for any number."""

    def __init__(self) -> None:
        self.first_words: dict[Any, Any] = {}

    def add(self, keys: Sequence[str], term: Term, *, noun: bool = False) -> None:
        node = self.first_words
        for key in keys[:-1]:
            node = node.setdefault(key, {})
        node.setdefault(keys[-1], {})[None] = Entry(term, keys[-1].endswith("ies"))
        for plural in plurals(keys[-1]) if noun else ():
            leaf = node.setdefault(plural, {})
            # A phrase that a rule spells out outranks a plural that was only derived.
            if None not in leaf or leaf[None].plural:
                leaf[None] = Entry(term, True)

    def endings(self, *roles: str) -> set[tuple[str, ...]]:
        """The last two keys of each phrase of these roles, or its only key."""
        nodes: list[tuple[tuple[str, ...], dict[Any, Any]]] = [((), self.first_words)]
        for keys, node in nodes:
            nodes += [((*keys[-1:], key), child) for key, child in node.items() if key is not None]
        return {keys for keys, node in nodes if None in node and node[None].term.role in roles}

    def match(self, keys: Sequence[str], start: int) -> Match | None:
        return self._walk(self.first_words, keys, start)

    def _walk(self, node: dict[Any, Any], keys: Sequence[str], index: int) -> Match | None:
        best, best_stop = node.get(None), index
        while index < len(keys):
            key = keys[index]
            index += 1
            if ANY_NUMBER in node and key[0].isdigit():
                by_number = self._walk(node[ANY_NUMBER], keys, index)
                by_word = self._walk(node[key], keys, index) if key in node else None
                if found := max(filter(None, (by_word, by_number)), key=lambda match: match.stop, default=None):
                    return found
                break
            if key not in node:
                break
            node = node[key]
            if None in node:
                best, best_stop = node[None], index
        return None if best is None else Match(best.term, best.plural, best_stop)

    def lookup(self, *keys: str) -> Match | None:
        """The match for exactly these keys."""
        found = self.match(keys, 0)
        return found if found and found.stop == len(keys) else None
