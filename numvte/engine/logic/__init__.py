"""Counts and their comparison. Nothing here knows English or medicine."""

from numvte.engine.logic.comparator import Label, Policy, Relation, combine, compare, label_for
from numvte.engine.logic.interval import Interval

__all__ = ["Interval", "Label", "Policy", "Relation", "combine", "compare", "label_for"]
