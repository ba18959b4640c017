"""How far each negation and doubt of a sentence reaches. Lesions and MeSH descriptors are both read by it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from numvte.engine.grammar import Grammar
from numvte.engine.text.units import Unit, at

Status = Literal["present", "absent", "uncertain"]
NOUNS = frozenset({"site", "lesion", "finding", "thing", "modality"})
_NO_PHRASE_STARTS_WITH = ("end", "mark", "link", "preposition", "verb", "scope", "negation")
# The longest run of units that a cue looks along. It keeps the work linear in a text without full stops.
_REACH = 60


@dataclass(slots=True)
class _Scope:
    """What a cue says of the units after it. A status of None is a condition, which states nothing."""

    status: Status | None = "present"
    has_object: bool = False
    complete: bool = False
    """The cue's clause has had its predicate, so that the next comma or "and" starts another."""


def with_scope_words(units: Sequence[Unit], keys: list[str], grammar: Grammar) -> list[Unit]:
    """The units, with the words that bound a scope marked."""
    phrasebook = grammar.layers["scope"]
    marked: list[Unit] = []
    for unit in units:
        found = keys[unit.first] in phrasebook.first_words and phrasebook.match(keys, unit.first)
        if unit.role != "finding" and marked and marked[-1].role == "scope" and unit.stop <= marked[-1].stop:
            continue
        if found and found.stop >= unit.stop and not (unit.role == "finding" and not unit.name):
            unit = Unit("scope", found.term.name, unit.first, found.stop)
        marked.append(unit)
    return marked


def read_statuses(units: list[Unit]) -> list[Status | None]:
    """One status for each unit of a sentence."""
    statuses = list(_after_cues(units))
    for place in range(len(units)):
        status = _said_of_subject(units, place)
        for earlier in _subject(units, place) if status != "present" else ():
            if statuses[earlier] in ("present", "uncertain"):
                statuses[earlier] = status
    return statuses


def is_head(units: list[Unit], place: int) -> bool:
    """Whether a site is what its phrase is about ("no left kidney"), and not a place ("no renal cyst")."""
    if units[place].role in ("thing", "lesion", "finding"):
        return False
    for unit in reversed(units[max(0, place - _REACH) : place]):
        if unit.role == "preposition":
            return False
        if unit.role in ("negation", "doubt", "reading", "verb"):
            break
    for unit in units[place + 1 : place + _REACH]:
        if unit.role in ("preposition", "verb", "negation", "doubt", "mark") or unit.is_a("link", "break", "which"):
            break
        if unit.role not in ("site", "side", "position", "link", "determiner", "filler", "scope"):
            return False
    return True


def _after_cues(units: list[Unit]) -> Iterator[Status | None]:
    scope = _Scope()
    outside_brackets: list[_Scope] = []
    for place, unit in enumerate(units):
        if unit.is_a("mark", "(", "["):
            outside_brackets.append(replace(scope))
        elif unit.is_a("mark", ")", "]") and outside_brackets:
            scope = outside_brackets.pop()
        if scope.status != "present" and _ends(scope, units, place):
            scope = _Scope()
        opened = _opened_by(units, place)
        # A guess inside a denial is denied too: "no opacity to suggest pneumonia".
        if opened and scope.status is not None and (scope.status, opened.status) != ("absent", "uncertain"):
            scope = opened
        elif unit.role in NOUNS or (unit.role in ("word", "technique", "descriptor") and not _is_adverb(unit)):
            scope.has_object = True
        elif unit.role == "verb" and scope.has_object:
            scope.complete = True
        yield scope.status


def _opened_by(units: list[Unit], place: int) -> _Scope | None:
    unit = units[place]
    if unit.is_a("scope", "condition"):
        return _Scope(None)
    if unit.is_a("negation", "removal of"):
        return _Scope("absent", complete=True)
    if unit.is_a("negation", "no", "end of") or unit.is_a("reading", "lookalike"):
        return _Scope("absent")
    if unit.is_a("negation", "not") and not _is_unseen(units, place):
        takes_object = _next_word(units, place).role in ("verb", "reading", "preposition", "link", "determiner")
        return _Scope("absent", complete=not takes_object)
    if unit.is_a("negation", "absent", "ended", "non") and _is_attribute(units, place):
        return _Scope("absent", complete=True)
    return _Scope("uncertain") if _is_guess(unit) or _joins_rivals(units, place) else None


def _ends(scope: _Scope, units: list[Unit], place: int) -> bool:
    unit = units[place]
    if unit.is_a("link", "break", "which") or unit.is_a("preposition", "except") or unit.is_a("scope", "turn"):
        return True
    if unit.is_a("link", "plus") and at(units, place - 1).is_a("link", "comma"):
        return True
    if unit.is_a("link", "comma", "and") or unit.is_a("mark", "("):
        return (scope.has_object or scope.complete) and _starts_clause(scope, units, place)
    if not scope.has_object or scope.status is None:
        return False
    return (
        unit.is_a("preposition", "with")
        or unit.is_a("link", "colon")
        or unit.is_a("pronoun", "there")
        or (unit.is_a("verb", "show", "showing") and not at(units, place - 1).is_a("verb", "be"))
        or (unit.is_a("verb", "be") and at(units, place + 1).is_a("determiner", "a"))
    )


