"""Decides how a phrase stands to the lesions that a text has already spoken of."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from numvte.graph.fit import Fitter, similar_size
from numvte.graph.lesions import Group, LesionGraph
from numvte.graph.scope import Scope
from numvte.logic.interval import ZERO
from numvte.mentions.background import is_diffuse, is_glossary_entry
from numvte.mentions.phrase import Phrase
from numvte.mentions.reader import Reading
from numvte.text.clauses import is_finite
from numvte.text.units import at

_MAX_LOOK_BACK = 12
_MAX_CLAUSE = 60
_COORDINATORS = ("and", "plus", "slash")
_INTRODUCERS = ("colon", "including", "made of")


@dataclass(slots=True, eq=False)
class Referent:
    """A phrase, and the group that it came to stand for."""

    phrase: Phrase
    group: Group
    title: bool = False
    """Whether the group is so far only named, as in a heading, and not yet shown."""


class Reference(NamedTuple):
    status: str
    """counted, repeated, subset, component or interpretation; or summary, for a phrase that sums up all before it."""
    rule: str
    target: Referent | None = None
    guess: str = ""


class Referee:
    def __init__(self, graph: LesionGraph, reading: Reading, fitter: Fitter) -> None:
        self._graph = graph
        self._reading = reading
        self._fitter = fitter
        self._ontology = fitter.ontology
        self.referents: list[Referent] = []

    def refer(self, phrase: Phrase, scope: Scope, following: Phrase | None) -> Reference:
        earlier = self.referents[: -_MAX_LOOK_BACK - 1 : -1]
        last = earlier[0] if earlier else None
        neighbor = last if last and last.phrase.clause.sentence == phrase.clause.sentence else None
        if self.is_component(phrase, neighbor.phrase if neighbor else None, following):
            return Reference("component", "graph.component", neighbor)
        if is_diffuse(phrase):
            return Reference("component", "graph.diffuse")
        if last is None:
            return Reference("counted", "graph.first")
        if is_glossary_entry(phrase, self._reading.tokens):
            return Reference("glossary", "graph.glossary")
        if phrase.is_pronoun:
            agreeing = (other for other in earlier if other.phrase.plural == phrase.plural and not other.group.component)
            return Reference("repeated", "graph.pronoun", next(agreeing, last))
        if self._is_reading(phrase, scope, earlier) or (neighbor and self._interprets(phrase, neighbor)):
            return Reference("interpretation", "graph.interpretation", self._host(earlier))
        if whole := self._enumerated_by(phrase, scope, earlier):
            return Reference("subset", "graph.enumeration", whole)
        if phrase.further or (not phrase.types and not phrase.definite):
            return Reference("counted", "graph.further")
        return self._by_match(phrase, scope, earlier, following)

    def is_component(self, phrase: Phrase, previous: Phrase | None, following: Phrase | None) -> bool:
        """Whether the phrase names something inside a lesion: "a cyst with a nodule", "calcification in the mass"."""
        if not phrase.types or phrase.further or phrase.aspect or phrase.reading or "satellite" in phrase.own.descriptors:
            return False
        kinds = self._ontology.kinds(phrase.types[-1])
        before, has_site = phrase.before, any(place.sites for place in phrase.own.places)
        is_inside = following and following.clause is phrase.clause and following.before.is_a("preposition", "in", "of")
        if following and is_inside and not has_site and not following.aspect and following.types != phrase.types:
            if following.before.name == "in" and kinds == {"lesion"}:
                return True
            if self._may_be_component(kinds) and (following.definite or following.before.name == "in"):
                return True
        if not self._may_be_component(kinds) or not self.referents:
            return False
        last = self.referents[-1].group
        if not last.component and self._fitter.has_type(last.scope, Scope(phrase.types)):
            return before.is_a("link", "made of")
        # A calcification or a cavity is a quality of its host sooner than a lesion beside it.
        is_quality = bool(self._ontology.attribute("lesion", phrase.types[-1], "as_descriptor")) and not (
            phrase.number and phrase.stated.max
        )
        is_had = before.is_a("preposition", "with") or before.is_a("verb", "contain") or before.is_a("link", "made of")
        if previous and not has_site and any(place.positions for place in phrase.own.places) and is_quality:
            return True
        if "mural" in phrase.own.descriptors or (is_quality and (not has_site or (is_had and not phrase.names_site))):
            return "calcification" in kinds or "a" not in phrase.determiners or is_had
        if previous is None or has_site:
            return False
        is_had |= before.is_a("verb", "show", "showing") and (previous.subject or before.name == "showing")
        is_had |= phrase.negated and previous.clause is phrase.clause and not previous.negated
        return is_had or (last.component and before.is_a("link", "and", "or", "comma"))

    def _may_be_component(self, kinds: frozenset[str]) -> bool:
        return any(self._ontology.attribute("lesion", kind, "component") for kind in kinds)

    def _host(self, earlier: list[Referent]) -> Referent:
        return next((other for other in earlier if not other.group.component), earlier[0])

    def _is_reading(self, phrase: Phrase, scope: Scope, earlier: list[Referent]) -> bool:
        """In "the thickening represents metastases", the cue is about something that was no lesion phrase."""
        is_guess = phrase.doubted and phrase.first == 1 and not self._ontology.is_generic(scope.types[-1])
        if not (phrase.reading or is_guess):
            return False
        host = self._host(earlier)
        if host.phrase.clause.sentence == phrase.clause.sentence:
            return True
        lead = phrase.clause.units[: min(phrase.first, _MAX_CLAUSE)]
        return not any(unit.role in ("finding", "descriptor", "site") for unit in lead)

    def _interprets(self, phrase: Phrase, neighbor: Referent) -> bool:
        """ "A mass consistent with a lipoma", "the mass was a lipoma", "a nodule of carcinoma"."""
        before, same_clause = phrase.before, neighbor.phrase.clause is phrase.clause
        if not phrase.types or not same_clause:
            return False
        if before.is_a("verb", "showing") and not phrase.number and not self._ontology.is_generic(phrase.types[-1]):
            # "Two masses, indicating recurrent carcinoma"
            return at(phrase.clause.units, phrase.clause.units.index(before) - 1).is_a("link", "comma")
        if before.is_a("preposition", "of"):
            return phrase.first == neighbor.phrase.head + 2 and not phrase.definite and not phrase.number
        is_equated = before.is_a("verb", "be") and not any(u.is_a("pronoun", "there") for u in phrase.clause.units[: phrase.first][-4:])
        return is_equated or before.is_a("preposition", "as") or (before.is_a("link", "or") and not phrase.number)

    def _enumerated_by(self, phrase: Phrase, scope: Scope, earlier: list[Referent]) -> Referent | None:
        """The group that the phrase picks some lesions from: "three cysts, two in the liver and one in the spleen"."""
        last, before = earlier[0], phrase.before
        if phrase.whole and phrase.determiners & {"all", "each"} and not phrase.number:
            return None
        if phrase.whole:
            return next((other for other in earlier if other.phrase is phrase.whole), None)
        is_fewer = phrase.number is not None and phrase.stated.below(self._root(last.group).count)
        if phrase.definite and not phrase.types and not phrase.further and phrase.plural and not is_fewer:
            return None
        is_near = last.phrase.clause.sentence == phrase.clause.sentence
        parent = self._graph.whole(last.group)
        if parent:
            whole = next((other for other in earlier if other.group is parent), None)
            return whole if whole and self._has_room(whole, phrase, scope) and (is_near or not phrase.types or phrase.further) else None
        whole = self._host(earlier)
        if whole.group.count.max == 1 or not self._has_room(whole, phrase, scope):
            return None
        if not phrase.types:
            is_added = before.is_a("link", *_COORDINATORS) and phrase.clause is last.phrase.clause
            return None if is_added or phrase.further else whole
        if not is_near or phrase.further:
            return None
        if before.role == "aside" or before.is_a("link", *_INTRODUCERS):
            return whole if phrase.stated != whole.group.count else None
        is_same_noun = self._is_named_alike(whole, scope)
        has_verb = any(is_finite(unit, self._reading.tokens) for unit in phrase.clause.units[:_MAX_CLAUSE])
        is_set_off = before.is_a("link", "comma") or (before.is_a("link", "break") and not has_verb)
        is_set_off |= before.is_a("preposition", "with") and phrase.definite
        return whole if is_same_noun and is_set_off and phrase.stated.max is not None else None

    def _root(self, group: Group) -> Group:
        return self._graph.whole(group) or group

    def _has_room(self, whole: Referent, phrase: Phrase, scope: Scope) -> bool:
        group = whole.group
        left = group.count.without(sum((part.count for part in self._graph.parts(group)), ZERO))
        if left.max is not None and left.max < max(phrase.stated.min, 1):
            return False
        is_awaited = not phrase.types and left.max is not None and left != group.count
        return is_awaited or not self._conflict(group.scope, scope, phrase)

    def _by_match(self, phrase: Phrase, scope: Scope, earlier: list[Referent], following: Phrase | None) -> Reference:
        beside = {other.group for other in earlier if self._stands_beside(phrase, other, following)}
        fitting = [
            other
            for other in earlier
            if other.group not in beside
            and not self._conflict(other.group.scope, scope, phrase)
            and (not other.group.component or other.group.scope.types[-1] == scope.types[-1])
        ]
        named_alike = [other for other in fitting if self._is_named_alike(other, scope)]
        loosely = [other for other in fitting if phrase.definite or other.title or self._may_be(other, phrase, scope)]
        candidates = named_alike or loosely
        if not candidates:
            is_coordinated = phrase.before.is_a("link", *_COORDINATORS, "comma") or phrase.before.is_a("preposition", "with")
            is_sure = all(
                self._conflict(other.group.scope, scope, phrase) or other.group.component
                for other in earlier
                if not (is_coordinated and other.group in beside)
            )
            return Reference("counted", "graph.distinct", guess="" if is_sure else "may repeat earlier lesions")
        agreeing = [other for other in candidates if (other.group.count.max != 1) == phrase.plural]
        target = (agreeing or candidates)[0]
        is_heading = target.title and not target.phrase.panels and (target in named_alike or bool(agreeing))
        is_sure = phrase.definite or phrase.aspect or is_heading
        guess = "" if is_sure else "may be further lesions"
        if phrase.definite and phrase.number and target.group.count.below(phrase.stated) and not target.title:
            return Reference("summary", "graph.summary", target)
        if phrase.definite and phrase.number and phrase.stated.below(target.group.count) and not target.title:
            return Reference("subset", "graph.one_of", target, "may not be among the earlier lesions")
        if agreeing or phrase.aspect:
            return Reference("repeated", "graph.same", target, guess)
        if not phrase.plural and not named_alike and phrase.definite and not target.title:
            return Reference("counted", "graph.distinct", guess="may repeat earlier lesions")
        if not phrase.plural:
            is_kind = not phrase.determiners and not phrase.number and not self._ontology.is_generic(scope.types[-1])
            return Reference("repeated" if is_kind else "subset", "graph.same" if is_kind else "graph.one_of", target, guess)
        if target.title or not target.phrase.determiners and not target.phrase.number:
            return Reference("repeated", "graph.same", target, guess)
        if phrase.definite or named_alike:
            return Reference("summary", "graph.summary", target, guess)
        return Reference("counted", "graph.distinct", guess="may repeat earlier lesions")

    def _stands_beside(self, phrase: Phrase, other: Referent, following: Phrase | None) -> bool:
        """Whether the sentence sets the two side by side, so that they are different lesions."""
        theirs, before = other.phrase, phrase.before
        if theirs.clause.sentence != phrase.clause.sentence or phrase.aspect or theirs.aspect:
            return False
        is_last = other is self.referents[-1]
        if other.title and not (is_last and theirs.clause is phrase.clause):
            return False
        if phrase.definite and not (is_last and theirs.clause is phrase.clause and before.is_a("link", *_COORDINATORS)):
            is_landmark = before.is_a("preposition", "near") or before.is_a("relation", "near")
            return is_last and is_landmark and phrase.types != theirs.types
        is_legend = phrase.clause.in_brackets and not theirs.clause.in_brackets
        if is_legend or before.is_a("link", "colon"):
            return False
        if before.role == "preposition" and before.name in ("in", "of", "by") and theirs.plural and not phrase.plural:
            return False  # "nodules, with cavitation in one nodule"
        if before.is_a("link", "comma") and is_last and phrase.plural == theirs.plural:
            # An apposition, unless the list goes on.
            return bool(following and following.clause is phrase.clause and following.before.is_a("link", "and", "comma"))
        if before.role == "preposition" and theirs.clause is not phrase.clause:
            return False
        if before.role == "verb" and self._is_another_view(phrase, theirs):
            return False
        return not (other.title and (before.role == "verb" or before.is_a("preposition", "as", "in", "of")))

    def _is_another_view(self, phrase: Phrase, theirs: Phrase) -> bool:
        start = theirs.head if theirs.clause is phrase.clause else 0
        lead = phrase.clause.units[max(start, phrase.first - 2 * _MAX_LOOK_BACK) : phrase.first]
        return any(unit.role in ("modality", "picture", "technique") for unit in lead)

    def _conflict(self, known: Scope, scope: Scope, phrase: Phrase) -> bool:
        """Whether something that is said of the two shows them to be different lesions."""
        ontology = self._ontology
        ours = [name for name in known.types if not ontology.is_generic(name)]
        theirs = [name for name in scope.types if not ontology.is_generic(name)]
        if ours and theirs and not any(self._may_be_kind(a, b, phrase) for a in ours for b in theirs):
            return True
        is_bare_subject = phrase.subject and not (phrase.determiners or phrase.number or phrase.plural)
        if self._fitter.apart(known, Scope(places=tuple(phrase.own.places))) and (phrase.names_site or not is_bare_subject):
            return True
        if phrase.definite or phrase.plural:
            return False
        return bool(known.size and scope.size and not similar_size(known.size, scope.size))

    def _may_be_kind(self, first: str, second: str, phrase: Phrase) -> bool:
        """A text may give one tumor two names, but hardly as it introduces it."""
        kinds = self._ontology.kinds
        return first in kinds(second) or second in kinds(first) or (phrase.definite and "tumor" in kinds(first) & kinds(second))

    def _is_named_alike(self, other: Referent, scope: Scope) -> bool:
        known = other.group.scope
        return self._fitter.has_type(known, scope) or self._fitter.has_type(scope, known)

    def _may_be(self, other: Referent, phrase: Phrase, scope: Scope) -> bool:
        """A mass may well be the tumor of another sentence. A nodule is seldom its mass."""
        is_generic = self._ontology.is_generic
        looks = all(map(is_generic, other.group.scope.types)) and all(map(is_generic, scope.types))
        kinds = self._fitter.nature(scope).types | self._fitter.nature(other.group.scope).types
        is_added = any(unit.is_a("determiner", "also") for unit in phrase.clause.units[:_MAX_CLAUSE])
        agrees = (other.group.count.max != 1) == phrase.plural
        return agrees and not is_added and not looks and "enlarged lymph node" not in kinds
