"""The number grammar: tells a count from a size, another measure or a label, and gives a count its interval."""

import math
from dataclasses import dataclass, field

from numvte.engine.grammar import Grammar
from numvte.engine.grammar.phrasebook import Match
from numvte.engine.grammar.roles import MAIN
from numvte.engine.logic import Interval
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import Size, Unit

_MAX_COUNT_DIGITS = 7
_MAX_CHAIN = 12
_JUST_OVER = 1e-6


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
        chain.append(link := _Link(index, joiner, grammar.layers["unit"].match(tokens.keys, index + 1)))
        if link.stop in tokens.dashed and is_number(tokens.key(link.stop)):
            joiner, index = "range", link.stop
        elif (word := grammar.layers["joiner"].match(tokens.keys, link.stop)) and is_number(tokens.key(word.stop)):
            joiner, index = word.term.name, word.stop
        else:
            break
        if joiner == "list" and link.unit:
            break
    return chain


def _measure(tokens: Tokens, chain: list[_Link], grammar: Grammar, reading: _Reading) -> Unit:
    unit = next((link.unit for link in reversed(chain) if link.unit), None)
    stop = _open_end(tokens, chain[-1].stop, grammar, reading)
    found = Unit("measure", unit.term.name if unit else "", reading.first, stop, unit.term if unit else None)
    found.rules = tuple(reading.rules)
    if unit is None:
        found.role = "size"
    elif "mm" in unit.term.attributes:
        lengths = [_value(tokens.keys[ln.index]) * (ln.unit or unit).term.attributes.get("mm", 0) for ln in chain]
        if any(link.joiner == "times" for link in chain):
            lengths = [max(lengths)]
        found.role, found.size = "size", _bounded_size(min(lengths), max(lengths), reading.bound)
        found.name = "bound" if reading.bound not in ("", "about") else ""
    return found


def _bounded_size(low: float, high: float, bound: str) -> Size:
    low, high = {
        "at least": (low, math.inf),
        "more than": (low + _JUST_OVER, math.inf),
        "at most": (0, high),
        "fewer than": (0, high - _JUST_OVER),
    }.get(bound, (low, high))
    return Size(low, high)


def _value(key: str) -> float:
    digits = key.replace(",", "")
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
    if not all(number.isdecimal() and len(number) <= _MAX_COUNT_DIGITS for number in digits):
        return Unit("label", "", reading.first, stop)
    numbers = [int(number) for number in digits]
    if numbers != sorted(numbers):
        return Unit("label", "", reading.first, stop)
    stop = _open_end(tokens, stop, grammar, reading)
    count = _bounded_count(numbers[0], numbers[-1], reading.bound)
    return Unit("count", reading.bound, reading.first, stop, count=count, rules=tuple(reading.rules))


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
    reading.bound = "at least" if found.term.name == "or more" else "at most"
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
