"""Tells the sites that say what was imaged ("chest CT", "MRI of the left knee") from those that place a lesion."""

from numvte.engine.graph.scope import Place
from numvte.engine.mentions.places import PLACE_ROLES, PlaceReader, noun_after
from numvte.engine.text.units import VIEW_ROLES, Unit, at

_WITHIN_NAME = VIEW_ROLES | {"adjective", "aside", "panel"}
_BEFORE_PLACE = ("aside", "panel", "determiner", "adjective")
_MAX_NAME = 8


def take_field_of_view(units: list[Unit], reader: PlaceReader) -> list[Place]:
    """The places that a clause's images cover. Their units get the role `view`, so that no lesion takes them."""
    view: list[Place] = []
    implied: list[Place] = []
    for index, unit in enumerate(units):
        if unit.role not in VIEW_ROLES:
            continue
        if isinstance(site := unit.attribute("site"), str):
            implied = [Place((site,))]
        if at(units, index + 1).role in VIEW_ROLES:
            continue
        if unit.role != "technique" and (first := _modifiers_start(units, index)) is not None:
            view = reader.of_modifiers(units[first:index]) or view
            _hide(units[first:index])
        if (first := _complement_start(units, index)) is not None:
            run = reader.read(units, first, len(units))
            if noun_after(units, run.stop).role not in ("lesion", "finding"):
                # A slice at the level of the kidneys shows much besides the kidneys.
                is_level = any(other.is_a("preposition", "in") for other in units[index:first])
                view = view if is_level else run.places or view
                _hide(units[first : run.stop])
    if implied and len(view) == 1 and not view[0].sites:
        return [view[0].joined(implied[0])]
    return view or implied


def _modifiers_start(units: list[Unit], index: int) -> int | None:
    first = None
    for position in range(index - 1, max(index - _MAX_NAME, -1), -1):
        unit = units[position]
        if unit.role in PLACE_ROLES:
            first = position
        elif unit.role not in _WITHIN_NAME and not (first == position + 1 and unit.is_a("link", "slash")):
            break
    return first


def _complement_start(units: list[Unit], index: int) -> int | None:
    """Where the place starts in "CT abdomen" or "scan obtained through the upper chest"."""
    is_technique, linked = units[index].role == "technique", False
    for position in range(index + 1, min(index + _MAX_NAME, len(units))):
        unit = units[position]
        if unit.role in PLACE_ROLES:
            return position if linked or not is_technique else None
        if unit.is_a("preposition", "of") or (unit.is_a("preposition", "in") and _may_be_view(units, index)):
            linked = True
        elif not (unit.role in _BEFORE_PLACE or unit.is_a("verb", "other") or unit.is_a("count", "both")):
            return None
    return None


def _may_be_view(units: list[Unit], index: int) -> bool:
    """After "seen on CT", "in the liver" places the lesion; at the start of a clause it says what was imaged."""
    return not any(unit.role == "lesion" for unit in units[max(index - 2 * _MAX_NAME, 0) : index])


def _hide(units: list[Unit]) -> None:
    for unit in units:
        if unit.role in PLACE_ROLES:
            unit.role = "view"
