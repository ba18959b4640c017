"""Enters into the graph what a phrase denies, or says has gone."""

from __future__ import annotations

from dataclasses import replace

from numvte.engine.graph.fit import Fitter, opposite_bound
from numvte.engine.graph.lesions import Group
from numvte.engine.graph.scope import Scope
from numvte.engine.logic.interval import ZERO
from numvte.engine.reading.components import host_of
from numvte.engine.reading.discourse import LOOK_BACK, Discourse
from numvte.engine.reading.phrases import Phrase

GONE = frozenset(("gone", "removed", "unseen"))


def subtract(phrase: Phrase, discourse: Discourse) -> bool:
    """ "Two of the four have resolved" leaves two."""
    host = discourse.referent(phrase.whole) or (discourse.host if not phrase.types else None)
    if host and host.group.whole and phrase.further and phrase.definite and "unseen" in phrase.marks:
        whole = host.group.whole  # "the largest of four is shown; the others are not"
        whole.count, whole.wording = whole.divisions[-1].taken, host.group.wording
        return True
    is_all = phrase.marks & {"all", "both", "each", "they"} and phrase.marks & {"gone", "removed"} and not phrase.own
    number = phrase.number or (host.group.count if host and is_all and host.group.count.is_exact else None)
    if host is None or phrase.further or not number or number == ZERO:
        return False
    whole = host.group.whole or host.group
    if whole.count.below(number) or (not phrase.whole and phrase.link == "list" and "unseen" in phrase.marks):
        return False
    whole.count = whole.count.without(number)
    discourse.reduced.add(whole)
    whole.wording = f"{whole.wording} − {phrase.wording}"
    if whole.count == ZERO and whole.whole is None:
        discourse.forget(whole)
        discourse.graph.absences.append(whole)
    return True


def deny(phrase: Phrase, scope: Scope, discourse: Discourse, *, has_exception: bool) -> None:
    fitter = discourse.fitter
    if host := host_of(phrase, discourse):
        describe_host(host.group, phrase, discourse)
    if phrase.further or has_exception:  # "no other lesion" leaves the counted ones standing
        return
    recent = [root for root in discourse.graph.roots[-LOOK_BACK:] if not root.component]
    is_added = bool(phrase.link == "list" and phrase.anchor and phrase.anchor.types)
    is_added |= phrase.has_site and phrase.link != "series"
    is_placed = phrase.own.places and not ("lent place" in phrase.marks and phrase.link == "series")
    is_of_group = phrase.whole or (not phrase.types and ("member" in phrase.marks or not (is_placed or is_added)))
    if "aspect" in phrase.marks and any(
        fitter.has_type(root.scope, scope) and root not in discourse.titles for root in recent
    ):
        return  # "no lesion enhancement"
    if is_of_group or ("subject" in phrase.marks and phrase.said and not phrase.said.places and not phrase.definite):
        whole = discourse.referent(phrase.whole) or (discourse.host if is_of_group else None)
        for root in [whole.group] if whole else [r for r in recent if fitter.has_type(r.scope, scope)]:
            _lack(root, scope, fitter)
    if is_of_group and not phrase.marks & GONE:
        return
    for root in recent:
        if root in discourse.titles and _takes_back(phrase, scope, root, discourse):
            discourse.forget(root)
    view, options = phrase.view, [option for some in phrase.own.options + phrase.said.options for option in some]
    if phrase.has_site and fitter.apart(Scope(places=view), scope):
        view = ()  # the text knows of a site beyond the organ that it said was imaged
    if phrase.definite or phrase.marks & GONE:
        # In "the calcified apical nodule has resolved", the details identify the lesion and limit no denial.
        scope, view = Scope(scope.types, panels=scope.panels), scope.places or view
    for denied in [scope.merged(option.scope(scope.types)) for option in options] or [scope]:
        discourse.graph.absences.append(Group(ZERO, denied, phrase.span, "no", phrase.rules, view=view))


def _takes_back(phrase: Phrase, denied: Scope, title: Group, discourse: Discourse) -> bool:
    """A heading may name what the figure then shows to be gone: "Liver abscess. CT shows no abscess"."""
    kinds, named = discourse.fitter.nature(title.scope).types, discourse.anchors[title]
    is_it = denied.types[-1] in kinds or (denied.types == ("mass",) and "tumor" in kinds)
    if (
        title.divisions
        or named.panels not in ("", phrase.panels)
        or discourse.fitter.apart(title.scope, denied)
        or denied.values
    ):
        return False
    is_heading = named.sentence == 0 and named.clause != phrase.clause and not phrase.section
    return bool(phrase.marks & GONE) or phrase.definite or (is_it and is_heading)


def describe_host(host: Group, phrase: Phrase, discourse: Discourse) -> None:
    """A mass with calcification is a calcified mass, and lies where the calcification does."""
    if name := discourse.fitter.ontology.attribute("lesion", phrase.types[-1], "as_descriptor"):
        host.scope = host.scope.merged(Scope(lacks=(name,)) if phrase.negated else Scope(descriptors=(name,)))
    if not host.scope.places:
        host.scope = replace(host.scope, places=tuple(place for place in phrase.own.places if place.sites))


def _lack(group: Group, denied: Scope, fitter: Fitter) -> None:
    """After "neither nodule is calcified", the nodules are noncalcified."""
    if len(denied.descriptors) == 1 and denied.descriptors[0] not in fitter.nature(group.scope).descriptors:
        group.scope = group.scope.merged(Scope(lacks=denied.descriptors))
    elif denied.size and (opposite := opposite_bound(denied.size)):
        group.scope = group.scope.merged(Scope(size=opposite))
    elif denied.places and not denied.descriptors:
        group.scope = group.scope.merged(Scope(outside=denied.places))
