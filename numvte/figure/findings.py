"""Reads a findings list, and says in plain words where one breaks the schema."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from numvte.engine.logic.interval import SOME, Interval
from numvte.errors import InputError
from numvte.figure.model import FORMAT_VERSION, Figure, Finding, JsonSource
from numvte.figure.sources import is_number, json_from, name_of, naming, shown

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator, ValidationError

MAX_FINDINGS = 10_000
_TYPES = {"string": "text", "integer": "a whole number", "number": "a number", "array": "a list", "object": "an object"}


def findings_schema() -> dict[str, Any]:
    """The JSON Schema of a findings list."""
    return dict(json.loads(files("numvte.figure").joinpath("findings.schema.json").read_bytes()))


def read_findings(source: JsonSource) -> Figure:
    name = name_of(source)
    with naming(name):
        return Figure(parse_findings(json_from(source)), name)


def parse_findings(document: Any) -> tuple[Finding, ...]:
    entries = document.get("findings") if isinstance(document, dict) else document
    if isinstance(document, dict) and document.get("version", FORMAT_VERSION) != FORMAT_VERSION:
        raise InputError(
            f"'version' is {shown(document['version'])}; this numvte reads only the number {FORMAT_VERSION}"
        )
    if isinstance(entries, list) and len(entries) > MAX_FINDINGS:
        raise InputError(
            f"{len(entries):,} findings are more than the limit of {MAX_FINDINGS:,}; group them by 'count'"
        )
    # Findings are validated one by one, so that an error can give the finding's number.
    _validate(
        document | {"findings": []}
        if isinstance(document, dict) and isinstance(entries, list)
        else []
        if isinstance(document, list)
        else document
    )
    findings = []
    for number, entry in enumerate(entries or (), 1):
        with naming(f"finding {number}"):
            findings.append(parse_finding(entry))
    _check_views(findings)
    return tuple(findings)


def parse_finding(entry: Any) -> Finding:
    _validate([entry], skip=1)
    size = _number(entry.get("size_mm"), "size_mm")
    values = {name.strip(): _number(value, f"values.{name}") for name, value in (entry.get("values") or {}).items()}
    return Finding(
        type=_text(entry.get("type")) or "lesion",
        count=_count(entry.get("count", 1)),
        site=_text(entry.get("site")),
        side=entry.get("side"),
        panel=_text(entry.get("panel")),
        size_mm=size,
        descriptors=tuple(word.strip() for word in entry.get("descriptors") or ()),
        id=_text(entry.get("id")),
        size_range_mm=_size_range(entry.get("size_range_mm"), size),
        volume_ml=_number(entry.get("volume_ml"), "volume_ml"),
        change=entry.get("change"),
        values={name: value for name, value in values.items() if value is not None},
    )


def _number(value: float | None, name: str) -> float | None:
    if value is not None and not is_number(value):
        raise InputError(f"{name!r} must be a finite number, not {shown(value)}")
    return None if value is None else float(value)


def _size_range(bounds: list[float] | None, size: float | None) -> tuple[float, float] | None:
    if bounds is None:
        return None
    least, greatest = bounds
    if not (all(map(is_number, bounds)) and least <= greatest):
        raise InputError(f"'size_range_mm' must be two finite numbers, the smaller first, not {shown(bounds)}")
    if size is not None and not least <= size <= greatest:
        raise InputError(f"'size_mm' is {size:g}, which is outside 'size_range_mm', {shown(bounds)}")
    return float(least), float(greatest)


def _text(value: str | float | None) -> str | None:
    return None if value is None else value.strip() if isinstance(value, str) else str(int(value))


def _count(value: Mapping[str, Any] | float | None) -> Interval:
    if value is None:
        return SOME
    if isinstance(value, Mapping):
        return Interval(int(value.get("min") or 0), None if value.get("max") is None else int(value["max"]))
    return Interval.exactly(int(value))


def _check_views(findings: list[Finding]) -> None:
    first_on_side: dict[tuple[str, str | None], int] = {}
    for number, finding in enumerate(findings, 1):
        if finding.id is not None and finding.side in ("left", "right"):
            first_on_side.setdefault((finding.id, finding.side), number)
            if other := first_on_side.get((finding.id, "left" if finding.side == "right" else "right")):
                raise InputError(
                    f"findings {other} and {number} share the id {finding.id!r} but lie on opposite sides; "
                    "give each lesion its own id"
                )


@cache
def _validator() -> Draft202012Validator:
    from jsonschema import Draft202012Validator

    return Draft202012Validator(findings_schema())


def _validate(instance: Any, skip: int = 0) -> None:
    if error := next(_validator().iter_errors(instance), None):
        path = ".".join(step for step in list(error.absolute_path)[skip:] if isinstance(step, str))
        raise InputError(_cause(error, f"{path!r} " if path else ""))


def _cause(error: ValidationError, subject: str) -> str:
    rule: Any = error.validator_value
    schema: Any = error.schema
    value: Any = error.instance
    match error.validator:
        case "additionalProperties":
            return unknown_name(
                "field", next(key for key in value if key not in schema["properties"]), schema["properties"]
            )
        case "required":
            return f"no 'findings' in this object, which has {', '.join(map(shown, list(value)[:10])) or 'nothing'}"
        case "type":
            wanted = " or ".join(_TYPES[name] for name in ([rule] if isinstance(rule, str) else rule) if name != "null")
        case "enum":
            wanted = " or ".join(shown(choice) for choice in rule if choice is not None)
        case "minimum":
            wanted = f"{rule} or more"
        case "exclusiveMinimum":
            wanted = f"more than {rule}"
        case "minItems" | "maxItems":
            wanted = f"a list of {rule} numbers"
        case "pattern":
            return f"{subject}is blank; leave out what is unknown"
        case _:
            return f"{subject}is wrong: {error.message}"
    return f"{subject}must be {wanted}, not {shown(value)}" if subject else f"expected {wanted}, not {shown(value)}"


def unknown_name(kind: str, name: object, known: Iterable[str]) -> str:
    choices = [choice for choice in known if not choice.startswith("$")]
    typed = str(name).strip().lower()
    close = [choice for choice in choices if typed and choice.startswith(typed)] or get_close_matches(typed, choices, 1)
    return f"unknown {kind} {name!r}; " + (f"did you mean {close[0]!r}?" if close else f"use {', '.join(choices)}")
