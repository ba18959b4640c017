"""Builds a text's lesion graph, phrase by phrase."""

from dataclasses import dataclass, replace
from itertools import pairwise

from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.lesions import Group, LesionGraph, Tie
from numvte.engine.graph.scope import Scope
from numvte.engine.logic.interval import ZERO
from numvte.engine.mentions.background import is_background, is_diffuse, is_glossary_entry
from numvte.engine.mentions.phrase import Phrase
from numvte.engine.mentions.reader import Reading
from numvte.engine.resolution.components import describe_host, is_component
from numvte.engine.resolution.denials import deny
from numvte.engine.resolution.description import as_part, in_view, scope_of
from numvte.engine.resolution.discourse import Bearing, Discourse, Reference
from numvte.engine.resolution.enumerations import enumerated_whole
from numvte.engine.resolution.identity import identify
from numvte.engine.resolution.interpretations import is_interpretation
from numvte.engine.resolution.merging import merge
from numvte.engine.text.clauses import has_finite_verb
from numvte.results import Mention

_STATUS = {
    Bearing.NEW: "counted",
    Bearing.SAME: "repeated",
    Bearing.SUMMARY: "repeated",
    Bearing.SUBSET: "subset",
    Bearing.COMPONENT: "component",
    Bearing.INTERPRETATION: "interpretation",
}


@dataclass(slots=True)
class Resolution:
    graph: LesionGraph
    mentions: list[Mention]


def resolve(reading: Reading, fitter: Fitter) -> Resolution:
    return _Resolver(Discourse(reading, fitter)).run() if reading.phrases else Resolution(LesionGraph(), [])


