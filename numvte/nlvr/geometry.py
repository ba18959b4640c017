"""What the constants of the logical form mean: properties of a shape, and relations between two."""

from collections.abc import Callable, Hashable

from numvte.nlvr.scene import BOX_SIDE, Box, Shape

# Distances are in the scene's units, of which a box has 100 a side.
_TOUCHING = 2
"""Two shapes never meet, and look as if they did up to this gap."""
_CORNER = 1
"""A shape is seen to be in a corner even when it stops this short of a wall."""
_NEARLY = 5

Property = Callable[[Shape, Box], bool]


def _gaps(shape: Shape) -> dict[str, int]:
    return {"left": shape.left, "right": BOX_SIDE - shape.right, "roof": shape.top, "floor": BOX_SIDE - shape.bottom}


def _wall_gap(shape: Shape, part: str) -> int:
    gaps = _gaps(shape)
    if part == "corner":
        return max(min(gaps["left"], gaps["right"]) - _CORNER, min(gaps["roof"], gaps["floor"]) - _CORNER, 0)
    return min(gaps.values()) if part == "wall" else gaps[part]


def _at(part: str) -> Property:
    return lambda shape, box: _wall_gap(shape, part) == 0


def _near(part: str) -> Property:
    return lambda shape, box: 0 < _wall_gap(shape, part) <= _NEARLY


def _has(trait: str, value: str) -> Property:
    return lambda shape, box: TRAITS[trait](shape, box) == value


def level(shape: Shape, box: Box) -> int:
    """The shape's place from the bottom of its box, from 1."""
    return 1 + sum(other.bottom > shape.bottom for other in box.shapes)


def depth(shape: Shape, box: Box) -> int:
    """The shape's place from the top of its box, from 1."""
    return 1 + sum(other.top < shape.top for other in box.shapes)


def _gap(one: Shape, other: Shape) -> int:
    return max(one.left - other.right, other.left - one.right, one.top - other.bottom, other.top - one.bottom)


def _above(one: Shape, other: Shape) -> bool:
    return one.top < other.top and one.bottom < other.bottom


def _in_line(one: Shape, other: Shape) -> bool:
    return one.left < other.right and other.left < one.right


def _over(one: Shape, other: Shape, box: Box) -> bool:
    between = (shape for shape in box.shapes if _above(one, shape) and _above(shape, other))
    stacked = (shape for shape in between if _in_line(shape, one) and _in_line(shape, other))
    return _above(one, other) and all(shape.color in (one.color, other.color) for shape in stacked)


def _on(one: Shape, other: Shape) -> bool:
    return _above(one, other) and _in_line(one, other) and other.top - one.bottom <= _NEARLY


TRAITS: dict[str, Callable[[Shape, Box], Hashable]] = {
    "color": lambda shape, box: shape.color,
    "shape": lambda shape, box: shape.kind,
    "size": lambda shape, box: shape.size,
    "position": level,
    "home": lambda shape, box: box.name,
}

PROPERTIES: dict[str, Property] = {
    "item": lambda shape, box: True,
    **{color: _has("color", color) for color in ("black", "blue", "yellow")},
    **{kind: _has("shape", kind) for kind in ("circle", "square", "triangle")},
    **{size: _has("size", size) for size in ("small", "medium", "large")},
    "top": lambda shape, box: depth(shape, box) == 1,
    "base": lambda shape, box: level(shape, box) == 1,
    "middle": lambda shape, box: depth(shape, box) > 1 and level(shape, box) > 1,
    **{f"at_{part}": _at(part) for part in ("wall", "corner", "left", "right", "roof", "floor")},
    **{f"near_{part}": _near(part) for part in ("wall", "corner", "left", "right", "roof", "floor")},
}

# These hold only between two shapes of one box.
RELATIONS: dict[str, Callable[[Shape, Shape, Box], bool]] = {
    "above": lambda one, other, box: _above(one, other),
    "below": lambda one, other, box: _above(other, one),
    "over": _over,
    "under": lambda one, other, box: _over(other, one, box),
    "on": lambda one, other, box: _on(one, other),
    "next": lambda one, other, box: _on(one, other) or _on(other, one),
    "left_of": lambda one, other, box: one.right <= other.left,
    "right_of": lambda one, other, box: other.right <= one.left,
    "touches": lambda one, other, box: _gap(one, other) <= _TOUCHING,
    "near": lambda one, other, box: _gap(one, other) <= 2 * _NEARLY,
    "any": lambda one, other, box: True,
}


def is_between(shape: Shape, one: Shape, other: Shape) -> bool:
    in_order = (_above(one, shape) and _above(shape, other)) or (_above(other, shape) and _above(shape, one))
    return in_order and shape.box == one.box == other.box
