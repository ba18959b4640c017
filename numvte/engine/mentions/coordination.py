"""Coordinated phrases say once what they have in common: "no mass or cyst is seen in the liver"."""

from itertools import pairwise

from numvte.engine.graph.ontology import Ontology
from numvte.engine.graph.scope import refined
from numvte.engine.mentions.phrase import Phrase
from numvte.engine.text.units import at


def share_among(phrases: list[Phrase], ontology: Ontology) -> None:
    """`phrases` are those of one clause."""
    if len(phrases) < 2:
        return
    pairs = [pair for pair in pairwise(phrases) if pair[1].before.is_a("link", "and", "or", "comma", "plus")]
    for left, right in reversed(pairs):
        _share_tail(left, right, ontology)
    for left, right in pairs:
        _share_lead(left, right, ontology)


def _share_tail(left: Phrase, right: Phrase, ontology: Ontology) -> None:
    between = left.clause.units[left.head + 1 : right.first]
    if not left.types and left.number and right.number and all(unit.role != "preposition" for unit in between):
        if right.types and right.noun.plural and right.before.name == "and" and len(between) > 1 and left.own.places:
            # "Two right and one left nodules" leaves the noun to the second.
            left.types = right.types
            left.own.descriptors += right.own.descriptors
            left.own.places = list(ontology.within_organ(left.own.places, right.own.places))
        return
    if not right.types or any(unit.role not in ("link", "aside", "panel", "negation") for unit in between):
        return
    # "Two nodules, one in the liver" is no list; "a cyst, a mass and a nodule in the liver" is.
    is_listed = right.before.name != "comma" or right.negated or at(left.clause.units, right.head + 1).role == "link"
    if is_listed and not right.names_site and not left.names_site:
        left.own.places = refined(left.own.places, right.own.places)
    is_predicate = right.subject and right.clause.units[right.first - 1].role == "link"
    left.negated |= right.negated and is_predicate and right.before.name != "comma"
    left.gone |= left.negated and right.gone
    left.doubted |= right.doubted and right.before.name == "or"


def _share_lead(left: Phrase, right: Phrase, ontology: Ontology) -> None:
    is_diagnosis = bool(right.types) and not ontology.is_generic(right.types[-1])
    if right.before.name == "or" or (left.reading and right.is_bare and is_diagnosis and right.before.name == "and"):
        right.reading = right.reading or left.reading
        right.doubted |= left.doubted
    if left.background == "history" and not right.definite:
        right.background = left.background
    if not right.types:
        return
    if left.negated and right.negated and not right.own.places:
        right.own.places = list(left.own.places)
    elif left.lead_places and not right.has_site:
        right.lead_places = left.lead_places
        right.own.places = refined(left.lead_places, right.own.places)
    elif not right.has_site:
        right.own.places = list(ontology.within_organ(right.own.places, left.own.places))
