"""Decides whether a phrase speaks of earlier lesions again, or of new ones, and whether the text leaves that open."""

from dataclasses import replace

from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.scope import ANY_LESION, NOVEL, Place, Scope
from numvte.engine.reading.discourse import NEW, Discourse, Link, Referent, Relation
from numvte.engine.reading.phrases import LISTED, Phrase, Traits
from numvte.engine.reading.standing import is_diagnosis, is_exhibit, is_passing
from numvte.engine.text.units import Size

_SIZE_TOLERANCE = 1.25
# In sentences.
_TERSE_REACH = 2
_SIDE_BY_SIDE = (*LISTED, "has", "beside", "told", "inside", "about", "origin")


def identify(phrase: Phrase, scope: Scope, discourse: Discourse) -> Link:
    """A phrase repeats the latest lesions that it can, unless the sentence sets it beside them."""
    fitter, earlier = discourse.fitter, discourse.candidates(scope)
    if phrase.in_report:
        earlier = [other for other in earlier if _may_recur_in_report(other, phrase, scope, fitter)]
    beside = {other.group for other in earlier if _stands_beside(phrase, other, discourse)}
    possible = [other for other in earlier if _is_possible(other, phrase, scope, fitter)]
    fitting = [other for other in possible if other.group not in beside]
    alike = [other for other in fitting if is_named_alike(other.group.scope, scope, fitter)]
    if candidates := alike or [other for other in fitting if _may_be_renamed(other, phrase, scope, discourse)]:
        link = _link_to(_best(candidates, phrase, scope), phrase, scope, bool(alike), discourse)
        roots = {o.group for o in alike if not o.group.whole and (o.group not in discourse.titles or o.phrase.has_site)}
        sums_up = phrase.plural and len(roots) > 1 and (phrase.definite or phrase.section == "impression")
        if sums_up and not (phrase.number and link.target and link.target.group.count == phrase.number):
            return Link(Relation.SUMMARY, "graph.summary")
        if link.target and not phrase.definite and _is_remote(link.target, phrase, scope, discourse):
            return NEW._replace(rival=link._replace(rival=None))
        return link._replace(rival=None) if phrase.section == "impression" else link
    named = [o for o in earlier if o.phrase.section != "impression" and o.group.scope.types[-1] == scope.types[-1]]
    if phrase.section == "impression" and named and not possible:  # it seldom adds to the findings
        return NEW._replace(rival=Link(Relation.SAME, "graph.same", named[0]))
    is_listed = phrase.link in LISTED or (phrase.link in _SIDE_BY_SIDE and phrase.anchor in discourse.groups)
    doubted = [o for o in possible if not (o.group.component or (is_listed and o.group in beside))]
    return NEW._replace(rival=Link(Relation.SAME, "graph.same", doubted[0])) if doubted else NEW


def _may_recur_in_report(other: Referent, phrase: Phrase, scope: Scope, fitter: Fitter) -> bool:
    """A later sentence names the same lesions with their noun, or else sums them up with their site or size."""
    known, ontology = other.group.scope, fitter.ontology
    if other.phrase.sentence == phrase.sentence:
        return True
    is_pointed_back = phrase.definite and not (phrase.plural or replace(phrase.own, reach=()))
    named = tuple(place for place in scope.places if place.sites)
    if fitter.unrelated(known.places, named) and not is_pointed_back:
        return False
    if fitter.is_material(Scope(known.types)) != fitter.is_material(Scope(scope.types)) and not phrase.definite:
        return False  # calcified nodules are not the calcifications of a bronchus
    is_alike = is_named_alike(Scope(known.types, known.places), Scope(scope.types, scope.places), fitter)
    is_alike &= (known.types == ANY_LESION) == (scope.types == ANY_LESION)
    if phrase.has_site and {known.types[-1], scope.types[-1]} == {"mass", "nodule"} and phrase.section != "impression":
        return False  # the findings choose between the two words by size
    if phrase.definite or "aspect" in phrase.marks:
        return is_alike or phrase.sentence <= other.phrase.sentence + 2 or bool(scope.places and known.places)
    ours, theirs = ([site for place in one.places for site in place.sites] for one in (known, scope))
    shares_site = any(ontology.related(one, another) for one in ours for another in theirs)
    sizes = known.size and scope.size and not phrase.plural and (known.size, scope.size)
    if sizes and sizes[0].conflicts(sizes[1]):
        return False
    if other.phrase.is_ranked and not (sizes or phrase.plural):
        return False
    is_summary = phrase.section == "impression" or (not phrase.has_verb and _may_be_summed_up(other, phrase))
    if phrase.plural and not (is_summary and is_alike) and _is_larger(scope.size, known.size):
        return False
    if not is_summary and _is_next_finding(other, phrase, scope):
        return False
    if is_alike:
        is_beside_others = not theirs and fitter.unrelated(known.places, (Place(scope.landmarks),))
        return shares_site or not ((ours and theirs) or is_beside_others)
    return shares_site and (is_summary or bool(sizes and not sizes[0].is_bound))


