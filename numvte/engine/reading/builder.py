"""Builds a text's lesion graph, phrase by phrase."""

from __future__ import annotations

from dataclasses import dataclass, replace

from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.lesions import Division, Group, LesionGraph
from numvte.engine.graph.scope import ANY_LESION, Scope, refined
from numvte.engine.logic.interval import ONE, SOME, UNKNOWN, ZERO, Interval
from numvte.engine.reading.absences import GONE, deny, describe_host, subtract
from numvte.engine.reading.choices import Choices
from numvte.engine.reading.components import may_be_component
from numvte.engine.reading.description import (
    mixed_kinds,
    percent_of,
    scope_of,
)
from numvte.engine.reading.discourse import LOOK_BACK, Discourse, Link, Relation
from numvte.engine.reading.divisions import Divider
from numvte.engine.reading.finishing import drop_heading, finish
from numvte.engine.reading.links import link_of
from numvte.engine.reading.phrases import LISTED, Phrase, Traits
from numvte.engine.reading.sizing import count_of
from numvte.engine.reading.standing import (
    counts_something_else,
    is_background,
    is_column_heading,
    is_incidental,
    is_only_shown,
    is_passing,
    is_stray,
    is_title,
    may_count_others,
)

_RIVALS = {
    Relation.NEW: "may be further lesions",
    Relation.PART: "may be some of the earlier lesions",
    Relation.COMPONENT: "may lie in an earlier lesion",
}


@dataclass(slots=True)
class Entry:
    """How a phrase bears on the total."""

    phrase: Phrase
    scope: Scope
    status: str
    rule: str


def build_graph(phrases: list[Phrase], fitter: Fitter, choices: Choices) -> tuple[LesionGraph, list[Entry]]:
    return _Builder(fitter, choices).run(phrases) if phrases else (LesionGraph(), [])


