"""Enters a negated phrase into the lesion graph."""

from dataclasses import replace

from numvte.engine.graph.lesions import Group
from numvte.engine.graph.scope import Scope
from numvte.engine.mentions.phrase import Phrase
from numvte.engine.resolution.discourse import LOOK_BACK, Discourse


def deny(phrase: Phrase, absence: Group, discourse: Discourse) -> None:
    # "No other lesion" and "none of them enhances" leave the counted lesions standing.
    if phrase.further or phrase.whole or not (phrase.types or absence.scope.places):
        return
    recent = discourse.graph.roots[-LOOK_BACK:]
    for root in recent:
        if root in discourse.titles and _takes_back(phrase, absence.scope, root, discourse):
            discourse.forget(root)
    scope = absence.scope
    if phrase.definite or phrase.gone:
        # In "the calcified apical nodule has resolved", the details identify the lesion and do not limit the denial.
        places = tuple(filter(None, (replace(place, positions=()) for place in scope.places)))
        absence.scope = Scope(scope.types, places, panels=scope.panels)
    elif phrase.subject and len(scope.descriptors) == 1 and not scope.places:
        # After "neither nodule is calcified", the nodules are noncalcified.
        for root in recent:
            if discourse.fitter.has_type(root.scope, scope) and scope.descriptors[0] not in root.scope.descriptors:
                root.scope = root.scope.merged(Scope(lacks=scope.descriptors))
    absence.view = tuple(discourse.reading.views[phrase.clause])
    discourse.graph.absences.append(absence)


def _takes_back(phrase: Phrase, denied: Scope, title: Group, discourse: Discourse) -> bool:
    """A heading may name what the figure then shows to be gone: "Liver abscess. CT shows no abscess"."""
    kinds = discourse.fitter.nature(title.scope).types
    is_it = denied.types[-1] in kinds or (denied.types == ("mass",) and "tumor" in kinds)
    named = discourse.anchors[title]
    if named.panels not in ("", phrase.panels) or discourse.fitter.apart(title.scope, denied):
        return False
    return phrase.gone or phrase.definite or (is_it and named.clause is not phrase.clause)
