"""Turns a sentence's units into the parser's words, each with all the symbols that it can be."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from numvte.engine.grammar import Grammar, Term
from numvte.engine.grammar.roles import ROLES
from numvte.engine.logic.interval import ONE
from numvte.engine.syntax.chart import EDGE, SKIP, Symbols
from numvte.engine.syntax.forms import Form, read_form
from numvte.engine.syntax.productions import blaming, symbol_of
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import NOTHING, Unit, at

# A function word's symbol is its term's name in capitals, except for these.
_RENAMED = {
    ("verb", "other"): "VERB",
    ("preposition", "other"): "PREP",
    ("relation", "in"): "OCCUPIES",
    ("relation", "near"): "ABUTS",
    ("doubt", "before"): "MAYBE",
    ("doubt", "after"): "DOUBTED",
}
_FUNCTION_WORDS = {
    (role, name): _RENAMED.get((role, name), name.upper().replace(" ", "_"))
    for role in [
        "verb",
        "preposition",
        "relation",
        "link",
        "determiner",
        "pronoun",
        "negation",
        "doubt",
        "reading",
        "background",
    ]
    for name in ROLES[role].names
}
# NOUN can end a noun phrase that names no lesion, and MODIFIER can stand inside one.
_CONTENT_WORDS: dict[str, Symbols] = {
    **dict.fromkeys(("site", "side", "position"), ("PLACE",)),
    **dict.fromkeys(("descriptor", "adjective"), ("QUALITY", "MODIFIER")),
    **dict.fromkeys(("modality", "picture"), ("VIEW", "MODIFIER")),
    **dict.fromkeys(("thing", "finding"), ("THING", "NOUN", "MODIFIER")),
    **dict.fromkeys(("measure", "label"), ("LABEL", "NOUN", "MODIFIER")),
    "technique": ("TECHNIQUE", "VIEW", "MODIFIER"),
    "pointer": ("POINTER",),
    "person": ("PERSON", "MODIFIER"),
    "feature": ("FEATURE", "NOUN", "MODIFIER"),
    "landmark": ("LANDMARK", "MODIFIER"),
    "size": ("SIZE", "MODIFIER"),
    "share": ("SHARE",),
    "count": ("COUNT",),
    "aspect": ("ASPECT",),
    "free": ("FREE",),
    "word": ("WORD", "NOUN", "MODIFIER"),
}
_OTHER_SYMBOLS = (
    "LESION",
    "LESIONS",
    "ONE",
    "BOTH",
    "SPAN",
    "VALUE",
    "FINITE",
    "PLURAL",
    "MARK",
    "NODE",
    "TRAIT",
    "PLACES",
    "BOUND",
    "VAGUE",
)
# A run of units of one of these kinds is one word.
_RUNS = ("PLACE", "QUALITY", "VIEW", "TECHNIQUE", "POINTER")
_MIN_INFLECTED = 4
_TELLING = frozenset(("lesion", "aspect", "count", "size", "site", "side", "descriptor", "background", "negation"))


@dataclass(slots=True, eq=False)
class Word:
    symbols: Symbols
    units: list[Unit]
    keyword: Term | None = None
    panels: str = ""
    """The letters of a label that follows it."""
    is_pointed_at: bool = False
    """Whether a bracket with an arrow or the like follows it."""
    asides: Sequence[Sequence[Unit]] = ()
    """The brackets after it that say something of lesions."""

    @property
    def first(self) -> int:
        return self.units[0].first

    @property
    def stop(self) -> int:
        return self.units[-1].stop


class Lexicon:
    def __init__(self, grammar: Grammar) -> None:
        self._keywords = grammar.layers["keyword"]
        terms = [(rule, term) for rule in grammar.rules.values() for term in rule.terms]
        endings = [(ending, term.name) for rule, term in terms if rule.role == "ending" for ending in term.words]
        self._endings = sorted(endings, key=lambda pair: -len(pair[0]))
        self.meanings: dict[str, Form] = {}
        """The meaning of each term of a `name` rule."""
        self.symbols = {*_FUNCTION_WORDS.values(), *(s for some in _CONTENT_WORDS.values() for s in some)}
        # Rules that are switched off still declare their symbols, so that the others stay valid.
        self.symbols.update(_OTHER_SYMBOLS, (SKIP, EDGE), grammar.terms["ending"], grammar.terms["word"])
        self.symbols.update(str(term.attributes.get("symbol")) for term in grammar.terms["name"].values())
        for rule, term in terms:
            if rule.role in ("word", "name"):
                with blaming(rule, term):
                    symbol_of(term)
                    self.meanings |= {term.name: read_form(term.name)} if rule.role == "name" else {}
        self._traits = {name for name, term in grammar.terms["lesion"].items() if "as_descriptor" in term.attributes}
        self._symbols_of = lru_cache(maxsize=20_000)(self._classify)

    def words(self, units: Sequence[Unit], tokens: Tokens) -> tuple[str, list[Word]]:
        """The letters of a label that opens the sentence, and its words."""
        keys, keywords = tokens.keys, self._keywords
        opening = last = Word((EDGE,), [NOTHING])
        words: list[Word] = []
        for index, unit in enumerate(units):
            role = unit.role
            if role == "aside":
                _note_aside(last, unit)
                continue
            if role == "panel" and not (last.units[-1].role == "preposition" and keys[unit.first] != "("):
                last.panels += unit.name
                continue
            if unit.stop <= last.units[-1].stop and last.keyword:
                continue
            key = keys[unit.first]
            if unit.first in tokens.dashed and words and not tokens.glued(unit.first) and role != "word":
                words.append(last := Word(("COLON", SKIP), [Unit("link", "colon", last.stop - 1, last.stop)]))  # a dash
            symbols = self._symbols_of(role, unit.name, key, unit.plural)
            if unit.count or unit.size or unit.items:
                symbols += _number_symbols(unit)
            found = keywords.match(keys, unit.first) if key in keywords.first_words or key[0].isdigit() else None
            if found and symbols[:1] == ("PLACE",) and "PLACE" in last.symbols + self._next(units, index, keys):
                found = None  # one word of a longer place
            if found and (covered := _covered(units, index, found.stop)):
                last = Word(_with_keyword(symbols if len(covered) == 1 else (), found.term), covered, found.term)
            elif not symbols:
                continue
            elif _continues(last, symbols, unit, tokens):
                last.units.append(unit)
                last.symbols = (
                    symbols if symbols[0] == "VIEW" or "NODE" in symbols or "PLACES" in symbols else last.symbols
                )
                continue
            else:
                last = Word(symbols, [unit], panels=unit.name if role == "panel" else "")
            words.append(last)
        if opening.asides and words:
            words[0].asides = (*opening.asides, *words[0].asides)
        return opening.panels, words

    def _next(self, units: Sequence[Unit], index: int, keys: list[str]) -> Symbols:
        unit = at(units, index + 1)
        return self._symbols_of(unit.role, unit.name, keys[unit.first], unit.plural)

    def _classify(self, role: str, name: str, key: str, plural: bool) -> Symbols:
        """Empty for a word that bears on nothing."""
        node = ("NODE",) * name.endswith("lymph node")
        if role == "site":
            return ("PLACE", *node) + ("PLACES",) * plural
        if role == "lesion":
            return ("LESIONS",) + node if plural else ("LESION",) + node + ("TRAIT",) * (name in self._traits)
        if role == "determiner" and name in ("total", "also"):
            return (name.upper(), SKIP)
        if role == "panel":
            return _CONTENT_WORDS["picture"]
        if role == "mark":
            return ("MARK", SKIP) if name in "%<>≤≥±~" else ()
        if role == "position" and plural:
            return ("PLACE", "PLACES")
        own = (_FUNCTION_WORDS[role, name],) if (role, name) in _FUNCTION_WORDS else _CONTENT_WORDS.get(role, ())
        if role == "reading" or (role, name) in (("negation", "ended"), ("negation", "removed")):
            return (*own, "PAST")
        if role == "measure" and name == "age":  # "a 19-year-old with"
            return (*own, "PERSON")
        if role not in ("word", "verb", "relation"):
            return (*own, "PLURAL") if plural and role in ("thing", "finding") else own
        form = next((symbol for end, symbol in self._endings if key.endswith(end)), "")
        if role == "word":
            return (
                own if len(key) < _MIN_INFLECTED or form in ("", "NOUN") else () if form == "ADVERB" else (*own, form)
            )
        return (*own, form if form in ("PARTICIPLE", "PAST") else "FINITE")


def _number_symbols(unit: Unit) -> Symbols:
    if unit.role == "count":
        is_vague = unit.term is not None and "max" not in unit.term.attributes
        single = ("ONE",) if unit.count == ONE and not unit.name else ("BOTH",) if unit.name == "both" else ()
        return single + ("SPAN",) * bool(unit.items) + ("BOUND",) * bool(unit.rules) + ("VAGUE",) * is_vague
    if unit.role == "size":
        return ("SPAN",) * (unit.name == "range")
    if unit.role == "share":
        return ()
    return ("SPAN",) if unit.size is None else ("VALUE", "SHARE") if unit.name == "percent" else ("VALUE",)


def _covered(units: Sequence[Unit], index: int, stop: int) -> list[Unit]:
    """The units of a keyword. One that ends inside a unit, or holds a lesion, is none."""
    end = index
    while end < len(units) and units[end].stop <= stop and units[end].role not in ("lesion", "aside"):
        end += 1
    return list(units[index:end]) if end > index and units[end - 1].stop == stop else []


def _with_keyword(own: Symbols, term: Term) -> Symbols:
    if term.role == "name":
        return (symbol_of(term), "MODIFIER")
    kept = () if term.attributes.get("alone") else own
    return (term.name, *kept, SKIP) if term.attributes.get("skippable") else (term.name, *kept)


def _continues(last: Word, symbols: Symbols, unit: Unit, tokens: Tokens) -> bool:
    """Whether the unit belongs to the word before: "left upper lobe", "fat-containing"."""
    if last.keyword or last.panels or last.asides or last.is_pointed_at:
        return False
    if symbols[0] in _RUNS and (symbols[0] == last.symbols[0] or ("VIEW" in symbols and "VIEW" in last.symbols)):
        return True
    is_content = "MODIFIER" in last.symbols or "PLACE" in last.symbols
    return is_content and unit.role in ("verb", "relation", "preposition") and tokens.hyphenated(unit.first)


def _note_aside(word: Word, aside: Unit) -> None:
    roles = {unit.role for unit in aside.inner}
    word.is_pointed_at |= "pointer" in roles
    if not _TELLING.isdisjoint(roles) or any(unit.size or unit.name in ("x", "×") for unit in aside.inner):
        word.asides = (*word.asides, aside.inner)
