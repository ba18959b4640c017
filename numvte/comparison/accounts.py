"""Flattens a lesion graph into accounts: each thing that a text says of some lesions, in its most detailed form."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from numvte.engine.graph.lesions import Group, LesionGraph
from numvte.engine.graph.scope import Scope
from numvte.engine.logic.interval import ONE, Interval
from numvte.engine.reading.divisions import LARGEST
from numvte.engine.text.units import Size


@dataclass(slots=True, eq=False)
class Account:
    """A group that is not divided further. Those of one root share lesions if they come from different divisions."""

    group: Group
    root: Group
    count: Interval
    scope: Scope
    is_rest: bool = False
    """Whether these are only the lesions that are left once others were picked out."""
    is_echo: bool = False
    """Whether it has no size, and may only name earlier lesions of its text again, as an impression does."""

    @property
    def is_plural(self) -> bool:
        return self.count.max != 1

    @property
    def is_certain(self) -> bool:
        """Whether the other text has to report it. It need not report a doubted lesion, or a lesion's own part."""
        is_part = self.root.component and "graph.diffuse" not in self.root.rules
        is_pattern = self.scope.types == ("opacity",) and (self.root.component or self.scope.size is None)
        return bool(self.count.min) and not (is_part or is_pattern or self.root.is_incidental)

    @property
    def is_share(self) -> bool:
        """Whether it is one place's share of a phrase that names several, as "in both lungs" does."""
        whole = self.group.whole
        return whole is not None and not self.is_rest and whole.span == self.group.span and len(whole.scope.places) > 1


def accounts_of(graph: LesionGraph) -> list[Account]:
    return [account for root in graph.roots for account in _accounts(root, root)]


def _accounts(group: Group, root: Group) -> Iterator[Account]:
    own: list[Account] = []
    for division in group.divisions:
        own += (account for part in division.parts for account in _accounts(part, root))
        if rest := division.rest:
            own.append(Account(rest, root, rest.count, rest.scope, is_rest=True))
    if not any(account.count.min for account in own):
        own = [Account(group, root, group.count, group.scope)]
    largest = _largest_size(group)
    if largest and not any(_is_of_size(account, largest) for account in own):
        scope = replace(group.scope, size=largest, values=(*group.scope.values, LARGEST))
        yield Account(group, root, ONE, scope)
    yield from own


def _largest_size(group: Group) -> Size | None:
    """ "Nodules of up to 9 mm" says that the largest measures 9 mm. "Smaller than 9 mm" does not."""
    size = group.scope.size
    if size is None or not size.is_bound or math.isinf(size.high) or size.high != round(size.high, 3):
        return None
    if group.count.max == 1 or (group.whole and group.whole.scope.size == size):
        return None
    return Size(size.high, size.high, slack=0.5)


def _is_of_size(account: Account, size: Size) -> bool:
    own = account.scope.size
    return own is not None and not own.is_bound and not own.conflicts(size)
