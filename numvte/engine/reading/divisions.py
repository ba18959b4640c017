"""Divides groups into parts, and works out what that says of the lesions that are left."""

import math
from dataclasses import replace

from numvte.engine.graph.fit import Fitter, opposite_bound
from numvte.engine.graph.lesions import Division, Group
from numvte.engine.graph.scope import ANY_LESION, Scope, Value, merged, refined
from numvte.engine.logic.interval import ONE, SOME, UNKNOWN, Interval
from numvte.engine.reading.phrases import Phrase
from numvte.engine.text.units import JUST_OVER, Size

LARGEST, SMALLEST = Value("rank", "largest"), Value("rank", "smallest")
_MAX_DIVISIONS = 8


class Divider:
    def __init__(self, fitter: Fitter) -> None:
        self._fitter = fitter
        self._marks: dict[Group, Scope] = {}
        """For a part that holds all the lesions of some kind, that kind."""
        self._phrases: dict[Division, Phrase] = {}

    def add(self, part: Group, whole: Group, phrase: Phrase, *, is_sample: bool, is_listed: bool) -> None:
        """A sample says nothing of the rest. `is_listed` says that the parts so far are all that there is."""
        division, part.whole = whole.divisions[-1] if whole.divisions else None, whole
        is_rest = phrase.further and phrase.plural and not phrase.number
        if division is None or not self._joins(
            division, part, whole, phrase, is_sample and "member" not in phrase.marks
        ):
            if len(whole.divisions) >= _MAX_DIVISIONS:
                return
            whole.divisions.append(division := Division([]))
        if is_rest:
            part.count = whole.count.without(division.taken).overlap(SOME) or part.count
        division.parts.append(part)
        self._phrases[division] = phrase
        whole.count = whole.count.overlap(division.taken.or_more()) or whole.count
        if whole.count.max is None and (is_listed or (phrase.further and phrase.definite and not phrase.rank)):
            whole.count = division.taken
        mark = replace(
            part.scope,
            panels=(),
            landmarks=phrase.own.landmarks + phrase.said.landmarks,
            words=(),
            size=part.scope.size if part.scope.size and part.scope.size.is_bound else None,
        )
        is_distinct = replace(mark, types=ANY_LESION) != Scope() or not self._fitter.has_type(whole.scope, mark)
        if is_distinct and not is_sample and not (phrase.unread and phrase.unread[0].operator == "event"):
            self._marks[part] = mark

    def _joins(self, division: Division, part: Group, whole: Group, phrase: Phrase, is_sample: bool) -> bool:
        """Parts that are listed together share no lesion. Another sentence may divide the whole by another trait."""
        left, last = whole.count.without(division.taken), self._phrases.get(division)
        if last is None or (left.max is not None and left.max < (1 if phrase.further else part.count.min)):
            return False
        if phrase.further:
            return True
        other = division.parts[-1].scope
        if is_sample or LARGEST in other.values:
            return False
        return last.sentence == phrase.sentence or bool(other.places) == bool(part.scope.places)

    def gather(self, whole: Group, members: list[Group], phrase: Phrase) -> None:
        whole.divisions.append(division := Division(members))
        self._phrases[division] = phrase

    def by_phrase(self, group: Group, phrase: Phrase) -> None:
        """The parts that a phrase gives by itself, with a count for each place or a size for each lesion."""
        scope, sizes = group.scope, phrase.own.sizes or phrase.said.sizes
        if counts := phrase.count_by_place(scope.places):
            self._split(
                group, [(n, Scope(scope.types, (place,))) for place, n in zip(scope.places, counts, strict=True)]
            )
        if group.count.max != 1:
            self._by_grade(group, phrase.own.values + phrase.said.values)
        if len(sizes) > 1 and len(sizes) in group.count.or_fewer() and group.count.max != 1:
            places = scope.places if len(scope.places) == len(sizes) == group.count.max else ()
            self._split(
                group, [(ONE, Scope(scope.types, places[n : n + 1], size=size)) for n, size in enumerate(sizes)]
            )
            group.count = group.count.overlap(Interval(len(sizes), None)) or group.count
        elif (
            scope.size
            and scope.size.is_bound
            and 0 < scope.size.low < scope.size.high < math.inf
            and group.count.min > 1
        ):
            ends = (Size(end, end) for end in (scope.size.low, scope.size.high))  # a range is reached at both ends
            self._split(group, [(ONE, Scope(scope.types, size=end)) for end in ends])

    def _by_grade(self, group: Group, values: tuple[Value, ...]) -> None:
        """Lesions that are "grade 1, 2 and 4" have one of those grades each."""
        grades = listed_grades(values)
        if grades and len(grades) in group.count.or_fewer():
            count, scope = ONE if len(grades) == group.count.max else SOME, group.scope
            group.scope = replace(scope, values=tuple(value for value in scope.values if value not in grades))
            self._split(group, [(count, Scope(scope.types, values=(grade,))) for grade in grades])

    def _split(self, group: Group, parts: list[tuple[Interval, Scope]]) -> None:
        groups = [Group(count, scope, group.span, str(count), group.rules, whole=group) for count, scope in parts]
        group.divisions.append(Division(groups))

    def complete(self, whole: Group) -> None:
        """Each part has what its whole has, and the rest lacks what singled the parts out."""
        scope = whole.scope
        is_spread = 1 < len(scope.places) in whole.count.or_fewer() and len(whole.divisions) < _MAX_DIVISIONS
        for division in whole.divisions:
            for part in division.parts:
                scope = whole.scope = _bounded_by(part, scope)
        for division in whole.divisions:
            rest = whole.count.without(division.taken)
            if rest.max != 0 and not self._is_exhaustive(division):
                division.rest = Group(rest, _below_rank(scope, division), whole.span, "the rest", whole=whole)
            for part in division.parts:
                part.scope = as_part(part.scope, scope, self._fitter)
            for piece in division.pieces:
                for other in division.parts:
                    if other is not piece and other in self._marks:
                        self._set_apart(piece, self._marks[other])
            for part in division.parts:
                self.complete(part)
        if is_spread and whole.count.min:
            count = SOME if whole.count.min >= len(scope.places) or whole.count.max is None else UNKNOWN
            parts = [
                replace(whole, count=count, scope=replace(scope, places=(place,)), divisions=[], whole=whole)
                for place in scope.places
            ]
            whole.divisions.append(Division(parts))

    def _is_exhaustive(self, division: Division) -> bool:
        last = self._phrases.get(division)
        return last.further and last.definite and last.plural if last else division.taken.max is None

    def _set_apart(self, piece: Group, mark: Scope) -> None:
        """In "ten nodules, two of them calcified", the other eight are not calcified."""
        scope, stated = (
            piece.scope,
            [bool(x) for x in (mark.places, mark.descriptors, mark.lacks, mark.size, mark.values, mark.landmarks)],
        )
        if self._fitter.covers(mark, scope):
            return
        piece.unlike += (mark,)
        if sum(stated) != 1 or not self._fitter.has_type(scope, mark):
            return
        if mark.places:
            piece.scope = replace(scope, outside=scope.outside + mark.places)
        elif len(mark.descriptors) == 1:
            piece.scope = replace(scope, lacks=merged(scope.lacks, mark.descriptors))
        elif len(mark.lacks) == 1:
            piece.scope = replace(scope, descriptors=merged(scope.descriptors, mark.lacks))
        elif mark.size and (opposite := opposite_bound(mark.size)):
            piece.scope = scope.merged(Scope(size=opposite))