def _is_next_finding(other: Referent, phrase: Phrase, scope: Scope) -> bool:
    """Whether a phrase that sums nothing up tells of more lesions than the earlier ones, or of others."""
    known = other.group.scope
    if phrase.plural and other.group.count.max == 1 and (known.size or phrase.number):
        return True
    if not scope.size:
        return False
    if other.phrase.plural and _is_of_another_kind(known, scope):
        return True
    # "A nodule in the right lobe" was of the organ then at hand.
    had_site, has_site = (any(place.sites for place in one.places) for one in (known, scope))
    is_elsewhere = bool(known.places) and has_site and not had_site
    return "a" in phrase.marks and (is_elsewhere or _is_told_in_full(other, phrase))


def _may_be_summed_up(other: Referent, phrase: Phrase) -> bool:
    """A line without a verb sums up earlier prose. Right after another line, it is the next finding."""
    return phrase.sentence > other.phrase.sentence + (1 if other.phrase.has_verb else _TERSE_REACH)


def _is_of_another_kind(known: Scope | Traits, scope: Scope | Traits) -> bool:
    """After "calcified nodules", "a spiculated nodule" is hardly one of them."""
    return bool(known.descriptors and scope.descriptors) and set(known.descriptors).isdisjoint(scope.descriptors)


def _is_larger(size: Size | None, known: Size | None) -> bool:
    return (
        size is not None and known is not None and not size.is_bound and known.high < size.low and size.conflicts(known)
    )


def _is_told_in_full(other: Referent, phrase: Phrase) -> bool:
    """Whether the findings just gave these lesions with their sizes, so that "there is a nodule" adds one."""
    group = other.group
    is_full = any(division.taken.min == group.count.max for division in group.divisions)
    is_near = phrase.sentence <= other.phrase.sentence + 3 and bool(other.phrase.marks & {"shown", "subject"})
    is_measured = group.count.is_exact and group.scope.size is not None and not other.phrase.is_ranked
    return is_full or (is_near and is_measured and not (phrase.anchor and phrase.anchor.kind == "view"))


def _is_remote(other: Referent, phrase: Phrase, scope: Scope, discourse: Discourse) -> bool:
    """Two sites may overlap and yet seldom name one lesion, as kidney and ureter do. Nor does a new noun, far on."""
    known = other.group.scope
    is_far = phrase.sentence > other.phrase.sentence + 2 and phrase.section != "impression"
    is_introduced = "a" in phrase.marks and known.types[-1] != scope.types[-1] and not phrase.panels
    shares_site = {site for p in known.places for site in p.sites} & {site for p in scope.places for site in p.sites}
    is_elsewhere = is_far and is_introduced and bool(scope.places or scope.landmarks) and not shares_site
    imaged = other.phrase.view if other.phrase.anchor and other.phrase.anchor.kind == "view" else ()
    return is_elsewhere or discourse.fitter.unrelated(known.places or imaged, scope.places)


def is_named_alike(first: Scope, second: Scope, fitter: Fitter) -> bool:
    return fitter.has_type(first, second) or fitter.has_type(second, first)


