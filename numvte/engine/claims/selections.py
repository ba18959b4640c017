"""The set of lesions that each phrase of a hypothesis speaks of."""

from __future__ import annotations

from dataclasses import dataclass, replace

from numvte.engine.graph.bounds import SizeOrder
from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.scope import ANY_LESION, Scope, merged
from numvte.engine.logic.interval import SOME, Interval
from numvte.engine.logic.sets import Kind, Minus, Set, Union, intersect, kinds, union
from numvte.engine.reading.divisions import as_part
from numvte.engine.reading.phrases import LESIONS, Phrase, Traits
from numvte.engine.reading.standing import is_only_shown

_ANYTHING = Kind(Scope())


@dataclass(frozen=True, slots=True)
class Selection:
    scope: Scope
    limits: tuple[Set, ...] = ()
    """What narrows it that a scope cannot say."""
    others: tuple[Scope, ...] = ()
    """The scopes that it is counted together with."""

    @property
    def things(self) -> Set:
        return intersect(union(*map(Kind, (self.scope, *self.others))), *self.limits)

    @property
    def is_comparison(self) -> bool:
        return any(isinstance(kind.test, SizeOrder) for limit in self.limits for kind in kinds(limit))

    @property
    def is_denial(self) -> bool:
        return bool(self.scope.lacks or self.scope.outside)

    def narrowed(self, other: Selection) -> Selection:
        detail = replace(other.scope, types=ANY_LESION) if self.others else other.scope
        others = tuple(scope.merged(detail) for scope in self.others)
        return Selection(self.scope.merged(detail), self.limits + other.limits, others)

    def by_place(self) -> list[Selection]:
        return [
            Selection(
                replace(self.scope, places=(place,)),
                self.limits,
                tuple(replace(o, places=(place,)) for o in self.others),
            )
            for place in self.scope.places
        ]

    def without_sides(self) -> Selection:
        """The left and the right lung together are just the lungs."""
        if len(self.scope.places) < 2 or {place.side for place in self.scope.places} != {"left", "right"}:
            return self
        sideless = {replace(place, side=None) for place in self.scope.places}
        return (
            replace(self, scope=replace(self.scope, places=tuple(filter(None, sideless))))
            if len(sideless) == 1
            else self
        )


