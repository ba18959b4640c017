"""Turns an alignment into findings and errors, so that one mistake is one error."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from numvte.comparison import wording
from numvte.comparison.accounts import Account, accounts_of
from numvte.comparison.alignment import Tie, align, other_of
from numvte.comparison.bundles import Bundle, bundles_of
from numvte.comparison.leftovers import Leftovers
from numvte.comparison.likeness import Likener, Naming, course_of, is_measured
from numvte.comparison.results import AlignedFinding, Mismatch
from numvte.engine.graph.lesions import Group, LesionGraph
from numvte.engine.graph.ontology import Ontology
from numvte.engine.logic.interval import ZERO, Interval
from numvte.engine.reading.sentences import Text
from numvte.engine.text.units import Size
from numvte.results import Span

_REFERENCE, _CANDIDATE = 0, 1
_LOOK_BACK = 24


class Audit:
    """The findings that two graphs share, and the candidate's errors."""

    def __init__(self, graphs: Sequence[LesionGraph], texts: Sequence[Text], likener: Likener) -> None:
        self.findings: list[AlignedFinding] = []
        self.errors: list[Mismatch] = []
        self.repeats: list[tuple[int, Span]] = []
        """Lesions of either side that would be an error, were they not taken to repeat others of their own text."""
        self.excused: list[tuple[int, Span]] = []
        """Those that would be one, had the other text no unread words that may say the same."""
        self._likener, self._graphs = likener, graphs
        self._leftovers = [Leftovers(*pair, likener.fitter) for pair in zip(texts, graphs, strict=True)]
        references, candidates = map(accounts_of, graphs)
        for side, accounts in enumerate((references, candidates)):
            echoes = {root for root, earlier in self._with_earlier(side) if self._is_echo(root, earlier, side)}
            for account in accounts:
                account.is_echo = account.root in echoes
        ties = align(references, candidates, likener)
        tied = {account for tie in ties for account in (tie.reference, tie.candidate)}
        self._untied: dict[Group, list[Account]] = {}
        for account in references + candidates:
            if account not in tied and account.is_certain:
                self._untied.setdefault(account.root, []).append(account)
        for bundle in bundles_of(ties):
            self._enter(bundle)
        for side in (_REFERENCE, _CANDIDATE):
            self._enter_lost_roots(side)

    def _enter(self, bundle: Bundle) -> None:
        errors = list(_conflicts(map(self._without_excused, bundle.ties), self._likener.fitter.ontology))
        if all(error.kind != "change" for error in errors):
            errors += islice(self._denied_novelty(bundle), 1)
        totals = [self._total(roots, side) for side, roots in enumerate(bundle.sides)]
        is_miscounted = totals[0].overlap(totals[1]) is None
        strays = [error for side in (_REFERENCE, _CANDIDATE) for error in self._strays(bundle, side, is_miscounted)]
        for stray in strays:
            if stray.kind not in ("side", "size") or all(error.kind != stray.kind for error in errors):
                errors.append(stray)
        if is_miscounted and _is_solitary_for_both_sides(bundle):
            errors, strays = [error for error in errors if error.kind != "side"], []
        if is_miscounted and not strays:
            errors.append(wording.miscounted(bundle.sides, totals))
        elif not is_miscounted and (tie := _shared_out_wrongly(bundle)):
            pair = tie.reference, tie.candidate
            errors.append(wording.miscounted([[one.group] for one in pair], [one.count for one in pair]))
        elif not (errors or is_miscounted):
            self._note_repeats(bundle)
        self.errors += errors
        if errors or any(tie.reference.is_certain or tie.candidate.is_certain for tie in bundle.ties):
            credit = 0.5 ** sum(error.kind not in ("omitted", "invented") for error in errors)
            self.findings.append(AlignedFinding(_named(bundle.references), _named(bundle.candidates), credit))

    def _without_excused(self, tie: Tie) -> Tie:
        conflicts, pair = set(tie.likeness.conflicts), (tie.reference, tie.candidate)
        for side, (own, other) in enumerate((pair, pair[::-1]) if conflicts else ()):
            words = self._leftovers[1 - side]
            answered = {
                "size": words.has_size(other.root, own.scope.size),
                "site": words.has_place(other.root, own.scope),
            }
            if excused := {kind for kind in conflicts if answered.get(kind)}:
                conflicts -= excused
                self.excused.append((side, own.group.span))
        kept = tuple(kind for kind in tie.likeness.conflicts if kind in conflicts)
        return tie._replace(likeness=tie.likeness._replace(conflicts=kept))

    def _is_excused(self, account: Account, side: int, partners: Sequence[Group] = ()) -> bool:
        words = self._leftovers[1 - side]
        is_excused = words.may_report(account.scope) or any(words.has_place(root, account.scope) for root in partners)
        self.excused += [(side, account.group.span)] * is_excused
        return is_excused

    def _denied_novelty(self, bundle: Bundle) -> Iterator[Mismatch]:
        """One text calls a lesion new, and the other says only that none is."""
        for tie in bundle.ties:
            for side, (new, other) in enumerate(((tie.reference, tie.candidate), (tie.candidate, tie.reference))):
                if course_of(new.scope) != "new" or course_of(other.scope):
                    continue
                denial = self._denial(new, side)
                if denial and course_of(denial.scope) == "new":
                    yield wording.denied_novelty(new, denial.span, in_candidate=side == _CANDIDATE)

    def _strays(self, bundle: Bundle, side: int, is_miscounted: bool) -> Iterator[Mismatch]:
        """The errors of accounts that have no partner, though others of their root do."""
        seen = set()
        for stray in [account for root in bundle.sides[side] for account in self._untied.pop(root, ())]:
            near = self._nearest(stray, bundle, side)
            if stray.is_rest or stray.group.span in seen or (near and not near.likeness.conflicts):
                continue
            if self._is_excused(stray, side, bundle.sides[1 - side]):
                continue
            if near and stray.is_share and near.likeness.conflicts == ("side",):
                yield wording.one_sided(near, stray, self._likener.fitter.ontology)
            elif near and stray.group.whole and not is_miscounted and near.likeness.conflicts == ("size",):
                yield wording.conflicting("size", [near], self._likener.fitter.ontology)
            elif stray.is_share and self._likener.fitter.is_material(stray.scope):
                continue  # plaque is told of vessel by vessel, or all at once
            elif not (near and is_miscounted and self._is_counted_with(stray, near)):
                seen.add(stray.group.span)
                yield self._lost(stray, side)

    def _nearest(self, stray: Account, bundle: Bundle, side: int) -> Tie | None:
        others = dict.fromkeys(tie.reference if side == _CANDIDATE else tie.candidate for tie in bundle.ties)
        pairs = ((other, stray) if side == _CANDIDATE else (stray, other) for other in others)
        ties = (Tie(r, c, self._likener.likeness(r.scope, c.scope)) for r, c in pairs)
        return max((tie for tie in ties if tie.likeness.naming), key=lambda tie: tie.likeness.evidence, default=None)

    def _is_counted_with(self, stray: Account, near: Tie) -> bool:
        """Whether the other text counts the lesions of the stray's kind and place, and only has the number wrong."""
        whole = other_of(near, stray).root
        likeness = self._likener.likeness(stray.scope, whole.scope)
        is_numbered = whole.count.max != 1 or whole.wording != whole.span.text or stray.group.span == stray.root.span
        return is_numbered and {"site", "side"}.isdisjoint(likeness.conflicts)

    def _total(self, roots: Sequence[Group], side: int) -> Interval:
        """A lesion's own parts add nothing, and neither need a mention that may repeat another."""
        counted = _counted(roots)
        total = ZERO
        for number, root in enumerate(counted):
            if self._may_repeat(root, counted[:number], side):
                is_summary = root.count == total and total.is_exact and total.min > 1
                total += ZERO if is_summary else root.count.or_fewer()
            else:
                total += root.count.or_fewer() if root.is_incidental and not root.scope.size else root.count
        return total

    def _note_repeats(self, bundle: Bundle) -> None:
        sides = [_counted(roots) for roots in bundle.sides]
        ours, theirs = (sum((root.count for root in roots), ZERO) for roots in sides)
        if ours.overlap(theirs) is None:
            side = _CANDIDATE if ours.below(theirs) else _REFERENCE
            roots = sides[side]
            self.repeats += [(side, r.span) for n, r in enumerate(roots) if self._may_repeat(r, roots[:n], side)][:1]

    def _may_repeat(self, root: Group, earlier: Sequence[Group], side: int, naming: Naming = Naming.OPEN) -> bool:
        """Reports repeat themselves in other words, and the reader counts a mention anew when it is in doubt."""
        if self._graphs[side].typed or "graph.further" in root.rules:
            return False
        if sum((other.count for other in earlier), ZERO).below(root.count):
            return False
        others = (other for other in earlier[-_LOOK_BACK:] if _leaves_room(other, root.scope.size))
        likenesses = (self._likener.likeness(root.scope, other.scope) for other in others)
        return any(likeness.naming >= naming and not likeness.is_other for likeness in likenesses)

    def _with_earlier(self, side: int) -> Iterator[tuple[Group, list[Group]]]:
        roots = self._graphs[side].roots
        for number, root in enumerate(roots):
            yield root, [other for other in roots[max(number - _LOOK_BACK, 0) : number] if other.count.min]

    def _is_echo(self, root: Group, earlier: Sequence[Group], side: int) -> bool:
        is_diagnosis = not root.scope.size and "tumor" in self._likener.fitter.nature(root.scope).types
        return is_diagnosis and self._may_repeat(root, earlier, side)

    def _enter_lost_roots(self, side: int) -> None:
        for root, earlier in self._with_earlier(side):
            if root not in self._untied:
                continue
            is_echo = self._untied[root][0].is_echo and root.count.min == 1
            if is_echo or (not is_measured(root.scope) and self._may_repeat(root, earlier, side, Naming.ALIKE)):
                self.repeats.append((side, root.span))
            elif not self._is_excused(account := Account(root, root, root.count, root.scope), side):
                self.errors.append(self._lost(account, side))

    def _lost(self, account: Account, side: int) -> Mismatch:
        denial = self._denial(account, side)
        return wording.lost(account, denial.span if denial else None, is_invented=side == _CANDIDATE)

    def _denial(self, account: Account, side: int) -> Group | None:
        """Where the other text denies such lesions."""
        covers, absences = self._likener.fitter.covers, self._graphs[1 - side].absences
        return next((no for no in absences if covers(replace(no.scope, words=()), account.scope)), None)


