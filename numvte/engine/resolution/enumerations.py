"""Finds the group that a phrase picks some lesions from: "three cysts, two in the liver and one in the spleen"."""

from numvte.engine.graph.scope import Scope
from numvte.engine.mentions.phrase import Phrase
from numvte.engine.resolution.discourse import Discourse, Referent
from numvte.engine.resolution.identity import COORDINATORS, is_named_alike, rules_out
from numvte.engine.text.clauses import has_finite_verb

_MAX_PARTS = 24


def enumerated_whole(phrase: Phrase, scope: Scope, discourse: Discourse) -> Referent | None:
    last = discourse.host
    if last is None or phrase.aspect or _takes_all(phrase, last, discourse):
        return None
    if phrase.whole:
        return next((other for other in discourse.recent if other.phrase is phrase.whole), None)
    is_near = discourse.neighbor(phrase) is not None
    if parent := discourse.graph.whole(last.group):
        whole = next((other for other in discourse.recent if other.group is parent), None)
        goes_on = is_near or not phrase.types or phrase.further
        return whole if whole and goes_on and _has_room(whole, phrase, scope, discourse) else None
    whole = last
    if phrase.further or whole.group.count.max == 1 or not _has_room(whole, phrase, scope, discourse):
        return None
    if not phrase.types:
        is_added = phrase.before.is_a("link", *COORDINATORS) and phrase.clause is last.phrase.clause
        return None if is_added else whole
    return whole if is_near and _opens_list(phrase, scope, whole, discourse) else None


def _takes_all(phrase: Phrase, last: Referent, discourse: Discourse) -> bool:
    """True of "all of them" and "both", and false of "the remaining three"."""
    if phrase.whole:
        return bool(phrase.determiners & {"all", "each"}) and not phrase.number
    whole = discourse.graph.whole(last.group) or last.group
    is_fewer = phrase.number is not None and phrase.stated.below(whole.count)
    return phrase.definite and phrase.plural and not (phrase.types or phrase.further or is_fewer)


def _opens_list(phrase: Phrase, scope: Scope, whole: Referent, discourse: Discourse) -> bool:
    before = phrase.before
    if before.role == "aside" or before.is_a("link", "colon", "including", "made of"):
        # In "multiple metastases (24 lesions)", the number is that of the whole.
        gives_total = phrase.types == ("lesion",) and whole.group.count.max is None and before.role == "aside"
        return phrase.stated != whole.group.count and not (gives_total and not phrase.own)
    is_set_off = (
        before.is_a("link", "comma")
        or (before.is_a("link", "break") and not has_finite_verb(phrase.clause.units, discourse.reading.tokens))
        or (before.is_a("preposition", "with") and phrase.definite)
    )
    return is_set_off and phrase.stated.max is not None and is_named_alike(whole.group.scope, scope, discourse.fitter)


def _has_room(whole: Referent, phrase: Phrase, scope: Scope, discourse: Discourse) -> bool:
    group, graph = whole.group, discourse.graph
    left = group.count.without(graph.count_of_parts(group))
    if len(graph.parts(group)) >= _MAX_PARTS or (left.max is not None and left.max < max(phrase.stated.min, 1)):
        return False
    # Once a list has begun to account for a known number, the rest is awaited wherever it lies.
    is_awaited = not phrase.types and left.max is not None and left != group.count
    return is_awaited or not rules_out(group.scope, scope, phrase, discourse.fitter)
