"""Reads from a lesion graph how many lesions fall in a scope."""

from dataclasses import dataclass, field, replace

from numvte.engine.graph.fit import Fit, Fitter
from numvte.engine.graph.lesions import Group, LesionGraph
from numvte.engine.graph.scope import Place, Scope
from numvte.engine.logic.interval import ZERO, Interval

_MAX_DEPTH = 4


@dataclass(slots=True)
class Tally:
    count: Interval | None
    """None when the premise is silent on the scope."""
    shares: list[tuple[Group, Interval]] = field(default_factory=list)
    """The groups that give the count, each with how many of its lesions are in scope."""
    open_scope: bool = False
    """Whether some lesions may or may not be in scope."""
    rules: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)


def tally(graph: LesionGraph, scope: Scope, fitter: Fitter, likely: dict[Group, Scope] | None = None) -> Tally:
    """`likely` asks for the bolder reading, and gives the groups' scopes under it."""
    return _Counter(graph, scope, fitter, likely).run()


class _Counter:
    def __init__(self, graph: LesionGraph, scope: Scope, fitter: Fitter, likely: dict[Group, Scope] | None) -> None:
        self.likely = likely
        self.graph = graph
        self.scope = scope
        self.fitter = fitter
        self.result = Tally(None)
        self.roots = [root for root in graph.roots if not (root.component and scope.types == ("lesion",))]
        groups = self.roots + [part for root in self.roots for part in graph.parts(root)]
        self.is_named = any(fitter.has_type(group.scope, scope) for group in groups)

    def run(self) -> Tally:
        result = self.result
        counts = [self._share(root) for root in self.roots]
        total = sum(counts, ZERO)
        absence = self._absence()
        if absence and absence.scope.words and self.is_named:
            absence = None  # an unknown word may limit the denial to others than those that are shown
        if absence and not total.min:
            result.count, result.shares = ZERO, [(absence, ZERO)]
        elif total == ZERO and (other := self._near_absence()):
            result.doubts.append(f"could not tell whether the denial of {other.span.text!r} covers the claim")
        elif total != ZERO:
            result.count = total
            if absence:
                result.doubts.append(f"the premise both shows such lesions and denies them ({absence.span.text!r})")
        return result

    def _absence(self) -> Group | None:
        """The denial that covers the scope, if there is one."""
        if not self.graph.absences:
            return None
        fitter, scope = self.fitter, self.scope
        in_view = [group for group in self.graph.absences if not fitter.apart(scope, Scope(places=group.view))]
        denials = [(group, replace(group.scope, landmarks=(), words=())) for group in in_view]
        for absence, denied in denials:
            if fitter.covers(denied if scope.panels else replace(denied, panels=()), scope):
                return absence
        for absence, denied in () if scope.places else denials:
            if fitter.covers(replace(denied, places=(), panels=()), scope):
                self.result.doubts.append(f"{absence.span.text!r} is denied for one place only")
                return absence
        return None

    def _near_absence(self) -> Group | None:
        """A denial of this type that might reach the scope."""
        fitter, scope = self.fitter, self.scope
        alike = (group for group in self.graph.absences if fitter.has_type(scope, group.scope))
        return next((group for group in alike if not fitter.apart(scope, group.scope)), None)

    def _share(self, group: Group, depth: int = 0) -> Interval:
        """How many of a group's lesions are in scope. Its parts may tell more than the group itself."""
        kind = self._kind(group)
        own = self._within(group, group.count, kind)
        parts = self.graph.parts(group) if depth < _MAX_DEPTH else []
        if not parts or (own == group.count and kind is Fit.YES and own.min):
            return self._noted(group, own)
        noted = len(self.result.shares)
        shares = [self._share(part, depth + 1) for part in parts]
        in_parts = self.graph.count_of_parts(group)
        rest = group.count.without(in_parts)
        # To single out "one in the left lung" is to say that the others are not there.
        singled_out = any(share.min and not part.sample for part, share in zip(parts, shares, strict=True))
        if singled_out and self.likely is not None:
            shares = [share if share.min else ZERO for share in shares]
        rest_share = ZERO if singled_out else self._within(group, rest, kind).or_fewer()
        if group.count.below(in_parts):
            self.result.doubts.append(f"the premise divides {group.span.text!r} in more than one way")
        summed = sum(shares, rest_share)
        count = (summed.overlap(own) if own != ZERO else None) or summed
        if count != sum(shares, ZERO):
            del self.result.shares[noted:]
            return self._noted(group, count)
        return count

    def _noted(self, group: Group, share: Interval) -> Interval:
        if share != ZERO:
            self.result.shares.append((group, share))
        return share

    def _kind(self, group: Group) -> Fit:
        if self.fitter.has_type(group.scope, self.scope):
            return Fit.YES
        if self.graph.typed:
            # An annotated "tumor" may be a metastasis or a mass, but it is no cyst.
            ontology, known = self.fitter.ontology, self.fitter.nature(group.scope).types
            ours = [name for name in group.scope.types if not ontology.is_generic(name)]
            wanted = [name for name in self.scope.types if not ontology.is_generic(name) and name not in known]
            if any(own not in ontology.kinds(name) for own in ours for name in wanted):
                return Fit.NO
            if group.scope.types == ("lesion",) or (ours and wanted):
                return Fit.MAYBE
        if self.is_named:
            self.result.rules.append("scope.other_noun")
            return Fit.NO
        return Fit.MAYBE

    def _within(self, group: Group, count: Interval, kind: Fit) -> Interval:
        known, scope = group.scope, self.scope
        if self.likely is not None:
            known, scope = self.likely.get(group, known), self._without_detail(known)
            if self._lies_elsewhere(group.scope):
                return ZERO
        if kind is Fit.NO or (fit := min(kind, self.fitter.traits(known, scope))) is Fit.NO:
            return ZERO
        places = self.fitter.places(known, scope)
        self.result.open_scope |= max(places) is not Fit.NO and (fit is Fit.MAYBE or Fit.MAYBE in places)
        share = _spread(count, places)
        return share if fit is Fit.YES else share.or_fewer()

    def _without_detail(self, known: Scope) -> Scope:
        """The premise may have a name of its own for a position: the liver's hilum is the porta hepatis."""
        wholes = self.fitter.ontology.wholes
        finer = {whole for place in known.places for site in place.sites for whole in wholes(site) - {site}}
        has_position = any(place.positions for place in known.places)
        places = (replace(p, positions=()) if finer & {*p.sites} and not has_position else p for p in self.scope.places)
        return replace(self.scope, places=tuple(places))

    def _lies_elsewhere(self, known: Scope) -> bool:
        """Beside other lesions, one that is placed elsewhere is hardly in a site that only borders on its own."""
        sites = [site for place in known.places for site in place.sites[:1]]
        if len(self.roots) < 2 or not (sites or known.landmarks):
            return False
        if not sites:
            return self.fitter.apart(Scope(places=tuple(Place((site,)) for site in known.landmarks)), self.scope)
        ontology, wanted = self.fitter.ontology, [site for place in self.scope.places for site in place.sites]
        is_placed = bool(wanted) and all(map(ontology.is_placed, sites + wanted))
        return is_placed and not any(ontology.related(site, other) for site in sites for other in wanted)


def _spread(count: Interval, places: list[Fit]) -> Interval:
    """The lesions in scope, of some that lie in several places: at least one in each, if there are enough."""
    inside, outside = places.count(Fit.YES), places.count(Fit.NO)
    if outside == len(places):
        return ZERO
    if inside == len(places):
        return count
    if count.max is not None and count.max < len(places):
        return Interval(min(inside, 1, count.min), count.max)
    return Interval(inside if count.min else 0, None if count.max is None else count.max - outside)
