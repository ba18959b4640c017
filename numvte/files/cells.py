"""Any value that a row may hold, as JSON or as the text of one cell."""

from __future__ import annotations

import base64
import json
from typing import Any


def _json_stand_in(value: Any) -> Any:
    """For what Parquet holds and JSON lacks: bytes, dates, times and decimals."""
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    return value.isoformat() if hasattr(value, "isoformat") else str(value)


# ASCII only, since many readers take U+2028 and U+0085 for line ends, and none can store a lone surrogate.
_ENCODER = json.JSONEncoder(allow_nan=False, check_circular=False, default=_json_stand_in)


def as_json(value: Any) -> str:
    try:
        return _ENCODER.encode(value)
    except ValueError:  # JSON has no NaN and no infinity, so they become null
        return _ENCODER.encode(json.loads(json.dumps(value, default=_json_stand_in), parse_constant=lambda _: None))


def as_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, bool | int | dict | list | tuple):
        return as_json(value)
    return str(_json_stand_in(value))
