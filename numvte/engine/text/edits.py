"""A text under repair, which remembers where each of its characters stood in the original."""

import re
from collections.abc import Callable, Iterable

Edit = tuple[int, int, str]
"""A start, an end, and what takes that stretch's place."""


class EditedText:
    __slots__ = ("ends", "starts", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        # Both stay empty until the first edit, so that clean text costs nothing.
        self.starts: list[int] = []
        self.ends: list[int] = []

    def apply(self, edits: Iterable[Edit]) -> None:
        """The edits must come in order, and each must replace at least one character."""
        if not (edits := list(edits)):
            return
        old_starts, old_ends = self.starts or range(len(self.text)), self.ends or range(1, len(self.text) + 1)
        pieces: list[str] = []
        starts: list[int] = []
        ends: list[int] = []
        done = 0
        for start, end, new in edits:
            pieces += (self.text[done:start], new)
            starts += (*old_starts[done:start], *[old_starts[start]] * len(new))
            ends += (*old_ends[done:start], *[old_ends[end - 1]] * len(new))
            done = end
        self.text = "".join(pieces) + self.text[done:]
        self.starts, self.ends = [*starts, *old_starts[done:]], [*ends, *old_ends[done:]]

    def replace(self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str | None]) -> None:
        """Replace each match. A function may return None to leave one as it is."""
        if pattern.search(self.text):
            found = ((match, new if isinstance(new, str) else new(match)) for match in pattern.finditer(self.text))
            self.apply((*match.span(), text) for match, text in found if text is not None)

    def unwrap(self, pattern: re.Pattern[str]) -> None:
        """Keep only the group `inner` of each match."""
        self.apply(
            edit
            for match in pattern.finditer(self.text)
            for edit in ((match.start(), match.start("inner"), ""), (match.end("inner"), match.end(), ""))
        )
