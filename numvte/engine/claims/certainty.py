"""The three conditions that a verdict must meet to be decided. Each doubt names the one that failed, and where."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import TypeVar

from numvte.engine.claims.assertions import MAX_ASSERTIONS
from numvte.engine.claims.support import PremiseWords
from numvte.engine.claims.verdict import Hypothesis
from numvte.engine.grammar import Grammar
from numvte.engine.reading.choices import OpenPoint
from numvte.engine.reading.gaps import WEIGHTY, Gap, unknown_nouns
from numvte.engine.reading.phrases import LESIONS, Phrase
from numvte.engine.reading.sentence_reader import Reading
from numvte.engine.reading.sentences import Text
from numvte.engine.syntax.parser import MAX_WORDS
from numvte.engine.syntax.words import Word
from numvte.engine.text.spans import Span

_Outcome = TypeVar("_Outcome")
MAX_OPEN_POINTS = 12
AS_WRITTEN = "may be a word of its own, and no slip"
_MAX_DOUBTS = 5
_MAX_LOOSE = 20
_COUNTING = frozenset(("COUNT", "NUMBERED", "TIMES_X", "LESION", "LESIONS", "FREE", "ASPECT"))
_DENYING = frozenset(
    ("NO", "NOT", "NONE", "NOR", "WITHOUT", "LACKS", "ABSENT", "ENDED", "END_OF", "FALSE_THAT", "DOUBTED", "EXCEPT")
)
_LOOSE_LINKS = ("told", "about", "inside", "of_lesion", "origin", "beside")
_BEARING = _COUNTING | _DENYING | {"LIKEWISE", "ALL", "EACH", "MOST", "SHARE", "ANOTHER", "FIRST", "REMAINING"}


def hypothesis_doubts(hypothesis: Hypothesis, premise: PremiseWords | None) -> Iterator[str]:
    """The whole hypothesis was parsed, and each number, quantifier, comparative and negation was compared."""
    reading, text = hypothesis.reading, hypothesis.reading.text
    for noun in islice(unknown_nouns(text), _MAX_DOUBTS):
        if not (premise and premise.has_word(noun.text.lower()) and reading.is_whole and hypothesis.assertions):
            yield f"the hypothesis counts {noun.text!r}, which the rules do not know ({noun.start}–{noun.end})"
    if not hypothesis.assertions:
        yield "the hypothesis claims no lesion that the rules know"
    if len(hypothesis.assertions) > MAX_ASSERTIONS:
        yield f"only the first {MAX_ASSERTIONS} claims were compared"
    yield from _cuts(reading, "hypothesis")
    for span in reading.breaks[:_MAX_DOUBTS]:
        yield f"the hypothesis was not parsed whole: it breaks at {_at(span)}"
    for tokens, span in islice(reading.fragments.items(), _MAX_DOUBTS):
        if hypothesis.outside.tokens.isdisjoint(tokens):
            yield f"the hypothesis was not parsed whole: {_at(span)} is said of no lesion"
    for words in hypothesis.unread:
        yield f"the hypothesis was not compared in full: could not tell what {words!r} is compared with"
    dropped = {phrase.sentence for phrase in hypothesis.outside.dropped} - {
        a.phrase.sentence for a in hypothesis.assertions if a.phrase not in hypothesis.outside.dropped
    }
    weighty = [
        (gap, word) for gap in reading.gaps if gap.sentence not in dropped for word in _weighty(gap.words, WEIGHTY)
    ]
    uncompared = (
        word
        for gap, word in weighty
        if word.first not in hypothesis.outside.tokens
        and not (premise and gap.kind == "passed" and premise.agrees(word, text.tokens.keys))
    )
    for word in islice(uncompared, _MAX_DOUBTS):
        yield f"the hypothesis was not compared in full: {_at(text.span(word.first, word.stop))} was left out"
    for phrase in reading.phrases:
        if _is_object_of_unknown(phrase) and phrase not in hypothesis.outside.dropped:
            yield f"the hypothesis was not compared in full: what it says of {_at(phrase.span)} was left out"
        is_denied = "denies relation" in phrase.marks or any(note.is_denied for note in phrase.unread)
        is_denied |= any(denied.reach or denied.landmarks for denied in phrase.said.denied + phrase.own.denied)
        if is_denied and phrase not in hypothesis.outside.dropped:
            yield f"the hypothesis was not compared in full: what it denies of {_at(phrase.span)} was left out"


def panel_doubts(hypothesis: Text, grammar: Grammar) -> Iterator[str]:
    """A claim about "the left panel" is compared with the whole caption."""
    panels, keys = grammar.layers["panel"], hypothesis.tokens.keys
    for index in [index for index, key in enumerate(keys) if key in panels.first_words]:
        if (found := panels.match(keys, index)) and found.term.name == "placed":
            yield f"the hypothesis was not compared in full: {_at(hypothesis.span(index, found.stop))} was left out"


def _is_object_of_unknown(phrase: Phrase) -> bool:
    """True of the lesions in "gas is seen in two abscesses" and "the cyst dwarfs the mass"."""
    subject = phrase.anchor
    if subject is None or not subject.predicate or subject.kind in ("view", "person") or phrase.negated:
        return False
    is_in_predicate = phrase.first >= subject.predicate[0].first or bool(subject.share)
    return is_in_predicate and phrase.link in (("told", "about") if subject.kind in LESIONS else _LOOSE_LINKS)


def measure_doubts(hypothesis: Hypothesis, premise: PremiseWords) -> Iterator[str]:
    """A score that the premise states is to be compared, and not dropped."""
    units = hypothesis.reading.text.units
    for cause in dict.fromkeys(hypothesis.outside.dropped.values()):
        grades = (unit.name for unit in units if unit.role == "label" and unit.size)
        if cause.reason == "measurement" and any(_is_stated(name, premise) for name in (*grades, cause.text)):
            yield f"the hypothesis was not compared in full: the premise states {_at(cause)} too"


def _is_stated(measure: str, premise: PremiseWords) -> bool:
    return premise.has_word(measure.lower().replace("-", " ").split()[-1])


def text_doubts(reading: Reading, name: str) -> Iterator[str]:
    """What was left unparsed of a premise holds no number, negation or lesion noun that could bear on a count."""
    text = reading.text
    for noun in islice(unknown_nouns(text), _MAX_DOUBTS):
        yield f"the {name} counts {noun.text!r}, which the rules do not know ({noun.start}–{noun.end})"
    yield from _cuts(reading, name)
    sentences = {phrase.sentence for phrase in reading.phrases}
    left = (
        word
        for gap in reading.gaps
        for word in (
            _weighty(gap.words, _BEARING if gap.sentence in sentences else _COUNTING)
            if gap.kind == "residue"
            else _loose_numbers(gap)
        )
        if gap.sentence in sentences or gap.sentence - 1 in sentences
    )
    # "Areas of calcification" may be several lesions, and the count of the areas theirs.
    governed = {phrase.first for phrase in reading.phrases if phrase.link == "about" and not phrase.number}
    counts = (
        word
        for gap in (reading.gaps if governed else ())
        for word in gap.words
        if "COUNT" in word.symbols and word.stop + 2 in governed
    )
    for word in islice(chain(left, counts), _MAX_DOUBTS):
        yield f"the {name} was not read in full: {_at(text.span(word.first, word.stop))} may bear on a count"


def value_doubts(reading: Reading, hypothesis: Hypothesis) -> Iterator[str]:
    """A size, a grade or a comparison of the premise that no lesion took may bear on a claim about those."""
    claimed = [traits for phrase in hypothesis.reading.phrases for traits in (phrase.own, phrase.said)]
    is_ordered = any(phrase.is_ranked or phrase.compared for phrase in hypothesis.reading.phrases)
    is_valued = any(v.number or v.axis == "change" for traits in claimed for v in traits.values)
    if not (is_ordered or is_valued or any(t.size or t.sizes or t.order or t.denied for t in claimed)):
        return
    for phrase in islice((p for p in reading.phrases if _is_compared(p)), 1):
        yield f"the premise was not read in full: what it compares {_at(phrase.span)} with was left out"
    stated = [traits for phrase in reading.phrases for traits in (phrase.own, phrase.said)]
    taken = {size for t in stated for size in (t.size, *t.sizes, *(value.number for value in t.values))}
    taken.update(phrase.earlier_size for phrase in reading.phrases)
    changed = any(value.axis == "change" for traits in stated for value in traits.values)
    left = (u for u in reading.text.units if u.size and u.role != "share" and taken.isdisjoint((u.size, *u.items)))
    for unit in islice(() if changed else left, 1):
        yield f"the premise was not read in full: {_at(reading.text.span(unit.first, unit.stop))} may be a lesion's"


def _is_compared(phrase: Phrase) -> bool:
    is_only_compared = "comparative" in phrase.marks and not (phrase.own.size or phrase.said.size)
    return bool(phrase.compared or phrase.own.order or phrase.said.order or is_only_compared)


def rival_outcomes(
    points: Sequence[OpenPoint], outcome: Callable[[frozenset[OpenPoint]], _Outcome]
) -> Iterator[tuple[Sequence[OpenPoint], _Outcome]]:
    """The outcome with the rival taken at each point, and at all of them."""
    for point in points[:MAX_OPEN_POINTS]:
        yield [point], outcome(frozenset((point,)))
    if 1 < len(points) <= MAX_OPEN_POINTS:
        yield points, outcome(frozenset(points))


def rival_doubt(points: Sequence[OpenPoint], outcome: object) -> str:
    return f"another reading gives {outcome}: " + ", and ".join(f"{_at(p.span)} {p.rival}" for p in points[:3])


def too_many_readings(points: Sequence[OpenPoint]) -> list[str]:
    return [f"there are too many readings to try: {len(points)} points are open"] * (len(points) > MAX_OPEN_POINTS)


def _loose_numbers(gap: Gap) -> list[Word]:
    """Small numbers in a phrase about something else that count nothing there, and label nothing either."""
    numbers = (
        word
        for word in gap.words
        if "SPAN" in word.symbols
        or "NUMBERED" in word.symbols
        or (count := word.units[0].count)
        and count.min < _MAX_LOOSE
        and count.max
    )
    after = {
        word.first
        for word in gap.words
        if not {"MODIFIER", "PLACE", "POINTER"}.isdisjoint(word.symbols) and "MORE" not in word.symbols
    }
    before = {word.stop for word in gap.words if not {"NOUN", "VIEW", "PERSON"}.isdisjoint(word.symbols)}
    return [word for word in numbers if word.stop not in after and word.first not in before]


def _weighty(words: Iterable[Word], symbols: frozenset[str]) -> list[Word]:
    return [word for word in words if not symbols.isdisjoint(word.symbols)]


def _cuts(reading: Reading, name: str) -> Iterator[str]:
    for gap in islice((gap for gap in reading.gaps if gap.kind == "cut"), 1):
        start = reading.text.span(gap.words[0].first, gap.words[0].stop)
        yield f"the {name} was not read in full: the clause from {_at(start)} is longer than {MAX_WORDS} phrases"


def _at(span: Span) -> str:
    return f"{span.text[:60]!r} ({span.start}–{span.end})"
