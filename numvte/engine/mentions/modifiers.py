"""Finds how far back the modifiers of a noun reach."""

from numvte.engine.mentions.places import PLACE_ROLES
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import Unit, at

_MODIFIERS = PLACE_ROLES | {"descriptor", "adjective", "landmark", "size", "label", "measure", "technique", "feature"}
_NOUNS = frozenset(("site", "thing", "finding", "modality", "picture", "pointer", "person", "aside", "lesion", "view"))
_ADJECTIVE_ENDINGS = ("al", "ic", "ary", "ar", "ous", "ine", "ior", "ian", "oid", "ed")
MAX_MODIFIERS = 20


def modifiers_start(units: list[Unit], head: int, floor: int, tokens: Tokens) -> int:
    first = head
    while first > max(floor, head - MAX_MODIFIERS):
        unit = units[first - 1]
        if _is_modifier(units, first - 1, tokens):
            first -= 1
        elif unit.role == "link" and first < head and first - 2 >= floor and _joins_modifiers(units, first - 1, tokens):
            first -= 2
        else:
            break
    while first < head and units[first].role in ("aside", "panel") and at(units, first - 1).role != "count":
        first += 1
    return first


def _is_modifier(units: list[Unit], index: int, tokens: Tokens) -> bool:
    unit, before = units[index], at(units, index - 1)
    if unit.role in _MODIFIERS or unit.is_a("pronoun", "largest"):
        return True
    if unit.role == "lesion":
        return not unit.plural
    if unit.role in ("aside", "panel"):
        return before.role in _MODIFIERS or before.role in ("word", "panel", "count")
    if _is_hyphenated(units, index, tokens) or unit.is_a("doubt", "before") and before.role in ("count", "determiner"):
        return unit.role not in ("count", "link", "determiner")
    word = tokens.keys[unit.stop - 1]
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


def _is_hyphenated(units: list[Unit], index: int, tokens: Tokens) -> bool:
    ends = (units[index].first, units[index].stop)
    return any(tokens.hyphenated(end) for end in ends)


def _joins_modifiers(units: list[Unit], link: int, tokens: Tokens) -> bool:
    """Tells "solid and cystic mass" and "hepatic and splenic cysts" from "in the liver and splenic cysts"."""
    if not units[link].is_a("link", "and", "or", "comma", "slash"):
        return False
    left = units[link - 1]
    if left.is_a("link", "comma") and units[link].name != "comma":
        left = at(units, link - 2)
        return left.role in ("descriptor", "adjective")
    start = link - 1
    while link - start < MAX_MODIFIERS and at(units, start - 1).role in _MODIFIERS:
        start -= 1
    opener = at(units, start - 1)
    if opener.role == "count" or opener.is_a("determiner", "a"):
        return left.role in _MODIFIERS or left.role == "word"
    if left.role in ("descriptor", "adjective", "size"):
        return opener.role != "lesion" and not tokens.keys[left.stop - 1].endswith(
            ("ment", "tion", "ity", "sis", "take")
        )
    if left.role == "side":
        return units[link + 1].role == "side"
    is_adjective = tokens.keys[left.stop - 1].endswith(_ADJECTIVE_ENDINGS)
    return left.role in PLACE_ROLES and (is_adjective or opener.role in ("verb", "negation", "end"))
