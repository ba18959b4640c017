"""Ties each account of one text to an account of the other: one to one where it can, and else many to one."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from numvte.comparison.accounts import Account
from numvte.comparison.likeness import Likener, Likeness, Naming, are_sized_alike, is_measured
from numvte.engine.graph.lesions import Group
from numvte.engine.graph.scope import Scope, Value

# In the units of a likeness's evidence. An account that is lost is an error of its own.
_LOST, _DOUBT = 0.75, 2.0
_HOSTED = 0.3
_SAME_COUNT = 0.5
_SMALL = Value("bulk", "small")
# In millimetres.
_MAX_SMALL = 15


class Tie(NamedTuple):
    reference: Account
    candidate: Account
    likeness: Likeness
    guest: Account | None = None
    """The one of the two that had no partner of its own, and is taken to be among the other's lesions."""


def align(references: Sequence[Account], candidates: Sequence[Account], likener: Likener) -> list[Tie]:
    if not (references and candidates):
        return []
    from scipy.optimize import linear_sum_assignment

    table = [[Tie(r, c, likener.likeness(r.scope, c.scope)) for c in candidates] for r in references]
    ties_of = dict(zip(references, table, strict=True))
    ties_of |= zip(candidates, map(list, zip(*table, strict=True)), strict=True)
    fallbacks = {account: _fallback(account, ties) for account, ties in ties_of.items()}
    gains = np.array([[_gain(tie, fallbacks) for tie in row] for row in table])
    pairs = zip(*linear_sum_assignment(gains, maximize=True), strict=True)
    matched = [table[row][column] for row, column in pairs if gains[row, column] > 0]
    partners = {account: tie for tie in matched for account in (tie.reference, tie.candidate)}
    hosted = (_hosted(account, ties, partners) for account, ties in ties_of.items() if account not in partners)
    ties = matched + list(filter(None, hosted))
    return ties + list(_renamed(ties, ties_of, likener))


def _renamed(ties: list[Tie], ties_of: dict[Account, list[Tie]], likener: Likener) -> Iterator[Tie]:
    """Lesions of another noun join a group that counts more than it holds, and masses or nodules join tumors."""
    tied = {account for tie in ties for account in (tie.reference, tie.candidate)}
    members: dict[Group, set[Group]] = defaultdict(set)
    for tie in ties:
        members[tie.reference.root].add(tie.candidate.root)
        members[tie.candidate.root].add(tie.reference.root)

    def is_possible(tie: Tie, guest: Account) -> bool:
        host = other_of(tie, guest)
        if tie.likeness.naming is not Naming.OPEN or tie.likeness.is_other or not host.is_plural:
            return False
        if (most := host.root.count.max) is None:
            return likener.may_interpret(host.scope, guest.scope)
        return sum(root.count.min for root in members[host.root] | {guest.root}) <= most

    for guest in [account for account in ties_of if account not in tied]:
        possible = [tie for tie in ties_of[guest] if is_possible(tie, guest)]
        if best := max(possible, key=lambda tie: tie.likeness.evidence, default=None):
            members[other_of(best, guest).root].add(guest.root)
            yield best._replace(guest=guest)


def other_of(tie: Tie, account: Account) -> Account:
    return tie.candidate if account is tie.reference else tie.reference


def _fallback(account: Account, ties: list[Tie]) -> float:
    """What the account is worth without a partner of its own. If another can take it in, it has less to gain."""
    hosts = (tie for tie in ties if _can_host(tie) and (_has_room(tie, account) or not is_measured(account.scope)))
    lost = -_LOST if account.is_certain and not account.is_rest else 0
    return max((_HOSTED * tie.likeness.evidence for tie in hosts), default=lost)


