"""Abbreviations that a text defines, found with scispaCy's detector. Needs the extra `scispacy`.

The detector's matching (Schwartz and Hearst, 2003) is called on the few words at each bracket. Its pipeline component
is not used: that is quadratic on long text, misses "HCC (hepatocellular carcinoma)", and is not safe across threads.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from spacy.lang.en.lex_attrs import like_num
from spacy.lang.en.stop_words import STOP_WORDS
from spacy.tokens import Doc
from spacy.vocab import Vocab

from numvte.engine.grammar.inflection import plurals, singulars
from numvte.engine.grammar.spelling import plain_text
from numvte.errors import MissingExtraError, import_extra

__all__ = ["defined_abbreviations", "require_scispacy"]

_OLDEST_VERSION = (0, 6, 2)
_MAX_SHORT_FORM, _MAX_LONG_FORM = 10, 120  # characters
_MAX_LINKING_WORD = 3
_WORD = re.compile(r"[^\W_]+")
# What a bracket opens with: "(HCC)", and also "(HCC, arrow)".
_BRACKET = re.compile(rf"[(\[]([\w -]{{2,{_MAX_LONG_FORM}}})[)\],;]")
_UNPUNCTUATED = re.compile(r"[\w -]*")


def require_scispacy() -> None:
    """Raise `MissingExtraError` unless a scispaCy that works is installed."""
    version = import_extra("scispacy", "scispacy").__version__
    if tuple(map(int, re.findall(r"\d+", version)[:3])) < _OLDEST_VERSION:
        raise MissingExtraError(
            f"this needs scispacy {'.'.join(map(str, _OLDEST_VERSION))} or later, but {version} is installed. "
            'With Python 3.12 or earlier, in the numvte checkout, run: pip install ".[scispacy]"'
        )
    import_extra("scispacy.abbreviation", "scispacy")


def defined_abbreviations(text: str) -> dict[str, str]:
    """Each short form that `text` defines, singular and plural, with its long form. All are in lower case."""
    if "(" not in text and "[" not in text:
        return {}
    plain = plain_text(text)
    meanings: dict[str, set[str]] = defaultdict(set)
    for short, words, whole in _candidates(text, plain):
        long_form = _long_form(short, words)
        if long_form and (long_form == words or not whole):
            for form, meaning in _numbers(short, long_form):
                meanings[form].add(" ".join(meaning))
    if not meanings:
        return {}
    # The engine reads without case, so "AN" must not take over the word "an", nor "CAP" a "cap" in this text.
    ordinary = {word[0] for word in _WORD.finditer(plain) if not _is_short_form(text[word.start() : word.end()])}
    return {
        short: min(long_forms)
        for short, long_forms in meanings.items()
        if len(long_forms) == 1 and short not in ordinary and short not in STOP_WORDS
    }


def _candidates(text: str, plain: str) -> Iterator[tuple[str, list[str], bool]]:
    """A short form as written, the words that may spell it out, and whether all of them must."""
    for bracket in _BRACKET.finditer(plain):
        stop = bracket.start()
        # Matching backwards finds the words since the last punctuation in one pass.
        run = _UNPUNCTUATED.match(plain[max(stop - _MAX_LONG_FORM, 0) : stop][::-1])
        before = list(_WORD.finditer(plain, stop - (run.end() if run else 0), stop))
        inside = list(_WORD.finditer(plain, *bracket.span(1)))
        for shorts, words, whole in ((inside if len(inside) == 1 else [], before, False), (before[-1:], inside, True)):
            if shorts and words and _is_short_form(short := text[shorts[0].start() : shorts[0].end()]):
                yield short, [word[0] for word in words], whole


def _is_short_form(word: str) -> bool:
    """Two capitals tell "HCC" and "mRCC" from "arrow", "Left" and "T2"."""
    return word.isascii() and len(word) <= _MAX_SHORT_FORM and word[0].isalpha() and sum(map(str.isupper, word)) >= 2


def _long_form(short: str, words: list[str]) -> list[str]:
    """The last of `words`, as far back as they spell `short`; none when they do not."""
    vocab = Vocab()  # a shared one would keep every word that it has seen
    find = import_extra("scispacy.abbreviation", "scispacy").find_abbreviation
    _, span = find(Doc(vocab, words=words)[:], Doc(vocab, words=[short])[:])
    found = [token.text for token in span or ()]
    letters = short.lower()
    if not found or letters in found or _is_linking_word(found[0]):
        return []
    # The detector takes letters from anywhere, as in "liver shows two metastases (LM)". So each word must give one.
    initials = [word[0] for word in found if not _is_linking_word(word)]
    remaining = iter(letters)
    return found if all(initial in remaining for initial in initials) else []


def _numbers(short: str, long_form: list[str]) -> Iterator[tuple[str, list[str]]]:
    """The definition itself, and the one that it implies for the singular or plural."""
    *modifiers, noun = long_form
    yield short.lower(), long_form
    if short.endswith("s"):
        # A noun with two possible singulars ("metastases", "diseases") gets none.
        stems = [word for word in singulars(noun) if noun.endswith("s") and not word.endswith(("is", "ex", "ix"))]
        if stems and (not noun.endswith("ses") or noun.endswith("sses")):
            yield short[:-1].lower(), [*modifiers, stems[-1]]
    elif not short.endswith("S") and (forms := plurals(noun)):
        is_plural = noun.endswith("s") and not noun.endswith(("ss", "is", "us"))
        yield f"{short.lower()}s", [*modifiers, noun if is_plural else forms[0]]


def _is_linking_word(word: str) -> bool:
    """Such as "of" and "the", which an abbreviation skips."""
    return len(word) <= _MAX_LINKING_WORD and word in STOP_WORDS and not like_num(word)  # type: ignore[no-untyped-call]
