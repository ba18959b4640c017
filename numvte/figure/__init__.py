"""A figure's annotations as a premise."""

from numvte.figure.findings import findings_schema
from numvte.figure.loading import load_figure
from numvte.figure.model import Figure, Finding
from numvte.figure.options import FigureOptions

__all__ = ["Figure", "FigureOptions", "Finding", "findings_schema", "load_figure"]
