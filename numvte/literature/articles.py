"""Articles from a file in either format: JATS XML or MedICaT records."""

from __future__ import annotations

import os
from collections.abc import Iterator
from itertools import groupby

from numvte.errors import InputError
from numvte.figure.sources import naming
from numvte.files.decoding import text_pieces
from numvte.literature.citations import citations_in, sentence_spans
from numvte.literature.jats import read_jats
from numvte.literature.medicat import MedicatRecord, read_medicat
from numvte.literature.model import Article, ArticleFigure, Citation
from numvte.literature.reading import panels_of
from numvte.literature.references import find_references, split_label


def read_articles(path: str | os.PathLike[str]) -> Iterator[Article]:
    """Stream the articles of a JATS or MedICaT file, gzipped or not. The content tells which it is."""
    with naming(os.fspath(path)), open(path, "rb") as file:
        if not file.seekable():
            raise InputError("a pipe cannot be read as an article; save it to a file")
        start = next((text for line in text_pieces(file) if (text := line.text.strip())), "")
        if not start.startswith(("<", "{", "[")):
            raise InputError("this is neither JATS XML nor MedICaT's JSON Lines" if start else "the file is empty")
    return read_jats(path) if start.startswith("<") else _medicat_articles(path)


def _medicat_articles(path: str | os.PathLike[str]) -> Iterator[Article]:
    for (pdf_hash, sound), group in groupby(read_medicat(path), lambda record: (record.pdf_hash, not record.error)):
        if sound:
            yield Article(pdf_hash, figures=tuple(map(_figure, group)))
        else:
            yield from (Article(pdf_hash, error=f"line {record.line}: {record.error}") for record in group)


def _figure(record: MedicatRecord) -> ArticleFigure:
    in_caption, caption = split_label(" ".join(next(iter(record.captions.values()), "").split()))
    number = split_label(record.fig_key)[0] or in_caption or ""
    panels = panels_of(caption)
    citations = (citation for passage in record.references for citation in _citations(passage, number, panels))
    label = f"Figure {number}" if number else record.fig_key or record.fig_uri
    return ArticleFigure(record.fig_basename, label, caption, panels, tuple(dict.fromkeys(citations)))


def _citations(passage: str, number: str, panels: tuple[str, ...]) -> list[Citation]:
    """A passage can run on into sentences that cite no figure, or another one."""
    text = " ".join(passage.split())
    references = list(find_references(text))
    if not references and len(sentence_spans(text, ())) == 1:  # the extraction lost the reference
        return [Citation(text, (), text, ((0, len(text)),))]
    return [citation for _, citation in citations_in(text, references, {number: panels})]
