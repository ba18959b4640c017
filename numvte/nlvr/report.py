"""A prediction as HTML: the sentence, its scene with what was counted, and the trace."""

from html import escape

from numvte.nlvr.results import Prediction
from numvte.report import CustomResult, ReportRow


def prediction_html(prediction: Prediction) -> str:
    return (
        f'<p style="font-size:15px;padding-bottom:8px">{escape(prediction.sentence)}</p>{prediction.svg()}'
        f'<pre style="margin:6px 0 0;font-size:12px;white-space:pre-wrap">{escape(prediction._trace())}</pre>'
    )


def report_row(identifier: str, prediction: Prediction, gold: bool | None = None) -> ReportRow:
    result = CustomResult(
        str(prediction.label).lower(), prediction_html(prediction), prediction.rules, prediction.decided
    )
    return ReportRow(identifier, result, None if gold is None else str(gold).lower())
