"""Cuts a paragraph into the sentences that cite figures, and words each as a hypothesis about its figure."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from numvte.literature.model import Citation
from numvte.literature.reading import sentence_starts
from numvte.literature.references import Reference

_BRACKETS = re.compile(r" ?[(\[](?:[^()\[\]]|\([^()]{1,12}\)){1,200}[)\]]")
_CLAUSE = re.compile(r"[,;] | (?:and|but|while|whereas) ")
_LOOSE_ENDS = re.compile(r"^(?:[ ,;:]|(?:see|also|and|cf)\b\.?)+|(?:[ ,;:]|\b(?:see|also|and|in))+$", re.I)


@dataclass(frozen=True, slots=True)
class _Mark:
    """A reference in the running text, or a pair of brackets with all the references in it."""

    start: int
    end: int
    targets: Mapping[str, tuple[str, ...]]
    aside: str | None = None
    """What else the brackets hold: "n = 3" in "(n = 3; Fig. 1)". None in the running text."""


def sentence_spans(text: str, references: Sequence[Reference]) -> list[tuple[int, int]]:
    """Where the sentences are, in a text with single spaces."""
    inside = {position for reference in references for position in range(reference.start + 1, reference.end)}
    starts = {reference.start for reference in references}
    cuts = [0]
    for start in sentence_starts(text)[1:]:
        # In "two nodules. (Fig. 1) The", the reference belongs to the sentence before.
        if start + 1 in starts and (late := _BRACKETS.match(text, start)):
            cuts.append(late.end() + text.startswith(".", late.end()))
        elif start not in inside and start > cuts[-1]:
            cuts.append(start - (text[start - 1] in "\u201c\u2018" or text[start - 2 : start] == ' "'))
    return [(start, end) for start, end in pairwise([*cuts, len(text)]) if text[start:end].strip()]


def citations_in(
    text: str, references: Sequence[Reference], panels: Mapping[str, tuple[str, ...]]
) -> Iterator[tuple[str, Citation]]:
    """Each figure that a sentence cites, with the citation. `panels` has the panel labels of each figure's caption."""
    spans = sentence_spans(text, references) if references else []
    starts = [start for start, _ in spans]
    by_sentence: dict[int, list[Reference]] = {}
    for reference in references:
        by_sentence.setdefault(bisect_right(starts, reference.start) - 1, []).append(reference)
    for index, found in by_sentence.items():
        start, end = spans[index]
        start += text[start] == " "
        sentence = text[start:end].rstrip()
        marks = _marks(sentence, [replace(r, start=r.start - start, end=r.end - start) for r in found])
        for figure in dict.fromkeys(figure for mark in marks for figure in mark.targets if figure in panels):
            yield figure, _citation(sentence, marks, figure, panels[figure])


def _marks(sentence: str, references: list[Reference]) -> list[_Mark]:
    brackets = {position: match.span() for match in _BRACKETS.finditer(sentence) for position in range(*match.span())}
    groups: dict[tuple[int, int], list[Reference]] = {}
    for reference in references:
        groups.setdefault(brackets.get(reference.start, (reference.start, reference.end)), []).append(reference)
    return [_mark(sentence, start, end, group) for (start, end), group in groups.items()]


def _mark(sentence: str, start: int, end: int, references: list[Reference]) -> _Mark:
    targets: dict[str, tuple[str, ...]] = {}
    for reference in references:
        for figure, letters in reference.targets.items():
            targets[figure] = tuple(dict.fromkeys(targets.get(figure, ()) + letters))
    if start == references[0].start:
        return _Mark(start, end, targets)
    edges = [start + 1 + (sentence[start] == " "), *(edge for r in references for edge in (r.start, r.end)), end - 1]
    between = (_LOOSE_ENDS.sub("", sentence[first:last]) for first, last in zip(edges[::2], edges[1::2], strict=True))
    return _Mark(start, end, targets, ", ".join(filter(None, between)))


def _citation(sentence: str, marks: list[_Mark], figure: str, caption_panels: tuple[str, ...]) -> Citation:
    borders = [0, *(_border(sentence, *pair) for pair in pairwise(marks)), len(sentence)]
    hypothesis, spans = "", []
    for mark, (start, end) in zip(marks, pairwise(borders), strict=True):
        if mark.aside is None:
            words = "the image" if mark.start else "The image"
        else:
            words = f" ({mark.aside})" if mark.aside else ""
        letters = mark.targets.get(figure, ())
        if letters and set(letters) <= set(caption_panels) and len(mark.targets) == 1:
            words += f" ({', '.join(letters).upper()})"
        part = sentence[start : mark.start] + words + sentence[mark.end : end]
        if figure in mark.targets:
            spans.append((len(hypothesis), len(hypothesis) + len(part)))
        hypothesis += part
    own = [mark.targets for mark in marks if figure in mark.targets]
    cited = tuple(dict.fromkeys(letter for targets in own for letter in targets[figure]))
    return Citation(sentence, cited, hypothesis, tuple(spans), shared=any(len(targets) > 1 for targets in own))


def _border(sentence: str, first: _Mark, second: _Mark) -> int:
    """A reference in brackets closes the words that it backs. One in the running text stands within its clause."""
    if first.aside is not None:
        return first.end
    clauses = list(_CLAUSE.finditer(sentence, first.end, second.start))
    return clauses[-1].start() if clauses else second.start