def _gain(tie: Tie, fallbacks: dict[Account, float]) -> float:
    likeness, pair = tie.likeness, (tie.reference, tie.candidate)
    if likeness.naming is Naming.APART or _is_only_a_guess(tie):
        return 0
    gain = likeness.evidence - fallbacks[pair[0]] - fallbacks[pair[1]] + _SAME_COUNT * (pair[0].count == pair[1].count)
    gain += _SAME_COUNT / 2 * ((pair[0].is_plural == pair[1].is_plural) + (pair[0].is_rest == pair[1].is_rest))
    if is_measured(pair[0].scope) != is_measured(pair[1].scope):
        # A text may tell of one lesion twice. The telling without a size must not excuse a wrong one in the other.
        gain = max(gain - _DOUBT, gain / 10) if gain > 0 else gain
    if not likeness.is_other:  # a mass is hardly one of the other text's nodules
        return gain - _DOUBT * (likeness.naming is Naming.OPEN and pair[0].is_plural != pair[1].is_plural)
    # One conflict may be a slip. Lesions that differ in more ways, or have little else in common, are others.
    is_as_large = are_sized_alike(pair[0].scope, pair[1].scope)
    doubts = max(len(likeness.conflicts) - 1, 0) + (likeness.naming < (Naming.WIDER if is_as_large else Naming.ALIKE))
    doubts += not all(account.is_certain for account in pair)
    return gain - _DOUBT * doubts


def _can_host(tie: Tie) -> bool:
    is_unlike = tie.likeness.is_other or _is_only_a_guess(tie) or _is_out_of_scale(tie)
    return tie.likeness.naming >= Naming.WIDER and not is_unlike


def _is_out_of_scale(tie: Tie) -> bool:
    """ "Tiny lesions" do not take in a large one."""
    pair = tie.reference.scope, tie.candidate.scope
    return any(_SMALL in one.values and not one.size and _is_large(other) for one, other in (pair, pair[::-1]))


def _is_large(scope: Scope) -> bool:
    return Value("bulk", "large") in scope.values or (scope.size is not None and scope.size.low > _MAX_SMALL)


def _is_only_a_guess(tie: Tie) -> bool:
    """ "A neoplasm is not excluded" does not report a measured lesion of the other text."""
    pair = tie.reference, tie.candidate
    if tie.likeness.naming < Naming.ALIKE and any(_is_only_a_diagnosis(*both) for both in (pair, pair[::-1])):
        return True
    if any(_is_passing(one) and other.is_certain and other.is_plural for one, other in (pair, pair[::-1])):
        return True
    is_vague = (not (one.is_certain or one.scope.places or one.scope.size or one.group.whole) for one in pair)
    return any(is_vague) and any(is_measured(one.scope) and one.is_certain for one in pair)


def _is_passing(account: Account) -> bool:
    return account.root.is_incidental and not (account.scope.places or account.is_plural)


def _is_only_a_diagnosis(account: Account, other: Account) -> bool:
    """ "Known breast cancer" does not report a mass that the other text measures, or alone gives a place."""
    is_told_better = is_measured(other.scope) or bool(other.scope.places and not account.scope.places)
    is_passing = account.is_echo or (account.root.is_incidental and not account.scope.size)
    return is_passing and other.is_certain and is_told_better


def _has_room(tie: Tie, guest: Account) -> bool:
    return tie.likeness.naming >= Naming.WIDER and other_of(tie, guest).is_plural


def _hosted(guest: Account, ties: list[Tie], partners: dict[Account, Tie]) -> Tie | None:
    """The best tie to an account that has a partner already, or needs none."""

    def is_possible(tie: Tie) -> bool:
        likeness, own = tie.likeness, partners.get(other_of(tie, guest))
        if not likeness.conflicts:
            return _can_host(tie)
        # A group that is on the wrong side is so for each of its lesions.
        return _has_room(tie, guest) and own is not None and set(likeness.conflicts) <= set(own.likeness.conflicts)

    def merit(tie: Tie) -> tuple[bool, bool, float]:
        return not tie.likeness.conflicts, _has_room(tie, guest), tie.likeness.evidence

    best = max(filter(is_possible, ties), key=merit, default=None)
    return best and best._replace(guest=guest)
