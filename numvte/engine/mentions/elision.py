"""Finds phrases that leave the lesion noun out: "one in the left lung", "the others", "the larger", "it"."""

from numvte.engine.logic.interval import ONE, ZERO
from numvte.engine.mentions.noun_phrases import NounPhraseFinder
from numvte.engine.mentions.phrase import Phrase
from numvte.engine.mentions.places import MODIFIER_ROLES
from numvte.engine.text.clauses import Clause
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import Unit, at

# What may follow a word that stands for the noun.
_ENDS_PHRASE = frozenset(
    ("end", "link", "preposition", "relation", "verb", "aside", "panel", "negation", "reading", "filler", "determiner")
)
_STARTS_PREDICATE = ("verb", "relation", "preposition", "descriptor")
_MAY_STAND_FOR_NOUN = frozenset(("count", "determiner", "pronoun", "negation", "adjective"))
_OPENS_PHRASE = frozenset(("end", "link", "verb", "panel", "aside", "filler"))
_MAX_MODIFIERS = 6
_MAX_ELIDED = 30


def find_elided(clause: Clause, named: list[Phrase], finder: NounPhraseFinder, tokens: Tokens) -> list[Phrase]:
    """All of a clause's phrases in order: those in `named`, and the elided ones between them."""
    phrases: list[Phrase] = []
    floor = 0
    for upcoming in (*named, None):
        stop = upcoming.first if upcoming else len(clause.units)
        for index in range(floor, stop):
            is_candidate = clause.units[index].role in _MAY_STAND_FOR_NOUN
            if is_candidate and (phrase := _elided(clause, index, floor, stop, finder, tokens)):
                phrases.append(phrase)
                floor = index + 1
        if upcoming:
            phrases.append(upcoming)
            floor = upcoming.head + 1
    return _tied(phrases)


def _tied(phrases: list[Phrase]) -> list[Phrase]:
    """Tie "one of" to its whole, and "Cysts: 2" to its count. "One of the arteries" is no lesion phrase."""
    kept: list[Phrase] = []
    for phrase, following in zip(phrases, [*phrases[1:], None], strict=False):
        units, head = phrase.clause.units, phrase.head
        if not phrase.types and at(units, head + 1).is_a("preposition", "of") and at(units, head + 2).role != "size":
            if not following or following.first != head + 2 or not following.plural:
                continue
            phrase.whole = following
        elif kept and kept[-1].head + 2 == head and _listed_value(kept[-1]):
            continue
        elif value := _listed_value(phrase):
            phrase.number, phrase.negated = (value, False) if value.role == "count" else (None, True)
        kept.append(phrase)
    found = set(kept)
    return [phrase for phrase in kept if not phrase.whole or (phrase.whole in found and not phrase.whole.whole)]


def _listed_value(phrase: Phrase) -> Unit | None:
    """The last word of "Cysts: 2" or "Nodules: none"."""
    colon, value, after = (at(phrase.clause.units, phrase.head + step) for step in (1, 2, 3))
    is_value = value.role == "count" or value.is_a("negation", "none")
    is_listed = colon.is_a("link", "colon") and is_value and after.role in ("end", "link", "aside")
    return value if is_listed and phrase.types and phrase.number in (None, value) else None


def _elided(
    clause: Clause, index: int, floor: int, stop: int, finder: NounPhraseFinder, tokens: Tokens
) -> Phrase | None:
    units = clause.units
    unit = units[index]
    if not _stands_for_noun(units, index, stop, tokens):
        return None
    phrase = Phrase(clause, index, index, rules=["mention.elided"])
    phrase.cite(unit)
    is_noun_one = tokens.keys[unit.first] in ("1", "ones")
    if is_noun_one and at(units, index - 1).role in MODIFIER_ROLES:
        finder.extend_left(phrase, floor)
        if not phrase.determiners:
            return None
    if index - 1 > floor and units[index - 1].role == "adjective" and units[index - 2].role == "determiner":
        phrase.first = min(phrase.first, index - 1)  # "the remaining three"
    while phrase.first > floor and units[phrase.first - 1].role == "determiner":
        phrase.first -= 1
        phrase.determiners.add(units[phrase.first].name)
    if unit.role == "count":
        phrase.number = unit
    elif unit.role == "determiner":
        phrase.determiners.add(unit.name)
    elif unit.role == "negation":
        phrase.negated = True
    elif unit.is_a("pronoun", "others") and not is_noun_one:
        phrase.determiners.add("other")
    if phrase.first > floor and (numeral := units[phrase.first - 1]).role == "count" and not phrase.number:
        phrase.first, phrase.number = phrase.first - 1, numeral
    phrase.plural = unit.is_a("pronoun", "they", "others") or unit.is_a("determiner", "all", "each", "most")
    phrase.plural |= phrase.stated.max != 1
    return phrase if _is_well_placed(phrase, tokens) else None


