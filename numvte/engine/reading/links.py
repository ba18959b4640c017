"""Links a phrase to the lesions before it, where the sentence itself says how: as a component, a name or a part."""

from numvte.engine.graph.lesions import Group
from numvte.engine.graph.scope import ANY_LESION, NOVEL, Scope
from numvte.engine.logic.sets import Fit
from numvte.engine.reading.anaphora import antecedent, described_part, rest_of
from numvte.engine.reading.components import host_of, is_speck_of, may_be_component
from numvte.engine.reading.discourse import NEW, Discourse, Link, Referent, Relation
from numvte.engine.reading.identity import identify, is_named_alike, rules_out
from numvte.engine.reading.phrases import LESIONS, LISTED, NAMING, Phrase
from numvte.engine.reading.standing import is_diagnosis, is_diffuse

_MAX_PARTS = 24


def link_of(phrase: Phrase, scope: Scope, discourse: Discourse) -> Link:
    if host := host_of(phrase, discourse):
        told = (o for o in discourse.recent if o.group.component and o.phrase.types == phrase.types)
        same = next((o for o in told if o.phrase.sentence < phrase.sentence and o.phrase.plural == phrase.plural), None)
        if same and not (phrase.number or rules_out(same.group.scope, scope, phrase, discourse.fitter)):
            return Link(Relation.SAME, "graph.same", same, Link(Relation.COMPONENT, "graph.component", host))
        return Link(Relation.COMPONENT, "graph.component", host, NEW if phrase.types == ("lesion",) else None)
    if (last := discourse.host) and is_speck_of(last, phrase, discourse):
        return Link(Relation.COMPONENT, "graph.component", last, NEW)
    if is_diffuse(phrase):
        return Link(Relation.COMPONENT, "graph.diffuse")
    if not discourse.recent:
        return Link(Relation.NEW, "graph.first")
    if "divided" in phrase.marks and phrase.number and not phrase.types:  # "two of those four"
        counted = next((other for other in discourse.recent if other.group.count == phrase.number), None)
        if counted:
            return Link(Relation.SAME, "graph.pronoun", counted)
    if phrase.is_pronoun and not phrase.whole:
        return antecedent(phrase, discourse)
    if rest := rest_of(phrase, scope, discourse):
        return rest
    if described := described_part(phrase, scope, discourse):
        return Link(Relation.SAME, "graph.same", described)
    if (named := _interpreted(phrase, discourse)) and not _is_out_of_reach(named, phrase, scope, discourse):
        return Link(Relation.INTERPRETATION, "graph.interpretation", named)
    if later := _recounted(phrase, scope, discourse):
        return later
    is_added = phrase.further or not (phrase.types or phrase.definite)
    link = _as_part(phrase, scope, discourse) or (
        _further(phrase, discourse) if is_added else identify(phrase, scope, discourse)
    )
    last = discourse.host
    if last and phrase.share and link.relation is Relation.NEW and last.phrase.plural and not phrase.in_report:
        return link._replace(rival=link.rival or Link(Relation.PART, "graph.one_of", last))
    if last and link == NEW and phrase.definite and last.group.count.max == 1 and not phrase.has_site:
        is_inner = may_be_component(phrase, discourse.ontology)  # "a cystadenoma. The cysts are lined by…"
        return link._replace(rival=Link(Relation.COMPONENT, "graph.component", last)) if is_inner else link
    is_timed = last is not None and (phrase.marks | last.phrase.marks) & {"earlier", "later"}
    if last and is_timed and phrase.number and not (link.rival or phrase.whole or phrase.further):
        is_possible = not rules_out(last.group.scope, scope, phrase, discourse.fitter)
        return link._replace(rival=Link(Relation.SAME, "graph.latest", last)) if is_possible else link
    return link


def _further(phrase: Phrase, discourse: Discourse) -> Link:
    """ "The rest" may be left of any plural that was named, though no list was seen to begin."""
    further = Link(Relation.NEW, "graph.further")
    if not (phrase.definite and phrase.plural and (phrase.number or not phrase.types)):
        return further
    wholes = (o for o in discourse.recent if o.phrase.plural and (o.group.divisions or not o.group.whole))
    whole = next((o for o in wholes if o.group.divisions or not phrase.number), None)
    return further._replace(rival=whole and Link(Relation.PART, "graph.enumeration", whole))