def _starts_clause(scope: _Scope, units: list[Unit], link: int) -> bool:
    """Whether the words after a comma or an "and" are a new statement, rather than the next item of a list."""
    rest = units[link + 1 : link + _REACH]
    item = rest[: next((n for n, unit in enumerate(rest) if _parts_items(unit)), len(rest))]
    first = at(item, 0)
    list_goes_on = next((u.is_a("scope", "rival") for u in rest if u.role == "verb" or u.is_a("scope", "rival")), False)
    if any(unit.is_a("verb", "be", "show", "contain") for unit in item):
        shared_predicate = all(unit.is_a("verb", "be", "seen") for unit in item if unit.role == "verb") and any(
            unit.is_a("verb", "seen") for unit in item
        )
        if not shared_predicate or first.role in ("pronoun", "determiner", "verb"):
            return True
    if first.is_a("scope", "affirmed") or first.is_a("determiner", "a") or first.role == "count":
        return scope.status == "absent" or not list_goes_on
    if _is_guess(first) or (scope.status == "absent" and first.role in ("side", "position") and not list_goes_on):
        return True
    return (scope.complete or scope.status is None) and bool(item) and not list_goes_on


def _said_of_subject(units: list[Unit], place: int) -> Status | None:
    unit = units[place]
    if unit.is_a("scope", "caveat"):
        return None
    if unit.is_a("negation", "absent", "ended", "removed") and not _is_attribute(units, place):
        return "absent"
    if _is_unseen(units, place) or _is_answer(units, place):
        return "absent"
    doubted = unit.is_a("doubt", "after") or (unit.is_a("mark", "?") and place > 0) or _joins_rivals(units, place)
    return "uncertain" if doubted or (_is_guess(unit) and _is_last(units, place)) else "present"


def _subject(units: list[Unit], cue: int) -> range:
    """The units that a predicate is said of."""
    stop = cue
    while stop and (_is_in_verb_group(unit := units[stop - 1]) or unit.is_a("link", "colon", "comma", "which")):
        stop -= 1
    last_link = None
    for place in range(stop - 1, max(-1, stop - _REACH), -1):
        unit = units[place]
        if unit.is_a("verb", "be", "show", "contain"):
            # In "there is edema and pneumonia is not excluded", the edema belongs to the earlier verb.
            return range(last_link or place, stop)
        in_list = unit.is_a("link", "and") or unit.is_a("scope", "rival") or (last_link and unit.is_a("link", "comma"))
        if in_list and not units[cue].is_a("scope", "rival"):
            last_link = last_link or place
        elif _parts_items(unit) or unit.role in ("reading", "negation") or unit.is_a("preposition", "with"):
            return range(place + 1, stop)
    return range(max(0, stop - _REACH), stop)


def _is_guess(unit: Unit) -> bool:
    return unit.is_a("doubt", "before") or unit.is_a("reading", "hedged") or unit.is_a("scope", "hedge")


def _parts_items(unit: Unit) -> bool:
    return unit.role == "link" or unit.is_a("scope", "rival", "turn")


def _is_in_verb_group(unit: Unit) -> bool:
    return unit.role in ("verb", "filler") or unit.is_a("mark", "(") or _is_adverb(unit)


def _is_adverb(unit: Unit) -> bool:
    return unit.role in ("word", "adjective") and unit.name.endswith("ly")


def _next_word(units: list[Unit], place: int) -> Unit:
    later = (unit for unit in units[place + 1 : place + _REACH] if not unit.is_a("verb", "be"))
    return next((unit for unit in later if unit.role != "filler" and not _is_adverb(unit)), at(units, len(units)))


def _is_unseen(units: list[Unit], place: int) -> bool:
    """ "The effusion is not seen", as against "CT did not show an effusion"."""
    if not units[place].is_a("negation", "not"):
        return False
    verb = _next_word(units, place)
    return verb.is_a("verb", "seen", "show") and not _is_attribute(units, units.index(verb, place))


def _is_attribute(units: list[Unit], place: int) -> bool:
    """Whether a noun phrase follows: "resolved pneumonia", as against "the pneumonia resolved"."""
    following = _next_word(units, place)
    if at(units, place + 1).is_a("verb", "be"):
        return False
    return following.is_a("scope", "affirmed") or following.role not in _NO_PHRASE_STARTS_WITH


def _is_answer(units: list[Unit], place: int) -> bool:
    """ "Pneumothorax: none"."""
    return units[place].is_a("negation", "none", "no") and _is_last(units, place)


def _is_last(units: list[Unit], place: int) -> bool:
    following = at(units, place + 1)
    return following.role == "end" or following.is_a("mark", ".", ")") or following.is_a("link", "break")


def _joins_rivals(units: list[Unit], place: int) -> bool:
    before = at(units, place - 1 - at(units, place - 1).is_a("link", "comma"))
    return units[place].is_a("scope", "rival") and before.role in ("finding", "lesion")
