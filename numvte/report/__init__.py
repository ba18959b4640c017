"""Results as HTML: one self-contained page for many rows, and a fragment for one result in a notebook."""

from numvte.report.cards import comparison_html, count_html, verdict_html
from numvte.report.page import render_report
from numvte.report.rows import CustomResult, ReportRow

__all__ = ["CustomResult", "ReportRow", "comparison_html", "count_html", "render_report", "verdict_html"]
