"""The files that a figure's cell or options may name, which no output may replace."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from numvte.errors import InputError
from numvte.files.strict_json import parse_json


def paths_in(value: Any, folder: str) -> Iterator[str]:
    """Every text in the value, as a path from `folder`. Most name no file, which does no harm."""
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from paths_in(item, folder)
    elif isinstance(value, str) and value not in ("", "-"):
        yield from (os.path.join(folder, name) for name in {value, value.rpartition("#")[0]})
        if value.lstrip().startswith("{"):
            with suppress(InputError):
                yield from paths_in(parse_json(value), folder)
