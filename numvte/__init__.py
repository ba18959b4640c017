"""Rule-based numerical reasoning about the lesions that a medical figure shows."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from numvte.checker import Checker, check, check_blind, count
    from numvte.comparison import Comparison, Mismatch, compare
    from numvte.engine.logic import Interval, Label, Policy, Relation
    from numvte.errors import GrammarError, InputError, InputWarning, MissingExtraError, NumvteError
    from numvte.figure import Figure, Finding
    from numvte.results import Claim, LesionCount, Mention, OutOfFigure, Span, Verdict

__version__ = "0.1.0"

__all__ = [
    "Checker",
    "Claim",
    "Comparison",
    "Figure",
    "Finding",
    "GrammarError",
    "InputError",
    "InputWarning",
    "Interval",
    "Label",
    "LesionCount",
    "Mention",
    "Mismatch",
    "MissingExtraError",
    "NumvteError",
    "OutOfFigure",
    "Policy",
    "Relation",
    "Span",
    "Verdict",
    "check",
    "check_blind",
    "compare",
    "count",
]

# Names load on first use, so that `numvte --help` and the pytest plugin start at once.
_HOMES = {
    "checker": ("Checker", "check", "check_blind", "count"),
    "comparison": ("Comparison", "Mismatch", "compare"),
    "errors": ("GrammarError", "InputError", "InputWarning", "MissingExtraError", "NumvteError"),
    "figure": ("Figure", "Finding"),
    "engine.logic": ("Interval", "Label", "Policy", "Relation"),
    "results": ("Claim", "LesionCount", "Mention", "OutOfFigure", "Span", "Verdict"),
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            value = globals()[name] = getattr(import_module(f"numvte.{module}"), name)
            return value
    raise AttributeError(f"module 'numvte' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
