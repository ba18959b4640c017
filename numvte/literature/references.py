"""Finds references to figures in running text: "Figure 2", "Figs. 1A-C and 3", "Fig. 1(b)"."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

DASH = r"[-\u2010-\u2015\u2212]"
RANGE = rf"\s?{DASH}\s?|\sto\s"
LIST = r"\s?,\s?(?:and\s)?|\sand\s|\s?&\s?"
_START = re.compile(r"\b(supp\w*\.?\s|extended\sdata\s|appendix\s|online\s)?fig(?:ure)?(s)?\s?\.?\s?(?=S?\d)", re.I)
_NUMBER = re.compile(r"(S?\d{1,3})(?!\d|\.\d|%)", re.I)
# A panel's parts, as in "2B1" and "2Bii", are not told apart.
_BARE_LETTER = r"(?P<bare>[A-Za-z])(?:(?<=\d.)(?:\d|i{1,3}))?[′″]*(?![\w']|-[A-Za-z]{2})"
_LETTER = rf"(?:[(\[](?P<enclosed>[A-Za-z])[)\]]|{_BARE_LETTER})"
_PANEL_WORD = r"(?:[Pp]anel|[Pp]art|[Ii]mage)s?\s"
_FIRST_PANEL = re.compile(
    rf"(?:[,:]?\s{_PANEL_WORD}|{DASH}|\.(?=[a-z]|[A-Z]\))|[,:]\s(?=[A-Z](?:[),;]|{DASH}[A-Z]\b|\sand\s[A-Z]\b))"
    rf"|\s(?![aAI]\s(?!and\b|to\b)))?{_LETTER}"
)
_PANELS_BEFORE = re.compile(rf"\b{_PANEL_WORD}(?P<letters>\S.{{0,20}}?)\s(?:of|in)\s$")
_NEXT_PANEL = re.compile(rf"(?:(?P<range>{RANGE})|{LIST}){_LETTER}")
_JOINER = re.compile(rf"(?P<range>{RANGE})|{LIST}")
_LIST_GOES_ON = re.compile(r"\s?(?:[)\],;.]|and\b|$)")
_LABEL = re.compile(r"\s*fig(?:ure)?\.?\s*(S?\d{1,3})(?!\w|\.\d)[\s.:|\u2013\u2014-]*", re.I)


@dataclass(frozen=True, slots=True)
class Reference:
    start: int
    end: int
    targets: Mapping[str, tuple[str, ...]]
    """Each figure, with the panels that are named. Empty for a figure outside the article."""


def split_label(text: str) -> tuple[str | None, str]:
    """The figure number that a label or a caption starts with, and the rest."""
    match = _LABEL.match(text)
    return (match[1].upper(), text[match.end() :]) if match else (None, text)


def find_references(text: str) -> Iterator[Reference]:
    """The references in order, with figure numbers as their targets."""
    for start in _START.finditer(text):
        targets: dict[str, tuple[str, ...]] = {}
        end = position = start.end()
        through = False
        while number := _NUMBER.match(text, position):
            panels, stop = _panels(text, number.end())
            # After a singular, as in "Figure 2 and 3 cysts", the next number may be a count.
            if targets and not (start[2] or panels or _LIST_GOES_ON.match(text, stop)):
                break
            name = number[1].upper()
            if through:
                panels = _fill_range(targets, name, panels)
            targets[name] = tuple(dict.fromkeys(targets.get(name, ()) + panels))
            end = stop
            if not (joiner := _JOINER.match(text, end)):
                break
            position, through = joiner.end(), bool(joiner["range"])
        first = start.start()
        if len(targets) == 1 and (before := _PANELS_BEFORE.search(text, max(first - 40, 0), first)):
            panels, stop = _panels(text, before.start("letters"))
            if stop == before.end("letters"):  # "panel B of Figure 2"
                first, targets = before.start(), dict.fromkeys(targets, panels)
        if targets:
            yield Reference(first, end, {} if start[1] else targets)


def _fill_range(targets: dict[str, tuple[str, ...]], name: str, panels: tuple[str, ...]) -> tuple[str, ...]:
    """Add the figures that "2-5" passes over, and return the panels that "2A-2C" does."""
    last = next(reversed(targets))
    if last == name and targets[last] and panels:
        return _after(targets[last][-1], panels[0]) + panels
    if last.isdecimal() and name.isdecimal():
        targets.update({str(number): () for number in range(int(last) + 1, int(name))})
    return panels


def _after(first: str, last: str) -> tuple[str, ...]:
    return tuple(map(chr, range(ord(first) + 1, ord(last) + 1)))


def _panels(text: str, position: int) -> tuple[tuple[str, ...], int]:
    letters: tuple[str, ...] = ()
    while match := (_NEXT_PANEL if letters else _FIRST_PANEL).match(text, position):
        letter = (match["enclosed"] or match["bare"]).lower()
        if letters and letter <= letters[-1]:  # "Figure 2b, a cyst"
            break
        letters += _after(letters[-1], letter) if letters and match["range"] else (letter,)
        position = match.end()
    return letters, position
