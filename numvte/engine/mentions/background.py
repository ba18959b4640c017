"""Tells lesions that a figure shows from a diagnosis that is only background, or only a heading."""

from numvte.engine.graph.ontology import Ontology
from numvte.engine.mentions.phrase import Phrase
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import at

_MAX_LOOK_BACK = 8
_MAX_ABBREVIATION = 4


def is_background(phrase: Phrase, ontology: Ontology) -> bool:
    if phrase.background:
        return True
    if not phrase.types or phrase.negated:
        return False
    is_diagnosis = not all(map(ontology.is_generic, phrase.types)) and not _is_pointed_at(phrase)
    return is_diagnosis and (_is_patients(phrase) or _is_origin(phrase, ontology))


def is_diffuse(phrase: Phrase) -> bool:
    """Opacities that nobody counts or calls focal are a pattern, as in "patchy ground-glass opacities"."""
    if phrase.is_state:
        return True
    is_opacity = phrase.types == ("opacity",) and phrase.noun.stop == phrase.noun.first + 1
    is_focal = phrase.number or phrase.own.size or phrase.determiners & {"a", "the"} or _is_pointed_at(phrase)
    return is_opacity and not is_focal and not {"round", "nodular", "well defined"} & {*phrase.own.descriptors}


def is_glossary_entry(phrase: Phrase, tokens: Tokens) -> bool:
    """Whether the clause only spells out a letter or an abbreviation: "T: tumor", "GGN = ground-glass nodule"."""
    units = phrase.clause.units
    if (
        len(units) > _MAX_LOOK_BACK
        or phrase.determiners
        or phrase.number
        or phrase.head < len(units) - 1
        and phrase.head
    ):
        return False
    link = next((index for index, unit in enumerate(units) if unit.is_a("link", "colon", "comma")), 0)
    short = at(units, link - 1)
    is_short = tokens.ends[short.stop - 1] - tokens.starts[short.first] <= _MAX_ABBREVIATION
    return is_short and short.role in ("word", "lesion") and not any(unit.role == "verb" for unit in units)


def is_presented(phrase: Phrase) -> bool:
    """Whether the text shows the lesions, and does not merely speak of them."""
    if phrase.number or phrase.own.size or phrase.subject or _is_pointed_at(phrase):
        return True
    if phrase.definite or "a" in phrase.determiners:
        return at(phrase.clause.units, phrase.first - 2).role != "word"  # but "healing of the lesion"
    return phrase.before.role in ("verb", "link", "end", "aside") and not phrase.before.is_a("link", "plus")


def is_title(phrase: Phrase) -> bool:
    """Whether the lesions are only named, as in the heading "Hepatic hemangioma." or "CT of a lipoma"."""
    has_verb = any(unit.role == "verb" for unit in phrase.lead)
    has_predicate = phrase.subject and any(unit.is_a("verb", "be", "seen") for unit in phrase.tail)
    is_counted = phrase.number is not None and phrase.stated.max is not None
    return not (has_verb or has_predicate or is_counted or phrase.own.size or _is_pointed_at(phrase))


def _is_pointed_at(phrase: Phrase) -> bool:
    asides = phrase.clause.units[phrase.head + 1 : phrase.head + 4]
    return any(unit.role == "pointer" for aside in asides for unit in aside.inner)


def _is_patients(phrase: Phrase) -> bool:
    """True of "in a patient with lung cancer", and of each further diagnosis that such a phrase lists."""
    if phrase.number and phrase.number.term is None:
        return False
    units = phrase.clause.units
    for index in range(phrase.first - 1, max(phrase.first - 2 * _MAX_LOOK_BACK, -1), -1):
        unit = units[index]
        if unit.is_a("reading", "hedged"):
            return False
        if unit.is_a("preposition", "with") or unit.is_a("reading", "firm"):
            lead = units[max(index - _MAX_LOOK_BACK // 2, 0) : index]
            return any(other.role == "person" for other in lead) and at(units, index - 1).role != "lesion"
        if unit.role in ("verb", "relation", "modality", "picture", "negation") or unit.is_a("link", "colon"):
            return False
        if unit.is_a("link", "comma") and phrase.subject:
            return False
    return False


def _is_origin(phrase: Phrase, ontology: Ontology) -> bool:
    """The primary tumor in "metastases from a colon cancer" and "breast cancer liver metastases"."""
    units = phrase.clause.units
    if "tumor" not in ontology.kinds(phrase.types[-1]) or "metastasis" in ontology.kinds(phrase.types[-1]):
        return False
    if phrase.before.is_a("preposition", "in", "of", "other") or phrase.before.role == "relation":
        lead = units[max(phrase.first - _MAX_LOOK_BACK, 0) : phrase.first]
        return any(unit.name in ("metastasis", "metastatic") for unit in lead)
    return at(units, phrase.head + 1).role == "site" and at(units, phrase.head + 2).is_a("lesion", "metastasis")