def rules_out(known: Scope, scope: Scope, phrase: Phrase, fitter: Fitter) -> bool:
    """Whether the phrase's type, place or values show that it is not about the known lesions."""
    kinds, is_generic = fitter.ontology.kinds, fitter.ontology.is_generic
    pairs = [(a, b) for a in known.types if not is_generic(a) for b in scope.types if not is_generic(b)]
    # A text may give one tumor two names, but hardly as it introduces it.
    renamed = phrase.definite and any("tumor" in kinds(a) & kinds(b) for a, b in pairs)
    if pairs and not renamed and not any(a in kinds(b) or b in kinds(a) for a, b in pairs):
        return True
    said = () if phrase.definite and phrase.types else phrase.said.places
    if any(places and fitter.apart(known, Scope(places=places)) for places in (phrase.own.places, said)):
        return True
    if any(a.axis == b.axis == "novelty" and a.conflicts(b) for a in known.values for b in phrase.own.values):
        return True
    courses = [{value.word for value in one.values} for one in (known, scope)]
    is_other_course = any("new" in a and b & {"stable", "grown", "shrunk"} for a, b in (courses, courses[::-1]))
    is_other_course &= not (phrase.section == "impression" and known.size and known.size == scope.size)
    if is_other_course and (phrase.in_report or not phrase.definite):  # a caption may follow a new lesion up
        return True
    if phrase.definite:
        return False
    is_introduced = "a" in phrase.marks or not phrase.types
    if is_introduced and fitter.ontology.opposed("descriptor", known.descriptors, scope.descriptors):
        return True
    ours, theirs = fitter.nature(known), fitter.nature(scope)
    if (ours.lacks & theirs.descriptors or theirs.lacks & ours.descriptors) and phrase.number:
        return True
    if any(a.axis == b.axis != "bulk" and a.conflicts(b) for a in known.values for b in scope.values):
        return True
    return bool(not phrase.plural and known.size and scope.size and not _is_similar(known.size, scope.size))


def _is_similar(first: Size, second: Size) -> bool:
    return first.low <= second.high * _SIZE_TOLERANCE and second.low <= first.high * _SIZE_TOLERANCE


def _best(candidates: list[Referent], phrase: Phrase, scope: Scope) -> Referent:
    """The latest, of those that agree best in number, site and size."""
    sites = {site for place in scope.places for site in place.sites}

    is_of_all = phrase.definite and phrase.plural and not (phrase.own or phrase.number)  # "four of the nodules"

    def agreement(other: Referent) -> tuple[bool, ...]:
        known = other.group.scope
        shares_site = any(site in sites for place in known.places for site in place.sites)
        shares_size = bool(known.size and scope.size and not known.size.conflicts(scope.size))
        is_whole = other.group.whole is None or (_agrees(other, phrase) and not is_of_all)
        shares_count = other.group.count == phrase.number and phrase.plural and other.group.count.is_exact
        return _agrees(other, phrase), shares_count, shares_size, shares_site, is_whole

    return max(candidates, key=agreement)


