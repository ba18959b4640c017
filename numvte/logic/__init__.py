"""Counts and their comparison. Nothing here knows English or medicine."""

from numvte.logic.comparator import Label, Policy, Relation, combine, compare, label_for
from numvte.logic.interval import Interval

__all__ = ["Interval", "Label", "Policy", "Relation", "combine", "compare", "label_for"]
