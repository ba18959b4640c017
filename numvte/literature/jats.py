"""Reads articles in JATS XML, the format of PubMed Central."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from html.entities import html5
from pathlib import Path
from typing import IO
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, iterparse

from numvte.errors import InputError
from numvte.figure.sources import naming
from numvte.files.decoding import unpack
from numvte.literature.citations import citations_in
from numvte.literature.markup import FLOATS, Link, as_sentence, caption_text, paragraph_text, part_label, plain_text
from numvte.literature.model import Article, ArticleFigure, Citation
from numvte.literature.reading import panel_letters, panels_of
from numvte.literature.references import Reference, find_references, split_label

_ID_TYPES = ("pmcid", "pmc", "doi", "pmid")
_OTHER_ARTICLES = ("sub-article", "response")
_CHARACTERS = {name[:-1]: text for name, text in html5.items() if name.endswith(";")}
"""What the JATS DTD, which is never fetched, defines: `&nbsp;`, `&ndash;` and the like."""


class _Entities(dict[str, str]):
    def __missing__(self, name: str) -> str:
        """A publisher's own name stays as it is written."""
        return f"&{name};"


@dataclass(slots=True)
class _Figures:
    by_id: dict[str, ArticleFigure] = field(default_factory=dict)
    targets: dict[str, tuple[str, tuple[str, ...]]] = field(default_factory=dict)
    """For each id that a link can name, its figure, and the panel if the id is a panel's."""

    def numbered(self) -> dict[str, str]:
        """The id of each figure number that only one figure has."""
        numbers = {id: number for id, figure in self.by_id.items() if (number := _number(figure.label))}
        uses = Counter(numbers.values())
        return {number: id for id, number in numbers.items() if uses[number] == 1}


def read_jats(path: str | os.PathLike[str]) -> Iterator[Article]:
    """Stream the articles of a JATS file, gzipped or not. No DTD or entity is ever fetched."""
    with naming(os.fspath(path)), open(path, "rb") as file:
        try:
            for element in _article_elements(unpack(file)[1]):
                yield _article(element, Path(path).name)
        except RecursionError as error:
            raise InputError("the XML is nested too deeply") from error


def _article_elements(stream: IO[bytes]) -> Iterator[Element]:
    parser = DefusedXMLParser(target=TreeBuilder(), forbid_entities=True, forbid_external=True)
    parser.entity = _Entities(_CHARACTERS)
    # Without a DOCTYPE, expat would refuse a named entity before it is looked up.
    parser.parser.UseForeignDTD(True)
    found = False
    try:
        for _, element in iterparse(stream, parser=parser):
            element.tag = element.tag.rpartition("}")[2]
            if element.tag == "article" and any(child.tag in ("front", "body") for child in element):
                found = True
                yield element
                element.clear()
    except DefusedXmlException as error:
        raise InputError("the XML declares entities of its own, which are never resolved; write them out") from error
    except (ParseError, LookupError, ValueError) as error:
        raise InputError(f"not valid XML: {error}") from error
    if not found:
        raise InputError("the XML holds no JATS <article>")


def _article(article: Element, file_name: str) -> Article:
    figures = _Figures()
    for element in _below(article, ("fig", "fig-group"), skip=_OTHER_ARTICLES):
        _add_figure(element, figures)
    labels = {id: figures.by_id[figure].label for id, (figure, _) in figures.targets.items()}
    panels = {id: figure.panels for id, figure in figures.by_id.items()}
    numbered = figures.numbered()
    citations: dict[str, list[Citation]] = {id: [] for id in figures.by_id}
    for body in article.findall("body"):
        for paragraph in _paragraphs(body):
            text, links = paragraph_text(paragraph, labels)
            for id, citation in citations_in(text, _references(text, links, figures, numbered), panels):
                citations[id].append(citation)
    name = _id_of(article)
    lacks_text = (
        f"{name or 'the article'} has no full text (no <body>); its publisher may not allow it to be downloaded"
    )
    return Article(
        name or file_name,
        plain_text(article.find("front/article-meta/title-group/article-title")),
        tuple(replace(figure, citations=tuple(citations[id])) for id, figure in figures.by_id.items()),
        lacks_text if article.find("body") is None else None,
    )


def _id_of(article: Element) -> str | None:
    ids = {id.get("pub-id-type"): plain_text(id) for id in article.findall("front/article-meta/article-id")}
    if ids.get("pmc", "").isdecimal():
        ids["pmc"] = f"PMC{ids['pmc']}"
    return next((ids[kind] for kind in _ID_TYPES if ids.get(kind)), None)


