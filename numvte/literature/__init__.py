"""Figures as the literature publishes them: JATS articles and MedICaT records."""

from numvte.literature.articles import read_articles
from numvte.literature.checking import CitationCheck, check_article
from numvte.literature.medicat import MedicatRecord, read_medicat
from numvte.literature.model import Article, ArticleFigure, Citation

__all__ = [
    "Article",
    "ArticleFigure",
    "Citation",
    "CitationCheck",
    "MedicatRecord",
    "check_article",
    "read_articles",
    "read_medicat",
]
