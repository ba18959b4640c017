"""Score a generated report against its reference, lesion by lesion."""

from numvte.comparison.comparing import compare
from numvte.comparison.results import Comparison, Mismatch

__all__ = ["Comparison", "Mismatch", "compare"]