def _is_counted_as_one(group: Group) -> bool:
    has_own_words = group.whole is None or group.whole.span != group.span
    return group.count.max == 1 and has_own_words and group.wording != group.span.text


def _is_solitary_for_both_sides(bundle: Bundle) -> bool:
    """ "A solitary nodule" for the nodules of both lungs has the number wrong, and not the side."""
    if len(bundle.references) > 1 or len(bundle.candidates) > 1:
        return False
    roots = bundle.references + bundle.candidates
    is_solitary = any(map(_is_counted_as_one, roots))
    return is_solitary and any({"left", "right"} <= {place.side for place in root.scope.places} for root in roots)


def _counted(roots: Sequence[Group]) -> Sequence[Group]:
    return [root for root in roots if not root.component] or roots


def _conflicts(ties: Iterable[Tie], ontology: Ontology) -> Iterator[Mismatch]:
    """What is said wrongly of a group is one error, however many of its lesions it is wrong of."""
    mistakes: dict[tuple[object, ...], list[Tie]] = {}
    for tie in sorted(ties, key=_is_roughly_sized):
        for kind in tie.likeness.conflicts:
            key: tuple[object, ...] = (kind,)
            if kind == "size":  # a wrong size for the largest makes the bound on the others wrong too
                implied = (other for other in mistakes if other[0] == kind and _is_roughly_sized(tie))
                key = next(implied, (kind, tie.reference.scope.size, tie.candidate.scope.size))
            mistakes.setdefault(key, []).append(tie)
    return (wording.conflicting(str(key[0]), some, ontology) for key, some in mistakes.items())