class Selector:
    def __init__(self, phrases: list[Phrase], fitter: Fitter, cites_pathology: bool) -> None:
        self._fitter = fitter
        self._subjects: dict[Phrase, Selection] = {}
        self._groups: dict[Phrase, Phrase] = {}
        self._details: dict[Phrase, list[Selection]] = {}
        """What other phrases say of a phrase's lesions: "is a lipoma", "with calcification"."""
        self._partners: dict[Phrase, list[Phrase]] = {}
        self._exceptions: dict[Phrase, list[Phrase]] = {}
        self._named: dict[Phrase, Phrase] = {}
        self._only_shown = {
            p.whole for p in phrases if p.marks & {"seen", "shown"} and is_only_shown(p) and not p.unread
        }
        """In "one of the two cysts is shown", the two are not."""
        self.unread: list[Phrase] = []
        self.claiming = [phrase for phrase in phrases if not self._folds(phrase, cites_pathology)]
        """The phrases that make claims of their own."""

    def _folds(self, phrase: Phrase, cites_pathology: bool) -> bool:
        """Whether the phrase only adds to another's claim."""
        anchor, link, marks = phrase.anchor, phrase.link, phrase.marks
        if "divided" in marks and (not phrase.number or phrase in self._only_shown):
            return True
        if link == "included":
            return True
        if anchor is None or anchor.kind not in LESIONS:
            return "aspect" in marks and phrase.previous is not None and not phrase.negated
        anchor = next((first for first, partners in self._partners.items() if anchor in partners), anchor)
        is_pooled = phrase.numeral is not None and phrase.numeral is anchor.numeral
        is_paired = link == "list" and ("evenly" in marks or (phrase.said.order and not phrase.said.order[1]))
        if link == "together" or is_pooled or is_paired:
            self._partners.setdefault(anchor, []).append(phrase)
        elif link == "except":
            self._exceptions.setdefault(anchor, []).append(phrase)
        elif link == "is" and (phrase.share or phrase.is_ranked):
            self._named[phrase] = anchor
            return False
        elif link == "is" and phrase.whole and phrase.number:
            self.unread.append(phrase)
            return False
        elif (
            link in ("is", "of_lesion")
            and (phrase.types or (link == "is" and phrase.own and anchor.is_ranked))
            and not (phrase.number or "only" in marks or (link != "is" and phrase.definite))
        ):
            if not (cites_pathology or "doubted" in marks):
                named = self._selection(phrase.own, phrase.types or ANY_LESION)
                self._detail(anchor, Selection(Scope(), (Minus(_ANYTHING, named.things),)) if phrase.negated else named)
        elif quality := self._quality(phrase):
            self._detail(anchor, quality)
        else:
            return link in ("may_be", "like", "versus") or ("aspect" in marks and not phrase.negated)
        return True

    def _detail(self, anchor: Phrase, detail: Selection) -> None:
        self._details.setdefault(anchor, []).append(detail)

    def _quality(self, phrase: Phrase) -> Selection | None:
        """What "with calcification" says is what "calcified" does."""
        name = phrase.types and self._fitter.ontology.attribute("lesion", phrase.types[-1], "as_descriptor")
        if not name or phrase.link not in ("has", "shows") or phrase.number or phrase.has_site:
            return None
        return Selection(Scope(lacks=(name,)) if phrase.negated else Scope(descriptors=(name,)))

    def subject(self, phrase: Phrase) -> Selection:
        """A phrase without a noun takes the scope of the lesions it picks from, or the type of those it adds to."""
        if phrase not in self._subjects:
            self._subjects[phrase] = Selection(Scope())  # two phrases may lean on each other
            self._subjects[phrase] = self._subject(phrase)
        return self._subjects[phrase]

    def _subject(self, phrase: Phrase) -> Selection:
        model = None if phrase.types else self._model(phrase)
        known = self._whole_selection(model) if model else Selection(Scope(phrase.types or ANY_LESION))
        if model and model.link == "except":  # "excluding the calcified nodules, four are left"
            known, model = Selection(Scope(model.types or ANY_LESION)), None
        own = self._selection(phrase.own, known.scope.types, phrase.panels)
        if model and self._picks_from(phrase, model, known.scope, own.scope):
            self._groups[phrase] = model
            own = Selection(as_part(own.scope, known.scope, self._fitter), known.limits + own.limits, known.others)
        elif model:
            places = self._fitter.ontology.within_organ(own.scope.places, known.scope.places)
            descriptors = own.scope.descriptors or (() if phrase.said.descriptors else known.scope.descriptors)
            own = replace(own, scope=replace(own.scope, places=places, descriptors=descriptors))
        if "subject" not in phrase.marks:
            for detail in self._details.get(phrase, ()):
                own = own.narrowed(detail)
        if phrase.numeral and phrase in self._partners:
            shared = replace(own.scope, descriptors=(), words=(), types=ANY_LESION)
            if "named site" in phrase.marks and any(other.definite for other in self._partners[phrase]):
                shared = replace(shared, places=())  # "the parotid mass and the nodes"
            others = (
                self._selection(other.own, other.types or own.scope.types).scope for other in self._partners[phrase]
            )
            own = replace(own, others=tuple(other if other.places else other.merged(shared) for other in others))
        for excepted in self._exceptions.get(phrase, ()):
            types = excepted.types or own.scope.types
            own = replace(own, limits=(*own.limits, Minus(_ANYTHING, self._selection(excepted.own, types).things)))
        return own

    def _whole_selection(self, model: Phrase) -> Selection:
        """A group that was introduced with a predicate has it: "three cysts lie in the liver; one is simple"."""
        predicate = None if model.definite or "divided" in model.marks else self.predicate(model)
        return self.subject(model).narrowed(predicate) if predicate else self.subject(model)

    def _model(self, phrase: Phrase) -> Phrase | None:
        model = phrase.whole or self._named.get(phrase) or phrase.previous
        for _ in range(12):
            if model is None or model.types or (model is phrase.whole and model.previous is None):
                break
            model = model.whole or model.previous
        return model if model is not phrase else None

    def _picks_from(self, phrase: Phrase, model: Phrase, known: Scope, own: Scope) -> bool:
        """True of "two, one in the liver", and false of "two in the liver and one in the spleen"."""
        if phrase.whole or phrase.is_pronoun or "member" in phrase.marks:
            return True
        is_added = (phrase.link == "list" and phrase.anchor is model) or (phrase.further and not phrase.definite)
        said = Scope(places=phrase.said.places or own.places)
        return not (is_added or model.negated or model.stated.max == 1 or self._fitter.apart(known, said))

    def predicate(self, phrase: Phrase) -> Selection | None:
        details = self._details.get(phrase, []) if "subject" in phrase.marks else []
        if not (phrase.said or details):
            return None
        predicate = self._selection(phrase.said, ANY_LESION, owner=phrase)
        for detail in details:
            predicate = predicate.narrowed(detail)
        if (
            predicate.scope.places
            and not phrase.types
            and phrase not in self._groups
            and (model := self._model(phrase))
        ):
            places = self._fitter.ontology.within_organ(
                predicate.scope.places, self._whole_selection(model).scope.places
            )
            predicate = replace(predicate, scope=replace(predicate.scope, places=places))
        return predicate

    def group(self, phrase: Phrase) -> Selection | None:
        """The lesions that the phrase picks some from."""
        self.subject(phrase)
        model = phrase.whole or self._groups.get(phrase)
        if model and phrase in self._named and phrase.share:
            self._subjects[phrase] = self.subject(self._named[phrase])
        return self._whole_selection(model) if model else None

    def known_count(self, phrase: Phrase) -> Interval:
        model = phrase.whole or self._groups.get(phrase)
        return model.count if model and model.count.min else SOME

    def rival(self, other: Phrase, first: Selection) -> Selection:
        """A comparison's second side has what it leaves unsaid: "more cysts in the left than the right"."""
        panels = other.panels if "viewed" in other.marks else ""
        own = self._selection(other.own, other.types or first.scope.types, panels)
        scope, model = own.scope, first.scope
        places = self._fitter.ontology.within_organ(scope.places, model.places) or model.places
        descriptors = scope.descriptors or (() if other.types or not scope.places else model.descriptors)
        return replace(own, scope=replace(scope, places=places, descriptors=descriptors))

    def contrasted(self, first: Selection, second: Selection) -> Selection:
        """Against cerebellar lesions, cerebral ones are those of the rest of the brain."""
        covers, (wide, narrow) = self._fitter.covers, (first.scope, second.scope)
        is_wider = wide.places and covers(wide, narrow) and not covers(replace(wide, places=narrow.places), wide)
        return replace(first, scope=replace(wide, outside=wide.outside + narrow.places)) if is_wider else first

    def is_shared_out(self, phrase: Phrase) -> bool:
        """ "Cysts make up a fifth of the lesions" does not say that there are several cysts."""
        return phrase.is_bare and any(named is phrase and share.share for share, named in self._named.items())

    def conjuncts(self, phrase: Phrase) -> list[Selection]:
        return [self.subject(one) for one in (phrase, *self._partners.get(phrase, ()))]

    def ranked(self, phrase: Phrase, group: Selection | None) -> tuple[Selection, Selection | None]:
        """For a superlative, the lesions that are ranked, and what is said of the first of them."""
        if named := self._named.get(phrase):  # "the cyst is the largest lesion"
            whole = (
                self.subject(phrase) if phrase.types or (phrase.whole and phrase.whole.types) else Selection(Scope())
            )
            return whole, self.subject(named)
        if "lent place" in phrase.marks and not group:  # "the kidney contains the largest abscess"
            subject = self.subject(phrase)
            return replace(subject, scope=replace(subject.scope, places=())), subject
        if "ranked" in phrase.marks:  # "the hepatic cyst is the largest"
            subject = self.subject(phrase)
            return Selection(
                Scope(subject.scope.types[-1:] if subject.scope != Scope(subject.scope.types) else ANY_LESION)
            ), subject
        return group or self.subject(phrase), self.predicate(phrase) or (self.subject(phrase) if group else None)

    def _selection(
        self, traits: Traits, types: tuple[str, ...], panels: str = "", owner: Phrase | None = None
    ) -> Selection:
        scope = traits.scope(types, panels)
        if traits.reach:
            scope = replace(scope, landmarks=merged(scope.landmarks, tuple(s for p in traits.reach for s in p.sites)))
        limits: list[Set] = [
            Union(tuple(self._selection(one, ANY_LESION).things for one in some)) for some in traits.options
        ]
        limits += (Minus(_ANYTHING, self._selection(denied, ANY_LESION).things) for denied in traits.denied)
        if traits.order:
            sign, other, factor = traits.order
            other = other or (
                next(iter(self._partners.get(owner, ())), owner if owner.plural else None) if owner else None
            )
            if other and other.whole and not other.types:  # "larger than any of the cysts"
                other = other.whole
            if other:
                than = self._selection(other.own, other.types or (owner.types if owner and owner.types else types))
                if owner and other.further:  # "smaller than the others"
                    own = self.subject(owner)
                    self.unread += [owner] * (own.scope == Scope(own.scope.types))
                    than = Selection(Scope(other.types or own.scope.types), (Minus(_ANYTHING, own.things),))
                elif owner and not other.types and not other.has_site:
                    than = self.rival(other, self.subject(owner))
                limits.append(Kind(SizeOrder(sign, than.things, factor)))
            elif owner:
                self.unread.append(owner)
        return Selection(scope, tuple(limits))
