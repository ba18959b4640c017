"""What a mask's values and a detector's categories stand for."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace

from numvte.engine.logic.interval import ZERO
from numvte.errors import InputError
from numvte.figure.findings import parse_finding, unknown_name
from numvte.figure.model import Finding, Labels
from numvte.figure.sources import naming, plain, shown

_FIELDS = ("type", "site", "side", "panel", "descriptors")


class Legend:
    """The kind of lesion that each value or category marks, as a finding that lacks only its count and size."""

    def __init__(self, labels: Labels | None, site: str | None) -> None:
        self._site = site
        self.for_all = self.kind(labels) if isinstance(labels, str) else None
        self.kinds: dict[int | str, Finding | None] = {}
        """None for what is marked, but is no lesion."""
        if isinstance(labels, Mapping):
            for key, label in labels.items():
                with naming(f"label {key}"):
                    self.kinds[as_key(key)] = None if label is None else self.kind(label)
        elif not isinstance(labels, str | None):
            raise InputError(f'labels must be a lesion type or a mapping such as {{2: "tumor"}}, not {shown(labels)}')

    def kind(self, label: object) -> Finding:
        fields = {"type": label} if isinstance(label, str) else plain(label)
        for name in fields if isinstance(fields, dict) else ():
            if name not in _FIELDS:
                raise InputError(unknown_name("field", name, _FIELDS))
        kind = parse_finding(fields)
        return replace(kind, site=kind.site or self._site)


def as_key(key: object) -> int | str:
    """JSON and the command line give numbers as text, and NumPy in types of its own."""
    value = plain(key)
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return int(value)
    text = str(value).strip()
    try:
        return int(text, 16 if text.lower().startswith("0x") else 10)
    except ValueError:
        return text


def absent(kinds: Iterable[Finding], found: Iterable[Finding]) -> list[Finding]:
    """A count of zero for each kind that was looked for and not found."""
    present = set(found)
    return [replace(kind, count=ZERO) for kind in dict.fromkeys(kinds) if kind not in present]
