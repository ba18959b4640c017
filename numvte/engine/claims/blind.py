"""With no premise at hand, judges from its wording whether a sentence describes the figure at all."""

from dataclasses import replace

from numvte.engine.claims.cues import DIAGNOSIS, is_past
from numvte.engine.claims.out_of_figure import FIGURE_ROLES, Findings
from numvte.engine.mentions.phrase import Phrase
from numvte.engine.mentions.reader import Reading
from numvte.engine.text.units import Unit
from numvte.results import OutOfFigure

# Beyond this, lesions are counted over a whole study and not on one slice.
_MAX_COUNTABLE = 10
_OTHER_WORK = ("cohort", "laboratory")
_CLINICAL_STORY = ("treatment", "pathology", "history", DIAGNOSIS, "time", "course")


def add_blind_findings(reading: Reading, found: Findings) -> None:
    """Add what the figure is unlikely to show. With a premise these guesses are not needed."""
    sizes = (unit for unit in reading.units if unit.role == "size")
    found.spans += (_span(reading, unit, "measurement", "blind.size", False) for unit in sizes)
    if cause := _unseen(reading, found):
        found.spans = [span for span in found.spans if span.start != cause.start] + [cause]
        if any(phrase not in found.dropped for phrase in reading.phrases):
            found.doubts.append("guessed from the wording that the sentence does not describe the figure")
        found.dropped = dict.fromkeys(reading.phrases, cause) | found.dropped
    found.spans.sort(key=lambda span: span.start)


def _unseen(reading: Reading, found: Findings) -> OutOfFigure | None:
    units = reading.units
    has_panel = any(unit.role == "panel" for clause in reading.clauses for unit in clause.units)
    is_anchored = has_panel or any(unit.role in FIGURE_ROLES and unit.name != "histology" for unit in units)
    is_pointed_at = any(unit.role == "pointer" for unit in units)
    for phrase in reading.phrases:
        if phrase.number and not is_pointed_at and (phrase.stated.min > _MAX_COUNTABLE or _is_ratio(phrase)):
            return _span(reading, phrase.number, "cohort", "blind.study_count", True)
    for span in () if is_pointed_at else found.spans:
        if span.reason in _OTHER_WORK or (span.reason in _CLINICAL_STORY and not is_anchored):
            return replace(span, predicate=True)
    past = next(filter(is_past, units), None)
    if past and not is_anchored:
        return _span(reading, past, "report", "blind.report", True)
    return None


def _is_ratio(phrase: Phrase) -> bool:
    """A ratio such as "5 of 7 lesions" is a statistic; "one of the two lesions" points at the figure."""
    return phrase.whole is not None and phrase.whole.number is not None and not phrase.whole.definite


def _span(reading: Reading, unit: Unit, reason: str, rule: str, predicate: bool) -> OutOfFigure:
    span = reading.span(unit)
    return OutOfFigure(span.start, span.end, span.text, reason, rule, predicate)
