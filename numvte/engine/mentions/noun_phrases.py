"""Finds the noun phrases whose head is a lesion, with their modifiers, numeral and determiners."""

from numvte.engine.grammar import Term
from numvte.engine.grammar.roles import MAIN
from numvte.engine.graph.ontology import Ontology
from numvte.engine.graph.scope import refined
from numvte.engine.mentions.lymph_nodes import promote_node
from numvte.engine.mentions.modifiers import MAX_MODIFIERS, modifiers_start
from numvte.engine.mentions.phrase import Phrase
from numvte.engine.mentions.places import PlaceReader
from numvte.engine.text.clauses import Clause, is_alias
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import NOTHING, Unit, at


class NounPhraseFinder:
    def __init__(self, tokens: Tokens, ontology: Ontology, places: PlaceReader) -> None:
        self._tokens = tokens
        self._ontology = ontology
        self._grammar = ontology.grammar
        self._places = places

    def find(self, clause: Clause) -> list[Phrase]:
        phrases: list[Phrase] = []
        floor = 0
        for index, unit in enumerate(clause.units):
            if unit.role in ("site", "finding"):
                promote_node(clause.units, index, floor, self._tokens, self._grammar)
            if unit.role == "lesion" and index >= floor and (phrase := self._phrase(clause, index, floor)):
                phrases.append(phrase)
                floor = index + 1 + phrase.aspect
        return phrases

    def extend_left(self, phrase: Phrase, floor: int) -> None:
        """Take in the modifiers, the numeral and the determiners that stand before the head."""
        units = phrase.clause.units
        first = modifiers_start(units, phrase.head, floor, self._tokens)
        self.describe(phrase, units[first : phrase.head])
        phrase.first = first
        index = first - 1
        while index >= max(floor, first - MAX_MODIFIERS):
            unit = units[index]
            if self._is_passed_over(units, index):
                pass
            elif unit.role == "determiner":
                phrase.determiners.add(unit.name)
                ordinal = unit.name == "another" and self._grammar.layers["ordinal"].lookup(self._word(unit))
                phrase.rank = int(ordinal.term.name) if ordinal and ordinal.term.name.isdecimal() else phrase.rank
            elif unit.role == "count" and self._may_count(phrase, unit):
                phrase.number = unit
            elif unit.role in ("descriptor", "adjective", "side") and phrase.number and phrase.number.term:
                self.describe(phrase, [unit])  # "bilateral multiple nodules"
            elif unit.role in ("adjective", "side", "filler") and at(units, index - 1).is_a("determiner", "the", "a"):
                self.describe(phrase, [unit])
            else:
                break
            phrase.cite(unit)
            phrase.first = index
            index -= 1

    def describe(self, phrase: Phrase, modifiers: list[Unit]) -> None:
        traits = phrase.own
        for unit in modifiers:
            if unit.role == "descriptor":
                traits.describe(unit.name, unit.negated)
            elif unit.role == "lesion" and not self._follower(unit):
                phrase.types = (unit.name, *phrase.types)
            elif unit.role == "landmark":
                traits.landmarks.append(unit.name)
            elif unit.role == "size":
                traits.size = unit.size
            elif at(unit.inner, 0).is_a("count", "n is"):
                phrase.number = unit.inner[0]
            elif unit.role == "doubt":
                phrase.doubted = True
            elif unit.role in ("word", "finding", "thing") and self._is_content(unit):
                traits.words.append(self._word(unit))
            phrase.cite(unit)
        traits.places = refined(traits.places, self._places.of_modifiers(modifiers))

    def _phrase(self, clause: Clause, index: int, floor: int) -> Phrase | None:
        unit, following = clause.units[index], at(clause.units, index + 1)
        follower = self._follower(unit)
        is_free = follower is not None and self._tokens.key(unit.stop) == "free"
        if (not is_free and self._only_modifies(unit, following, follower)) or self._is_anatomy(clause.units, index):
            return None
        phrase = Phrase(
            clause, index, index, (unit.name,), plural=unit.plural, aspect=follower is not None, negated=is_free
        )
        phrase.cite(unit)
        last = unit.stop > unit.first + 1 and self._grammar.layers[MAIN].lookup(self._word(unit))
        if last and last.term.role == "lesion" and last.term.name not in self._ontology.kinds(unit.name):
            phrase.also_called = (last.term.name,)
        self.extend_left(phrase, floor)
        if following.role == "aside" and is_alias(following, unit):
            phrase.types = (*phrase.types, following.inner[-1].name)
        is_bilateral = any(modifier.is_a("side", "bilateral") for modifier in clause.units[phrase.first : index])
        phrase.plural |= is_bilateral or phrase.stated.min > 1
        if phrase.number and not unit.plural and phrase.stated.min > 1 and following.role == "word":
            return None  # "two tumor xenografts"
        return phrase

    def _only_modifies(self, unit: Unit, following: Unit, follower: Term | None) -> bool:
        is_compound = self._tokens.hyphenated(following.first)
        if follower:
            return follower.role == "host" or is_compound
        return not unit.plural and (following.role in ("lesion", "thing", "person") or is_compound)

    def _is_anatomy(self, units: list[Unit], index: int) -> bool:
        """A lung cavity is a lesion, and the cecal cavity is none."""
        hosts, before = units[index].attribute("only_in"), at(units, index - 1)
        if not isinstance(hosts, tuple) or before.role != "site":
            return False
        return self._ontology.wholes(before.name).isdisjoint(hosts)

    def _follower(self, unit: Unit) -> Term | None:
        """The noun that a lesion noun modifies. After a plural, the same word would be a verb."""
        match = None if unit.plural else self._grammar.layers["follower"].match(self._tokens.keys, unit.stop)
        return match.term if match else None

    def _is_passed_over(self, units: list[Unit], index: int) -> bool:
        """The possessive in "the patient's two cysts", the comma in "a third, small cyst", "more" in "more solid"."""
        unit, before, word = units[index], at(units, index - 1), self._word(units[index])
        is_possessive = word == "s" or (unit.role == "person" and self._word(units[index + 1]) == "s")
        is_comparative = unit.role == "determiner" and word == "more" and before.role != "count"
        return is_possessive or is_comparative or (unit.is_a("link", "comma") and before.is_a("determiner", "another"))

    def _may_count(self, phrase: Phrase, numeral: Unit) -> bool:
        if numeral.count is None or phrase.determiners - {"other", "total", "only"}:
            return False
        if phrase.number:  # "two paired cysts", but not "day 14 120 nodules"
            return phrase.number.term is not None and numeral.term is None
        if phrase.noun.plural:
            follows_and = at(phrase.clause.units, phrase.first - 2).is_a("link", "and")
            return numeral.count.max != 1 or bool(numeral.name) or follows_and
        return not (phrase.aspect and numeral.count.min > 1)

    def _is_content(self, unit: Unit) -> bool:
        """An adverb says little of its own, and so does the second half of "oil-laden" or "pea-sized"."""
        word = self._word(unit)
        if word.endswith("ly") or self._grammar.layers["cue"].lookup(word):
            return False
        return not (unit.first in self._tokens.dashed and word.endswith(("ed", "en", "ike")))

    def _word(self, unit: Unit) -> str:
        return "" if unit is NOTHING else self._tokens.keys[unit.stop - 1]