def _stands_for_noun(units: list[Unit], index: int, stop: int, tokens: Tokens) -> bool:
    unit, following = units[index], at(units, index + 1)
    if unit.role == "pronoun":
        return unit.name != "there" and (unit.name != "largest" or following.role in _ENDS_PHRASE)
    if unit.role == "negation":
        return unit.name == "none" or (tokens.keys[unit.first] == "neither" and following.role in _STARTS_PREDICATE)
    if unit.role == "adjective":
        is_comparative = tokens.keys[unit.stop - 1].endswith(("er", "est"))
        return is_comparative and at(units, index - 1).is_a("determiner", "the") and following.role in _ENDS_PHRASE
    if unit.role == "determiner":
        if unit.name not in ("another", "other", "all", "each", "most") or following.role == "determiner":
            return False
        is_alone = unit.name == "another" or (unit.name == "other" and at(units, index - 1).role == "determiner")
        if is_alone:
            return _no_noun_follows(units, index, stop) and following.role not in ("position", "site")
        return following.is_a("preposition", "of") or (index == 0 and following.role in ("verb", "relation"))
    if unit.role != "count" or unit.count == ZERO:
        return False
    # "Some" and "both" also stand before mass nouns and lists, as in "some enhancement".
    if unit.name in ("some", "both"):
        return following.role in ("verb", "preposition", "end") or (index == 0 and following.role == "descriptor")
    return _no_noun_follows(units, index, stop)


def _no_noun_follows(units: list[Unit], index: int, stop: int) -> bool:
    """True of "two in the liver", "one lytic and one sclerotic" and "two right and one left nodules"."""
    if index + 1 == stop and stop < len(units):
        return False
    for position in range(index + 1, index + _MAX_MODIFIERS):
        unit = at(units, position)
        if unit.role in _ENDS_PHRASE:
            return not (unit.is_a("determiner", "the", "other") or unit.is_a("link", "slash"))
        is_verb = unit.role == "word" and at(units, position + 1).role in ("determiner", "preposition")
        if is_verb and position == index + 1:
            agrees = unit.name.endswith("ed") or unit.name.endswith("s") == (units[index].count in (None, ONE))
            return agrees and (index == 0 or units[index - 1].role == "link")
        if unit.role == "word" or unit.plural or unit.role not in MODIFIER_ROLES or unit.attribute("broad"):
            return False
    return False


def _is_well_placed(phrase: Phrase, tokens: Tokens) -> bool:
    """A bare number with nothing said of it is a value or a label, as in "a score of 2" or "1 - cortex"."""
    units = phrase.clause.units
    before, following = at(units, phrase.first - 1), at(units, phrase.head + 1)
    if phrase.is_pronoun:
        return before.role != "preposition" or before.name in ("of", "in")
    if phrase.noun.role == "determiner" and before.role == "preposition" and following.role in ("link", "end"):
        return False  # "in the third and fourth part", "next to the other"
    if phrase.stated.min > _MAX_ELIDED and not following.is_a("preposition", "of"):
        return False
    if phrase.noun.role != "count" or phrase.definite or following.is_a("preposition", "of"):
        return True
    if following.is_a("link", "which"):
        return before.role == "link"  # "three cysts, one of which"
    if phrase.first < phrase.head and units[phrase.head - 1].role != "determiner":
        return True  # "a smaller one"
    if following.first in tokens.dashed or before.is_a("link", "slash"):
        return False
    is_value = before.is_a("link", "colon") and following.role == "aside"  # "score = 36 (Agatston)"
    if following.role in ("end", "link") or is_value or phrase.noun.name == "several":
        return before.is_a("verb", "be", "show", "contain") or bool(phrase.determiners)
    return (before.role in _OPENS_PHRASE and not before.is_a("verb", "other")) or before.is_a("preposition", "with")
