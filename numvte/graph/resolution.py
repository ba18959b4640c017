"""Builds a text's lesion graph from its phrases, so that each lesion is counted once."""

from dataclasses import dataclass, field, replace

from numvte.graph.description import as_part, in_view, scope_of
from numvte.graph.fit import Fitter
from numvte.graph.lesions import Group, LesionGraph, Tie
from numvte.graph.reference import Referee, Reference, Referent
from numvte.graph.scope import Scope, union
from numvte.logic.interval import ZERO, Interval
from numvte.mentions.background import is_background, is_presented, is_title
from numvte.mentions.phrase import Phrase
from numvte.mentions.reader import Reading
from numvte.results import Mention
from numvte.text.clauses import is_finite

_MAX_LOOK_BACK = 12


@dataclass(slots=True)
class Resolution:
    graph: LesionGraph = field(default_factory=LesionGraph)
    mentions: list[Mention] = field(default_factory=list)


def resolve(reading: Reading, fitter: Fitter) -> Resolution:
    return _Resolver(reading, fitter).run()


class _Resolver:
    def __init__(self, reading: Reading, fitter: Fitter) -> None:
        self.reading = reading
        self.fitter = fitter
        self.result = Resolution()
        self.graph = self.result.graph
        self.referee = Referee(self.graph, reading, fitter)
        self.diagnosis: Scope | None = None
        self.titles: set[Group] = set()
        self.views: dict[Group, Phrase] = {}

    def run(self) -> Resolution:
        phrases = _wholes_first(self.reading.phrases)
        parts = {phrase.whole: phrase for phrase in phrases if phrase.whole}
        model: Scope | None = None
        for index, phrase in enumerate(phrases):
            following = phrases[index + 1] if index + 1 < len(phrases) else None
            if not phrase.types and not model:
                continue
            scope = scope_of(phrase, model, self.fitter)
            status, rule = self._enter(phrase, scope, phrases[index - 1] if index else None, following, parts.get(phrase))
            if phrase.types and status != "component":
                model = scope
            if not phrase.is_pronoun and not phrase.is_state:
                self._record(phrase, scope, status, rule)
        self._drop_heading()
        for group, phrase in self.views.items():
            group.scope = in_view(group.scope, self.reading.views[phrase.clause], self.fitter)
        self._inherit()
        self.result.mentions.sort(key=lambda mention: mention.start)
        return self.result

    def _enter(
        self, phrase: Phrase, scope: Scope, previous: Phrase | None, following: Phrase | None, part: Phrase | None
    ) -> tuple[str, str]:
        if is_background(phrase, self.fitter.ontology):
            self.diagnosis = scope if phrase.background != "unseen" else self.diagnosis
            return "background", "graph.background"
        group = self._group(phrase, scope)
        if phrase.negated:
            neighbor = previous if previous and previous.clause.sentence == phrase.clause.sentence else None
            self._deny(phrase, group, self.referee.is_component(phrase, neighbor, following))
            return "absent", "graph.absent"
        reference = self.referee.refer(phrase, scope, following)
        if reference.status == "glossary":
            return "repeated", reference.rule
        if part and reference.status == "counted" and not (part.subject and self._has_verb(part)):
            return "background", "graph.one_shown"  # "an image of one of three metastases" shows one
        if phrase.reading == "lookalike" and reference.status != "interpretation":
            group.scope = replace(scope, types=("lesion",))
        getattr(self, f"_add_{reference.status}")(phrase, group, reference)
        return "repeated" if reference.status == "summary" else reference.status, reference.rule

    def _has_verb(self, phrase: Phrase) -> bool:
        following = phrase.clause.units[phrase.head : phrase.head + 2 * _MAX_LOOK_BACK]
        return any(is_finite(unit, self.reading.tokens) or unit.role == "descriptor" for unit in following)

    def _group(self, phrase: Phrase, scope: Scope) -> Group:
        span = self.reading.phrase_span(phrase)
        count = phrase.count
        if phrase.each and (phrase.number or not phrase.plural):
            places = len(scope.places)
            count = sum([count] * places, ZERO) if places > 1 else count.or_more()
        elif len(scope.places) > 1 and all(place.count for place in scope.places):
            count = sum((place.count or ZERO for place in scope.places), ZERO)
        wording = self.reading.span(phrase.number).text.lower() if phrase.number and not phrase.each else span.text
        return Group(count, scope, span, wording, tuple(dict.fromkeys(phrase.rules)))

    def _remember(self, phrase: Phrase, group: Group) -> None:
        self.referee.referents.append(Referent(phrase, group, group in self.titles))
        self.views.setdefault(group, phrase)
        if not self.reading.views[self.views[group].clause]:
            self.views[group] = phrase
        places = group.scope.places
        is_split = group.count != phrase.count if phrase.each else len(places) > 1 and all(p.count for p in places)
        for place in places if is_split and not self.graph.parts(group) else ():
            part = replace(group, count=place.count or phrase.count, scope=replace(group.scope, places=(place,)))
            self.graph.tie(part, Tie.PART_OF, group)

    def _add_counted(self, phrase: Phrase, group: Group, reference: Reference) -> None:
        group.guess = _guess(group, reference)
        group.shown = is_presented(phrase)
        # After "a woman with an ovarian teratoma", "the tumor" is that teratoma.
        is_taken_up = phrase.definite and self.diagnosis and not self.graph.roots
        if self.diagnosis and is_taken_up and not self.fitter.apart(self.diagnosis, group.scope):
            group.scope = self.diagnosis.merged(group.scope)
        self.graph.add(group)
        if phrase.aspect or is_title(phrase):
            self.titles.add(group)
        self._remember(phrase, group)

    def _add_component(self, phrase: Phrase, group: Group, reference: Reference) -> None:
        group.component = True
        self.graph.add(group)
        if reference.rule == "graph.component" and not phrase.in_next and (host := self._host()):
            self._describe_host(host, phrase)
            group.scope = replace(group.scope, places=host.scope.places or group.scope.places)
        self._remember(phrase, group)

    def _add_repeated(self, phrase: Phrase, group: Group, reference: Reference) -> None:
        assert reference.target
        first = reference.target.group
        was_title = first in self.titles
        if not phrase.aspect and (phrase.types or phrase.number):
            first.count = _agreed(first.count, group.count, phrase, was_title)
            if not is_title(phrase):
                self.titles.discard(first)
                for referent in self.referee.referents[-_MAX_LOOK_BACK:]:
                    referent.title &= referent.group is not first
            if was_title or (phrase.number and first.count == group.count):
                first.wording = group.wording
        first.scope = first.scope.merged(group.scope)
        first.shown |= is_presented(phrase)
        first.guess = first.guess or _guess(group, reference)
        self.graph.tie(group, Tie.SAME_AS, first)
        self._remember(phrase, first)

    def _add_interpretation(self, phrase: Phrase, group: Group, reference: Reference) -> None:
        assert reference.target
        first = reference.target.group
        is_firm = phrase.reading in ("", "firm") and not phrase.doubted and not phrase.before.is_a("link", "or")
        known, told = first.scope, group.scope
        if known.places and (not is_firm or len(told.places) > 1 or self.fitter.apart(known, told)):
            told = replace(told, places=())
        first.scope = known.merged(told if is_firm else Scope(places=told.places))
        if first.count.max is None and phrase.number and phrase.plural:
            first.count = first.count.overlap(group.count) or first.count
        self.graph.tie(group, Tie.SAME_AS, first)
        self._remember(phrase, first)

    def _add_subset(self, phrase: Phrase, group: Group, reference: Reference) -> None:
        assert reference.target
        whole = reference.target.group
        parts = self.graph.parts(whole)
        taken = sum((part.count for part in parts), ZERO)
        if phrase.further and not phrase.number and phrase.plural:
            group.count = whole.count.without(taken)
        is_example = (reference.rule == "graph.one_of" and not (phrase.definite and phrase.names_site)) or phrase.before.is_a("link", "including")
        group.sample = is_example or phrase.noun.role in ("adjective", "pronoun") and not phrase.further
        if not group.sample or whole.count.max is None:
            needed = taken + group.count if not group.sample else group.count
            whole.count = whole.count.overlap(needed.or_more()) or whole.count
        is_listed = phrase.each or (whole in self.titles and parts and not group.sample and not parts[0].sample)
        if is_listed and whole.count.max is None:
            whole.count = taken + group.count
        whole.guess = whole.guess or _guess(group, reference)
        self.graph.tie(group, Tie.PART_OF, whole)
        self._remember(phrase, group)

    def _add_summary(self, phrase: Phrase, group: Group, reference: Reference) -> None:
        """ "A mass and a nodule. Both lesions enhance": the earlier groups become parts of this one."""
        recent = self.graph.roots[-_MAX_LOOK_BACK:]
        members = [root for root in recent if not root.component and not self.fitter.apart(root.scope, group.scope)]
        alike = [root for root in members if self.fitter.has_type(root.scope, group.scope)]
        if phrase.types and alike:
            members = alike
        elif alike != members:
            group.scope = replace(group.scope, types=("lesion",))
        named = sum((member.count for member in members), ZERO)
        fits = group.count.overlap(named) if phrase.definite else None
        group.count = fits or group.count.overlap(named.or_more()) or named
        group.guess = _guess(group, reference)
        for member in members:
            self.graph.remove(member)
            self.graph.tie(member, Tie.PART_OF, group)
        self.graph.add(group)
        self._remember(phrase, group)

    def _deny(self, phrase: Phrase, group: Group, is_component: bool) -> None:
        if is_component and (host := self._host()):
            self._describe_host(host, phrase)
        if phrase.further or phrase.whole or not phrase.types and not group.scope.places:
            return
        for title in [root for root in self.graph.roots[-_MAX_LOOK_BACK:] if root in self.titles]:
            kinds = self.fitter.nature(title.scope).types
            is_denied = group.scope.types[-1] in kinds or (group.scope.types == ("mass",) and "tumor" in kinds)
            if phrase.gone or phrase.definite or (is_denied and self.views[title].clause is not phrase.clause):
                self.graph.remove(title)
                self.referee.referents = [other for other in self.referee.referents if other.group is not title]
        if phrase.definite or phrase.gone:
            # "The calcified apical nodule has resolved" identifies the lesion; it does not limit the denial.
            places = tuple(filter(None, (replace(place, positions=()) for place in group.scope.places)))
            group.scope = Scope(group.scope.types, places, panels=group.scope.panels)
        elif len(group.scope.descriptors) == 1 and not group.scope.places:
            # After "neither nodule is calcified", the nodules are noncalcified.
            for root in self.graph.roots[-_MAX_LOOK_BACK:] if phrase.subject else ():
                if self.fitter.has_type(root.scope, group.scope) and group.scope.descriptors[0] not in root.scope.descriptors:
                    root.scope = root.scope.merged(Scope(lacks=group.scope.descriptors))
        group.view = tuple(self.reading.views[phrase.clause])
        self.graph.deny(group)

    def _host(self) -> Group | None:
        recent = reversed(self.referee.referents[-_MAX_LOOK_BACK:])
        return next((other.group for other in recent if not other.group.component), None)

    def _describe_host(self, host: Group, phrase: Phrase) -> None:
        """A mass with calcification is a calcified mass."""
        if name := self.fitter.ontology.attribute("lesion", phrase.types[-1], "as_descriptor"):
            added = Scope(lacks=(name,)) if phrase.negated else Scope(descriptors=(name,))
            host.scope = host.scope.merged(added)
        if not host.scope.places:
            host.scope = replace(host.scope, places=tuple(place for place in phrase.own.places if place.sites))

    def _drop_heading(self) -> None:
        """A heading that names a disease, and that no later sentence takes up, is the diagnosis behind the figure."""
        heading, *others = [root for root in self.graph.roots if not root.component] or [None]
        if heading not in self.titles or not others or self.graph.repeats(heading) or self.graph.parts(heading):
            return
        is_disease = not any(map(self.fitter.ontology.is_generic, heading.scope.types))
        phrase = self.views[heading]
        is_heading = not (phrase.panels or phrase.determiners) and others[0] not in self.titles
        if is_disease and is_heading and phrase.clause.sentence == 0 < self.views[others[0]].clause.sentence:
            self.graph.remove(heading)
            mentions = self.result.mentions
            mentions[:] = (replace(m, status="background") if m.phrase == heading.span else m for m in mentions)

    def _inherit(self) -> None:
        wholes = list(self.graph.roots)
        for whole in wholes:
            for part in self.graph.parts(whole):
                part.scope = as_part(part.scope, whole.scope, self.fitter)
                wholes.append(part)

    def _record(self, phrase: Phrase, scope: Scope, status: str, rule: str) -> None:
        head = self.reading.span(phrase.noun)
        head_start = self.reading.tokens.starts[phrase.noun.stop - 1]
        text = self.reading.tokens.text[head_start : head.end]
        rules = union(tuple(dict.fromkeys(phrase.rules)), (rule,))
        span = self.reading.phrase_span(phrase)
        self.result.mentions.append(Mention(text, phrase.count, head_start, head.end, span, scope, status, rules))


def _wholes_first(phrases: list[Phrase]) -> list[Phrase]:
    """In "one of the three cysts", the three must be known before the one."""
    ordered = list(phrases)
    for index, phrase in enumerate(phrases[:-1]):
        if phrase.whole is phrases[index + 1] and ordered[index] is phrase:
            ordered[index], ordered[index + 1] = phrases[index + 1], phrase
    return ordered


def _agreed(known: Interval, stated: Interval, phrase: Phrase, was_title: bool) -> Interval:
    """The count of lesions that are counted twice over."""
    if was_title and (phrase.plural or known.max == 1):
        return known.overlap(stated) or stated
    if phrase.doubted or not phrase.plural:
        return known
    return known.overlap(stated) or (stated if known.max == 1 else known.hull(stated))


def _guess(group: Group, reference: Reference) -> str:
    return f"{group.span.text!r} {reference.guess}" if reference.guess else ""