def _leaves_room(group: Group, size: Size | None) -> bool:
    """Whether some of its lesions may be of the size."""
    if size is None:
        return True
    sizes = ([piece.scope.size for piece in division.pieces] for division in group.divisions)
    return all(any(own is None or not own.conflicts(size) for own in some) for some in sizes)


def _is_roughly_sized(tie: Tie) -> bool:
    return not (is_measured(tie.reference.scope) and is_measured(tie.candidate.scope))


def _shared_out_wrongly(bundle: Bundle) -> Tie | None:
    """The totals may agree though the parts do not: four and one, against three and two."""
    hosts = {other_of(tie, tie.guest) for tie in bundle.ties if tie.guest}
    for tie in bundle.ties:
        pair = tie.reference, tie.candidate
        are_counted = all(one.count.is_exact and one.is_plural and not one.is_rest for one in pair)
        are_counted |= is_measured(pair[0].scope) and any(
            _is_counted_as_one(one.group) and other.count.min > 1 and not other.is_rest
            for one, other in (pair, pair[::-1])
        )
        if are_counted and not tie.guest and hosts.isdisjoint(pair) and pair[0].count != pair[1].count:
            return tie
    return None


def _named(roots: Iterable[Group]) -> tuple[Span, ...]:
    groups = (group for root in roots for group in root.walk())
    return wording.in_order(one.span for group in groups for one in (group, *group.repeats))
