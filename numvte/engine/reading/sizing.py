"""How many lesions a premise's phrase stands for, once its places and its context are known."""

from __future__ import annotations

from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.scope import Scope
from numvte.engine.logic.interval import ONE, SEVERAL, SOME, UNKNOWN, ZERO, Interval
from numvte.engine.reading.choices import Choices
from numvte.engine.reading.phrases import Phrase

_CHEST = {"lung", "thorax"}


def count_of(phrase: Phrase, scope: Scope, fitter: Fitter, choices: Choices) -> Interval:
    count = phrase.count
    if not phrase.bearers and (shares := phrase.count_by_place(scope.places)):
        count = sum(shares, ZERO)
        has_many = "per lobe" in phrase.marks and all(set(p.sites) <= _CHEST for p in scope.places + phrase.view)
        if has_many and not choices.takes_rival(phrase.span, "may be in each of just two lobes"):
            count = count.or_more()
    elif "per place" in phrase.marks:
        count = _in_each(phrase, choices)
    elif phrase.in_report and count.min and _is_uncounted(phrase, scope, fitter):
        count = SOME
    if any(connective.operator != "or" for connective in phrase.within) or phrase.compared:
        return UNKNOWN if phrase.within else SOME
    if "tallied" in phrase.marks and phrase.link and not (phrase.number or "asked" in phrase.marks):
        return SEVERAL  # "a fall in the number of cysts"
    return count


def _in_each(phrase: Phrase, choices: Choices) -> Interval:
    count = phrase.count
    bearers = phrase.anchor.number if phrase.anchor and phrase.anchor.kind == "person" else phrase.bearers
    if bearers and bearers.is_exact and count.is_exact:
        return Interval.exactly(bearers.min * count.min)
    return count + count if choices.takes_rival(phrase.span, "may be in each of two places") else count.or_more()


def _is_uncounted(phrase: Phrase, scope: Scope, fitter: Fitter) -> bool:
    """In a report, "plaque in the aorta", "a node in both hila" and "compatible with calculi" give no number."""
    if phrase.is_bare and (phrase.link in ("is", "may_be") if phrase.plural else fitter.is_material(scope)):
        return True
    is_bilateral = {"left", "right"} <= {place.side for place in phrase.own.places + phrase.said.places}
    return phrase.count == ONE and not (phrase.number or scope.size) and (is_bilateral or "aspect" in phrase.marks)
