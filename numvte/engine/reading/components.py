"""Tells the parts of a lesion, such as its calcification or a mural nodule, from lesions of their own."""

from numvte.engine.graph.ontology import Ontology
from numvte.engine.graph.scope import Scope
from numvte.engine.reading.discourse import Discourse, Referent
from numvte.engine.reading.phrases import LISTED, NAMING, Phrase


def host_of(phrase: Phrase, discourse: Discourse) -> Referent | None:
    """The lesions that the phrase names something inside of: "a cyst with a nodule", "calcification in the mass"."""
    ontology, host = discourse.ontology, discourse.host
    stands_apart = (
        phrase.further or "flanks" in phrase.marks or "satellite" in phrase.own.descriptors or "aspect" in phrase.marks
    )
    if host is None or not phrase.types or stands_apart or phrase.link in NAMING:
        return None
    is_next_finding = phrase.in_report and phrase.sentence > host.phrase.sentence + (not phrase.has_site)
    if is_next_finding or not may_be_component(phrase, ontology):
        return None
    if container := discourse.referent(phrase.container):
        return container if container.phrase.types != phrase.types and not phrase.has_site else None
    if phrase.link == "of_lesion" or discourse.fitter.has_type(host.group.scope, Scope(phrase.types)):
        return None
    anchor = discourse.referent(phrase.anchor)
    is_had = anchor is not None and phrase.link in ("has", "shows") and anchor.group not in discourse.titles
    is_had |= anchor is not None and phrase.link == "has"
    host = anchor if anchor and is_had and not anchor.group.component else host
    if "mural" in phrase.own.descriptors or _is_quality(phrase, is_had, discourse):
        return host
    last = discourse.recent[0]
    is_listed = (
        phrase.link in LISTED and last.group.component and last.phrase.clause == phrase.clause and phrase.is_bare
    )
    is_denied_of_it = phrase.negated and host.phrase.clause == phrase.clause
    return host if not phrase.has_site and (is_had or is_listed or is_denied_of_it) else None


def is_speck_of(host: Referent, phrase: Phrase, discourse: Discourse) -> bool:
    """After one lesion, foci that are put nowhere else are most likely in it."""
    places = phrase.own.places + phrase.said.places
    is_inner = all(place.positions and not (place.sites or place.side) for place in places) and not phrase.nearby
    is_loose = not (phrase.number or phrase.further or phrase.definite or phrase.link in (*NAMING, *LISTED))
    is_whole = host.group.count.max == 1 and host.group not in discourse.titles or host.phrase.has_site
    is_other = not discourse.fitter.has_type(host.group.scope, Scope(phrase.types))
    return (
        phrase.types == ("focus",) and is_inner and is_loose and is_whole and is_other and bool(places or phrase.plural)
    )


def may_be_component(phrase: Phrase, ontology: Ontology) -> bool:
    if phrase.container and phrase.types == ("lesion",):
        return True
    return bool(phrase.types) and any(
        ontology.has("lesion", kind, "component") for kind in ontology.kinds(phrase.types[-1])
    )


def _is_quality(phrase: Phrase, is_had: bool, discourse: Discourse) -> bool:
    """Calcification or cavitation that nobody counts or places elsewhere is a quality of the lesion at hand."""
    kind, ontology = phrase.types[-1], discourse.ontology
    if not ontology.attribute("lesion", kind, "as_descriptor") or (phrase.number and phrase.number.max):
        return False
    if any(map(ontology.is_placed, (site for place in phrase.own.places for site in place.sites))):
        is_internal = any("inner" in place.positions for place in phrase.own.places)
        return is_had and (is_internal or "named site" not in phrase.marks)
    is_a_thing = "a" in phrase.marks and "calcification" not in ontology.kinds(kind)  # "a mass and a cavity"
    return not is_a_thing or is_had or bool(phrase.own.places)
