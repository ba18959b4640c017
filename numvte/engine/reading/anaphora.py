"""Finds the lesions that a pronoun, or a definite phrase that describes some of a group, points back to."""

from dataclasses import replace

from numvte.engine.graph.lesions import Group
from numvte.engine.graph.scope import ANY_LESION, Scope
from numvte.engine.logic.interval import Interval
from numvte.engine.reading.discourse import Discourse, Link, Referent, Relation
from numvte.engine.reading.divisions import as_part
from numvte.engine.reading.phrases import Phrase

_PAIR = Interval(2, 2)


def antecedent(phrase: Phrase, discourse: Discourse) -> Link:
    earlier = [other for other in discourse.recent if not other.group.component]
    if phrase.marks & {"former", "latter"} and (link := _one_of_two(phrase, earlier)):
        return link
    agreeing = [other for other in earlier if other.phrase.plural == phrase.plural]
    if phrase.plural and not agreeing:
        return Link(Relation.SUMMARY, "graph.summary")
    target = agreeing[0] if agreeing else discourse.recent[0]
    same = Link(Relation.SAME, "graph.pronoun", target)
    whole = next((other for other in agreeing if other.group is target.group.whole), None)
    if whole is None or not any(len(division.parts) > 1 for division in whole.group.divisions):
        return same
    # After "five cysts, two renal and three hepatic", "they" are rather the five.
    return Link(Relation.SAME, "graph.pronoun", whole, same)


def _one_of_two(phrase: Phrase, earlier: list[Referent]) -> Link | None:
    """ "The former" and "the latter" are two things that were named, or the two of one plural."""
    named = [other for other in earlier if not other.phrase.marks & {"former", "latter"}]
    if not named:
        return None
    last = named[0]
    before = next((other for other in named if other.group not in (last.group, last.group.whole)), None)
    if last.group.count == _PAIR and (before is None or before.phrase.sentence < last.phrase.sentence):
        return None if phrase.plural else Link(Relation.PART, "graph.enumeration", last)
    return Link(Relation.SAME, "graph.pronoun", before if before and "former" in phrase.marks else last)


def rest_of(phrase: Phrase, scope: Scope, discourse: Discourse) -> Link | None:
    """ "The other three" are of the group that has just three left, however much was said in between."""
    if not (phrase.definite and phrase.further and phrase.number and phrase.number.is_exact) or phrase.rank:
        return None
    links: dict[Group, Link] = {}
    fitter = discourse.fitter
    for other in discourse.recent:
        group = other.group
        if group in links or not fitter.has_type(group.scope, Scope(phrase.types or ANY_LESION)):
            continue
        if group.divisions and group.count.without(group.divisions[-1].taken) == phrase.number:
            is_unlike = discourse.ontology.opposed("descriptor", group.scope.descriptors, scope.descriptors)
            if not (is_unlike or fitter.apart(group.scope, scope)):
                links[group] = Link(Relation.PART, "graph.enumeration", other)
        elif group in discourse.reduced and group.count == phrase.number:  # "two have resolved; the other two…"
            links[group] = Link(Relation.SAME, "graph.same", other)
    found = list(links.values())
    return found[0]._replace(rival=found[1] if len(found) > 1 else None) if found else None


def described_part(phrase: Phrase, scope: Scope, discourse: Discourse) -> Referent | None:
    """After "six cysts, two of them hepatic", "the hepatic ones" are those two."""
    if not (phrase.definite and phrase.own) or phrase.further or phrase.whole or phrase.is_ranked or phrase.link:
        return None
    fitter, wanted = discourse.fitter, replace(phrase.own.scope(ANY_LESION), words=())
    fitting: dict[Group, Referent] = {}
    for other in discourse.recent:
        group, whole = other.group, other.group.whole
        if whole is None or fitter.covers(wanted, whole.scope) or other.phrase.plural != phrase.plural:
            continue
        known = as_part(group.scope, whole.scope, fitter)
        if fitter.covers(replace(wanted, types=scope.types), known) and group.count.overlap(phrase.stated):
            fitting.setdefault(group, other)
    return next(iter(fitting.values())) if len(fitting) == 1 else None
