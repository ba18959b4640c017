"""An NLVR scene: three boxes of shapes, as `structured_rep` gives them."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from numvte.errors import InputError

BOX_NAMES = "ABC"
BOX_SIDE = 100
MAX_SHAPES = 8
_KINDS = {"circle": "circle", "square": "square", "triangle": "triangle"}
_COLORS = {"black": "black", "#0099ff": "blue", "blue": "blue", "yellow": "yellow"}
_SIZES = {10: "small", 20: "medium", 30: "large"}


@dataclass(frozen=True, slots=True)
class Shape:
    name: str
    """Its box's letter and its place in that box's list: "B2"."""
    kind: str
    color: str
    left: int
    top: int
    """The corner of its bounding square. As in an image, y grows downward."""
    side: int

    @property
    def box(self) -> str:
        return self.name[0]

    @property
    def right(self) -> int:
        return self.left + self.side

    @property
    def bottom(self) -> int:
        return self.top + self.side

    @property
    def size(self) -> str:
        return _SIZES[self.side]

    def __str__(self) -> str:
        return f"{self.size} {self.color} {self.kind}"


@dataclass(frozen=True, slots=True)
class Box:
    name: str
    shapes: tuple[Shape, ...]


Scene = tuple[Box, ...]


def read_scene(structured_rep: object) -> Scene:
    """Validate a `structured_rep`, or the JSON text of one, as a table's cell holds it."""
    if isinstance(structured_rep, str):
        try:
            structured_rep = json.loads(structured_rep)
        except (ValueError, RecursionError) as error:
            raise InputError(f"the scene is text, but not JSON ({error})") from error
    if not isinstance(structured_rep, list | tuple) or len(structured_rep) != len(BOX_NAMES):
        raise InputError("a scene must be a list of three boxes, each a list of shapes")
    return tuple(map(_box, BOX_NAMES, structured_rep))


def _box(name: str, shapes: object) -> Box:
    if not isinstance(shapes, list | tuple) or len(shapes) > MAX_SHAPES:
        raise InputError(f"box {name} must be a list of at most {MAX_SHAPES} shapes")
    return Box(name, tuple(_shape(f"{name}{place}", shape) for place, shape in enumerate(shapes, 1)))


def _shape(name: str, fields: object) -> Shape:
    if not isinstance(fields, Mapping):
        raise InputError(f"shape {name} must be an object with x_loc, y_loc, type, color and size")
    side = _number(name, fields, "size", tuple(_SIZES), "10, 20 or 30")
    room = range(BOX_SIDE - side + 1)
    left, top = (_number(name, fields, key, room, f"a whole number from 0 to {room[-1]}") for key in ("x_loc", "y_loc"))
    return Shape(name, _word(name, fields, "type", _KINDS), _word(name, fields, "color", _COLORS), left, top, side)


def _number(name: str, fields: Mapping[str, Any], key: str, allowed: Sequence[int], wanted: str) -> int:
    value = _field(name, fields, key)
    number = int(value) if isinstance(value, str) and value.strip().isdecimal() and len(value) < 9 else value
    if isinstance(number, bool) or number not in allowed:
        raise InputError(f"the {key} of shape {name} must be {wanted}, not {value!r:.40}")
    return int(number)


def _word(name: str, fields: Mapping[str, Any], key: str, allowed: Mapping[str, str]) -> str:
    value = _field(name, fields, key)
    if not isinstance(value, str) or value.strip().lower() not in allowed:
        raise InputError(f"the {key} of shape {name} must be one of {', '.join(allowed)}, not {value!r:.40}")
    return allowed[value.strip().lower()]


def _field(name: str, fields: Mapping[str, Any], key: str) -> Any:
    if key not in fields:
        raise InputError(f"shape {name} has no {key}")
    return fields[key]
