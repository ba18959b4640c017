"""From JATS markup to plain text that keeps what the markup meant: links to figures, and panel labels."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from numvte.literature.panels import DASH, LETTERS, LIST, RANGE, letters_in, run_from_a

# XML cannot hold these control characters, so they can mark places in the text while it is tidied.
_LINK, _LINK_TEXT, _LINK_END, _SOURCE, _STRESS, _STRESS_END = "\x01\x02\x03\x04\x05\x06"

FLOATS = frozenset({"fig", "fig-group", "table-wrap", "table-wrap-group", "supplementary-material", "media"})
_SILENT = FLOATS | {"fn", "tex-math", "annotation", "alt-text", "long-desc", "object-id", "graphic", "inline-graphic"}
_BLOCKS = frozenset({"p", "title", "list", "list-item", "def-item", "term", "def", "break", "disp-formula", "label"})
_HOLD_PARAGRAPHS = frozenset({"list", "def-list", "boxed-text", "disp-quote"})
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_SOURCE_RUN = rf"{_SOURCE}(?:(?:[ ,;]|{DASH}){{0,3}}{_SOURCE})*"
_SOURCES = re.compile(rf" ?(?:[(\[] ?{_SOURCE_RUN} ?[)\]]|{_SOURCE_RUN})")
_LINKS = re.compile(f"{_LINK}(.*?){_LINK_TEXT}(.*?){_LINK_END}")
_STRESSED_RUN = re.compile(rf"{_STRESS_END}({RANGE}|{LIST}){_STRESS}")
_STRESSED = re.compile(rf"(?<![\w-]){_STRESS}([^{_STRESS_END}]+){_STRESS_END}(?![\w-])([.,:](?= ))?")
_PANEL_LABEL = re.compile(rf"({LETTERS})([.,:]?)")
_OPEN_BRACKET = re.compile(r"[(\[][^()\[\]]*$")


class Link(NamedTuple):
    start: int
    end: int
    ids: list[str]


def paragraph_text(paragraph: Element, labels: Mapping[str, str]) -> tuple[str, list[Link]]:
    """The text without numbered citations of sources, and its links to figures. `labels` has each figure's name."""
    marked = _tidy("".join(_pieces(paragraph, labels, _SILENT | _HOLD_PARAGRAPHS)))
    marked = marked.replace(_STRESS, "").replace(_STRESS_END, "")
    parts = _LINKS.split(marked)
    text, links = parts[0], []
    for ids, words, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        links.append(Link(len(text), len(text) + len(words), ids.split()))
        text += words + after
    return text, links


def plain_text(element: Element | None) -> str:
    return _unstressed(_marked(element))


def caption_text(caption: Element | None) -> str:
    """Many journals mark a panel only by a bold or italic letter. It gets brackets, lest "a" be read as an article."""
    text = _STRESSED_RUN.sub(r"\1", _marked(caption))
    labels = (_PANEL_LABEL.fullmatch(match[1]) for match in _STRESSED.finditer(text))
    panels = set(run_from_a(letter for label in labels if label for letter in letters_in(label[1])))

    def bracketed(match: re.Match[str]) -> str:
        label, before = _PANEL_LABEL.fullmatch(match[1]), text[max(match.start() - 100, 0) : match.start()]
        if not label or not set(letters_in(label[1])) <= panels:
            return match[0]
        if _OPEN_BRACKET.search(before) or text.startswith(")", match.end()):
            return match[0]
        opens_sentence = not before or before.rstrip().endswith((".", ":", ";"))
        return f"({label[1]})" + ("" if opens_sentence else label[2] + (match[2] or ""))

    return _unstressed(_STRESSED.sub(bracketed, text))


def _marked(element: Element | None) -> str:
    return "" if element is None else _tidy("".join(_pieces(element, None, _SILENT)))


def _unstressed(text: str) -> str:
    return text.replace(_STRESS, "").replace(_STRESS_END, "")


def _tidy(text: str) -> str:
    return _SOURCES.sub("", " ".join(text.split())).strip()


def _pieces(element: Element, labels: Mapping[str, str] | None, silent: frozenset[str]) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        yield " " if child.tag in silent else _child_text(child, labels, silent)
        yield child.tail or ""


def _child_text(child: Element, labels: Mapping[str, str] | None, silent: frozenset[str]) -> str:
    text = "".join(_pieces(child, None if child.tag == "xref" else labels, silent))
    words = text.strip()
    before, after = " " * text[:1].isspace(), " " * text[-1:].isspace()
    if child.tag == "xref":
        ids = child.get("rid", "").split()
        if labels and (figures := [id for id in ids if id in labels]):
            return f"{before}{_LINK}{' '.join(figures)}{_LINK_TEXT}{words or labels[figures[0]]}{_LINK_END}{after}"
        # "two nodules [3]" holds one number, not two.
        if child.get("ref-type") in ("bibr", "fn") and not any(map(str.isalpha, words)):
            return _SOURCE
    elif child.tag == "sup":
        return text.translate(_RAISED) if words.isdecimal() else text
    elif child.tag in ("bold", "italic", "label") and _PANEL_LABEL.fullmatch(words):
        return f"{before}{_STRESS}{words}{_STRESS_END}{' ' if child.tag == 'label' else after}"
    elif child.tag == "title" and words and not _unstressed(words).endswith((".", ":", "?", "!")):
        return f" {words}. "
    return f" {text} " if child.tag in _BLOCKS else text
