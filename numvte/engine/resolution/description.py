"""Gathers what a premise's phrase tells of its lesions into one scope."""

from dataclasses import replace

from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.scope import Place, Scope, refined, union
from numvte.engine.mentions.phrase import Phrase


def scope_of(phrase: Phrase, model: Scope | None, fitter: Fitter) -> Scope:
    """`model` is the scope that a phrase without a noun takes its type and organ from."""
    types = phrase.types or (model.types if model else ("lesion",))
    scope = phrase.own.scope(union(phrase.also_called, types), phrase.panels)
    if phrase.said or phrase.said.words:
        scope = scope.merged(phrase.said.scope(types))
    reach = phrase.own.reach + phrase.said.reach
    if reach or phrase.nearby:
        around = (*(site for place in reach for site in place.sites), *phrase.nearby)
        scope = replace(scope, landmarks=union(scope.landmarks, around))
    if reach and not phrase.plural and not phrase.negated:
        scope = replace(scope, places=(*(scope.places or (Place(),)), *reach))
    if model and phrase.whole:
        return as_part(scope, model, fitter)
    if model and not (phrase.types and any(place.sites for place in scope.places)):
        scope = replace(scope, places=fitter.ontology.within_organ(scope.places, model.places))
    return scope


def as_part(scope: Scope, whole: Scope, fitter: Fitter) -> Scope:
    """A part has whatever its whole has."""
    fitting = [place for place in whole.places if not fitter.apart(scope, Scope(places=(place,)))]
    if len(fitting) == 1:
        places = tuple(refined(fitting, list(scope.places)))
    else:
        places = fitter.ontology.within_organ(scope.places, whole.places) or whole.places
    merged = replace(whole, places=(), panels=(), size=None).merged(scope)
    return replace(merged, places=places, panels=scope.panels or whole.panels)


def in_view(scope: Scope, view: list[Place], fitter: Fitter) -> Scope:
    """A lesion on "CT of the left knee" is in the left knee, unless the text puts it elsewhere."""
    if len(view) != 1:
        return scope
    shown = view[0]
    places = tuple(
        place
        if fitter.apart(Scope(places=(place,)), Scope(places=(Place(shown.sites),)))
        else place.joined(Place(shown.sites, shown.side))
        for place in scope.places
    )
    return replace(scope, places=places or (shown,))
