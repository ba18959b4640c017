"""How a claimed count relates to a known one, and the label that follows under each policy."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum

from numvte.engine.logic.interval import UNKNOWN, ZERO, Interval
from numvte.errors import InputError


class _Name(str, Enum):
    def __str__(self) -> str:
        return str(self.value)


class Label(_Name):
    ENTAILMENT = "entailment"
    CONTRADICTION = "contradiction"
    NEUTRAL = "neutral"


class Relation(_Name):
    """The claimed count, as it stands to the premise's."""

    EQUAL = "equal"
    SMALLER = "smaller"
    LARGER = "larger"
    UNDETERMINABLE = "undeterminable"


class Policy(_Name):
    """Whether the premise is a slice of the case (`medvte`) or all of it (`closed`)."""

    MEDVTE = "medvte"
    CLOSED = "closed"

    @classmethod
    def _missing_(cls, value: object) -> Policy:
        raise InputError(f"unknown policy {value!r}: use 'medvte' or 'closed'")

    @property
    def unmentioned(self) -> Interval:
        """The count of whatever the premise is silent on."""
        return ZERO if self is Policy.CLOSED else UNKNOWN


def compare(premise: Interval, claim: Interval) -> Relation:
    if premise.within(claim):
        return Relation.EQUAL
    if claim.below(premise):
        return Relation.SMALLER
    if premise.below(claim):
        return Relation.LARGER
    return Relation.UNDETERMINABLE


def label_for(relation: Relation, policy: Policy) -> Label:
    if relation is Relation.EQUAL:
        return Label.ENTAILMENT
    if relation is Relation.SMALLER or (relation is Relation.LARGER and policy is Policy.CLOSED):
        return Label.CONTRADICTION
    return Label.NEUTRAL


def combine(labels: Iterable[Label]) -> Label:
    """The label of several claims made together. With no claim it is neutral."""
    found = set(labels)
    if Label.CONTRADICTION in found:
        return Label.CONTRADICTION
    return Label.ENTAILMENT if found == {Label.ENTAILMENT} else Label.NEUTRAL
