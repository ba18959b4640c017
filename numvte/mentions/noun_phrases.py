"""Finds the noun phrases whose head is a lesion, with their modifiers, numeral and determiners."""

from numvte.grammar import Term
from numvte.grammar.roles import MAIN
from numvte.graph.ontology import Ontology
from numvte.graph.scope import refined
from numvte.mentions.phrase import Phrase
from numvte.mentions.places import PLACE_ROLES, PlaceReader
from numvte.text.clauses import Clause, is_alias
from numvte.text.tokens import Tokens
from numvte.text.units import NOTHING, Unit, at

_MODIFIERS = PLACE_ROLES | {"descriptor", "adjective", "landmark", "size", "label", "measure", "technique", "feature"}
_NOUNS = frozenset(("site", "thing", "finding", "modality", "picture", "pointer", "person", "aside", "lesion", "view"))
_ADJECTIVE_ENDINGS = ("al", "ic", "ary", "ar", "ous", "ine", "ior", "ian", "oid", "ed")
_MAX_MODIFIERS = 20
_DISEASED_NODE = "enlarged lymph node"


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
                self._promote_node(clause.units, index, floor)
            if unit.role == "lesion" and index >= floor and (phrase := self._phrase(clause, index, floor)):
                phrases.append(phrase)
                floor = index + 1 + phrase.aspect
        return phrases

    def extend_left(self, phrase: Phrase, floor: int) -> None:
        """Take in the modifiers, the numeral and the determiners that stand before the head."""
        units = phrase.clause.units
        first = self._modifiers_start(units, phrase.head, floor)
        self.describe(phrase, units[first : phrase.head])
        phrase.first = first
        index = first - 1
        while index >= max(floor, first - _MAX_MODIFIERS):
            unit = units[index]
            if unit.role == "determiner" and self._word(unit) == "more" and at(units, index - 1).role != "count":
                pass  # "a more solid mass" is no further mass
            elif self._word(unit) == "s" or (unit.role == "person" and self._word(units[index + 1]) == "s"):
                pass  # "the patient's three metastases"
            elif unit.is_a("link", "comma") and at(units, index - 1).is_a("determiner", "another"):
                pass  # "a third, smaller mass"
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
        is_compound = following.first in self._tokens.dashed and self._tokens.glued(following.first)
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

    def _may_count(self, phrase: Phrase, numeral: Unit) -> bool:
        if numeral.count is None or phrase.determiners - {"other", "total", "only"}:
            return False
        if phrase.number:  # "two paired cysts", but not "day 14 120 nodules"
            return phrase.number.term is not None and numeral.term is None
        if phrase.noun.plural:
            follows_and = at(phrase.clause.units, phrase.first - 2).is_a("link", "and")
            return numeral.count.max != 1 or bool(numeral.name) or follows_and
        return not (phrase.aspect and numeral.count.min > 1)

    def _modifiers_start(self, units: list[Unit], head: int, floor: int) -> int:
        first = head
        while first > max(floor, head - _MAX_MODIFIERS):
            unit = units[first - 1]
            if self._is_modifier(units, first - 1):
                first -= 1
            elif (
                unit.role == "link" and first < head and first - 2 >= floor and self._joins_modifiers(units, first - 1)
            ):
                first -= 2
            else:
                break
        while first < head and units[first].role in ("aside", "panel") and at(units, first - 1).role != "count":
            first += 1
        return first

    def _is_modifier(self, units: list[Unit], index: int) -> bool:
        unit, before = units[index], at(units, index - 1)
        if unit.role in _MODIFIERS or unit.is_a("pronoun", "largest"):
            return True
        if unit.role == "lesion":
            return not unit.plural
        if unit.role in ("aside", "panel"):
            return before.role in _MODIFIERS or before.role in ("word", "panel", "count")
        if self._is_hyphenated(units, index) or unit.is_a("doubt", "before") and before.role in ("count", "determiner"):
            return unit.role not in ("count", "link", "determiner")
        word = self._word(unit)
        if unit.is_a("verb", "seen") or unit.role == "filler":
            if before.role == "word":
                return word == "s" or (before.name.endswith("ly") and unit.role == "verb")
            return before.role in ("determiner", "count", "adjective", "position", "descriptor") or before.is_a(
                "negation", "no"
            )
        if unit.is_a("negation", "removed"):
            return before.role in ("determiner", "count", "word")
        if unit.role in ("finding", "thing"):
            return not unit.plural
        if unit.role != "word" or (word.endswith("s") and not word.endswith(("us", "ss", "is", "ens"))):
            return False
        return not (word.endswith(("ing", "ed")) and before.role in _NOUNS)

    def _is_content(self, unit: Unit) -> bool:
        """An adverb says little of its own, and so does the second half of "oil-laden" or "pea-sized"."""
        word = self._word(unit)
        if word.endswith("ly") or self._grammar.layers["cue"].lookup(word):
            return False
        return not (unit.first in self._tokens.dashed and word.endswith(("ed", "en", "ike")))

    def _is_hyphenated(self, units: list[Unit], index: int) -> bool:
        ends = (units[index].first, units[index].stop)
        return any(end in self._tokens.dashed and self._tokens.glued(end) for end in ends)

    def _joins_modifiers(self, units: list[Unit], link: int) -> bool:
        """Tells "solid and cystic mass" and "hepatic and splenic cysts" from "in the liver and splenic cysts"."""
        if not units[link].is_a("link", "and", "or", "comma", "slash"):
            return False
        left = units[link - 1]
        if left.is_a("link", "comma") and units[link].name != "comma":
            left = at(units, link - 2)
            return left.role in ("descriptor", "adjective")
        start = link - 1
        while link - start < _MAX_MODIFIERS and at(units, start - 1).role in _MODIFIERS:
            start -= 1
        opener = at(units, start - 1)
        if opener.role == "count" or opener.is_a("determiner", "a"):
            return left.role in _MODIFIERS or left.role == "word"
        if left.role in ("descriptor", "adjective", "size"):
            return opener.role != "lesion" and not self._word(left).endswith(("ment", "tion", "ity", "sis", "take"))
        if left.role == "side":
            return units[link + 1].role == "side"
        is_adjective = self._tokens.keys[left.stop - 1].endswith(_ADJECTIVE_ENDINGS)
        return left.role in PLACE_ROLES and (is_adjective or opener.role in ("verb", "negation", "end"))

    def _promote_node(self, units: list[Unit], index: int, floor: int) -> None:
        """A lymph node that a modifier calls diseased is a lesion."""
        unit, nodes, keys = units[index], self._grammar.layers["node"], self._tokens.keys
        noun = nodes.lookup(keys[unit.stop - 1])
        if noun is None or noun.term.name == "diseased" or at(units, index + 1).role == "lesion":
            return
        if noun.term.name == "disease":
            unit.role, unit.name, unit.term, unit.plural = "lesion", _DISEASED_NODE, noun.term, True
            return
        start = self._modifiers_start(units, index, floor)
        is_governed = start > floor + 1 and units[start - 1].is_a("preposition", "of")  # "enlargement of the nodes"
        for modifier in units[start - 2 * is_governed : index + 2]:
            sign = nodes.lookup(keys[modifier.stop - 1])
            if sign and sign.term.name == "diseased" and not modifier.negated:
                unit.role, unit.name, unit.term, unit.plural = "lesion", _DISEASED_NODE, sign.term, noun.plural
                if is_governed and modifier is units[start - 2]:
                    modifier.role = units[start - 1].role = "adjective"

    def _word(self, unit: Unit) -> str:
        return "" if unit is NOTHING else self._tokens.keys[unit.stop - 1]
