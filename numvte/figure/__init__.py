"""A figure's annotations as a premise."""

from numvte.figure.model import Figure, Finding

__all__ = ["Figure", "Finding"]