def _below(element: Element, tags: tuple[str, ...], skip: tuple[str, ...] = ()) -> Iterator[Element]:
    """The outermost descendants with one of the tags."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in skip:
            yield from _below(child, tags, skip)


def _paragraphs(element: Element) -> Iterator[Element]:
    for paragraph in _below(element, ("p",), skip=(*FLOATS, "fn")):
        yield paragraph
        yield from _paragraphs(paragraph)


def _number(label: str) -> str | None:
    number, rest = split_label(f"Figure {label}" if label[:1].isdecimal() else label)
    return None if rest else number


def _add_figure(element: Element, figures: _Figures) -> None:
    parts = [(part, *part_label(part)) for part in _below(element, ("fig", "graphic", "media"))]
    numbers = {number for _, number, _ in parts if number}
    is_named = any(part.tag == "fig" and part.find("label") is not None and not letter for part, _, letter in parts)
    if element.tag == "fig-group" and (is_named or len(numbers) > 1):
        if caption_text(element):
            _add_whole(element, [], None, figures)
        for part in element.findall("fig"):  # figures in their own right, such as one and its supplements
            _add_figure(part, figures)
    else:
        lettered = [(part, letter or _letter_in_id(part, element)) for part, _, letter in parts]
        _add_whole(element, lettered, min(numbers, default=None), figures)


def _letter_in_id(part: Element, whole: Element) -> str:
    """The part "f1b" of the group "f1" is its panel b, unless its caption has labels of its own."""
    letter = part.get("id", "").removeprefix(whole.get("id", "")).lstrip("-_.")
    is_letter = part.tag == "fig" and len(letter) == 1 and letter.isalpha()
    return letter if is_letter and not panel_letters(caption_text(part)) else ""


def _add_whole(element: Element, parts: list[tuple[Element, str]], number: str | None, figures: _Figures) -> None:
    """`parts` come with their panel letters, and `number` is the one in their labels: "Figure 1a"."""
    id = element.get("id") or f"figure-{len(figures.by_id) + 1}"
    if id in figures.by_id:
        id = f"{id}-{len(figures.by_id) + 1}"
    label = plain_text(element.find("label")).rstrip(".: ")
    captions = [caption_text(element)]
    if not captions[0] and (in_label := split_label(label))[0] and " " in in_label[1]:
        label, captions[0] = "", plain_text(element.find("label"))
    if not label:
        in_caption, captions[0] = split_label(captions[0])
        label = f"Figure {in_caption or number}" if in_caption or number else id
    figures.targets[id] = (id, ())
    for part, letter in parts:
        if text := caption_text(part):
            captions.append(f"({letter}) {text}" if letter else text)
        if part_id := part.get("id"):
            figures.targets[part_id] = (id, tuple(sorted(panel_letters(f"({letter})"))) if letter else ())
    *earlier, last = list(filter(None, captions)) or [plain_text(element.find("long-desc"))]
    caption = " ".join([*map(as_sentence, earlier), last])
    figures.by_id[id] = ArticleFigure(id, label, caption, panels_of(caption))


def _references(text: str, links: list[Link], figures: _Figures, numbered: Mapping[str, str]) -> list[Reference]:
    """The words give a reference's extent, its panels and its ranges. The links, where there are any, its figures."""
    references = []
    waiting = links[::-1]
    for written in (*find_references(text), Reference(len(text), len(text), {})):
        while waiting and waiting[-1].end <= written.start:
            link = waiting.pop()
            bare = next(find_references(f"Figure {text[link.start : link.end]}"), None)  # "1b"
            unnamed = Reference(link.start, link.end, bare.targets if bare else {})
            references.append(_linked(unnamed, [link], figures, numbered))
        own = []
        while waiting and waiting[-1].start < written.end:
            own.append(waiting.pop())
        if written.start < written.end:
            references.append(_linked(written, own, figures, numbered))
    return references


def _linked(written: Reference, links: list[Link], figures: _Figures, numbered: Mapping[str, str]) -> Reference:
    targets = {numbered[number]: panels for number, panels in written.targets.items() if number in numbered}
    linked = [figures.targets[id] for link in links for id in link.ids]
    if linked and not any(id in targets for id, _ in linked):
        targets = {}
    for id, panels in linked:
        targets[id] = tuple(dict.fromkeys(targets.get(id, ()) + panels))
    start, end = (
        min([written.start, *(link.start for link in links)]),
        max([written.end, *(link.end for link in links)]),
    )
    return Reference(start, end, targets)
