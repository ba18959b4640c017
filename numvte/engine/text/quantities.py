"""The number grammar: tells a count from a size, another measure or a label, and gives a count its interval."""

import math
import re
from dataclasses import dataclass, field

from numvte.engine.grammar import Grammar
from numvte.engine.grammar.phrasebook import Match
from numvte.engine.grammar.roles import MAIN
from numvte.engine.logic import Interval
from numvte.engine.text.rare_units import rare_unit
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import JUST_OVER, Size, Unit

OPEN_ENDS = {"or more": "at least", "or fewer": "at most"}
_MAX_COUNT_DIGITS = 7
_MAX_CHAIN = 12
_PERCENT = "percent"
_YEAR, _POWER = re.compile(r"(19|20)\d\d"), re.compile(r"[4-9]0|\d{2,4}0")
# The attributes that give a unit its worth.
_SCALES = ("mm", "ml", _PERCENT)


@dataclass(slots=True)
class _Link:
    """One number of a chain such as "2 x 3 cm" or "4 and 9 mm", with what joins it to the one before."""

    index: int
    joiner: str
    unit: Match | None = None

    @property
    def stop(self) -> int:
        return self.unit.stop if self.unit else self.index + 1


@dataclass(slots=True)
class _Reading:
    first: int
    bound: str = ""
    rules: list[str] = field(default_factory=list)


def is_number(key: str) -> bool:
    return key[:1].isdecimal()


def read_quantity(tokens: Tokens, index: int, grammar: Grammar) -> Unit | None:
    """The quantity that starts at a token, with its bound, range and unit: a count, a size, a measure or a label."""
    reading = _Reading(index)
    if bound := grammar.layers["bound"].match(tokens.keys, index):
        reading.bound, index = bound.term.name, bound.stop
        reading.rules.append(bound.term.rule)
        if (rough := grammar.layers["bound"].match(tokens.keys, index)) and rough.term.name == "about":
            index = rough.stop  # "up to approximately 14 mm"
    if share := _fraction(tokens, index, grammar, reading):
        return share
    if not is_number(tokens.key(index)):
        return _bounded_word(tokens, index, grammar, reading) if bound else None
    chain = _chain(tokens, index, grammar)
    measured = [position for position, link in enumerate(chain) if link.unit or link.joiner == "times"]
    if measured:
        return _measure(tokens, chain[: measured[-1] + 1], grammar, reading)
    return _count(tokens, chain, grammar, reading)


def _chain(tokens: Tokens, index: int, grammar: Grammar) -> list[_Link]:
    chain: list[_Link] = []
    joiner = ""
    while len(chain) < _MAX_CHAIN:
        chain.append(link := _Link(index, joiner, _unit_at(tokens, index + 1, grammar)))
        if link.stop in tokens.dashed and is_number(tokens.key(link.stop)):
            joiner, index = "range", link.stop
        elif (word := _joiner_after(link, tokens, grammar)) and is_number(tokens.key(word.stop)):
            joiner, index = word.term.name, word.stop
        else:
            break
        if joiner == "list" and (link.unit or (tokens.key(link.index - 1), tokens.key(index - 1)) == ("/", ",")):
            break  # "image 2/64, 22 mm"
        if (
            joiner == "list"
            and tokens.key(index - 1) == ","
            and len(chain) == 1
            and not tokens.glued(index)
            and _has_unit(tokens, index, grammar)
        ):
            break  # "two, 5 mm cysts"
    return chain


def _joiner_after(link: _Link, tokens: Tokens, grammar: Grammar) -> Match | None:
    """A dimension may be followed by its axis: "5 cm AP x 3 cm", "5 cm (AP) x 3 cm"."""
    joiners, stop = grammar.layers["joiner"], link.stop
    if (word := joiners.match(tokens.keys, stop)) or not link.unit:
        return word
    after_axis = stop + 3 if (tokens.key(stop), tokens.key(stop + 2)) == ("(", ")") else stop + 1
    return joiners.match(tokens.keys, after_axis) if tokens.key(after_axis) in ("x", "×") else None


def _unit_at(tokens: Tokens, index: int, grammar: Grammar) -> Match | None:
    if found := grammar.layers["unit"].match(tokens.keys, index):
        return found
    word = tokens.key(index)
    term = rare_unit(word) if word not in grammar.layers[MAIN].first_words else None
    return Match(term, False, index + 1) if term else None


def _has_unit(tokens: Tokens, number: int, grammar: Grammar) -> bool:
    return grammar.layers["unit"].match(tokens.keys, number + 1) is not None


def _measure(tokens: Tokens, chain: list[_Link], grammar: Grammar, reading: _Reading) -> Unit:
    unit = next((link.unit for link in reversed(chain) if link.unit), None)
    stop = _open_end(tokens, chain[-1].stop, grammar, reading)
    found = Unit("measure", unit.term.name if unit else "", reading.first, stop, unit.term if unit else None)
    found.rules = tuple(reading.rules)
    if unit is None:
        found.role = "size"
    elif scale := next((name for name in _SCALES if name in unit.term.attributes), None):
        figures = [
            figure(tokens.keys[link.index], (link.unit or unit).term.attributes.get(scale, 0), reading.bound == "about")
            for link in chain
        ]
        joiners = {tokens.key(link.index - 1) if link.joiner == "times" else link.joiner for link in chain[1:]}
        if joiners - {"range", "list"}:  # dimensions, of which the longest counts, or a mean and its spread
            figures = [max(figures, key=lambda size: size.high)]
        joiners = {"range"} if reading.bound == "between" and len(figures) == 2 else joiners
        found.role, found.name = ("size", "") if scale == "mm" else ("measure", scale)
        found.size, found.items = bounded_size(figures, reading.bound), figures if "list" in joiners else ()
        if joiners == {"range"}:
            found.name, found.items = found.name or "range", figures
    return found