def _link_to(target: Referent, phrase: Phrase, scope: Scope, alike: bool, discourse: Discourse) -> Link:
    """The two may differ in number, and then one is a part of the other."""
    is_title, agrees, count = target.group in discourse.titles, _agrees(target, phrase), target.group.count
    is_heading = is_title and not target.phrase.panels and (alike or agrees)
    if phrase.is_ranked and count.max == 1 and len(discourse.graph.roots) == 1 and not is_title:
        return NEW._replace(rival=Link(Relation.SAME, "graph.same", target))  # one lesion has no larger one
    is_known = phrase.definite and not ("also" in phrase.marks and phrase.own)
    is_heading &= not (target.phrase.sentence or (phrase.plural and not target.phrase.plural and not alike))
    rival = None if is_known or "aspect" in phrase.marks or is_heading else NEW
    same = Link(Relation.SAME, "graph.same", target, rival)
    if not (phrase.definite or is_title) and _is_of_another_subject(target, phrase):
        is_fewer = phrase.number and phrase.number.below(count)
        return NEW._replace(
            rival=Link(Relation.PART, "graph.one_of", target) if is_fewer else same._replace(rival=None)
        )
    if is_title and target.phrase.plural and not target.phrase.panels and is_exhibit(phrase) and phrase.own:
        return Link(Relation.PART, "graph.enumeration", target, NEW)
    if phrase.number and is_title and target.group.divisions and not phrase.definite and count.max is None:
        return Link(Relation.PART, "graph.one_of", target, rival)  # the heading's plural is being listed
    if phrase.number and not (is_title and len(discourse.graph.roots) == 1):
        if phrase.definite and count.below(phrase.number):
            whole = next((other for other in discourse.recent if other.group is target.group.whole), None)
            is_whole = whole is not None and not whole.group.count.below(phrase.number)
            return same._replace(target=whole) if is_whole else Link(Relation.SUMMARY, "graph.summary")
        is_further_finding = phrase.in_report and phrase.section != "impression" and not phrase.definite
        if is_further_finding and count.max is None and phrase.number.max and (target.group.divisions or scope.size):
            return Link(Relation.PART, "graph.one_of", target, NEW)
        is_picked_from = "subject" in phrase.marks and not (phrase.definite or phrase.marks & {"seen", "total"})
        if is_picked_from and "vague" in target.phrase.marks and phrase.number.is_exact and not phrase.has_site:
            return Link(Relation.PART, "graph.one_of", target, same._replace(rival=None))  # "two nodules are measured"
        if phrase.number.below(count):  # "Three cysts. A: two cysts…"
            is_announced = target.phrase.sentence == 0 and not target.phrase.marks & {"shown", "subject"}
            is_picked = is_announced or "only" in phrase.marks or ("subject" in phrase.marks and not phrase.has_site)
            return Link(
                Relation.PART, "graph.enumeration" if is_picked else "graph.one_of", target, None if is_picked else NEW
            )
    if agrees or "aspect" in phrase.marks:
        return same
    if phrase.plural:
        if is_title or (target.phrase.is_bare and not target.group.scope.size):
            return same
        if phrase.definite or alike:
            return Link(Relation.SUMMARY, "graph.summary", None, rival)
    elif (
        phrase.is_bare
        and (alike or is_title)
        and not (phrase.has_site and is_title and target.phrase.plural)
        and not discourse.ontology.is_generic(scope.types[-1])
    ):  # the name of their disease
        return same
    elif alike or is_title:
        return Link(Relation.PART, "graph.one_of", target, rival)
    return NEW._replace(rival=same._replace(rival=None))


def _is_of_another_subject(target: Referent, phrase: Phrase) -> bool:
    """Two panels that count differently, and name no other image or time, show two animals or specimens."""
    first = target.phrase
    is_recounted = first.number and phrase.number and not first.number.overlap(phrase.number)
    is_new = NOVEL in phrase.own.values and NOVEL not in target.group.scope.values and first.sentence < phrase.sentence
    is_apart = _are_in_other_panels(first, phrase)
    is_same_case = phrase.marks & {"later", "viewed", "total"} or (phrase.anchor and phrase.anchor.kind == "view")
    return is_new or bool(is_recounted and is_apart and not is_same_case and "earlier" not in first.marks)


def _are_in_other_panels(first: Phrase, second: Phrase) -> bool:
    return bool(first.panels and second.panels) and set(first.panels).isdisjoint(second.panels)


def _agrees(other: Referent, phrase: Phrase) -> bool:
    return (other.group.count.max != 1) == phrase.plural


def _is_possible(other: Referent, phrase: Phrase, scope: Scope, fitter: Fitter) -> bool:
    known = other.group.scope
    is_other_component = other.group.component and known.types[-1] != scope.types[-1]
    is_other_component |= "state" in other.phrase.marks
    imaged = () if known.places else tuple(Place(side=place.side) for place in other.phrase.view if place.side)
    implied = other.group.whole.scope.places if other.group.whole and not known.places else imaged
    known = replace(known, places=implied) if implied else known
    return not is_other_component and not rules_out(known, scope, phrase, fitter)


