"""Score the rules on labelled rows, as `numvte eval` does. Only these names are public."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from numvte.evaluation.counts import evaluate_counts
    from numvte.evaluation.formats import render
    from numvte.evaluation.medvte import evaluate_medvte
    from numvte.evaluation.pairs import evaluate_pairs
    from numvte.evaluation.reports import evaluate_reports
    from numvte.evaluation.tables import Evaluation

__all__ = ["Evaluation", "evaluate_counts", "evaluate_medvte", "evaluate_pairs", "evaluate_reports", "render"]

# Names load on first use, so that `numvte eval --help` needs neither NumPy nor spaCy.
_HOMES = dict(zip(__all__, ("tables", "counts", "medvte", "pairs", "reports", "formats"), strict=True))


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
