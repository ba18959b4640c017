"""Users' text, made safe to print."""

import re

# Control codes other than tab and line ends, and the marks that reverse the direction of what follows.
_STEERING = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)")


def visible(text: str) -> str:
    r"""The text with each character that could steer a terminal spelled out, as in `\x1b[31m`."""
    return _STEERING.sub(lambda match: match[0].encode("unicode_escape").decode(), text)