def _is_out_of_reach(earlier: Referent, phrase: Phrase, scope: Scope, discourse: Discourse) -> bool:
    """A report has moved on to another finding once a sentence has passed, or it names another place or size."""
    known, fitter = earlier.group.scope, discourse.fitter
    if phrase.link == "is" and earlier.phrase.definite and not phrase.definite and "subject" in earlier.phrase.marks:
        # In "beside the cyst are two masses", the verb only presents them.
        is_resized = known.size and scope.size and known.size.conflicts(scope.size)
        if is_resized or (phrase.number and earlier.group.count.below(phrase.number)):
            return True
    if earlier.phrase.sentence == phrase.sentence:
        return False
    if not phrase.in_report:
        return not phrase.link and phrase.has_site and fitter.apart(known, scope)
    is_elsewhere = fitter.apart(known, scope) or fitter.unrelated(known.places, scope.places)
    return is_elsewhere or earlier.phrase.sentence < phrase.sentence - 1 or bool(scope.size and known.size)


def _interpreted(phrase: Phrase, discourse: Discourse) -> Referent | None:
    """The lesions that the phrase says the nature of: "consistent with metastases", "a nodule of carcinoma"."""
    anchor, host, link = discourse.referent(phrase.anchor), discourse.host or discourse.recent[0], phrase.link
    if not phrase.types or phrase.whole or phrase.further:
        return None
    named = anchor if anchor and (not anchor.group.component or link == "of_lesion") else host
    diagnoses = is_diagnosis(phrase, discourse.ontology)
    if link in NAMING and "pathology" not in phrase.marks:
        # In "the thickening represents metastases", the subject is something that was no lesion phrase.
        subject = phrase.anchor
        has_other_subject = (
            subject is not None and subject.kind in ("thing", "region") and "finding" not in subject.marks
        )
        return named if host.phrase.sentence == phrase.sentence or not has_other_subject else None
    if phrase.number and not (link == "bracket" and phrase.number.max is None):
        return None
    if "pathology" in phrase.marks or (diagnoses and "doubted" in phrase.marks and link in ("", "bracket", "series")):
        return host
    if anchor and (link == "either" or (link == "of_lesion" and not phrase.definite)):
        return named
    if (
        anchor
        and diagnoses
        and phrase.is_bare
        and link in ("bracket", "shows")
        and anchor.group not in discourse.titles
    ):
        return (
            named
            if not phrase.has_site and not discourse.fitter.has_type(anchor.group.scope, Scope(("tumor",)))
            else None
        )
    return host if link in LISTED and diagnoses and phrase.is_bare and _continues_naming(phrase) else None


def _continues_naming(phrase: Phrase) -> bool:
    """Whether its list began by naming lesions, as in "may be a cyst, abscess or hematoma"."""
    first = phrase.previous
    while first and first.clause == phrase.clause and first.link in LISTED and first.is_bare:
        first = first.previous
    if first is None or first.clause != phrase.clause:
        return False
    return first.link == "may_be" or (phrase.link == "list" and first.link in NAMING)


def _recounted(phrase: Phrase, scope: Scope, discourse: Discourse) -> Link | None:
    """ "Three at baseline and five at follow-up" are the same lesions, as are a question's and its answer's."""
    last = discourse.host
    if last is None or not phrase.number or phrase.whole or phrase.further or scope.values:
        return None
    is_later = "earlier" in last.phrase.marks and ("later" in phrase.marks or not phrase.types)
    is_later |= "later" in phrase.marks and not (
        phrase.types or phrase.own or phrase.said or "later" in last.phrase.marks
    )
    is_later |= "tallied" in phrase.marks and not phrase.types
    # "Metastases: 3" gives their number, and another bare number after it a later one.
    is_bare = not (phrase.types or phrase.own or phrase.said or phrase.definite or phrase.marks & {"vague", "subject"})
    if (
        is_bare
        and last.phrase.sentence == phrase.sentence
        and not any(note.operator == "event" for note in phrase.unread)
    ):
        is_later |= (
            last.group.count.max is None
            and "member" in phrase.marks
            and phrase.link != "series"
            and phrase.number.min > 1
            and (not phrase.unread)
        )
        is_later |= (
            not last.phrase.types
            and not last.group.whole
            and "earlier" not in phrase.marks
            and not (last.phrase.own or last.phrase.said)
        )
        if is_later:
            return Link(Relation.SAME, "graph.latest", last)
    is_awaited = bool(last.phrase.marks & {"asked", "tallied"}) and not last.phrase.number and not phrase.types
    if (
        (is_later or is_awaited)
        and "earlier" not in phrase.marks
        and not rules_out(last.group.scope, scope, phrase, discourse.fitter)
    ):
        return Link(Relation.SAME, "graph.latest", last)
    return None


