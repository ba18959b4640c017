"""A figure as a list of findings."""

from dataclasses import dataclass

from numvte.logic.interval import ONE, Interval


@dataclass(frozen=True, slots=True)
class Finding:
    """A lesion, or a group of alike lesions. A field that is left out is unknown."""

    type: str = "lesion"
    count: Interval = ONE
    site: str | None = None
    side: str | None = None
    panel: str | None = None
    size_mm: float | None = None
    descriptors: tuple[str, ...] = ()
    id: str | None = None
    """Findings with the same id are views of the same lesions."""


@dataclass(frozen=True, slots=True)
class Figure:
    findings: tuple[Finding, ...] = ()
