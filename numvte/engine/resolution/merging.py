"""Enters a phrase's group into the lesion graph, in the way that its bearing asks for."""

from dataclasses import replace

from numvte.engine.graph.lesions import Group, Tie
from numvte.engine.graph.scope import Place, Scope, refined
from numvte.engine.logic.interval import ZERO, Interval
from numvte.engine.mentions.background import is_presented, is_title
from numvte.engine.mentions.phrase import Phrase
from numvte.engine.resolution.components import describe_host
from numvte.engine.resolution.discourse import LOOK_BACK, Bearing, Discourse, Reference


def merge(phrase: Phrase, group: Group, reference: Reference, discourse: Discourse) -> None:
    group.shown = is_presented(phrase)
    group.guess = f"{group.span.text!r} {reference.guess}" if reference.guess else ""
    stands_for = group
    match reference.bearing, reference.target:
        case Bearing.SAME, target if target:
            stands_for = _repeat(phrase, group, target.group, discourse)
        case Bearing.INTERPRETATION, target if target:
            stands_for = _interpret(phrase, group, target.group, discourse)
        case Bearing.SUBSET, target if target:
            group.sample = _is_example(phrase, reference)
            _pick_out(phrase, group, target.group, discourse)
        case Bearing.SUMMARY, _:
            _sum_up(phrase, group, discourse)
        case Bearing.COMPONENT, host:
            group.component = True
            discourse.graph.add(group)
            if host:
                describe_host(host.group, phrase, discourse.ontology)
                group.scope = replace(
                    group.scope, places=group.scope.places if phrase.has_site else _inside(host.group, group)
                )
        case _:
            discourse.graph.add(group)
            if phrase.aspect or is_title(phrase):
                discourse.titles.add(group)
    discourse.remember(phrase, stands_for)


def _inside(host: Group, component: Group) -> tuple[Place, ...]:
    return tuple(refined(list(host.scope.places), list(component.scope.places)))


def _repeat(phrase: Phrase, group: Group, first: Group, discourse: Discourse) -> Group:
    if not phrase.aspect and (phrase.types or phrase.number):
        was_title = first in discourse.titles
        first.count = _agreed(first.count, group.count, phrase, was_title)
        if was_title or (phrase.number and first.count == group.count):
            first.wording = group.wording
        if not is_title(phrase):
            discourse.titles.discard(first)
    first.scope = first.scope.merged(group.scope)
    first.shown |= group.shown
    first.guess = first.guess or group.guess
    discourse.graph.tie(group, Tie.SAME_AS, first)
    return first


def _agreed(known: Interval, stated: Interval, phrase: Phrase, was_title: bool) -> Interval:
    """The count of lesions that are counted twice over. Where the two disagree, either may be right."""
    if was_title and (phrase.plural or known.max == 1):
        return known.overlap(stated) or stated
    if phrase.doubted or not phrase.plural:
        return known
    return known.overlap(stated) or (stated if known.max == 1 else known.hull(stated))


def _interpret(phrase: Phrase, group: Group, first: Group, discourse: Discourse) -> Group:
    """A firm interpretation gives the lesions its type. A guess gives them at most a place that they lacked."""
    is_firm = phrase.reading in ("", "firm") and not phrase.doubted and not phrase.before.is_a("link", "or")
    known, told = first.scope, group.scope
    if known.places and (not is_firm or len(told.places) > 1 or discourse.fitter.apart(known, told)):
        told = replace(told, places=())
    first.scope = known.merged(told if is_firm else Scope(places=told.places))
    if first.count.max is None and phrase.number and phrase.plural:
        first.count = first.count.overlap(group.count) or first.count
    discourse.graph.tie(group, Tie.SAME_AS, first)
    return first


def _is_example(phrase: Phrase, reference: Reference) -> bool:
    is_passing = reference.rule == "graph.one_of" and not (phrase.definite and phrase.names_site)
    is_superlative = phrase.noun.role in ("adjective", "pronoun") and not phrase.further
    return is_passing or is_superlative or phrase.before.is_a("link", "including")


def _pick_out(phrase: Phrase, part: Group, whole: Group, discourse: Discourse) -> None:
    graph = discourse.graph
    taken = graph.count_of_parts(whole)
    if phrase.further and phrase.plural and not phrase.number:  # "the others"
        part.count = whole.count.without(taken)
    needed = part.count if part.sample else taken + part.count
    whole.count = whole.count.overlap(needed.or_more()) or whole.count
    # A heading's plural is used up by the lesions that the text then lists.
    earlier = graph.parts(whole)
    is_listed = whole in discourse.titles and bool(earlier) and not part.sample and not earlier[0].sample
    if whole.count.max is None and (phrase.each or is_listed):
        whole.count = taken + part.count
    whole.guess = whole.guess or part.guess
    graph.tie(part, Tie.PART_OF, whole)


def _sum_up(phrase: Phrase, group: Group, discourse: Discourse) -> None:
    """After "a mass and a nodule", "both lesions" makes the two its parts."""
    graph, fitter = discourse.graph, discourse.fitter
    members = [
        root for root in graph.roots[-LOOK_BACK:] if not (root.component or fitter.apart(root.scope, group.scope))
    ]
    alike = [root for root in members if fitter.has_type(root.scope, group.scope)]
    if phrase.types and alike:
        members = alike
    elif alike != members:
        group.scope = replace(group.scope, types=("lesion",))
    named = sum((member.count for member in members), ZERO)
    exact = group.count.overlap(named) if phrase.definite else None
    group.count = exact or group.count.overlap(named.or_more()) or named
    for member in members:
        graph.remove(member)
        graph.tie(member, Tie.PART_OF, group)
    graph.add(group)
