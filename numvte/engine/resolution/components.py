"""Tells what is inside a lesion ("a cyst with a nodule", "calcification in the mass") from a lesion beside it."""

from dataclasses import replace

from numvte.engine.graph.lesions import Group
from numvte.engine.graph.ontology import Ontology
from numvte.engine.graph.scope import Scope
from numvte.engine.mentions.phrase import Phrase
from numvte.engine.resolution.discourse import Discourse


def is_component(phrase: Phrase, following: Phrase | None, discourse: Discourse) -> bool:
    stands_apart = phrase.further or "satellite" in phrase.own.descriptors
    if not phrase.types or phrase.aspect or phrase.reading or stands_apart:
        return False
    if following and _lies_in(phrase, following, discourse.ontology):
        return True
    last = discourse.last
    if last and phrase.before.is_a("preposition", "of") and phrase.renames(last.phrase):  # "foci of calcification"
        return False
    if last is None or not _may_be_component(phrase, discourse.ontology):
        return False
    if not last.group.component and discourse.fitter.has_type(last.group.scope, Scope(phrase.types)):
        return phrase.before.is_a("link", "made of")
    if "mural" in phrase.own.descriptors or _is_quality(phrase, discourse.ontology):
        return True
    if phrase.has_site or discourse.neighbor(phrase) is None:
        return False
    before = phrase.before
    is_shown_by_it = before.is_a("verb", "showing") or (before.is_a("verb", "show") and last.phrase.subject)
    is_denied_of_it = phrase.negated and last.phrase.clause is phrase.clause
    is_next_in_list = last.group.component and before.is_a("link", "and", "or", "comma")
    return _is_had(phrase) or is_shown_by_it or is_denied_of_it or is_next_in_list


def describe_host(host: Group, phrase: Phrase, ontology: Ontology) -> None:
    """A mass with calcification is a calcified mass, and lies where the calcification does."""
    if name := ontology.attribute("lesion", phrase.types[-1], "as_descriptor"):
        host.scope = host.scope.merged(Scope(lacks=(name,)) if phrase.negated else Scope(descriptors=(name,)))
    if not host.scope.places:
        host.scope = replace(host.scope, places=tuple(place for place in phrase.own.places if place.sites))


def _lies_in(phrase: Phrase, following: Phrase, ontology: Ontology) -> bool:
    if following.clause is not phrase.clause or following.aspect or phrase.has_site or following.types == phrase.types:
        return False
    if any(unit.is_a("verb", "show", "contain") for unit in phrase.clause.units[phrase.head : following.first]):
        return False
    if following.before.is_a("preposition", "in"):
        return phrase.types == ("lesion",) or _may_be_component(phrase, ontology)
    return following.before.is_a("preposition", "of") and following.definite and _may_be_component(phrase, ontology)


def _may_be_component(phrase: Phrase, ontology: Ontology) -> bool:
    return any(ontology.has("lesion", kind, "component") for kind in ontology.kinds(phrase.types[-1]))


def _is_had(phrase: Phrase) -> bool:
    before = phrase.before
    return before.is_a("preposition", "with") or before.is_a("verb", "contain") or before.is_a("link", "made of")


def _is_quality(phrase: Phrase, ontology: Ontology) -> bool:
    """Calcification or cavitation that nobody counts or places elsewhere is a quality of the lesion at hand."""
    kind = phrase.types[-1]
    if not ontology.attribute("lesion", kind, "as_descriptor") or (phrase.number and phrase.stated.max):
        return False
    if phrase.has_site:
        return _is_had(phrase) and not phrase.names_site
    is_a_thing = "a" in phrase.determiners and "calcification" not in ontology.kinds(kind)  # "a mass and a cavity"
    return not is_a_thing or _is_had(phrase) or bool(phrase.own.places)
