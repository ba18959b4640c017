"""Gathers what a premise's phrase tells of its lesions into one scope."""

from dataclasses import replace
from fractions import Fraction
from itertools import permutations

from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.lesions import Group
from numvte.engine.graph.scope import ANY_LESION, Place, Scope, Value, merged
from numvte.engine.logic.sets import Kind, Set
from numvte.engine.logic.statements import Share
from numvte.engine.reading.divisions import LARGEST, SMALLEST
from numvte.engine.reading.phrases import Phrase
from numvte.engine.text.units import Size

_NOTHING = Kind(Scope())


def scope_of(phrase: Phrase, model: Scope | None, fitter: Fitter) -> Scope:
    """`model` is the scope that a phrase without a noun takes its type and organ from."""
    own, said = phrase.own, phrase.said
    types = phrase.types or (model.types if model else ANY_LESION)
    scope = own.scope(merged(phrase.also_called, types), phrase.panels)
    if model and not (phrase.types or phrase.whole or own.descriptors or said.descriptors or own.lacks or said.lacks):
        scope = replace(scope, descriptors=model.descriptors if phrase.link in ("list", "series") else ())
    if (said or said.words) and "mostly" not in phrase.marks:
        scope = scope.merged(said.scope(types))
    is_nodal = scope.places and all("lymph node" in place.sites for place in scope.places)
    if is_nodal and "metastasis" in scope.types:
        scope = replace(scope, types=merged(("enlarged lymph node",), scope.types))
    if len(sizes := own.sizes or said.sizes) and phrase.stated.max == 1:
        scope = replace(scope, size=max(sizes, key=lambda size: size.high))
    if phrase.is_ranked:
        scope = replace(scope, values=(*scope.values, LARGEST if "largest" in phrase.marks else SMALLEST))
    if phrase.earlier_size and scope.size:  # "9 mm, previously 7 mm" has grown
        growth = scope.size.high - phrase.earlier_size.high
        scope = scope.merged(
            Scope(values=(Value("change", "grown" if growth > 0 else "shrunk" if growth else "stable"),))
        )
    reach = own.reach + said.reach
    if reach or phrase.nearby:
        around = (*(site for place in reach for site in place.sites), *phrase.nearby)
        scope = replace(scope, landmarks=merged(scope.landmarks, around))
    if reach and not phrase.plural and not phrase.negated:
        scope = replace(scope, places=(*(scope.places or (Place(),)), *reach))
    if model and "per place" in phrase.marks and not (phrase.types or phrase.has_site) and len(model.places) > 1:
        scope = replace(scope, places=model.places)  # "at T8 and L2, one at each level"
    elif model and model.places and _takes_organ(phrase, scope):
        scope = replace(scope, places=fitter.ontology.within_organ(scope.places or (Place(),), model.places))
    return scope


def _takes_organ(phrase: Phrase, scope: Scope) -> bool:
    """Whether the phrase leaves out the organ of the lesions before it: "and one in the left lobe"."""
    before = phrase.previous
    if phrase.whole or not (scope.places or "plural" in phrase.marks or (phrase.further and not phrase.types)):
        return False
    if not phrase.types:  # but not in "two hepatic and one osseous"
        return not ("member" in phrase.marks and phrase.has_site and before and not before.types)
    is_far = phrase.in_report and before is not None and phrase.sentence > before.sentence + 1
    is_far |= (
        phrase.in_report
        and before is not None
        and phrase.sentence > before.sentence
        and (before.negated or phrase.definite or phrase.link in ("has", "shows") or phrase.section == "impression")
    )
    is_far |= "NODE" in phrase.head.symbols and before is not None and "NODE" not in before.head.symbols
    has_unknown_site = any(note.operator == "aside" and "WORD" in note.words[0].symbols for note in phrase.unread)
    is_beside = (phrase.own.landmarks or phrase.said.landmarks) and not any(place.positions for place in scope.places)
    return not (phrase.has_site or has_unknown_site or is_far or is_beside)


def mixed_kinds(scope: Scope) -> list[Scope]:
    """ "Calcified and noncalcified nodules" are some of each."""
    for name in scope.descriptors:
        rest = tuple(other for other in scope.descriptors if other != name)
        if name in scope.lacks:
            lacks = tuple(other for other in scope.lacks if other != name)
            return [replace(scope, lacks=lacks), replace(scope, descriptors=rest)]
    return []


def in_view(scope: Scope, view: tuple[Place, ...], fitter: Fitter) -> Scope:
    """A lesion on "CT of the left knee" is in the left knee, unless the text puts it elsewhere."""
    if len(view) != 1:
        return scope
    shown, disjoint = view[0], fitter.ontology.disjoint
    imaged = Place(shown.sites, shown.side)
    places = [
        p if any(disjoint(a, b) for a in p.sites for b in shown.sites) else p.joined(imaged) for p in scope.places
    ]
    return replace(scope, places=tuple(places) or (shown,))


def set_against(first: Group, second: Group, fitter: Fitter) -> None:
    """Of "two solid and three cystic nodules", the solid are not cystic: the qualities are what tells them apart."""
    if first.scope.types != second.scope.types:
        return
    terms = fitter.ontology.grammar.terms["descriptor"]
    for one, other in ((first, second), (second, first)):
        own = fitter.nature(one.scope).descriptors
        families = {terms[name].rule for name in one.scope.descriptors if name not in other.scope.descriptors}
        opposed = tuple(name for name in other.scope.descriptors if name not in own and terms[name].rule in families)
        one.scope = replace(one.scope, lacks=merged(one.scope.lacks, opposed))


def set_apart_by_place(groups: list[Group], fitter: Fitter) -> None:
    """Of "an esophageal ulcer and two gastric ulcers", the first is not in the stomach, though the two organs meet."""
    for one, other in permutations(groups, 2):
        ours, theirs = one.scope, other.scope
        if ours.types == theirs.types and len(ours.places) == 1 and fitter.unrelated(ours.places, theirs.places):
            sites = (Place(place.sites[:1]) for place in theirs.places if place.sites)
            one.scope = ours.merged(
                Scope(outside=tuple(p for p in sites if not fitter.apart(ours, Scope(places=(p,)))))
            )


def percent_of(size: Size, part: Set = _NOTHING, whole: Set = _NOTHING) -> Share:
    """A stated percentage stands for all that rounds to it, and a fraction for itself."""
    ends = (max(size.low - size.slack, 0), min(size.high + size.slack, 100))
    low, high = (Fraction(end).limit_denominator(10**7) / 100 for end in ends)
    return Share(part, whole, min(low, high), high)
