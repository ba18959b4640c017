"""Brings text from web pages, language models and PDFs to the form that it would have if typed plainly."""

import re

from numvte.engine.grammar import Grammar
from numvte.engine.text import bullets, markup, typesetting
from numvte.engine.text.edits import EditedText
from numvte.engine.text.wordlist import word_list

# Each step runs only if the text has a sign of what it mends. A pattern that starts with a set of characters is fast.
_MARKDOWN = re.compile(rf"[$*_`#|<>=~\u3010\\\]}}{markup.ARROWS}\n]")
_LAYOUT = re.compile(
    rf"[\n\r\u2028\u2029{bullets.BULLETS},.):]"
    r"(?:(?<![,.):])|(?<=:,)|(?<=: ,)|(?<=:) [-\u2013\u2014] |(?<=\d[.)]) *[A-Z\d](?<!\.\d))"
)
_CITATION = re.compile(r"[0-9⁰¹²³⁴-⁹](?:(?<=[A-Za-z]{3}.)|(?<=[a-z)][.,;].)|(?<=[\[^)].)|(?<!\d))")


def clean(text: str, grammar: Grammar) -> EditedText:
    edited, words = EditedText(text), word_list(grammar)
    if "\\" in text:
        markup.strip_string_escapes(edited)
    if "<" in edited.text or "&" in edited.text:
        markup.strip_html(edited)
    if not edited.text.isascii() or not edited.text.isprintable():
        typesetting.strip_invisible(edited, words)
    if _MARKDOWN.search(edited.text):
        markup.strip_markdown(edited, words)
    typesetting.join_hyphenated(edited, words)
    typesetting.join_ligatures(edited, words)
    if not edited.text[:1].isalpha() or _LAYOUT.search(edited.text):
        bullets.strip_bullets(edited, words)
    if _CITATION.search(edited.text):
        typesetting.strip_citations(edited, words)
    return edited
