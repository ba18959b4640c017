"""Small worlds of lesions, and the labels that enumerating them gives. It shares no code with the engine."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

E, C, N = "entailment", "contradiction", "neutral"
MANY = 24
"""Where an open count stops: past twice any total that a premise states, and any number that a claim names."""
SIZES = (2, 4, 8, 12, 25, 40, 70)


class Lesion(NamedTuple):
    type: str
    site: str
    side: str
    calcified: bool
    size: int
    stated: tuple
    """Its change, grade and volume, which only a figure gives."""


@dataclass
class Group:
    """From `low` to `high` lesions. A field that is None is left open."""

    low: int
    high: int
    type: str
    site: str | None = None
    side: str | None = None
    calcified: bool | None = None
    size: int | None = None
    stated: tuple = ()
    lacks: object = None
    """What the rest of a divided group are not."""
    candidates: list = field(init=False)

    def __post_init__(self):
        choices = (
            [self.type] if self.type != "lesion" else ["cyst", "other"],
            [self.site] if self.site else ["lung", "kidney", "liver", "other"],
            [self.side] if self.side else ["left", "right"],
            [self.calcified] if self.calcified is not None else [True, False],
            [self.size] if self.size else SIZES,
            [self.stated],
        )
        lesions = map(Lesion._make, product(*choices))
        self.candidates = [lesion for lesion in lesions if not (self.lacks and self.lacks(lesion))]


def worlds(groups, view):
    """Every world that the groups allow, as a tally of what `view` tells of each lesion."""
    looks = [{view(lesion) for lesion in group.candidates} for group in groups]
    kinds = sorted(set().union(*looks))
    found = {(0,) * len(kinds)}
    for group, seen in zip(groups, looks, strict=True):
        places, grown, found = [kinds.index(kind) for kind in seen], found, set()
        for number in range(1, group.high + 1):
            grown = {(*world[:at], world[at] + 1, *world[at + 1 :]) for world in grown for at in places}
            if number >= group.low:
                found |= grown
    return [+Counter(dict(zip(kinds, world, strict=True))) for world in found]


def counts(groups, test):
    return {world[True] for world in worlds(groups, test)}


def verdict(truths):
    truths = set(truths)
    return E if truths == {True} else C if truths == {False} else N


def count_label(groups, policy, test, low, high):
    shown = counts(groups, test)
    if shown == {0} and policy == "medvte":
        return N
    if low <= min(shown) and max(shown) <= high:
        return E
    return C if high < min(shown) or (low > max(shown) and policy == "closed") else N


def share_label(groups, whole, part, holds):
    tallies = worlds(groups, lambda lesion: (whole(lesion), whole(lesion) and part(lesion)))
    return verdict(holds(world[True, True], world[True, True] + world[True, False]) for world in tallies)


def comparison_label(groups, policy, first, second, holds):
    """The two scopes are apart. Under medvte, one that the premise never mentions may hold any number."""
    tallies = worlds(groups, lambda lesion: (first(lesion), second(lesion)))
    pairs = {(world[True, False], world[False, True]) for world in tallies}
    if policy == "medvte" and not any(one for one, _ in pairs):
        pairs = set(product(range(3 * MANY), {other for _, other in pairs}))
    if policy == "medvte" and not any(other for _, other in pairs):
        pairs = set(product({one for one, _ in pairs}, range(3 * MANY)))
    return verdict(holds(*pair) for pair in pairs)


def both(*labels):
    return C if C in labels else N if N in labels else E


def denied(label):
    return {E: C, C: E, N: N}[label]


def either(*labels):
    return denied(both(*map(denied, labels)))