def _as_part(phrase: Phrase, scope: Scope, discourse: Discourse) -> Link | None:
    """ "Three cysts, two in the liver and one in the spleen"."""
    last = discourse.recent[0] if "state" in discourse.recent[0].phrase.marks and not phrase.types else discourse.host
    if last is None or "aspect" in phrase.marks or ("divided" in phrase.marks and phrase.definite and phrase.types):
        return None
    if phrase.whole:
        whole = discourse.referent(phrase.whole)
        is_portion = whole is not None and whole.group.count.max == 1 and not phrase.number  # "most of the mass"
        if whole and (is_portion or phrase.marks & {"all", "each", "both"}) and "all_but" not in phrase.marks:
            return Link(Relation.SAME, "graph.same", whole)
        return Link(Relation.PART, "graph.enumeration", whole) if whole else None
    if _describes_part(phrase, last):
        return Link(Relation.SAME, "graph.same", last, NEW if phrase.further else None)
    if "item" in phrase.marks and last.group.count.max == 1 and not last.group.whole:
        return Link(Relation.SAME, "graph.same", last)  # "Nodule 1: right lobe, 16 mm"
    if "item" in phrase.marks and not _awaits_item(last, phrase):
        return None
    if _divides_part(phrase, scope, last, discourse):
        return Link(Relation.PART, "graph.enumeration", last)
    whole = _whole_for(phrase, scope, last, discourse)
    if whole is None:
        return None
    count = whole.group.count
    is_all = phrase.definite and phrase.plural and not (phrase.types or phrase.further or "all_but" in phrase.marks)
    is_restricted = phrase.own and not phrase.marks & {"all", "each", "both", "they"}  # "the splenic ones"
    is_all &= not is_restricted or discourse.fitter.covers(phrase.own.scope(ANY_LESION), whole.group.scope)
    if is_all and not (phrase.number and phrase.number.below(count)) and not phrase.share:
        return None if phrase.number and count.below(phrase.number) else Link(Relation.SAME, "graph.same", whole)
    part = Link(Relation.PART, "graph.enumeration", whole)
    is_tied = phrase.link and not (phrase.link == "shows" and "only" in phrase.marks)
    if "shown" in phrase.marks and phrase.number and not (phrase.types or phrase.own or phrase.said or is_tied):
        return Link(Relation.SAME, "graph.latest", whole, part)  # "there were five; today there are two"
    if {"plural", "subject"} <= phrase.marks and NOVEL in phrase.own.values:
        return NEW._replace(rival=part)  # "three new ones have appeared"
    if "subject" in phrase.marks & whole.phrase.marks and whole.phrase.said.descriptors and phrase.said.descriptors:
        is_added = phrase.sentence == whole.phrase.sentence and not (phrase.definite or whole.phrase.definite)
        if is_added and phrase.number:  # "two nodules are solid and five are cystic"
            return NEW._replace(rival=part)
    is_sure = phrase.marks & {"member", "item"} or phrase.definite or phrase.share or whole.group.divisions
    if not is_sure and phrase.types and "named site" in phrase.marks & whole.phrase.marks and not whole.phrase.has_site:
        return NEW._replace(rival=part)  # "two antral ulcers, one duodenal ulcer"
    if is_sure or not phrase.has_site or not any(place.sites for place in whole.group.scope.places):
        return part
    if min(discourse.fitter.places(scope, Scope(places=whole.group.scope.places))) is Fit.YES:
        return part
    sites = [site for place in whole.group.scope.places + scope.places for site in place.sites]
    is_elsewhere = all(map(discourse.ontology.is_placed, sites)) and len(whole.group.scope.places) == 1
    is_elsewhere &= bool(phrase.types) or "subject" not in phrase.marks or phrase.sentence == whole.phrase.sentence
    return NEW._replace(rival=part) if is_elsewhere else part._replace(rival=NEW)


def _describes_part(phrase: Phrase, last: Referent) -> bool:
    """True in "one of them, a 2 cm cyst, enhances", and of "the last" once a list is complete."""
    whole, part = last.group.whole, last.phrase
    if whole is None or phrase.plural or phrase.number or last.group.count.max != 1 or not whole.divisions:
        return False
    if phrase.further:
        return phrase.definite and not phrase.types and whole.divisions[-1].taken.min == whole.count.max
    is_apposed = phrase.link == "series" and phrase.anchor is part and "goes on" not in phrase.marks
    return is_apposed and part.whole is not None and "a" in phrase.marks and not (part.own or part.types)


