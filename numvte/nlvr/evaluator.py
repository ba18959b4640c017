"""Evaluates a logical form on a scene. Every count goes through the comparator that lesions use."""

from collections.abc import Hashable, Sequence
from itertools import combinations, product
from typing import Any

from numvte.engine.logic import Interval, Label, Policy, compare, label_for
from numvte.engine.syntax.forms import Form
from numvte.nlvr.forms import type_of
from numvte.nlvr.geometry import PROPERTIES, RELATIONS, TRAITS, depth, is_between, level
from numvte.nlvr.results import Step
from numvte.nlvr.scene import Box, Scene, Shape

Thing = Shape | Box


def evaluate(form: Form, scene: Scene) -> tuple[bool, tuple[Step, ...]]:
    """Whether a form of type Truth holds, and the counts that decide it."""
    scope = _Scope(scene, None)
    return scope.holds(form), tuple(scope.steps)


class _Scope:
    """The whole scene or, under `where`, one of its boxes."""

    def __init__(self, scene: Scene, box: Box | None) -> None:
        self.scene, self.box = scene, box
        self.boxes = (box,) if box else scene
        self.steps: list[Step] = []
        self._homes = {box.name: box for box in scene}
        self._shapes = [shape for box in self.boxes for shape in box.shapes]
        self._inner: list[Step] = []

    def holds(self, form: Form) -> bool:
        if form.name in ("and", "or", "not"):
            # Every part is evaluated, so that the trace is whole.
            parts = [self.holds(part) for part in form.arguments]
            return not parts[0] if form.name == "not" else (all if form.name == "and" else any)(parts)
        claim, found, counted = self._tally(form)
        relation = compare(Interval.exactly(found), claim)
        # A scene is fully known, so a larger number is as false as a smaller one.
        holds = label_for(relation, Policy.CLOSED) is Label.ENTAILMENT
        names = tuple(thing.name for thing in counted)
        box = self.box.name if self.box else None
        self.steps.append(Step(str(form), box, claim, found, names, relation, holds, tuple(self._inner)))
        self._inner = []
        return holds

    def _tally(self, form: Form) -> tuple[Interval, int, Sequence[Thing]]:
        """The count that a form claims, the number found, and the things behind that number."""
        first, last = form.arguments[0], form.arguments[-1]
        things = self._things(last)
        if form.name == "all":
            whole = self._things(first)
            things = [thing for thing in whole if thing in things]
            return Interval.exactly(max(len(whole), 1)), len(things), things
        if form.name == "mutual":
            largest = self._groups(first, things)[0]
            return Interval.exactly(max(len(things), 1)), len(largest), largest
        if form.name == "even":
            return Interval.exactly(len(things) + len(things) % 2), len(things), things
        if form.name == "more":
            larger = self._things(first)
            return Interval(len(things) + 1, None), len(larger), larger
        claim = _interval(first)
        if form.name == "kinds":
            return claim, len({self._value(form.arguments[1], thing) for thing in things}), things
        if form.name == "group":
            groups = self._groups(form.arguments[1], things)
            # "No two alike" and "at most two alike" speak of the largest group; other counts of any.
            things = next((group for group in groups if claim.min and len(group) in claim), groups[0])
        return claim, len(things), things

    def _things(self, form: Form) -> list[Any]:
        everything: Sequence[Thing] = self.boxes if type_of(form) == "Boxes" else self._shapes
        if form.name in ("and", "or", "not"):
            parts = [self._things(part) for part in form.arguments]
            if form.name == "not":
                return [thing for thing in everything if thing not in parts[0]]
            test = all if form.name == "and" else any
            return [thing for thing in everything if test(thing in part for part in parts)]
        return self._chosen_boxes(form) if everything is self.boxes else self._chosen_shapes(form)

    def _chosen_boxes(self, form: Form) -> list[Box]:
        if form.name == "box":
            return list(self.boxes)
        if form.name == "where":
            scopes = {box: _Scope(self.scene, box) for box in self.boxes}
            chosen = [box for box, scope in scopes.items() if scope.holds(form.arguments[0])]
            self._inner += [step for scope in scopes.values() for step in scope.steps]
            return chosen
        numbers = {box: len(_Scope(self.scene, box)._things(form.arguments[0])) for box in self.scene}
        extreme = (min if form.name == "fewest" else max)(numbers.values())
        return [box for box in self.boxes if numbers[box] == extreme]

    def _chosen_shapes(self, form: Form) -> list[Shape]:
        shapes, homes = self._shapes, self._homes
        if form.name in PROPERTIES:
            return [shape for shape in shapes if PROPERTIES[form.name](shape, homes[shape.box])]
        first = form.arguments[0]
        if form.name in ("level", "depth"):
            place = level if form.name == "level" else depth
            return [shape for shape in shapes if place(shape, homes[shape.box]) in _interval(first)]
        if form.name == "inside":
            return [shape for box in self._things(first) for shape in box.shapes]
        others = self._things(form.arguments[2])
        if form.name == "related":
            wanted = _interval(form.arguments[1])
            return [shape for shape in shapes if sum(self._related(first, shape, o) for o in others) in wanted]
        pairs = [pair for pair in product(self._things(form.arguments[1]), others) if self._related(first, *pair)]
        return [shape for shape in shapes if any(is_between(shape, *pair) for pair in pairs)]

    def _related(self, relation: Form, one: Any, other: Any) -> bool:
        name, parts = relation.name, relation.arguments
        if one is other:
            return False
        if name in ("and", "or"):
            return (all if name == "and" else any)(self._related(part, one, other) for part in parts)
        if name == "not":
            return not self._related(parts[0], one, other)
        if name == "inverse":
            return self._related(parts[0], other, one)
        if name == "same":
            value = self._value(parts[0], one)
            # Two towers that lack a third block do not have the same one.
            return value != frozenset() and value == self._value(parts[0], other)
        return one.box == other.box and RELATIONS[name](one, other, self._homes[one.box])

    def _value(self, trait: Form, thing: Thing) -> Hashable:
        if isinstance(thing, Shape):
            return TRAITS[trait.name](thing, self._homes[thing.box])
        shapes = _Scope(self.scene, thing)._things(trait.arguments[-1])
        return len(shapes) if trait.name == "number" else frozenset(self._value(trait.arguments[0], s) for s in shapes)

    def _groups(self, relation: Form, things: list[Thing]) -> list[list[Thing]]:
        """The groups in which every two things are related and that no thing could join, the largest first."""
        import networkx

        graph: networkx.Graph[int] = networkx.empty_graph(len(things))
        graph.add_edges_from(
            (one, other)
            for one, other in combinations(range(len(things)), 2)
            if self._related(relation, things[one], things[other])
            or self._related(relation, things[other], things[one])
        )
        groups = sorted(map(sorted, networkx.find_cliques(graph)), key=lambda group: (-len(group), group))
        return [[things[place] for place in group] for group in groups] or [[]]


def _interval(form: Form) -> Interval:
    assert form.interval, "the types guarantee a count"
    return form.interval
