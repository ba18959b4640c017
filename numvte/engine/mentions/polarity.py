"""Reads whether a phrase is negated, doubted, an interpretation or background."""

from numvte.engine.grammar import Grammar
from numvte.engine.mentions.phrase import Phrase
from numvte.engine.mentions.places import MODIFIER_ROLES, noun_after
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import Unit, at

_TRANSPARENT = frozenset(("filler", "aside", "panel", "adjective", "mark"))
_LISTED = MODIFIER_ROLES | {"finding", "thing", "lesion", "feature", "technique", "filler", "aside", "view", "doubt"}
_MARKERS = ("doubt", "reading", "background", "negation")
_MAX_LOOK_BACK = 30
_MAX_VERB_GROUP = 5


def read_polarity(phrase: Phrase) -> None:
    """Read what stands before the phrase."""
    units = phrase.clause.units
    index = _skip_back(units, phrase.first - 1)
    while (unit := at(units, index)).role in _MARKERS and phrase.first - index < _MAX_LOOK_BACK:
        _apply(phrase, unit)
        index = _skip_back(units, index - 1)
    phrase.before = units[index] if index >= 0 else phrase.clause.opener
    if phrase.clause.has_negation and not phrase.negated and (denial := _denial(phrase)):
        phrase.negated = True
        phrase.cite(denial)
    if phrase.doubted and not phrase.reading and phrase.before.is_a("link", "comma", "which"):
        phrase.reading = "hedged"  # "a mass, possibly a lipoma"
    if phrase.negated:
        phrase.reading = ""


def read_pathology(phrases: list[Phrase], tokens: Tokens, grammar: Grammar) -> None:
    """What "biopsy of the mass revealed" or "the diagnosis was" names is no further lesion."""
    cues = grammar.layers["cue"]
    for phrase in phrases:
        if phrase.before.is_a("verb", "show", "be") and not phrase.negated and not phrase.number:
            for unit in phrase.clause.units[: min(phrase.first, _MAX_VERB_GROUP)]:
                if unit.role in ("preposition", "verb", "modality", "picture") and unit.name != "histology":
                    break
                if (cue := cues.match(tokens.keys, unit.first)) and cue.term.name == "pathology":
                    phrase.reading = "firm"


def read_predicate(phrase: Phrase, units: list[Unit], index: int, in_main_clause: bool) -> bool:
    """Apply a later negation, doubt or "not shown" to the phrase, if it is about the lesions' being there."""
    unit = units[index]
    is_about_it = in_main_clause and (phrase.subject or at(units, index - 1).role == "lesion")
    if unit.is_a("doubt", "after") and is_about_it:
        phrase.doubted = True
    elif unit.is_a("background", "unseen"):
        phrase.background = "unseen"
    elif unit.is_a("negation", "not") and phrase.subject and is_about_it and _denies_presence(units, index):
        phrase.negated = True
    elif unit.is_a("negation", "absent", "ended", "removed") and is_about_it and _is_state(units, index):
        phrase.negated, phrase.gone = True, unit.name != "absent"
    else:
        return False
    return True


def _denies_presence(units: list[Unit], index: int) -> bool:
    """True of "are not seen" and "could not be shown", and false of "do not show enhancement"."""
    for position in range(index + 1, index + _MAX_VERB_GROUP):
        unit = at(units, position)
        if unit.is_a("verb", "seen", "show"):
            following = at(units, position + 1)
            return following.role not in (*MODIFIER_ROLES, "determiner", "lesion", "finding", "feature")
        if unit.role not in ("filler", "adjective", "verb"):
            break
    return False


def _is_state(units: list[Unit], index: int) -> bool:
    """True of "the cyst has resolved", and false of "has not resolved" and "with absent flow"."""
    is_modifier = at(units, index + 1).role in ("descriptor", "word") or noun_after(units, index + 1).role == "finding"
    return not is_modifier and not any(at(units, index - back).is_a("negation", "not") for back in (1, 2))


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
    elif unit.is_a("negation", "no", "not", "absent", "end of", "removal of", "ended"):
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
            return unit if (_opens_denied(phrase) if verb else linked) else None
        if unit.is_a("link", "or", "slash") or unit.role == "reading":
            linked = True
        elif unit.is_a("link", "and", "comma"):
            if not (linked or (is_bare and (unit.name == "and" or _list_goes_on(phrase)))):
                return None
            linked = True
        elif unit.role == "verb" and unit.name != "other":
            is_relative = at(units, index - 1).is_a("link", "which")
            verb, linked = verb or not is_relative, linked or is_relative
        elif not (_is_listed(unit) or ((linked or verb) and unit.is_a("preposition", "of", "in", "by", "other"))):
            return None
    return None


def _is_listed(unit: Unit) -> bool:
    is_function_word = unit.role == "determiner" or unit.is_a("count", "both") or unit.is_a("link", "which")
    return unit.role in _LISTED or unit.role == "picture" or is_function_word


def _opens_denied(phrase: Phrase) -> bool:
    lead = phrase.lead
    return lead[0].is_a("negation", "no") and not any(unit.role in ("lesion", "finding") for unit in lead)


def _list_goes_on(phrase: Phrase) -> bool:
    """A comma alone may end a denial ("no effusion, small nodule"); it does not when an "or" is still to come."""
    for unit in phrase.clause.units[phrase.head + 1 : phrase.head + _MAX_LOOK_BACK]:
        if unit.is_a("link", "or", "and"):
            return True
        if unit.role not in _LISTED and not unit.is_a("link", "comma"):
            break
    return False
