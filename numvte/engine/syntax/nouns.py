"""Settles which nouns name lesions: "tumor cells" does not, and "enlarged lymph nodes" does."""

import math
from collections.abc import Callable
from itertools import dropwhile, pairwise, takewhile

from numvte.engine.grammar import Grammar
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import Unit, at

_DISEASED_NODE = "enlarged lymph node"
_MODIFIERS = frozenset(("site", "side", "position", "descriptor", "adjective", "landmark", "size", "label", "word"))
_MAX_MODIFIERS = 24
_MAX_TOLD, _MAX_DENIED = 28, 5
_ENDS = (".", "\n", "break")
_NORMAL_NODE = 10


class NounSorter:
    def __init__(self, grammar: Grammar, wholes: Callable[[str], frozenset[str]]) -> None:
        """`wholes` gives a site and all that it lies in."""
        self._wholes = wholes
        self._followers, self._nodes = grammar.layers["follower"], grammar.layers["node"]
        nouns = (key for key in self._nodes.first_words if (found := self._nodes.lookup(key)) and found.term.name)
        self.node_words = frozenset(key for key in nouns if self._node(key) != "diseased")

    def sorted(self, units: list[Unit], tokens: Tokens) -> list[Unit]:
        """The units, with the role `lesion` on just the nouns that name one."""
        keys, kept, stop = tokens.keys, [], 0
        for index, unit in enumerate(units):
            if unit.stop <= stop:
                continue
            if unit.role == "lesion" and self._is_anatomy(unit, at(units, index - 1)):
                unit = Unit("position", "", unit.first, unit.stop, plural=unit.plural)
            elif unit.role == "lesion" and not unit.plural:
                unit = self._compound(unit, at(units, index + 1), tokens)
                stop = unit.stop if unit.role != "lesion" else stop
            elif unit.role in ("site", "finding") and keys[unit.stop - 1] in self.node_words:
                unit = self._diseased(units, index, keys) or unit
            kept.append(unit)
        return kept

    def _is_anatomy(self, noun: Unit, before: Unit) -> bool:
        """A lung cavity is a lesion, and the cecal cavity is none."""
        hosts = noun.attribute("only_in")
        return isinstance(hosts, tuple) and before.role == "site" and self._wholes(before.name).isdisjoint(hosts)

    def _compound(self, noun: Unit, following: Unit, tokens: Tokens) -> Unit:
        """After a plural, the same word would be a verb."""
        follower, is_joined = self._followers.match(tokens.keys, noun.stop), tokens.hyphenated(following.first)
        if follower is None:
            is_modifier = following.role in ("thing", "person") or (
                is_joined and following.role not in ("lesion", "modality")
            )
            return Unit("thing", "", noun.first, noun.stop) if is_modifier else noun
        stop, rules = max(follower.stop, following.stop), (follower.term.rule,)
        if tokens.key(noun.stop) == "free":
            return Unit("free", noun.name, noun.first, follower.stop, noun.term, rules=rules, inner=[noun])
        if follower.term.name == "instance" and follower.plural:
            return Unit("lesion", noun.name, noun.first, follower.stop, noun.term, True, rules=rules)
        if following.role == "lesion" and follower.term.role == "aspect":
            return Unit("aspect", noun.name, noun.first, stop, noun.term, rules=rules, inner=[noun])
        if follower.term.role == "host" or is_joined:
            return Unit("thing", "", noun.first, stop, plural=follower.plural, rules=rules)
        return Unit("aspect", noun.name, noun.first, follower.stop, noun.term, rules=rules, inner=[noun])

    def _node(self, key: str) -> str:
        return found.term.name if (found := self._nodes.lookup(key)) else ""

    def _diseased(self, units: list[Unit], index: int, keys: list[str]) -> Unit | None:
        """A lymph node is anatomy, until a word of its phrase or its predicate calls it diseased."""
        unit = units[index]
        noun = self._nodes.lookup(keys[unit.stop - 1])
        if noun is None or at(units, index + 1).role == "lesion":
            return None
        if noun.term.name == "disease":
            return Unit("lesion", _DISEASED_NODE, unit.first, unit.stop, noun.term, True)
        if unit.role == "finding":  # a Schmorl node
            return None
        start = index
        while index - start < _MAX_MODIFIERS and (_modifies(units, start - 1) or self._is_sign(units, start - 1, keys)):
            start -= 1
        start -= 2 * at(units, start - 1).is_a("preposition", "of")  # "enlargement of the nodes"
        is_subject = at(units, index + 1).is_a("verb", "be")
        stop = index + 2 + is_subject + (is_subject and at(units, index + 2).is_a("negation", "not"))
        for sign in units[max(start, 0) : stop]:
            if (
                not sign.negated
                and (found := self._nodes.lookup(keys[sign.stop - 1]))
                and found.term.name == "diseased"
            ):
                if is_subject and sign.first > unit.first and sign.role != "descriptor":
                    sign.role, sign.name = "verb", "seen"  # it only says that such nodes are there
                sign.role = "adjective" if sign.role in ("word", "finding", "relation") else sign.role
                return Unit("lesion", _DISEASED_NODE, unit.first, unit.stop, found.term, noun.plural)
        is_enlarged = self._is_told_enlarged(units[max(start, 0) : index + _MAX_TOLD], unit, keys)
        return Unit("lesion", _DISEASED_NODE, unit.first, unit.stop, noun.term, noun.plural) if is_enlarged else None

    def _is_sign(self, units: list[Unit], index: int, keys: list[str]) -> bool:
        """In "three involved nodes", the participle is no verb."""
        return at(units, index - 1).role == "count" and self._node(keys[units[index].first]) == "diseased"

    def _is_told_enlarged(self, around: list[Unit], node: Unit, keys: list[str]) -> bool:
        """A node of over 10 mm is enlarged, and so is one "of pathological size", unless a denial comes first."""
        told = [unit for unit in takewhile(lambda unit: unit.name not in _ENDS, around) if unit.first > node.first]
        denied = list(dropwhile(lambda unit: unit.role != "negation", told))[:_MAX_DENIED]
        if any(self._node(keys[unit.stop - 1]) == "diseased" for unit in denied):
            return False
        for unit, following in pairwise(around):
            if unit.first > node.first and (unit.role in ("negation", "lesion") or self._ends_node(unit, keys)):
                break
            if unit.role == "size" and unit.size:
                return _NORMAL_NODE < unit.size.high < math.inf or unit.size.low >= _NORMAL_NODE < unit.size.high
            if following.role == "feature" and self._node(keys[unit.stop - 1]) == "diseased":
                return True
        return False

    def _ends_node(self, unit: Unit, keys: list[str]) -> bool:
        """After the heading "Nodes:", the next nodes take the size."""
        return unit.name in _ENDS or self._node(keys[unit.stop - 1]) == "node"


def _modifies(units: list[Unit], index: int) -> bool:
    unit = at(units, index)
    is_listed = unit.is_a("link", "and", "or", "comma", "slash") and at(units, index - 1).role in _MODIFIERS
    return unit.role in _MODIFIERS or is_listed or unit.is_a("determiner", "the")