def _divides_part(phrase: Phrase, scope: Scope, last: Referent, discourse: Discourse) -> bool:
    """In "five are in the spine, of which two are lumbar", the two are of the five."""
    is_relative = {"member", "subject"} <= phrase.marks and last.phrase.sentence == phrase.sentence
    is_stated = last.group.whole is not None and "subject" in last.phrase.marks and "member" not in last.phrase.marks
    return is_relative and is_stated and last.phrase.plural and _can_hold(last.group, phrase, scope, discourse)


def _awaits_item(last: Referent, item: Phrase) -> bool:
    """ "Spleen: 9 cm" measures a lesion only after lesions that have no sizes yet, or after their other items."""
    is_unmeasured = not (last.group.scope.size or last.group.divisions)
    is_listed = "item" in last.phrase.marks or (last.phrase.plural and item.anchor is last.phrase)
    return item.previous is last.phrase and (is_listed or is_unmeasured)


def _whole_for(phrase: Phrase, scope: Scope, last: Referent, discourse: Discourse) -> Referent | None:
    is_near, is_elided = last.phrase.sentence == phrase.sentence, not phrase.types
    if parent := last.group.whole:
        whole = next((other for other in discourse.recent if other.group is parent), None)
        goes_on = (
            (is_near and (phrase.link or not phrase.definite)) or is_elided or phrase.further or "first" in phrase.marks
        )
        if (
            "member" in last.phrase.marks
            and not phrase.marks & {"subject", "shown"}
            and phrase.sentence == last.phrase.sentence + 1
        ):
            phrase.marks.add("member")  # the next line of a list
            goes_on = True
        if whole and goes_on and _has_room(parent, phrase, scope, discourse):
            return whole
        is_added = phrase.link in ("list", "series") or phrase.further
        is_added &= not phrase.marks & {"largest", "smallest", "member", "all", "both", "each"}
        return whole if whole and is_elided and not is_added and _can_hold(parent, phrase, scope, discourse) else None
    group = last.group
    if group.count.max == 1 or not _can_hold(group, phrase, scope, discourse):
        return None
    if phrase.further and not (is_elided and phrase.definite and phrase.stated != group.count):
        return None
    if is_elided:
        is_added = phrase.link == "list" and phrase.clause == last.phrase.clause
        return None if is_added and not (phrase.definite or phrase.share or "member" in phrase.marks) else last
    if phrase.share or (phrase.marks & {"first", "largest", "smallest"} and phrase.definite):
        return last if is_named_alike(group.scope, scope, discourse.fitter) else None
    if not is_near or phrase.stated == group.count:
        return None
    if "member" in phrase.marks or "bracketed" in phrase.marks:
        # In "multiple metastases (24 lesions)", the number is that of the whole.
        gives_total = phrase.types == ("lesion",) and group.count.max is None and not phrase.own
        return None if gives_total and "bracketed" in phrase.marks else last
    is_set_off = phrase.link == "series" or (phrase.link == "" and not phrase.marks & {"subject", "shown"})
    is_set_off |= (
        phrase.link == "has" and phrase.definite and phrase.anchor is not None and phrase.anchor.kind in LESIONS
    )
    return (
        last
        if is_set_off and phrase.stated.max is not None and is_named_alike(group.scope, scope, discourse.fitter)
        else None
    )


def _can_hold(whole: Group, phrase: Phrase, scope: Scope, discourse: Discourse) -> bool:
    return not whole.count.below(phrase.stated) and not rules_out(whole.scope, scope, phrase, discourse.fitter)


def _has_room(whole: Group, phrase: Phrase, scope: Scope, discourse: Discourse) -> bool:
    division = whole.divisions[-1]
    left = whole.count.without(division.taken)
    needed = 1 if phrase.further and not phrase.number else max(phrase.stated.min, 1)
    if len(division.parts) >= _MAX_PARTS or (left.max is not None and left.max < needed):
        return False
    # Once a list has begun to account for a known number, the rest is awaited wherever it lies.
    last = phrase.previous
    is_next = phrase.link in LISTED and last is not None and "member" in last.marks and not last.is_ranked
    is_awaited = not phrase.types or is_next
    return (is_awaited and left.max is not None) or not rules_out(whole.scope, scope, phrase, discourse.fitter)