def figure(key: str, scale: float = 1, is_rough: bool = False) -> Size:
    """A number as stated, which stands for all that rounds to it."""
    value = round(_value(key) * scale, 9)
    return Size(value, value, scale / 2 / 10 ** len(key.partition(".")[2][:9]) + is_rough * value / 5)


def bounded_size(figures: list[Size], bound: str) -> Size:
    if len(figures) == 1 and bound in ("", "about"):
        return figures[0]
    low, high = min(size.low for size in figures), max(size.high for size in figures)
    low, high = {
        "at least": (low, math.inf),
        "more than": (low + JUST_OVER, math.inf),
        "at most": (0, high),
        "fewer than": (0, high - JUST_OVER),
    }.get(bound, (low, high))
    return Size(low, high, is_bound=True)


def _fraction(tokens: Tokens, index: int, grammar: Grammar, reading: _Reading) -> Unit | None:
    """A share, in percent: "half", "two thirds". Without an "of" after it, "a third" is an ordinal."""
    key = tokens.key(index)
    has_numerator = key == "a" or (key.isdecimal() and len(key) < 3)
    part = grammar.layers["fraction"].match(tokens.keys, index + has_numerator)
    if part is None or not part.term.name.isdecimal() or not int(part.term.name):
        return None
    is_half = part.term.name == "2"
    if not (is_half or (has_numerator and (part.plural or reading.bound or tokens.key(part.stop) in ("of", "are")))):
        return None
    percent = 100 * (int(key) if key.isdecimal() else 1) / int(part.term.name)
    size = bounded_size([Size(percent, percent, percent / 5 * (reading.bound == "about"))], reading.bound)
    return Unit("share", _PERCENT, reading.first, part.stop, part.term, size=size, rules=tuple(reading.rules))


def _value(key: str) -> float:
    digits = key.replace(",", "").replace(":", ".")
    return float(digits) if digits.count(".") < 2 and len(digits) < 20 else math.inf


def _count(tokens: Tokens, chain: list[_Link], grammar: Grammar, reading: _Reading) -> Unit | None:
    length = 1
    while length < len(chain) and (chain[length].joiner == "range" or (length == 1 and reading.bound == "between")):
        length += 1
    # "2, 3 or 4 cysts" is a range as well.
    if length == 1 and len(chain) > 2 and chain[-1].joiner == "range" and tokens.key(chain[-1].index - 1) == "or":
        length = len(chain)
    if reading.bound == "between" and length == 1:
        return None
    digits = [tokens.keys[link.index].replace(",", "") for link in chain[:length]]
    stop = chain[length - 1].stop
    is_whole = all(number.isdecimal() and len(number) <= _MAX_COUNT_DIGITS for number in digits)
    if not is_whole or _is_no_count(tokens, chain[0].index):
        return Unit("label", "", reading.first, stop)
    numbers = [int(number) for number in digits]
    items = [Size(number, number) for number in numbers] if length > 1 else ()
    if numbers != sorted(numbers):
        return Unit("label", "", reading.first, stop, items=items)
    stop = _open_end(tokens, stop, grammar, reading)
    count = _bounded_count(numbers[0], numbers[-1], reading.bound)
    return Unit("count", reading.bound, reading.first, stop, count=count, rules=tuple(reading.rules), items=items)


def _is_no_count(tokens: Tokens, index: int) -> bool:
    """True of the year in "March 20, 2020", a microscope's "× 100" or "400×", and the sum in "5 + 3 = 8"."""
    key, before = tokens.keys[index], tokens.key(index - 1)
    if before == "=":
        return tokens.key(index - 3) == "+"
    if before == "," and _YEAR.fullmatch(key):
        return is_number(tokens.key(index - 2))
    return bool({before, tokens.key(index + 1)} & {"x", "×", "*"} and _POWER.fullmatch(key))


def _bounded_word(tokens: Tokens, index: int, grammar: Grammar, reading: _Reading) -> Unit | None:
    """A bound on a quantifier word: "no more than a single"."""
    word = grammar.layers[MAIN].match(tokens.keys, index)
    if word is None or word.term.role != "quantifier" or "max" not in word.term.attributes:
        return None
    if reading.bound in ("between", "n is", "about") or word.term.attributes.get("definite"):
        return None
    count = _bounded_count(word.term.attributes.get("min", 0), word.term.attributes["max"], reading.bound)
    return Unit("count", reading.bound, reading.first, word.stop, word.term, count=count, rules=tuple(reading.rules))


def _open_end(tokens: Tokens, index: int, grammar: Grammar, reading: _Reading) -> int:
    if reading.bound or not (found := grammar.layers["open_end"].match(tokens.keys, index)):
        return index
    reading.bound = OPEN_ENDS[found.term.name]
    reading.rules.append(found.term.rule)
    return found.stop


def _bounded_count(low: int, high: int, bound: str) -> Interval:
    if bound == "at least":
        return Interval(low, None)
    if bound == "more than":
        return Interval(low + 1, None)
    if bound == "at most":
        return Interval(0, high)
    if bound == "fewer than":
        return Interval(0, max(high - 1, 0))
    if bound == "about":  # a fifth either way, rounded outward
        return Interval(low * 4 // 5, -(-high * 6 // 5))
    return Interval(low, high)
