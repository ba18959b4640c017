"""An article, reduced to its figures and the sentences that cite them."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Citation:
    """A sentence of the body text that cites a figure."""

    sentence: str
    panels: tuple[str, ...]
    """Those that it cites, in lower case. Empty for the whole figure."""
    hypothesis: str
    """The sentence as the caption might put it: "(Fig. 2B)" becomes "(B)", and "Figure 2" becomes "the image"."""
    spans: tuple[tuple[int, int], ...]
    """The parts of `hypothesis` that are about this figure. The rest is about other figures."""
    shared: bool = False
    """Whether it cites several figures at once, as "(Figs. 2 and 3)" does."""


@dataclass(frozen=True, slots=True)
class ArticleFigure:
    id: str
    label: str
    """Its name in the article, such as "Figure 2"."""
    caption: str
    panels: tuple[str, ...] = ()
    """The caption's panel labels, in lower case."""
    citations: tuple[Citation, ...] = ()


@dataclass(frozen=True, slots=True)
class Article:
    id: str
    """Its PMCID, DOI or PMID; in MedICaT its `pdf_hash`; failing those, the file's name."""
    title: str = ""
    figures: tuple[ArticleFigure, ...] = ()
    error: str | None = None
    """Why there is nothing to check: a MedICaT record could not be read, or the article has no full text."""
