"""What can be told of a text's lesions only once all of it has been read."""

from __future__ import annotations

from itertools import groupby, islice, pairwise

from numvte.engine.graph.lesions import Group
from numvte.engine.logic.interval import UNKNOWN
from numvte.engine.reading.choices import Choices
from numvte.engine.reading.description import in_view, set_against, set_apart_by_place
from numvte.engine.reading.discourse import LOOK_BACK, Discourse
from numvte.engine.reading.divisions import Divider
from numvte.engine.reading.phrases import Phrase


def drop_heading(discourse: Discourse, choices: Choices) -> Phrase | None:
    """A heading that names a disease, and that no later sentence takes up, is the diagnosis behind the figure."""
    roots = [root for root in discourse.graph.roots if not root.component]
    if len(roots) < 2 or roots[0] not in discourse.titles or roots[1] in discourse.titles:
        return None
    heading, phrase = roots[0], discourse.anchors[roots[0]]
    is_heading = phrase.sentence == 0 < discourse.anchors[roots[1]].sentence and phrase.is_bare and not phrase.panels
    is_disease = not any(map(discourse.ontology.is_generic, heading.scope.types))
    is_located = any(place.side for place in heading.scope.places) or (
        phrase.has_site and "named site" not in phrase.marks and discourse.fitter.apart(heading.scope, roots[1].scope)
    )
    is_left = is_heading and is_disease and not (is_located or heading.repeats or heading.divisions)
    if not is_left or choices.takes_rival(phrase.span, "may be shown, and not only the diagnosis"):
        return None
    discourse.remove(heading)
    return phrase


def finish(discourse: Discourse, divider: Divider, choices: Choices) -> None:
    fitter, roots, anchors = discourse.fitter, discourse.graph.roots, discourse.anchors
    _count_states_once(discourse)
    _place_in_view(discourse)
    for first, second in pairwise(roots):
        if second in anchors and _is_contrasted(anchors.get(first), anchors[second]):
            set_against(first, second, fitter)
    for _, some in groupby(roots, lambda root: anchors[root].sentence if root in anchors else -1):
        set_apart_by_place(list(islice(some, LOOK_BACK)), fitter)
    for root in roots:
        _close_list(root, discourse, choices)
        for division in root.divisions:
            set_apart_by_place(division.parts[:LOOK_BACK], fitter)
        if root.divisions or len(root.scope.places) > 1:
            divider.complete(root)


def _is_contrasted(first: Phrase | None, second: Phrase) -> bool:
    return second.link in ("list", "series") or (first is not None and first.sentence == second.sentence)


def _count_states_once(discourse: Discourse) -> None:
    """ "Lymphadenopathy" says that there are enlarged nodes. They may be the ones that were counted already."""
    states = [group for group, phrase in discourse.anchors.items() if "state" in phrase.marks]
    for number, state in reversed(list(enumerate(states))):  # the first tells the most
        others = (root.scope for root in discourse.graph.roots if root is not state and root.count.min)
        alike = (other for other in others if other.types == state.scope.types)
        is_told_apart = state.count.max == 1 or all(discourse.fitter.apart(other, state.scope) for other in alike)
        if number >= LOOK_BACK or not is_told_apart:
            state.count = UNKNOWN


def _place_in_view(discourse: Discourse) -> None:
    """A report names the places itself. Its nodes and plaques are seen on a view of any organ, and lie beside it."""
    fitter = discourse.fitter
    for group, phrase in discourse.anchors.items():
        scope = group.scope
        if phrase.view and phrase.in_report:
            is_anywhere = fitter.is_material(scope) or "enlarged lymph node" in fitter.nature(scope).types
            if is_anywhere or not phrase.types or any(place.sites for place in scope.places):
                continue
        group.scope = in_view(scope, phrase.view, fitter)


def _close_list(whole: Group, discourse: Discourse, choices: Choices) -> None:
    """ "Cysts, four in the liver and two in the spleen" are likely six."""
    if whole.count.max is not None:
        return
    phrases = [discourse.anchors.get(part) for part in whole.divisions[0].parts] if len(whole.divisions) == 1 else []
    is_list = len(phrases) > 1 and all(
        p and p.number and (p.own.places or p.said.places or "member" in p.marks) and "example" not in p.marks
        for p in phrases
    )
    if whole in discourse.listed:
        whole.count = max((division.taken for division in whole.divisions), key=lambda taken: taken.min)
    elif is_list and not choices.takes_rival(whole.span, "may be more than those that are listed"):
        whole.count = whole.divisions[0].taken
