"""The one JSON parser: it refuses a key with two values, and says where a mistake is."""

from __future__ import annotations

import json
from typing import Any

from numvte.errors import InputError


def _without_repeats(members: list[tuple[str, Any]]) -> dict[str, Any]:
    values = dict(members)
    if len(values) < len(members):
        for key, value in members:
            if values[key] != value:
                raise InputError(f"the key {key!r} occurs twice in one object, with different values")
    return values


# Python and pandas write NaN for a missing value. Without `strict`, a string may hold a raw tab.
_DECODER = json.JSONDecoder(strict=False, parse_constant=lambda _: None, object_pairs_hook=_without_repeats)


def parse_json(text: str, first_line: int = 1) -> Any:
    """`first_line` is the line of its file on which the text starts."""
    if not text.strip():
        raise InputError("the file is empty")
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        place = f"line {first_line + error.lineno - 1}, column {error.colno}"
        raise InputError(f"not valid JSON: {error.msg.removesuffix(' at')} at {place}") from error
    except InputError:
        raise
    except ValueError as error:
        raise InputError("a number has too many digits") from error
    except RecursionError as error:
        raise InputError("the JSON is nested too deeply") from error
