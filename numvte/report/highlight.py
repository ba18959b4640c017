"""Marks spans of a text in HTML. Spans may nest, cross or coincide."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup, escape


class Highlight(NamedTuple):
    start: int
    end: int
    kind: str
    """A CSS class."""
    tag: str = ""
    """A few words to show after the span. CSS draws them, so copied text is the user's own."""


def highlighted(text: str, highlights: Iterable[Highlight]) -> Markup:
    clipped = (h._replace(start=max(h.start, 0), end=min(h.end, len(text))) for h in highlights)
    waiting = sorted((h for h in dict.fromkeys(clipped) if h.start < h.end), key=lambda h: h.start)[::-1]
    cuts = sorted({0, len(text), *(cut for h in waiting for cut in (h.start, h.end))})
    pieces: list[str] = []
    active: list[Highlight] = []
    for start, end in pairwise(cuts):
        while waiting and waiting[-1].start == start:
            active.append(waiting.pop())
        kinds = " ".join(sorted({h.kind for h in active}))
        words = escape(text[start:end])
        pieces.append(f'<mark class="{kinds}">{words}</mark>' if active else words)
        pieces += [f'<i class="{h.kind}" data-tag="{escape(h.tag)}"></i>' for h in active if h.end == end and h.tag]
        active = [h for h in active if h.end > end]
    return Markup("".join(pieces))
