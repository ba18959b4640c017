"""The one written form that both a grammar's phrases and a text's words are brought to."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

from numvte.engine.grammar.rules import Term

_MAX_REMEMBERED = 50_000
# Stands in for a soft hyphen: it counts as a letter, so that the word stays whole.
_SOFT_HYPHEN = "\u02cd"
_LOOKALIKES = {"\u00ad": _SOFT_HYPHEN, "\u2212": "-", "\u2043": "-", "\u223c": "~", "\u2a7e": "≥", "\u2a7d": "≤"}

# A dash is no token. The first branch only makes the usual case fast.
TOKEN = re.compile(
    r"""(
    [abd-ln-wyz][^\W_]*
    | \d+(?:\.\d+)+ | \d{1,3}(?:,\d{3})+(?!\d)
    | \d\d?(?: :[0-5]\d(?![\d.]?\d|\ ?[cm]m|\ ?x)       # 11:30, on a clock
      | (?<!,\d)(?<!,\d\d),\d(?=\ ?[cm]m|\ ?x\ ?\d) )   # 2,8 cm
    | \d+
    | (?<=\d)[cm]m(?=x) | x(?=\d)      # the pieces of 2cmx3cm
    | [^\W\d_][^\W_]*
    | [^\s-]
    )""",
    re.VERBOSE,
)


@lru_cache(maxsize=4096)
def _plain_character(character: str) -> str:
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    category = unicodedata.category(character)
    if category == "Pd":
        return "-"
    if category[0] in "CZ" or category in ("No", "Pi", "Pf") or character in "\"'`\u201a\u201e":
        return " "
    if category == "Mn":
        return _SOFT_HYPHEN
    plain = unicodedata.normalize("NFKC", character).lower()
    return plain if len(plain) == 1 else character.lower()[0]


_ASCII = bytes(ord(_plain_character(chr(code))) if code < 128 else code for code in range(256))
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


def plain_text(text: str) -> str:
    """Lower case, with one kind of space and dash and no quotes. The length is kept, so offsets hold."""
    if not text.isascii():
        text = _NOT_ASCII.sub(lambda found: _plain_character(found[0]), text)
    return text.encode().translate(_ASCII).decode()


class _Memo(dict[str, str]):
    """A bounded cache. A hit costs half of what one in `lru_cache` does, and there is one for each token."""

    def __init__(self, compute: Callable[[str], str]) -> None:
        self._compute = compute

    def __missing__(self, word: str) -> str:
        if len(self) >= _MAX_REMEMBERED:
            self.clear()
        self[word] = key = self._compute(word)
        return key


class Spelling:
    """Folds a word to its key: American spelling, no accents, and digits for a number word."""

    def __init__(self, spellings: Iterable[Term], numerals: Iterable[Term]) -> None:
        self._american = {word: term.name for term in spellings for word in term.words}
        self._british = re.compile("|".join(map(re.escape, sorted(self._american, key=len, reverse=True))) or "$^")
        self.numerals = {word: term.name for term in numerals for word in term.words}
        self.key = _Memo(self._key).__getitem__
        self.keys = lru_cache(maxsize=2_000)(self._keys)

    def _key(self, word: str) -> str:
        if not word.isascii():
            letters = unicodedata.normalize("NFKD", word.replace(_SOFT_HYPHEN, ""))
            word = "".join(letter for letter in letters if not unicodedata.combining(letter)) or word
        if word[-2:-1] == ",":  # a decimal comma
            return word.replace(",", ".")
        return self.numerals.get(word) or self._british.sub(lambda found: self._american[found[0]], word)

    def _keys(self, phrase: str) -> tuple[str, ...]:
        return tuple(map(self.key, TOKEN.findall(plain_text(phrase))))
