"""Gathers ties into bundles, which are the findings that both texts have."""

from __future__ import annotations

from dataclasses import dataclass, field

from numvte.comparison.alignment import Tie
from numvte.engine.graph.lesions import Group


@dataclass(slots=True, eq=False)
class Bundle:
    """The roots of both texts that ties join, and so the same lesions."""

    references: list[Group] = field(default_factory=list)
    candidates: list[Group] = field(default_factory=list)
    ties: list[Tie] = field(default_factory=list)

    @property
    def sides(self) -> tuple[list[Group], list[Group]]:
        return self.references, self.candidates


def bundles_of(ties: list[Tie]) -> list[Bundle]:
    """In the order of the reference."""
    homes: dict[Group, Bundle] = {}
    for tie in ties:
        ours = homes.setdefault(tie.reference.root, Bundle(references=[tie.reference.root]))
        theirs = homes.setdefault(tie.candidate.root, Bundle(candidates=[tie.candidate.root]))
        if ours is not theirs:
            ours, theirs = sorted((ours, theirs), key=lambda bundle: -len(bundle.ties))
            ours.references += theirs.references
            ours.candidates += theirs.candidates
            ours.ties += theirs.ties
            homes |= dict.fromkeys(theirs.references + theirs.candidates, ours)
        ours.ties.append(tie)
    bundles = list(dict.fromkeys(homes.values()))
    for bundle in bundles:
        for roots in bundle.sides:
            roots.sort(key=lambda root: root.span.start)
    return sorted(bundles, key=lambda bundle: bundle.references[0].span.start)
