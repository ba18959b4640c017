"""Tells lesions that a figure shows from a diagnosis that is only background, or only a heading."""

from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.ontology import Ontology
from numvte.engine.graph.scope import Scope
from numvte.engine.logic.interval import Interval
from numvte.engine.reading.phrases import LESIONS, LISTED, Phrase

_MAX_DEPTH = 8
_FOCAL = frozenset(("round", "nodular", "well defined"))
_RECOUNTING = frozenset(("earlier", "later", "tallied", "asked", "total"))


def is_background(phrase: Phrase, ontology: Ontology, depth: int = _MAX_DEPTH) -> bool:
    marks, anchor = phrase.marks, phrase.anchor
    if "history" in marks or "unseen" in marks or phrase.section == "background":
        return True
    if not depth or not phrase.link or not phrase.types or phrase.negated or not is_diagnosis(phrase, ontology):
        return False
    if "pointed at" in marks or (phrase.number and "vague" not in marks) or anchor is None:
        return False
    if phrase.link in ("list", "series"):  # "a woman with lung cancer and liver metastases"
        last = _last_in_tail(phrase)
        return (
            last is not None
            and not (phrase.definite or "subject" in marks)
            and is_background(last, ontology, depth - 1)
        )
    if phrase.link in ("origin", "of_lesion", "inside") and anchor.kind in LESIONS:  # "metastases from a colon cancer"
        is_spread = "metastasis" in anchor.types or "metastatic" in anchor.own.descriptors
        return (
            is_spread
            and "metastasis" not in ontology.kinds(phrase.types[-1])
            and "tumor" in ontology.kinds(phrase.types[-1])
        )
    return "patient's" in marks or (phrase.link in ("is", "of_lesion") and is_background(anchor, ontology, depth - 1))


def _last_in_tail(phrase: Phrase) -> Phrase | None:
    return phrase.previous if phrase.previous and phrase.previous.clause == phrase.clause else None


def is_diagnosis(phrase: Phrase, ontology: Ontology) -> bool:
    """Whether the noun says what the lesions are, and not only how they look."""
    return not all(map(ontology.is_generic, phrase.types))


def is_diffuse(phrase: Phrase) -> bool:
    """Opacities that nobody counts or calls focal are a pattern, as in "patchy ground-glass opacities"."""
    if "state" in phrase.marks:
        return True
    if phrase.types != ("opacity",) or phrase.head.stop > phrase.head.first + 1:
        return False
    is_focal = phrase.number or phrase.own.size or phrase.marks & {"a", "the", "pointed at"}
    return not is_focal and _FOCAL.isdisjoint(phrase.own.descriptors)


def is_passing(phrase: Phrase) -> bool:
    """Whether the text merely speaks of the lesions, as in "healing of the lesion" or "edema due to carcinoma"."""
    if "aspect" in phrase.marks and not (phrase.definite or phrase.marks & {"shown", "pointed at"}):
        return True
    if phrase.link not in ("about", "of_lesion", "origin") or phrase.anchor is None or phrase.anchor.kind == "view":
        return False
    return not (phrase.number or phrase.own.size or phrase.said or "pointed at" in phrase.marks)


def is_title(phrase: Phrase, depth: int = _MAX_DEPTH) -> bool:
    """Whether the lesions are only named, as in the heading "Hepatic hemangioma." or "CT of a lipoma"."""
    if phrase.has_verb or "pointed at" in phrase.marks or phrase.own.size or phrase.said.size:
        return False
    if phrase.in_report:
        return False
    if phrase.link in ("is", "may_be") and phrase.anchor and phrase.anchor.predicate:
        return False  # "shows high signal, consistent with a hematoma"
    if phrase.sentence and (phrase.own.places or phrase.said.places) and "named site" not in phrase.marks:
        return False
    is_in_tail = (
        phrase.anchor is not None
        and phrase.anchor.kind in LESIONS
        and not (depth and is_title(phrase.anchor, depth - 1))
    )
    return not is_in_tail and not (phrase.number and phrase.number.max is not None)