class _Builder:
    def __init__(self, fitter: Fitter, choices: Choices) -> None:
        self.fitter, self.choices = fitter, choices
        self.discourse = Discourse(fitter)
        self.graph = self.discourse.graph
        self.divider = Divider(fitter)
        self.entries: dict[Phrase, Entry] = {}
        self.parts: dict[Phrase, Phrase] = {}
        self.names: dict[Phrase | None, Phrase] = {}
        self.last_shown = self.last_first = 0
        self.exceptions: dict[Phrase | None, Phrase] = {}
        self.model: Scope | None = None
        self.diagnosis: Scope | None = None

    def run(self, phrases: list[Phrase]) -> tuple[LesionGraph, list[Entry]]:
        self.parts = {phrase.whole: phrase for phrase in phrases if phrase.whole}
        self.names = {p.anchor: p for p in phrases if p.link in ("is", "may_be") and "named site" not in p.marks}
        self.exceptions = {phrase.anchor: phrase for phrase in phrases if phrase.link == "except"}
        self.last_first = max((phrase.first for phrase in phrases if phrase.count.min), default=0)
        self.last_shown = max(
            (phrase.first for phrase in phrases if "shown" in phrase.marks and phrase.count.min), default=0
        )
        for phrase in phrases:
            self._visit(phrase)
        if heading := drop_heading(self.discourse, self.choices):
            self.entries[heading].status = "background"
        finish(self.discourse, self.divider, self.choices)
        return self.graph, [self.entries[phrase] for phrase in phrases if phrase in self.entries]

    def _visit(self, phrase: Phrase, depth: int = 0) -> None:
        """In "one of three cysts" and "calcium in a mass", the later phrase must be known first."""
        if phrase in self.entries:
            return
        host = phrase.container if phrase.container and may_be_component(phrase, self.fitter.ontology) else None
        for first in (phrase.whole, host) if depth < LOOK_BACK else ():
            if first and first.kind != "thing":
                self._visit(first, depth + 1)
        if phrase in self.entries or not (phrase.types or self.model):
            return
        whole = self.entries.get(phrase.whole) if phrase.whole else None
        scope = scope_of(phrase, whole.scope if whole else self.model, self.fitter)
        if (name := self.names.get(phrase)) and phrase.types and not (scope.places or phrase.definite):
            scope = replace(scope, places=name.own.places[:1])  # "a lesion, compatible with an adrenal adenoma"
        if phrase.link == "except" and phrase.anchor and _speaks_of_all(phrase.anchor):
            status, rule = "subset", "graph.enumeration"
        elif phrase in self.exceptions and _speaks_of_all(phrase):
            status, rule = self._enter_with_exception(phrase, scope)
        else:
            status, rule = self._enter(phrase, scope)
        if (phrase.types or phrase.has_site) and (
            status not in ("component", "interpretation") or "state" in phrase.marks
        ):
            self.model = scope
        self.entries[phrase] = Entry(phrase, scope, status, rule)

    def _enter_with_exception(self, phrase: Phrase, scope: Scope) -> tuple[str, str]:
        """Of "six cysts, all simple except one", five are simple."""
        plain = replace(phrase, said=Traits(), own=phrase.own if phrase.types else Traits())
        entered = self._enter(phrase, scope_of(plain, Scope(scope.types), self.fitter))
        whole, exception = self.discourse.groups.get(phrase), self.exceptions[phrase]
        if whole and not whole.count.below(exception.count):
            left_out = self._group(exception, scope_of(exception, Scope(scope.types), self.fitter), "graph.enumeration")
            others = replace(self._group(phrase, scope, "graph.enumeration"), count=whole.count.without(left_out.count))
            for part, named in ((others, phrase), (left_out, exception)):
                self.divider.add(part, whole, named, is_sample=False, is_listed=False)
        return entered

    def _enter(self, phrase: Phrase, scope: Scope) -> tuple[str, str]:
        """Enter the phrase into the graph. Returns its mention's status, and the rule that gave it."""
        discourse = self.discourse
        if phrase.marks & GONE and subtract(phrase, discourse):
            return "absent", "graph.latest"
        if phrase.first < self.last_first and is_column_heading(phrase):
            return "background", "graph.background"
        if self._is_background(phrase):
            self.diagnosis = self.diagnosis if "unseen" in phrase.marks else scope
            return "background", "graph.background"
        if phrase.negated:
            deny(phrase, scope, discourse, has_exception=phrase in self.exceptions)
            return "absent", "graph.absent"
        if "glossary" in phrase.marks and (
            discourse.recent or self.choices.takes_rival(phrase.span, "may only spell out an abbreviation")
        ):
            return "repeated" if discourse.recent else "background", "graph.glossary"
        if phrase.is_pronoun and not (discourse.recent or phrase.whole or self.diagnosis):
            return "background", "graph.background"
        link = link_of(phrase, scope, discourse)
        if link.rival:
            rival = _RIVALS.get(link.rival.relation, "may repeat earlier lesions")
            link = link.rival if self.choices.takes_rival(phrase.span, rival) else link
        if link.relation is Relation.SUMMARY and not phrase.types and self.graph.total().max == 1:
            return "background", "graph.background"  # "both" is of something else
        if self._is_of_something_else(phrase, link):
            return "background", "graph.background"
        part = self.parts.get(phrase)
        if link.relation is Relation.NEW:
            if part and is_only_shown(part):
                return "background", "graph.one_shown"  # "an image of one of three metastases" shows one
            if is_passing(phrase) and self.choices.takes_rival(
                phrase.span, "is named only in passing, and may not be shown"
            ):
                return "background", "graph.background"
            if self._is_beside_the_point(phrase):
                self.diagnosis = scope
                return "background", "graph.background"
            scope = self._introduced(phrase, scope)
        self._merge(
            phrase,
            self._group(
                phrase, replace(scope, panels=()) if part and link.relation is Relation.SAME else scope, link.rule
            ),
            link,
        )
        return "repeated" if link.relation is Relation.SUMMARY else link.relation.value, link.rule

    def _is_background(self, phrase: Phrase) -> bool:
        if is_background(phrase, self.fitter.ontology):
            is_diagnosis = "patient's" in phrase.marks and not (self.last_shown or phrase.section)
            return not (is_diagnosis and self.choices.takes_rival(phrase.span, "may be lesions that the figure shows"))
        return phrase.link in ("versus", "except") and (
            not phrase.types or (phrase.link == "versus" and phrase.is_bare)
        )

    def _is_beside_the_point(self, phrase: Phrase) -> bool:
        """True of a patient's lesions where an image then shows some, and of a number that counts something else."""
        is_patients = "patient's" in phrase.marks and phrase.stated.max != phrase.stated.min != 1
        if (is_patients and phrase.first < self.last_shown) or is_stray(phrase) or phrase.marks & {"item", "charted"}:
            return not self.choices.takes_rival(phrase.span, "may be lesions that the figure shows")
        return may_count_others(phrase) and self.choices.takes_rival(phrase.span, "may count something else")

    def _is_of_something_else(self, phrase: Phrase, link: Link) -> bool:
        if link.relation is not Relation.SAME or link.target is None:
            return False
        is_at_odds = counts_something_else(phrase, link.target.group.count, link.target.phrase)
        return is_at_odds and not self.choices.takes_rival(phrase.span, "may count the lesions anew")

    def _introduced(self, phrase: Phrase, scope: Scope) -> Scope:
        if phrase.link == "like":
            return replace(scope, types=ANY_LESION)
        # After "a woman with an ovarian teratoma", "the tumor" is that teratoma.
        diagnosis = self.diagnosis if (phrase.definite or not phrase.types) and not self.graph.roots else None
        if whole := self.entries.get(phrase.whole) if phrase.whole else None:
            diagnosis = whole.scope
        return diagnosis.merged(scope) if diagnosis and not self.fitter.apart(diagnosis, scope) else scope

    def _group(self, phrase: Phrase, scope: Scope, rule: str) -> Group:
        count = count_of(phrase, scope, self.fitter, self.choices)
        return Group(count, scope, phrase.span, phrase.wording, tuple(dict.fromkeys((*phrase.rules, rule))))

    def _merge(self, phrase: Phrase, group: Group, link: Link) -> None:
        discourse, target, stands_for = self.discourse, link.target, group
        if link.relation is Relation.SAME and target:
            stands_for = self._repeat(phrase, group, target.group, is_latest=link.rule == "graph.latest")
        elif link.relation is Relation.INTERPRETATION and target:
            stands_for = self._interpret(phrase, group, target.group)
        elif link.relation is Relation.PART and target:
            stands_for = self._pick_out(phrase, group, target.group, link)
        elif link.relation is Relation.SUMMARY:
            self._sum_up(phrase, group)
        elif phrase.link == "together" and phrase.anchor in discourse.groups:
            self._join(discourse.groups[phrase.anchor], group)
            return
        else:
            self.graph.roots.append(group)
            group.component = link.relation is Relation.COMPONENT
            group.is_incidental = phrase.in_report and is_incidental(phrase, group.scope, self.fitter)
            if group.component and target:
                describe_host(target.group, phrase, discourse)
                if not phrase.has_site:
                    group.scope = replace(group.scope, places=refined(target.group.scope.places, group.scope.places))
            elif "aspect" in phrase.marks or is_title(phrase):
                discourse.titles.add(group)
        if phrase.plural and group is stands_for and (kinds := mixed_kinds(group.scope)):
            group.scope = replace(group.scope, descriptors=kinds[1].descriptors, lacks=kinds[0].lacks)
            group.divisions.append(
                Division([replace(group, count=SOME, scope=kind, divisions=[], whole=group) for kind in kinds])
            )
        if (
            phrase.own.sizes
            or phrase.said.sizes
            or group.scope.size
            or group.scope.values
            or len(group.scope.places) > 1
        ):
            self.divider.by_phrase(stands_for, phrase)
        discourse.remember(phrase, stands_for)

    def _join(self, first: Group, second: Group) -> None:
        """ "Five cysts and nodules" are five lesions, of which some are cysts and the others nodules."""
        parts = [replace(first, count=SOME, whole=first, divisions=[]), replace(second, count=SOME, whole=first)]
        first.scope = Scope(ANY_LESION, first.scope.places, panels=first.scope.panels)
        first.divisions.append(Division(parts))

    def _repeat(self, phrase: Phrase, group: Group, first: Group, *, is_latest: bool) -> Group:
        titles = self.discourse.titles
        if "aspect" not in phrase.marks and (phrase.types or phrase.number):
            was_title = first in titles
            first.count = (
                group.count
                if is_latest or {"later", "total"} <= phrase.marks
                else _agreed(first.count, group.count, phrase, was_title)
            )
            if was_title or (phrase.number and first.count == group.count):
                first.wording = group.wording
            if not is_title(phrase):
                titles.discard(first)
        has_changed = group.scope.size and any(value.axis == "change" for value in group.scope.values)
        # An impression gives the place more roughly than the findings did.
        is_placed = phrase.in_report and any(place.sites and place.side for place in first.scope.places)
        told = replace(group.scope, places=()) if is_placed and not phrase.definite else group.scope
        told = told if phrase.types else replace(told, types=ANY_LESION)
        first.scope = (replace(first.scope, size=None) if has_changed else first.scope).merged(told)
        first.repeats.append(group)
        first.is_incidental &= is_incidental(phrase, group.scope, self.fitter) or bool(first.scope.size)
        if "per place" in phrase.marks and first.count.max is None:
            first.count = first.count.overlap(group.count) or first.count
        return first

    def _interpret(self, phrase: Phrase, group: Group, first: Group) -> Group:
        """A firm interpretation gives the lesions its type. A guess gives them at most a place that they lacked."""
        is_firm = phrase.link not in ("may_be", "like", "either") and "doubted" not in phrase.marks
        is_firm &= not (phrase.link == "list" and phrase.previous and phrase.previous.link != "is")
        known, told = first.scope, group.scope
        if known.places and (not is_firm or len(told.places) > 1 or self.fitter.apart(known, told)):
            told = replace(told, places=())
        first.scope = known.merged(told if is_firm else Scope(places=told.places, size=told.size))
        is_numbered = first.count.is_exact and first.count.min > 1
        if first.count.max is None and phrase.number and phrase.plural:
            first.count = first.count.overlap(group.count) or first.count
        elif phrase.number and not first.count.overlap(group.count):
            is_recounted = self.choices.takes_rival(phrase.span, "may count the lesions anew")
            first.count = group.count if is_recounted else first.count
        elif phrase.in_report and phrase.plural != (first.count.max != 1) and not (phrase.is_bare or is_numbered):
            first.count = first.count.hull(group.count)
        first.repeats.append(group)
        return first

    def _pick_out(self, phrase: Phrase, part: Group, whole: Group, link: Link) -> Group:
        if "all_but" in phrase.marks:
            part.count = whole.count.without(part.count)
        elif phrase.share:
            part.count = percent_of(phrase.share).of(whole.count).overlap(SOME) or SOME
        is_all_shown = (
            _shows_only_some(phrase, self.discourse.anchors[whole])
            and part.scope.panels == whole.scope.panels
            and not whole.divisions
        )
        if is_all_shown and not self.choices.takes_rival(phrase.span, "may not be all the lesions that are shown"):
            whole.count, whole.wording = part.count, part.wording  # "five lesions, only four of them visible"
            return whole
        if part.count.max == 1 and phrase.is_ranked and len(part.scope.places) > 1 and len(whole.scope.places) < 2:
            # In "cysts, the largest 22 mm, in both kidneys", one cyst cannot have both places.
            whole.scope, part.scope = replace(whole.scope, places=part.scope.places), replace(part.scope, places=())
        is_one_of = link.rule == "graph.one_of" and not (phrase.definite and "named site" in phrase.marks)
        is_example = "example" in phrase.marks and not (
            phrase.number and self.choices.takes_rival(phrase.span, "may be all the lesions of that kind")
        )
        is_vague = not (part.count.max or (phrase.link in LISTED and phrase.has_site))
        is_sample = is_one_of or phrase.is_ranked or is_example or is_vague
        is_sample &= not (phrase.further or phrase.share)
        if whole in self.discourse.titles and whole.divisions and not is_sample:
            self.discourse.listed.add(whole)
        self.divider.add(part, whole, phrase, is_sample=is_sample, is_listed="per place" in phrase.marks)
        return part

    def _sum_up(self, phrase: Phrase, group: Group) -> None:
        """After "a mass and a nodule", "both lesions" makes the two its parts."""
        fitter, discourse = self.fitter, self.discourse
        earlier = dict.fromkeys(_root(other.group) for other in discourse.candidates(group.scope))
        members = [
            root
            for root in earlier
            if not (
                root.component
                or fitter.apart(root.scope, group.scope)
                or fitter.unrelated(root.scope.places, group.scope.places)
            )
        ][::-1]
        alike = [root for root in members if fitter.has_type(root.scope, group.scope)]
        if phrase.types and (alike or phrase.in_report):
            members = alike
        elif alike != members and not phrase.types:
            group.scope = replace(group.scope, types=ANY_LESION)
        if not phrase.types or phrase.types == ANY_LESION:  # "these lesions" are those of the last sentences
            near = [root for root in members if discourse.anchors[root].sentence >= phrase.sentence - 2]
            members = near if near and len(self.graph.roots) > 3 else members
        named = sum((member.count for member in members), ZERO)
        is_impression = phrase.section == "impression" or (phrase.in_report and not phrase.marks & {"shown", "subject"})
        exact = group.count.overlap(named) if phrase.definite or is_impression else None
        group.count = exact or group.count.overlap(named.or_more()) or named
        for member in members:
            discourse.remove(member)
            member.whole = group
        self.graph.roots.append(group)
        if members:
            self.divider.gather(group, members, phrase)


def _root(group: Group) -> Group:
    while group.whole:
        group = group.whole
    return group


def _speaks_of_all(phrase: Phrase) -> bool:
    is_all = phrase.marks & {"all", "each", "floated", "they"} or (phrase.definite and phrase.plural)
    return bool(is_all and (phrase.said or (phrase.own and not phrase.types))) and not phrase.negated


def _shows_only_some(part: Phrase, whole: Phrase) -> bool:
    is_on_view = "viewed" in whole.marks or (whole.anchor is not None and whole.anchor.kind == "view")
    is_counted = bool(part.number) and (part.whole is not None or "subject" in part.marks)
    return is_counted and "seen" in part.marks and is_only_shown(part) and not is_on_view


def _agreed(known: Interval, stated: Interval, phrase: Phrase, was_title: bool) -> Interval:
    """The count of lesions that are counted twice over. Where the two disagree, either may be right."""
    if was_title and (phrase.plural or known.max == 1):
        return known.overlap(stated) or stated
    if "doubted" in phrase.marks or not (phrase.plural or known == UNKNOWN):
        return known
    return known.overlap(stated) or (stated if known == ONE else known.hull(stated))
