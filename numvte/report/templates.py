"""Loads the templates, styles and script that lie beside this file."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

# UTF-8 cannot hold a lone surrogate, and HTML drops a NUL without a trace.
_UNWRITABLE = re.compile("[\0\ud800-\udfff]")
_INDENTATION = re.compile(r"\n\s*")


@cache
def asset(name: str) -> Markup:
    return Markup((files("numvte.report") / name).read_text(encoding="utf-8"))


@cache
def macros(name: str) -> Any:
    """A template's macros, which escape every value that is not `Markup`."""
    environment = Environment(autoescape=True, undefined=StrictUndefined)
    # The templates' own layout would otherwise be repeated in every row.
    return environment.from_string(_INDENTATION.sub("", str(asset(name)))).module


def writable(html: str) -> str:
    return _UNWRITABLE.sub("\ufffd", str(html))