class _Resolver:
    def __init__(self, discourse: Discourse) -> None:
        self.discourse = discourse
        self.reading = discourse.reading
        self.graph = discourse.graph
        self.mentions: list[Mention] = []
        self.parts = {phrase.whole: phrase for phrase in self.reading.phrases if phrase.whole}
        self.diagnosis: Scope | None = None

    def run(self) -> Resolution:
        model: Scope | None = None
        for phrase, following in pairwise((*_wholes_first(self.reading.phrases), None)):
            if phrase and (phrase.types or model):
                scope = scope_of(phrase, model, self.discourse.fitter)
                status, rule = self._enter(phrase, scope, following)
                model = scope if (phrase.types or phrase.has_site) and status != "component" else model
                if not phrase.is_pronoun and not phrase.is_state:
                    self.mentions.append(self._mention(phrase, scope, status, rule))
        self._drop_heading()
        self._complete_scopes()
        return Resolution(self.graph, sorted(self.mentions, key=lambda mention: mention.start))

    def _enter(self, phrase: Phrase, scope: Scope, following: Phrase | None) -> tuple[str, str]:
        """Enter the phrase into the graph. Returns its mention's status, and the rule that gave it."""
        discourse = self.discourse
        if is_background(phrase, discourse.ontology):
            self.diagnosis = self.diagnosis if phrase.background == "unseen" else scope
            return "background", "graph.background"
        if phrase.negated:
            if discourse.host and is_component(phrase, following, discourse):
                describe_host(discourse.host.group, phrase, discourse.ontology)
            deny(phrase, self._group(phrase, scope), discourse)
            return "absent", "graph.absent"
        if discourse.recent and is_glossary_entry(phrase, self.reading.tokens):
            return "repeated", "graph.glossary"
        reference = self._refer(phrase, scope, following)
        if phrase in self.parts and reference.bearing is Bearing.SAME:
            scope = replace(scope, panels=())  # the panel shows the part
        if reference.bearing is Bearing.NEW:
            if phrase in self.parts and not self._has_predicate(self.parts[phrase]):
                return "background", "graph.one_shown"  # "an image of one of three metastases" shows one
            scope = self._introduced(phrase, scope)
        group = self._group(phrase, scope)
        merge(phrase, group, reference, discourse)
        self._split_by_place(phrase, group)
        return _STATUS[reference.bearing], reference.rule

    def _refer(self, phrase: Phrase, scope: Scope, following: Phrase | None) -> Reference:
        discourse = self.discourse
        if is_component(phrase, following, discourse):
            host_follows = following is not None and following.number is not None and following.first == phrase.head + 2
            return Reference(Bearing.COMPONENT, "graph.component", None if host_follows else discourse.host)
        if is_diffuse(phrase):
            return Reference(Bearing.COMPONENT, "graph.diffuse")
        if discourse.last is None:
            return Reference(Bearing.NEW, "graph.first")
        if phrase.is_pronoun:
            agreeing = (r for r in discourse.recent if r.phrase.plural == phrase.plural and not r.group.component)
            return Reference(Bearing.SAME, "graph.pronoun", next(agreeing, discourse.last))
        if is_interpretation(phrase, discourse):
            return Reference(Bearing.INTERPRETATION, "graph.interpretation", discourse.host or discourse.last)
        if whole := enumerated_whole(phrase, scope, discourse):
            return Reference(Bearing.SUBSET, "graph.enumeration", whole)
        if phrase.further or not (phrase.types or phrase.definite):
            return Reference(Bearing.NEW, "graph.further")
        return identify(phrase, scope, following, discourse)

    def _has_predicate(self, part: Phrase) -> bool:
        """Whether more is said of the part than that it is shown."""
        if any(unit.is_a("verb", "seen") for unit in part.tail) and not part.own:
            return False
        is_described = any(unit.role == "descriptor" for unit in part.tail)
        return part.subject and (is_described or has_finite_verb(part.tail, self.reading.tokens))

    def _introduced(self, phrase: Phrase, scope: Scope) -> Scope:
        if phrase.reading == "lookalike":
            return replace(scope, types=("lesion",))
        # After "a woman with an ovarian teratoma", "the tumor" is that teratoma.
        diagnosis = self.diagnosis if phrase.definite and not self.graph.roots else None
        return diagnosis.merged(scope) if diagnosis and not self.discourse.fitter.apart(diagnosis, scope) else scope

    def _group(self, phrase: Phrase, scope: Scope) -> Group:
        span, count = self.reading.phrase_span(phrase), phrase.count
        if shares := phrase.count_by_place(scope.places):
            count = sum(shares, ZERO)
        elif phrase.each:
            count = count.or_more()
        wording = self.reading.span(phrase.number).text.lower() if phrase.number and not phrase.each else span.text
        return Group(count, scope, span, wording, tuple(dict.fromkeys(phrase.rules)))

    def _split_by_place(self, phrase: Phrase, group: Group) -> None:
        for place, count in zip(group.scope.places, phrase.count_by_place(group.scope.places), strict=False):
            self.graph.tie(replace(group, count=count, scope=replace(group.scope, places=(place,))), Tie.PART_OF, group)

    def _drop_heading(self) -> None:
        """A heading that names a disease, and that no later sentence takes up, is the diagnosis behind the figure."""
        discourse = self.discourse
        roots = [root for root in self.graph.roots if not root.component]
        if len(roots) < 2 or roots[0] not in discourse.titles or roots[1] in discourse.titles:
            return
        heading, phrase = roots[0], discourse.anchors[roots[0]]
        is_disease = not any(map(discourse.ontology.is_generic, heading.scope.types))
        is_heading = phrase.clause.sentence == 0 < discourse.anchors[roots[1]].clause.sentence
        is_taken_up = self.graph.repeats(heading) or self.graph.parts(heading)
        if is_disease and is_heading and not (is_taken_up or phrase.panels or phrase.determiners):
            self.graph.remove(heading)
            self.mentions = [replace(m, status="background") if m.phrase == heading.span else m for m in self.mentions]

    def _complete_scopes(self) -> None:
        """Each group lies in its image's field of view, and each part has what its whole has."""
        fitter = self.discourse.fitter
        for group, phrase in self.discourse.anchors.items():
            group.scope = in_view(group.scope, self.reading.views[phrase.clause], fitter)
        wholes = list(self.graph.roots)
        for whole in wholes:
            for part in self.graph.parts(whole):
                part.scope = as_part(part.scope, whole.scope, fitter)
                wholes.append(part)

    def _mention(self, phrase: Phrase, scope: Scope, status: str, rule: str) -> Mention:
        tokens = self.reading.tokens
        start, end = tokens.starts[phrase.noun.stop - 1], tokens.ends[phrase.noun.stop - 1]
        rules = tuple(dict.fromkeys((*phrase.rules, rule)))
        return Mention(
            tokens.text[start:end], phrase.count, start, end, self.reading.phrase_span(phrase), scope, status, rules
        )


def _wholes_first(phrases: list[Phrase]) -> list[Phrase]:
    """In "one of the three cysts", the three must be known before the one."""
    ordered = list(phrases)
    for index, (phrase, following) in enumerate(pairwise(phrases)):
        if phrase.whole is following and ordered[index] is phrase:
            ordered[index], ordered[index + 1] = following, phrase
    return ordered