def is_exhibit(phrase: Phrase) -> bool:
    """True of a lesion that is all that a panel's label says, as in "A, adenoma; B, carcinoma"."""
    is_alone = not (phrase.link or phrase.definite or phrase.plural or phrase.marks & {"shown", "subject", "viewed"})
    return bool(phrase.panels and phrase.types) and is_alone and not phrase.in_report


def is_column_heading(phrase: Phrase) -> bool:
    """True of a bare "Lesion" or "Target lesions" that stands over a table or a list."""
    says_nothing = not (
        phrase.own
        or phrase.said
        or phrase.link
        or phrase.unread
        or phrase.marks - {"holder", "glossary", "earlier", "later"}
    )
    return phrase.types == ("lesion",) and phrase.is_bare and says_nothing and not phrase.own.words[1:]


def is_incidental(phrase: Phrase, scope: Scope, fitter: Fitter) -> bool:
    """True of a report's lesions that are explained away, lie nowhere, or are only the patient's diagnosis."""
    notes = (n.words for n in phrase.unread if n.operator == "aside" and "DISEASE" not in n.words[-1].symbols)
    if any({"FIRM", "HEDGED"} & {*words[0].symbols} and "THING" in words[-1].symbols for words in notes):
        return True  # "a nodule compatible with an accessory spleen"
    if phrase.link == "about" and phrase.is_bare and not phrase.plural and is_passing(phrase) and not scope.size:
        return True  # "PET is advised for metastasis"
    if scope.size or phrase.number or any(place.side for place in scope.places):
        return False
    nature = fitter.nature(scope)
    if scope.types == ("calcification",) and any("lymph node" in place.sites for place in scope.places):
        return True
    is_stated = phrase.has_verb or ("a" in phrase.marks and not phrase.link)
    is_cancer = "cancer" in nature.types and "metastasis" not in nature.types and not phrase.plural
    is_spread = phrase.plural and "metastasis" in nature.types
    is_named = (phrase.is_bare or "other" in phrase.marks) and "tumor" in nature.types
    if is_named and not (is_spread or scope.places or "shown" in phrase.marks):
        return True  # "lymphoma is a consideration"
    return not is_stated and (is_cancer or not (scope.places or nature.sites or phrase.link in ("", *LISTED)))


def is_only_shown(part: Phrase) -> bool:
    """Whether no more is said of a part than that it is shown."""
    is_described = part.said or part.share or "related" in part.marks or "all_but" in part.marks or part.negated
    is_described = is_described or any(note.operator == "event" for note in part.unread)
    is_described = is_described or ("seen" not in part.marks and any("PLACE" in w.symbols for w in part.predicate))
    is_all = part.marks & {"all", "each", "both", "largest", "smallest", "unseen", "holder"}
    return not (is_described or is_all or part.own)


def is_stray(phrase: Phrase) -> bool:
    """True of a number without a noun that nothing is said of, and of the "some" in "some dense bone"."""
    if phrase.types or phrase.whole or phrase.further:
        return False
    has_other_noun = any(note.operator == "aside" for note in phrase.unread) or (
        phrase.link == "has" and phrase.own.reach
    )
    if "vague" in phrase.marks and has_other_noun:
        return True
    return not (phrase.own or phrase.said or phrase.link or phrase.marks & {"subject", "shown"})


def counts_something_else(phrase: Phrase, known: Interval, before: Phrase) -> bool:
    """True of a number without a noun that is at odds with the lesions' own, where no time has passed between them."""
    if phrase.types or not phrase.number or known.overlap(phrase.number):
        return False
    is_recount = "shown" in phrase.marks or not _RECOUNTING.isdisjoint(phrase.marks | before.marks)
    is_near = phrase.sentence == before.sentence and not phrase.link
    return not (is_recount or is_near)


def may_count_others(phrase: Phrase) -> bool:
    """True of "two breast cancer sections", and of a number without a noun that is in no list or statement."""
    if phrase.types:
        is_numbered = phrase.numeral is not None and phrase.numeral.first < phrase.head.first
        return phrase.stated.min > 1 and is_numbered and not phrase.head.units[0].plural
    is_placed = "lent place" in phrase.marks
    return phrase.link in ("has", "about", "of_lesion", "inside") and not (phrase.further or phrase.whole or is_placed)