def listed_grades(values: tuple[Value, ...]) -> list[Value]:
    """The figures that are given on one scale, if there are several."""
    graded = [value for value in values if value.number]
    grades = [value for value in graded if value.axis == graded[0].axis]
    return grades if len(set(grades)) > 1 else []


def as_part(scope: Scope, whole: Scope, fitter: Fitter) -> Scope:
    """A part has whatever its whole has."""
    fitting = tuple(place for place in whole.places if not fitter.apart(scope, Scope(places=(place,))))
    if fitter.unrelated(scope.places, whole.places):
        places = scope.places
    elif len(fitting) == 1:
        places = refined(fitting, scope.places)
    else:
        places = fitter.ontology.within_organ(scope.places, whole.places) or whole.places
    both = replace(whole, places=(), panels=(), size=None, values=()).merged(scope)
    values = tuple(
        value for value in whole.values if value.axis != "rank" and all(value.axis != own.axis for own in scope.values)
    )
    size = both.size or whole.size
    return replace(both, places=places, panels=scope.panels or whole.panels, size=size, values=both.values + values)


def _bounded_by(part: Group, whole: Scope) -> Scope:
    """ "The largest measures 9 mm" bounds them all."""
    size, values = part.scope.size, part.scope.values
    if size is None or not (LARGEST in values or SMALLEST in values):
        return whole
    bound = Size(0, size.high, is_bound=True) if LARGEST in values else Size(size.low, math.inf, is_bound=True)
    return whole.merged(Scope(size=bound))


def _below_rank(whole: Scope, division: Division) -> Scope:
    size = whole.size
    if size and size.is_bound and any(LARGEST in part.scope.values and part.scope.size for part in division.parts):
        return replace(whole, size=replace(size, high=size.high - JUST_OVER))
    return whole
