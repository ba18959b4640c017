"""From JATS markup to plain text that keeps what the markup meant: links to figures, and panel labels."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple
from xml.etree.ElementTree import Element

from numvte.engine.text.tex import RAISED, tex_text
from numvte.literature.reading import panel_letters, run_from_a
from numvte.literature.references import DASH, LIST, RANGE

# XML cannot hold these control characters, so they can mark places in the text while it is tidied.
_LINK, _LINK_TEXT, _LINK_END, _SOURCE, _STRESS, _STRESS_END, _BLOCK_END = "\x01\x02\x03\x04\x05\x06\x07"
PICTURED_FORMULA = "[formula]"

FLOATS = frozenset({"fig", "fig-group", "table-wrap", "table-wrap-group", "supplementary-material", "media"})
_SILENT = FLOATS | {"fn", "annotation", "alt-text", "long-desc", "object-id", "graphic", "inline-graphic"}
_BLOCKS = frozenset(
    {"p", "title", "list", "list-item", "def-item", "term", "def", "break", "disp-formula", "label", "caption"}
)
_HOLD_PARAGRAPHS = frozenset({"list", "def-list", "boxed-text", "disp-quote"})
_LEGENDS = ("caption", "legend", "p", "list", "def-list", "disp-quote", "statement", "abstract")
_LETTERED_LISTS = {
    **dict.fromkeys(("alpha-upper", "upper-alpha"), ascii_uppercase),
    **dict.fromkeys(("alpha-lower", "lower-alpha", "alpha"), ascii_lowercase),
}
_SOURCE_RUN = rf"{_SOURCE}(?:(?:[ ,;]|{DASH}){{0,3}}{_SOURCE})*"
_SOURCES = re.compile(rf" ?(?:[(\[] ?{_SOURCE_RUN} ?[)\]]|{_SOURCE_RUN})")
_LINKS = re.compile(f"{_LINK}(.*?){_LINK_TEXT}(.*?){_LINK_END}")
_STRESSED_RUN = re.compile(rf"{_STRESS_END}({RANGE}|{LIST}){_STRESS}")
_STRESSED = re.compile(rf"(?<![\w-]){_STRESS}([^{_STRESS_END}]+){_STRESS_END}(?:(?![\w-])|(?=[A-Z][a-z]))([.,:](?= ))?")
_PANEL_LABEL = re.compile(rf"([A-Za-z](?:(?:{RANGE}|{LIST})[A-Za-z]){{0,25}})([.,:]?)")
_PART_LABEL = re.compile(
    rf"(?:(?:fig(?:ure)?\.?\s*)?(?P<number>\d{{1,3}})[\s.,-]*|(?:panel|part)s?\s)?"
    rf"[(\[]?(?P<letters>[a-z](?:(?:{RANGE}|{LIST})[a-z]){{0,25}})(?:[)\].:,\s]|{DASH})*",
    re.IGNORECASE,
)
# A block that ends without a stop, unless the sentence goes on in the next.
_OPEN_BLOCK = re.compile(rf"(?<=[\w)\]])(?<! and)(?<! or)(?: {_BLOCK_END})+ (?!{_BLOCK_END}|[a-z]{{2}})")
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


def part_label(part: Element) -> tuple[str | None, str]:
    """The figure number and the panel letters in the label of a figure's part: "Fig. 1(a)", "Panel B", "C&D"."""
    label = _PART_LABEL.fullmatch(plain_text(part.find("label")))
    return (label["number"], label["letters"]) if label else (None, "")


def as_sentence(text: str) -> str:
    is_open = bool(text) and not _unstressed(text).endswith((*".,;:?!", " and", " or"))
    return text + "." * is_open


def caption_text(figure: Element) -> str:
    """A figure's caption, with any legend that stands beside it.

    Many journals mark a panel only by a bold or italic letter. It gets brackets, lest "a" be read as an article.
    """
    caption = Element("caption")
    caption.extend(child for child in figure if child.tag in _LEGENDS)
    text = _STRESSED_RUN.sub(r"\1", _marked(caption))
    labels = (_PANEL_LABEL.fullmatch(match[1]) for match in _STRESSED.finditer(text))
    panels = set(run_from_a(panel_letters(" ".join(f"({label[1]})" for label in labels if label))))

    def bracketed(match: re.Match[str]) -> str:
        label, before = _PANEL_LABEL.fullmatch(match[1]), text[max(match.start() - 100, 0) : match.start()]
        if not label or label[1][0].lower() not in panels:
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
    text = _OPEN_BLOCK.sub(". ", _SOURCES.sub("", " ".join(text.split())))
    return " ".join(text.replace(_BLOCK_END, "").split())


def _pieces(element: Element, labels: Mapping[str, str] | None, silent: frozenset[str]) -> Iterator[str]:
    yield element.text or ""
    has_mathml = element.find("math") is not None
    letters = iter(_LETTERED_LISTS.get(element.get("list-type", ""), ""))
    for child in element:
        if child.tag == "tex-math":
            yield "" if has_mathml else tex_text(child.text or "")
        elif child.tag == "list-item":
            yield _item_text(child, next(letters, ""), labels, silent)
        else:
            yield " " if child.tag in silent else _child_text(child, labels, silent)
        yield child.tail or ""


def _item_text(item: Element, letter: str, labels: Mapping[str, str] | None, silent: frozenset[str]) -> str:
    """An item is a sentence. Its letter, written or implied by the list, labels a panel. Its number is dropped."""
    words = "".join(_pieces(item, labels, silent | {"label"})).rstrip(f" {_BLOCK_END}\n\t").strip()
    letter = part_label(item)[1] or letter
    return f" {f'({letter}) ' if letter else ''}{as_sentence(words)} "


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
    elif child.tag == "inline-formula" and not words:
        return f" {PICTURED_FORMULA} "
    elif child.tag in ("p", "break"):
        return f" {text} {_BLOCK_END} "
    elif child.tag == "sup":
        return text.translate(RAISED) if words.isdecimal() else text
    elif child.tag in ("bold", "italic", "label", "term") and _PANEL_LABEL.fullmatch(words):
        return f"{before}{_STRESS}{words}{_STRESS_END}{' ' if child.tag in _BLOCKS else after}"
    elif child.tag == "title" and words and not _unstressed(words).endswith((".", ":", "?", "!")):
        return f" {words}. "
    return f" {text} " if child.tag in _BLOCKS else text
