"""The one written form that both a grammar's phrases and a text's words are brought to."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from numvte.engine.grammar.rules import Term

# Stands in for a soft hyphen: it counts as a letter, so that the word stays whole.
_SOFT_HYPHEN = "\u02cd"
_LOOKALIKES = {"\u00ad": _SOFT_HYPHEN, "\u2212": "-", "\u2043": "-", "\u223c": "~", "\u2a7e": "≥", "\u2a7d": "≤"}

TOKEN = re.compile(
    r"""
    \d+(?:\.\d+)+ | \d{1,3}(?:,\d{3})+(?!\d) | \d+
    | (?<=\d)[cm]m(?=x) | x(?=\d)      # the pieces of 2cmx3cm
    | [^\W\d_][^\W_]*
    | \S
    """,
    re.VERBOSE,
)


@lru_cache(maxsize=4096)
def _plain_character(character: str) -> str:
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    category = unicodedata.category(character)
    if category == "Pd":
        return "-"
    if category[0] in "CZ" or category in ("No", "Pi", "Pf") or character in "\"'`":
        return " "
    if category == "Mn":
        return _SOFT_HYPHEN
    plain = unicodedata.normalize("NFKC", character).lower()
    return plain if len(plain) == 1 else character.lower()[0]


_ASCII = {code: _plain_character(chr(code)) for code in range(128)}


def plain_text(text: str) -> str:
    """Lower case, with one kind of space and dash and no quotes. The length is kept, so offsets hold."""
    return text.translate(_ASCII) if text.isascii() else "".join(map(_plain_character, text))


class Spelling:
    """Folds a word to its key: American spelling, no accents, and digits for a number word."""

    def __init__(self, spellings: Iterable[Term], numerals: Iterable[Term]) -> None:
        self._american = {word: term.name for term in spellings for word in term.words}
        self._british = re.compile("|".join(map(re.escape, sorted(self._american, key=len, reverse=True))) or "$^")
        self.numerals = {word: term.name for term in numerals for word in term.words}
        self.key = lru_cache(maxsize=20_000)(self._key)

    def _key(self, word: str) -> str:
        if not word.isascii():
            letters = unicodedata.normalize("NFKD", word.replace(_SOFT_HYPHEN, ""))
            word = "".join(letter for letter in letters if not unicodedata.combining(letter)) or word
        return self.numerals.get(word) or self._british.sub(lambda found: self._american[found[0]], word)

    def keys(self, phrase: str) -> tuple[str, ...]:
        return tuple(self.key(word) for word in TOKEN.findall(plain_text(phrase)) if word != "-")


def plurals(word: str) -> list[str]:
    """The English plural of a noun and, where its ending has one, the Latin or Greek."""
    if not word.isalpha() or len(word) < 2:
        return []
    if word.endswith("is"):
        return [word[:-2] + "es"]
    if word.endswith("y") and word[-2] not in "aeiou":
        return [word[:-1] + "ies"]
    forms = [word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")]
    classical = (("us", "i"), ("um", "a"), ("oma", "omata"), ("a", "ae"), ("ex", "ices"), ("ix", "ices"))
    return forms + [word[: -len(end)] + new for end, new in classical if word.endswith(end) and len(word) > 4]
