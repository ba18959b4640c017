"""Draws a scene as SVG, with what was counted marked."""

from collections.abc import Collection

from numvte.nlvr.scene import BOX_SIDE, Box, Scene, Shape

_MARGIN, _GAP, _CAPTION = 6, 22, 14
_ZOOM = 1.7
_FILLS = {"black": "#000", "blue": "#0099ff", "yellow": "#ff0"}
_GROUND, _MARK = "#d3d3d3", "#e0006c"


def draw_scene(scene: Scene, counted: Collection[str]) -> str:
    """`counted` names the boxes and shapes to outline. Every shape shows its number, as the trace gives it."""
    width = len(scene) * (BOX_SIDE + _GAP) - _GAP + 2 * _MARGIN
    height = BOX_SIDE + _CAPTION + 2 * _MARGIN
    boxes = "".join(_box(box, _MARGIN + place * (BOX_SIDE + _GAP), counted) for place, box in enumerate(scene))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width * _ZOOM:.0f}" '
        f'style="max-width:100%" font-family="sans-serif" font-size="6.5" text-anchor="middle" role="img" '
        f'aria-label="Three boxes of shapes. Counted: {", ".join(counted) or "nothing"}.">{boxes}</svg>'
    )


def _box(box: Box, left: int, counted: Collection[str]) -> str:
    # The outlines come last, so that no neighbour covers one.
    outlines = [_outline(s.name, s.left, s.top, s.side, 0.8) for s in box.shapes if s.name in counted]
    if box.name in counted:
        outlines.append(_outline(box.name, 0, 0, BOX_SIDE, 4))
    return (
        f'<g transform="translate({left} {_MARGIN})"><rect width="{BOX_SIDE}" height="{BOX_SIDE}" fill="{_GROUND}"/>'
        f"{''.join(map(_shape, box.shapes))}{''.join(outlines)}"
        f'<text x="{BOX_SIDE // 2}" y="{BOX_SIDE + _CAPTION + 1}" font-size="9" fill="currentColor">{box.name}</text>'
        "</g>"
    )


def _shape(shape: Shape) -> str:
    x, y, side = shape.left + shape.side // 2, shape.top + shape.side // 2, shape.side
    figure = {
        "circle": f'circle cx="{x}" cy="{y}" r="{side // 2}"',
        "square": f'rect x="{shape.left}" y="{shape.top}" width="{side}" height="{side}"',
        "triangle": f'path d="M{x} {shape.top}L{shape.right} {shape.bottom}H{shape.left}z"',
    }[shape.kind]
    ink = "#fff" if shape.color == "black" else "#000"
    baseline = y + 2.3 + (side / 5 if shape.kind == "triangle" else 0)
    return (
        f'<g><title>{shape.name}: {shape}</title><{figure} fill="{_FILLS[shape.color]}"/>'
        f'<text x="{x}" y="{baseline:g}" fill="{ink}">{shape.name[1:]}</text></g>'
    )


def _outline(name: str, left: int, top: int, side: int, room: float) -> str:
    return (
        f'<rect data-counted="{name}" x="{left - room:g}" y="{top - room:g}" width="{side + 2 * room:g}" '
        f'height="{side + 2 * room:g}" rx="2" fill="none" stroke="{_MARK}" stroke-width="1.6"/>'
    )
