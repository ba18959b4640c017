"""Reads what stands before a phrase: negation, doubt, interpretation and background."""

from numvte.mentions.phrase import Phrase
from numvte.mentions.places import MODIFIER_ROLES
from numvte.text.units import Unit, at

_TRANSPARENT = frozenset(("filler", "aside", "panel", "adjective", "mark"))
_LISTED = MODIFIER_ROLES | {"finding", "thing", "lesion", "feature", "technique", "filler", "aside", "view", "doubt"}
_MAX_LOOK_BACK = 30


def read_polarity(phrase: Phrase) -> None:
    units = phrase.clause.units
    index = _skip_back(units, phrase.first - 1)
    while (unit := at(units, index)).role in ("doubt", "reading", "background", "negation"):
        _apply(phrase, unit)
        index = _skip_back(units, index - 1)
    phrase.before = units[index] if index >= 0 else phrase.clause.opener
    if not phrase.negated and (denial := _denial(phrase)):
        phrase.negated = True
        phrase.cite(denial)
    if phrase.negated:
        phrase.reading = ""


def _skip_back(units: list[Unit], index: int) -> int:
    stop = index - _MAX_LOOK_BACK
    while index > stop and (at(units, index).role in _TRANSPARENT or at(units, index).is_a("determiner", "also")):
        index -= 1
    return index


def _apply(phrase: Phrase, unit: Unit) -> None:
    if unit.is_a("doubt", "before"):
        phrase.doubted = True
    elif unit.role == "reading":
        phrase.reading = "hedged" if phrase.reading == "hedged" else unit.name
    elif unit.is_a("background", "history", "origin"):
        phrase.background = unit.name
    elif unit.is_a("negation", "no", "not", "absent", "end of", "removal of", "ended", "removed"):
        phrase.negated = True
        phrase.gone = unit.name not in ("no", "not", "absent")
    phrase.cite(unit)


def _denial(phrase: Phrase) -> Unit | None:
    """The negation that reaches the phrase across a list ("no edema, cyst or mass") or a verb ("does not show")."""
    units = phrase.clause.units
    is_bare = not (phrase.number or phrase.determiners - {"any", "other"})
    linked = verb = False
    for index in range(phrase.first - 1, max(phrase.first - _MAX_LOOK_BACK, -1), -1):
        unit = units[index]
        if unit.is_a("negation", "not"):
            return unit if units[index + 1].role in ("verb", "filler", "adjective") and (verb or linked) else None
        if unit.is_a("negation", "no", "end of"):
            # Before a verb, only the subject's own determiner denies the object: "neither kidney contains a mass".
            return unit if (index == 0 and not _names_lesion(units, index, phrase.first) if verb else linked) else None
        if unit.is_a("link", "or", "slash") or unit.role == "reading":
            linked = True
        elif unit.is_a("link", "and", "comma"):
            if not (linked or (is_bare and (unit.name == "and" or _list_goes_on(phrase)))):
                return None
            linked = True
        elif unit.role == "verb" and unit.name != "other":
            is_relative = at(units, index - 1).is_a("link", "which")
            verb, linked = verb or not is_relative, linked or is_relative
        elif not (unit.role in _LISTED or unit.role in ("picture", "determiner") or unit.is_a("link", "which")):
            if not (linked and unit.is_a("preposition", "of", "in", "other")):
                return None
    return None


def _names_lesion(units: list[Unit], start: int, stop: int) -> bool:
    return any(unit.role in ("lesion", "finding") for unit in units[start:stop])


def _list_goes_on(phrase: Phrase) -> bool:
    """A comma alone may end a denial ("no effusion, small nodule"); it does not when an "or" is still to come."""
    for unit in phrase.clause.units[phrase.head + 1 : phrase.head + _MAX_LOOK_BACK]:
        if unit.is_a("link", "or", "and"):
            return True
        if unit.role not in _LISTED and not unit.is_a("link", "comma"):
            break
    return False