def _may_be_renamed(other: Referent, phrase: Phrase, scope: Scope, discourse: Discourse) -> bool:
    """A mass may well be the tumor of another sentence. A nodule is seldom its mass, and a lymph node is neither."""
    known, fitter = other.group.scope, discourse.fitter
    are_looks = all(map(discourse.ontology.is_generic, known.types + scope.types))
    is_title = other.group in discourse.titles and not (are_looks and other.phrase.plural and not phrase.plural)
    if phrase.definite or "aspect" in phrase.marks or is_title:
        return True
    if other.group.whole:
        return False
    is_node = "enlarged lymph node" in fitter.nature(scope).types | fitter.nature(known).types
    shares_site = {site for p in known.places for site in p.sites} & {site for p in scope.places for site in p.sites}
    are_looks &= not (
        shares_site and phrase.anchor and phrase.anchor.kind == "view" and phrase.sentence > other.phrase.sentence
    )
    return _agrees(other, phrase) and not (are_looks or is_node or "also" in phrase.marks)


def _stands_beside(phrase: Phrase, other: Referent, discourse: Discourse) -> bool:
    """Whether the sentence sets the two side by side, so that they are different lesions."""
    theirs, is_title = other.phrase, other.group in discourse.titles
    is_on_view = phrase.anchor is not None and phrase.anchor.kind == "view"
    # "There is also a nodule" adds one. "MRI also shows a nodule" may show the same.
    is_named = is_title and ("a" not in theirs.marks or not phrase.plural)
    if "also" in phrase.marks and not (phrase.definite or is_on_view or is_named):
        return True
    if _are_in_other_panels(theirs, phrase):
        here, there = ((one.own.places, one.own.landmarks) for one in (phrase, theirs))
        is_moved = any(here) and any(there) and here != there
        is_reworded = is_moved or theirs.types != phrase.types
        if is_exhibit(phrase) and is_exhibit(theirs) and (is_reworded or _is_of_another_kind(theirs.own, phrase.own)):
            return True
        if not (is_reworded or phrase.number or phrase.plural or phrase.link in LISTED) and phrase.has_site:
            return False
    if theirs.sentence != phrase.sentence or "aspect" in phrase.marks or "aspect" in theirs.marks:
        return False
    is_generic_use = phrase.anchor is not theirs or (phrase.is_bare and not phrase.plural)
    is_its_kind = discourse.fitter.has_type(Scope(theirs.types or ANY_LESION), Scope(phrase.types or ANY_LESION))
    if is_passing(phrase) and is_its_kind and not phrase.has_site and is_generic_use:
        return False
    if phrase.link in ("inside", "about", "of_lesion") and theirs.plural and not phrase.plural and phrase.number:
        return False  # "nodules, with cavitation in one nodule"
    if phrase.anchor is theirs and phrase.link in _SIDE_BY_SIDE:
        if phrase.link == "series":  # an apposition, unless the list goes on
            return (
                "goes on" in phrase.marks
                or phrase.plural != theirs.plural
                or bool(phrase.number or phrase.has_site and theirs.has_site)
            )
        if phrase.definite:
            return (phrase.link == "list" and "same" not in phrase.marks) or (
                phrase.link == "beside" and phrase.types != theirs.types
            )
        return not (
            is_title
            and phrase.link in ("inside", "about", "has")
            and (
                phrase.types == theirs.types
                or theirs.is_bare
                and is_diagnosis(theirs, discourse.ontology)
                and not is_diagnosis(phrase, discourse.ontology)
                and not phrase.plural
            )
        )
    if is_title or phrase.definite or "bracketed" in phrase.marks or "member" in phrase.marks:
        return False
    if theirs.clause == phrase.clause:
        return not (is_on_view and phrase.anchor and phrase.anchor.first > theirs.first)
    picks_one = (
        bool(phrase.number)
        and "subject" in phrase.marks
        and theirs.plural
        and not phrase.plural
        and phrase.types == theirs.types
    )
    is_another_view = is_on_view or bool(phrase.panels and phrase.panels != theirs.panels and "viewed" in phrase.marks)
    return not (picks_one or is_another_view)
