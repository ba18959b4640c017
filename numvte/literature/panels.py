"""Panel labels in a caption: "(A)", "(b, c)", "A-C)", "B:"."""

from __future__ import annotations

import re
from collections.abc import Iterable
from string import ascii_lowercase

DASH = r"[-\u2010-\u2015\u2212]"
RANGE = rf"\s?{DASH}\s?|\sto\s"
LIST = r"\s?,\s?(?:and\s)?|\s(?:and|&)\s"
LETTERS = rf"[A-Za-z](?:(?:{RANGE}|{LIST})[A-Za-z]){{0,25}}"
_LABEL = re.compile(rf"(?<!\w)[(\[]\s?({LETTERS})\s?(?:[)\]]|[,;:]\s\w\w)|(?:^|(?<=[.;:]\s))({LETTERS})[).:,]\s")
_STEP = re.compile(rf"({RANGE})?\b([a-z])\b")


def letters_in(label: str) -> list[str]:
    """The panels of a label such as "A, C-E"."""
    letters: list[str] = []
    for through, letter in _STEP.findall(label.lower()):
        letters += map(chr, range(ord(letters[-1]) + 1, ord(letter) + 1)) if through and letters else letter
    return letters


def run_from_a(letters: Iterable[str]) -> tuple[str, ...]:
    """Panels run a, b, c without a gap, which tells them from "(R)" for right and "(T)" for tumor."""
    seen = set(letters)
    length = next((index for index, letter in enumerate(ascii_lowercase) if letter not in seen), len(ascii_lowercase))
    return tuple(ascii_lowercase[:length]) if length > 1 else ()


def panels_of(caption: str) -> tuple[str, ...]:
    return run_from_a(letter for match in _LABEL.finditer(caption) for letter in letters_in(match[1] or match[2]))
