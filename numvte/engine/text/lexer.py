"""Reads tokens as units: the grammar's phrases, quantities, labels and words derived by an affix."""

from collections.abc import Container
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import pairwise

from numvte.engine.grammar import Grammar, Term
from numvte.engine.grammar.phrasebook import ANY_NUMBER, Match
from numvte.engine.grammar.roles import MAIN
from numvte.engine.logic import Interval
from numvte.engine.text.quantities import OPEN_ENDS, bounded_size, figure, is_number, read_quantity
from numvte.engine.text.repairs import Repairs
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import VIEW_ROLES, Unit, at

SLIP = "spelling.slip"
_MIN_STEM = 3
_SCORES = ("values", "suvs", "scores", "categories", "grades")
_Alone = tuple[str, str, Term | None, bool, bool, Interval | None, tuple[str, ...]]


class Lexer:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self._main = grammar.layers[MAIN]
        self._labels = grammar.layers["label"]
        self._bounds = grammar.layers["bound"].first_words
        self._fractions = grammar.layers["fraction"].first_words
        self._prefixes = grammar.layers["prefix"].first_words
        self._repairs = Repairs(grammar)
        self._cut = lru_cache(maxsize=20_000)(self._repairs.cut)
        self._word = lru_cache(maxsize=20_000)(self._read_alone)
        self._derive = lru_cache(maxsize=20_000)(self._derived)
        self._is_telling = lru_cache(maxsize=20_000)(self._tells)

    @cached_property
    def _endings(self) -> set[tuple[str, ...]]:
        return self._main.endings("lesion", "quantifier")

    def may_count(self, keys: list[str]) -> bool:
        """False if the text has no lesion noun, no quantifier, and no number that may stand before a noun."""
        if any(map(self._is_telling, keys)) or not self._endings.isdisjoint(pairwise(keys)):
            return True
        units = self.grammar.layers["unit"].first_words
        return any(key[0].isdecimal() and after[0].isalnum() and after not in units for key, after in pairwise(keys))

    def _tells(self, key: str) -> bool:
        if (key,) in self._endings or self._cut(key):
            return True
        derived = None if self._main.lookup(key) else self._derive(key)
        return derived is not None and derived.role == "lesion"

    def separate(self, tokens: Tokens) -> Tokens:
        """The tokens, with words that had run together apart."""
        if not any(map(self._cut, tokens.keys)):
            return tokens
        apart = Tokens(tokens.text, touching=tokens.touching)
        for index, (key, start, end) in enumerate(zip(tokens.keys, tokens.starts, tokens.ends, strict=True)):
            if index in tokens.dashed:
                apart.dashed.add(len(apart.keys))
            if cut := self._cut(key):
                middle = max(end - len(key) + cut, start)
                apart.append(key[:cut], start, middle)
                apart.append(".", middle, middle)
                apart.append(key[cut:], middle, end)
            else:
                apart.append(key, start, end)
        return apart

    def units(self, tokens: Tokens) -> list[Unit]:
        units: list[Unit] = []
        index, keys = 0, tokens.keys
        last = len(keys) - 1
        while index <= last:
            key = keys[index]
            alone, continuations = self._word(key)
            following = keys[index + 1] if index < last else ""
            if alone and following not in continuations and not (ANY_NUMBER in continuations and is_number(following)):
                role, name, term, plural, negated, count, rules = alone
                units.append(Unit(role, name, index, index + 1, term, plural, negated, count, None, rules))
                index += 1
                continue
            if key in self._labels.first_words and (series := self._series(tokens, index, units)):
                units += series
            elif key in self._bounds and (grade := self._grade_after_bound(tokens, index)):
                units.append(grade)
            elif preposition := self._not_a_bound(key, units, index):
                units.append(preposition)
            else:
                units.append(self._unit(tokens, index))
            index = units[-1].stop
        return units

    def _read_alone(self, key: str) -> tuple[_Alone | None, Container[object]]:
        """What a word is by itself, and the words after it that can change that. Most words are read so, at once."""
        bound = self._bounds.get(key, {})
        if is_number(key) or None in bound or key in self._labels.first_words or key in self._prefixes:
            return None, ()
        unit = self._unit(Tokens(key, [key], [0], [len(key)]), 0)
        if unit.size:
            return None, ()
        alone = (unit.role, unit.name, unit.term, unit.plural, unit.negated, unit.count, unit.rules)
        return alone, {*self._main.first_words.get(key, ()), *bound, *(self._fractions if key == "a" else ())}

    def _unit(self, tokens: Tokens, index: int) -> Unit:
        key = tokens.keys[index]
        match = self._main.match(tokens.keys, index)
        may_measure = key in self._bounds or is_number(key) or key == "a" or key in self._fractions
        quantity = read_quantity(tokens, index, self.grammar) if may_measure else None
        if quantity and (match is None or match.stop <= quantity.stop):
            return self._standing_alone(quantity, tokens)
        if match is None or match.stop == index + 1:
            prefix = self._prefixes.get(key)
            if prefix and (unit := self._prefixed(prefix[None].term, self._main.match(tokens.keys, index + 1), index)):
                return unit
        if match:
            return _unit_of(match, index)
        if not key[0].isalpha():
            return Unit("mark", key, index, index + 1)
        model = self._derive(key)
        if model is None:
            return Unit("word", key, index, index + 1)
        return Unit(
            model.role, model.name, index, index + 1, model.term, model.plural, model.negated, rules=model.rules
        )

    def _not_a_bound(self, key: str, units: list[Unit], index: int) -> Unit | None:
        """A membrane "placed over 2 lesions" lies over two, but a scan that "uncovered over 2" shows more."""
        subject, verb = at(units, len(units) - 2), at(units, len(units) - 1)
        is_passive = verb.role == "word" and verb.name.endswith("ed") and subject.role not in (*VIEW_ROLES, "person")
        word = self._main.lookup(key) if is_passive else None
        if word and word.term.role == "preposition" and None in self._bounds.get(key, ()):
            return Unit("preposition", word.term.name, index, index + 1, word.term)
        return None

    def _standing_alone(self, quantity: Unit, tokens: Tokens) -> Unit:
        """A number that is part of a compound ("two-chamber", "F-18", "3rd") counts nothing."""
        if quantity.role != "count":
            return quantity
        before, after = tokens.key(quantity.first - 1), tokens.key(quantity.stop)
        if tokens.glued(quantity.stop) and after[0].isalpha():
            noun = self._main.match(tokens.keys, quantity.stop)
            if quantity.stop in tokens.dashed or noun is None or noun.term.role != "lesion":
                return Unit("label", "", quantity.first, quantity.stop + 1)
        if after in (",", "/") and tokens.glued(quantity.stop + 1) and is_number(tokens.key(quantity.stop + 1)):
            layers, following = (self._main, self.grammar.layers["node"]), quantity.stop + 2
            is_ratio = (
                after == "/"
                and tokens.key(following).isalpha()
                and any(one.match(tokens.keys, following) for one in layers)
            )
            return quantity if is_ratio else Unit("label", "", quantity.first, quantity.stop + 2)  # "teeth 24,25"
        joined = tokens.glued(quantity.first) and is_number(tokens.keys[quantity.first])
        if joined and (
            before in ("#", "/", "+")
            or (before == "," and is_number(tokens.key(quantity.first - 2)))
            or (before[0].isalpha() and len(before) < 5)
        ):
            return Unit("label", "", quantity.first, quantity.stop)
        return quantity

    def _series(self, tokens: Tokens, index: int, before: list[Unit]) -> list[Unit]:
        """A numbered thing, or a list of them: "Figure 2", "grade 3", "segments 7 and 8"."""
        label = self._labels.match(tokens.keys, index)
        if label is None:
            return []
        units: list[Unit] = []
        position = label.stop + (tokens.key(label.stop) in (".", "#"))
        if position > label.stop and not self.grammar.layers["shortening"].lookup(tokens.keys[label.stop - 1]):
            position -= tokens.key(label.stop) == "."
        if label.term.attributes.get("graded") and (bounded := self._bounded_grade(tokens, index, label)):
            return [bounded]
        more, is_plural = True, label.plural or any(key in _SCORES for key in tokens.keys[index : label.stop])
        while more and (item := self._series_item(tokens, position, label)):
            if not units and item.role == "label" and self._is_plain_noun(tokens, position, label, before):
                return []
            if units and units[-1].stop < position:
                units.append(self._unit(tokens, units[-1].stop))
            item.first = item.first if units else index
            more = not units or tokens.key(position - 1) != "and" or tokens.key(item.stop) == "/"
            units.append(item)
            position = self._next_in_series(tokens, item.stop, is_plural)
        return units

    def _bounded_grade(self, tokens: Tokens, index: int, label: Match, bound: str = "") -> Unit | None:
        """ "An SUV above 5", "BI-RADS 4 or higher"."""
        before = self.grammar.layers["bound"].match(tokens.keys, label.stop)
        item = self._series_item(tokens, before.stop if before else label.stop, label)
        if item is None or item.size is None:
            return None
        after = self.grammar.layers["open_end"].match(tokens.keys, item.stop)
        bound = before.term.name if before else OPEN_ENDS[after.term.name] if after else bound
        item.first, item.stop = index, after.stop if after else item.stop
        item.size = bounded_size([item.size], bound)
        return item if bound else None

    def _grade_after_bound(self, tokens: Tokens, index: int) -> Unit | None:
        """ "At least grade 2"."""
        bound = self.grammar.layers["bound"].match(tokens.keys, index)
        label = bound and self._labels.match(tokens.keys, bound.stop)
        return self._bounded_grade(tokens, index, label, bound.term.name) if bound and label else None

    def _is_plain_noun(self, tokens: Tokens, number: int, label: Match, before: list[Unit]) -> bool:
        """Nothing is numbered in "in this image two cysts…" or "the patient 2 years later"."""
        if self.grammar.layers["unit"].match(tokens.keys, number + 1) and not tokens.glued(number + 1):
            return True
        noun = self._main.lookup(tokens.key(label.stop - 1))
        if noun and noun.term.role == "negation":  # "no two cysts", unlike "no. 2" and "patient no 2"
            return number == label.stop and at(before, len(before) - 1).role not in ("person", "picture", "thing")
        pointed_at = any(at(before, len(before) - back).is_a("determiner", "the", "each") for back in (1, 2))
        return pointed_at and noun is not None and noun.term.role in ("picture", "person")

    def _series_item(self, tokens: Tokens, index: int, label: Match) -> Unit | None:
        if not tokens.key(index):
            return None
        stop = (
            index
            + 1
            + (tokens.glued(index + 1) and len(tokens.keys[index + 1]) == 1 and tokens.keys[index + 1].isalpha())
        )
        for end in (stop, index + 1):
            site = self._main.lookup(label.term.name, *tokens.keys[index:end])
            if site and site.term.role == "site":
                return Unit("site", site.term.name, index, stop, site.term)
        key, is_graded = tokens.keys[index], label.term.attributes.get("graded")
        if is_graded and (roman := self.grammar.layers["roman"].lookup(key)):
            key = roman.term.name
        if not is_number(key):
            return None
        if is_graded and tokens.key(stop) == "+" and tokens.key(stop + 1).isdecimal() and key.isdecimal():
            key, stop = str(int(key[:9]) + int(tokens.keys[stop + 1][:9])), stop + 2  # "Gleason 3 + 4"
        return Unit("label", label.term.name, index, stop, label.term, size=figure(key) if is_graded else None)

    def _next_in_series(self, tokens: Tokens, index: int, plural: bool) -> int:
        """Where the next number of a list would stand; past the end of the text if the list is over."""
        if tokens.hyphenated(index):
            return index
        if plural and tokens.keys[index : index + 2] in ([",", "and"], [",", "or"]):
            return index + 2
        key = tokens.key(index)
        # After a singular, "and 2" may start a new count: "one in segment 7 and two in segment 8".
        ends_there = not is_number(tokens.key(index + 1)) or tokens.key(index + 2) in ("", ".", ")", "of")
        if key == "," and tokens.key(index + 2) in (",", "and") and is_number(tokens.key(index + 3)):
            ends_there = ends_there or tokens.key(index + 4) in ("", ".", ")", ",", "and")  # "segment 5, 6 and 7."
        return index + 1 if key == "/" or (key in (",", "and", "or") and (plural or ends_there)) else len(tokens.keys)

    def _prefixed(self, prefix: Term, stem: Match | None, index: int) -> Unit | None:
        if prefix.name in ("left", "right"):  # "L kidney"
            is_side = stem is not None and stem.term.role in ("site", "position")
            return Unit("side", prefix.name, index, index + 1, rules=(prefix.rule,)) if is_side else None
        if stem is None or stem.term.role not in (("descriptor", "lesion") if prefix.name == "not" else ("site",)):
            return None
        unit = _unit_of(stem, index)
        unit.rules = (prefix.rule,)
        if prefix.name in ("near", "outside"):
            unit.role, unit.negated = "landmark", prefix.name == "outside"
        elif prefix.name == "not":
            unit.role, unit.negated = "descriptor" if unit.role == "descriptor" else "word", True
        return unit

    def _derived(self, word: str) -> Unit | None:
        """An unlisted word that an affix or a slip explains: "perirenal", "lymphangioma", "metastastic"."""
        for cut in range(len(word) - _MIN_STEM, 1, -1) if len(word) < 60 else ():
            prefix = word[:cut] in self._prefixes and self.grammar.layers["prefix"].lookup(word[:cut])
            if prefix and (unit := self._prefixed(prefix.term, self._main.lookup(word[cut:]), 0)):
                return unit
        if (respelled := self._repairs.respelled(word)) and (match := self._main.lookup(respelled)):
            return replace(_unit_of(match, 0), rules=(SLIP,))
        suffixes = self.grammar.layers["suffix"]
        for cut in range(_MIN_STEM, len(word) - 2) if len(word) < 60 else ():
            suffix = word[cut:] in suffixes.first_words and suffixes.lookup(word[cut:])
            if suffix and suffix.term.name not in self.grammar.terms["lesion"]:
                return Unit("word", word, 0, 1, suffix.term)
            if suffix:
                name = word[:cut] + suffix.term.words[0]
                return Unit("lesion", name, 0, 1, suffix.term, suffix.plural)
        return None


def _unit_of(match: Match, index: int) -> Unit:
    term = match.term
    unit = Unit(term.role, term.name, index, match.stop, term, match.plural)
    if term.role == "quantifier":
        low = term.attributes.get("min", 0)
        high = term.attributes.get("max")
        unit.role, unit.count = "count", Interval(low, None if high is None else max(low, high))
    return unit
