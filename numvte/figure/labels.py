"""What a mask's values and a detector's categories stand for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace

from numvte.engine.logic.interval import ZERO
from numvte.errors import InputError
from numvte.figure.findings import parse_finding, unknown_name
from numvte.figure.model import Finding, Labels
from numvte.figure.sources import naming, plain, shown

_FIELDS = ("type", "site", "side", "panel", "descriptors", "change", "values")
_NUMBER = re.compile(r"[-+]?\d{1,100}|0x[0-9a-f]{1,100}", re.IGNORECASE)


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
                    self.kinds[as_key(key)] = None if label is None or is_background(label) else self.kind(label)
        elif not isinstance(labels, str | None):
            raise InputError(f'labels must be a lesion type or a mapping such as {{2: "tumor"}}, not {shown(labels)}')

    def kind(self, label: object) -> Finding:
        fields = {"type": label} if isinstance(label, str) else plain(label)
        for name in fields if isinstance(fields, dict) else ():
            if name not in _FIELDS:
                raise InputError(unknown_name("field", name, _FIELDS))
        return self.sited(parse_finding(fields))

    def sited(self, kind: Finding) -> Finding:
        return replace(kind, site=kind.site or self._site)

    def with_kinds(self, kinds: Mapping[str, Finding | None]) -> Legend:
        legend = copy(self)
        legend.kinds = {as_key(name): kind for name, kind in kinds.items()}
        return legend


def is_background(name: object) -> bool:
    """The names that tools give to what is no class: torchvision's `__background__`, nnU-Net's `ignore`."""
    return str(name).strip("_ ").lower() in ("background", "ignore")


def as_key(key: object) -> int | str:
    """JSON and the command line give numbers as text, and NumPy in types of its own."""
    value = plain(key)
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return int(value)
    text = str(value).strip()
    # int() alone would take the file name "1_2" for 12.
    return int(text, 16 if text.lower().startswith("0x") else 10) if _NUMBER.fullmatch(text) else text


def absent(kinds: Iterable[Finding], found: Iterable[Finding]) -> list[Finding]:
    """A count of zero for each kind that was looked for and not found."""
    present = set(found)
    return [replace(kind, count=ZERO) for kind in dict.fromkeys(kinds) if kind not in present]
