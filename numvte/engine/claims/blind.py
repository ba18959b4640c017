"""With no premise at hand, judges from its wording whether a sentence describes the figure at all."""

from dataclasses import replace

from numvte.engine.claims.cues import is_past
from numvte.engine.claims.out_of_figure import FIGURE_ROLES, Outside
from numvte.engine.reading.phrases import Phrase
from numvte.engine.reading.sentence_reader import Reading
from numvte.engine.text.spans import Span
from numvte.results import OutOfFigure

_OTHER_WORK = ("cohort", "laboratory")


def add_blind_guesses(reading: Reading, found: Outside) -> None:
    """Add what the figure is unlikely to show. With a premise these guesses are not needed."""
    sizes = (reading.text.span(unit.first, unit.stop) for unit in reading.text.units if unit.role == "size")
    found.spans += (_guess(span, "measurement", "blind.size", False) for span in sizes)
    if cause := _unseen(reading, found):
        found.spans = [span for span in found.spans if span.start != cause.start] + [cause]
        found.dropped = dict.fromkeys(reading.phrases, cause) | found.dropped
    found.spans.sort(key=lambda span: span.start)


def _unseen(reading: Reading, found: Outside) -> OutOfFigure | None:
    text = reading.text
    has_panel = any(phrase.panels for phrase in reading.phrases)
    is_anchored = has_panel or any(unit.role in FIGURE_ROLES and unit.name != "histology" for unit in text.units)
    is_pointed_at = any(unit.role == "pointer" for unit in text.units)
    for phrase in () if is_pointed_at else reading.phrases:
        if phrase.numeral and _is_ratio(phrase):
            return _guess(text.span(phrase.numeral.first, phrase.numeral.stop), "cohort", "blind.study_count", True)
    for span in () if is_pointed_at else found.spans:
        if span.reason in _OTHER_WORK:
            return replace(span, predicate=True)
    past = next(filter(is_past, text.units), None)
    if past and not is_anchored:
        return _guess(text.span(past.first, past.stop), "report", "blind.report", True)
    return None


def _is_ratio(phrase: Phrase) -> bool:
    """A ratio such as "5 of 7 lesions" is a statistic; "one of the two lesions" points at the figure."""
    return phrase.whole is not None and phrase.whole.number is not None and not phrase.whole.definite


def _guess(span: Span, reason: str, rule: str, predicate: bool) -> OutOfFigure:
    return OutOfFigure(span.start, span.end, span.text, reason, rule, predicate)
