"""Finds the words of a hypothesis that state what an image cannot show."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from numvte.engine.graph.ontology import Ontology
from numvte.engine.reading.sentence_reader import Reading
from numvte.engine.reading.standing import is_background
from numvte.engine.text.units import NOTHING, Unit

DIAGNOSIS = "diagnosis"
_PAST_TENSE = "verb.past"
_YEAR = re.compile(r"(19[5-9]|20\d)\d")


class Cue(NamedTuple):
    first: int
    stop: int
    """The tokens are those from `first` up to `stop`."""
    reason: str
    rule: str


def find_cues(reading: Reading, ontology: Ontology) -> list[Cue]:
    """In text order."""
    listed = {cue.first: cue for cue in _listed(reading, ontology)}
    return sorted(({cue.first: cue for cue in _derived(reading, ontology)} | listed).values())


def is_past(unit: Unit) -> bool:
    return unit.term is not None and unit.term.rule == _PAST_TENSE


def _listed(reading: Reading, ontology: Ontology) -> Iterator[Cue]:
    keys, phrasebook = reading.text.tokens.keys, ontology.grammar.layers["cue"]
    index = 0
    while index < len(keys):
        if match := (keys[index] in phrasebook.first_words or keys[index].isdecimal()) and phrasebook.match(
            keys, index
        ):
            yield Cue(index, match.stop, match.term.name, match.term.rule)
        index = match.stop if match else index + 1


def _derived(reading: Reading, ontology: Ontology) -> Iterator[Cue]:
    numbers = {phrase.numeral.units[0] for phrase in reading.phrases if phrase.numeral and phrase.types}
    for before, unit in pairwise((NOTHING, *reading.text.units)):
        if unit.term and unit.is_a("background", "unseen"):
            yield Cue(unit.first, unit.stop, "not shown", unit.term.rule)
        elif unit.role == "count" and unit not in numbers and _YEAR.fullmatch(reading.text.tokens.keys[unit.first]):
            yield Cue(unit.first, unit.stop, "time", "cue.year")
        elif unit.role == "word" and unit.term and unit.term.name == "procedure":
            yield Cue(unit.first, unit.stop, "treatment", unit.term.rule)
        elif unit.role == "word" and unit.name.endswith("ed") and before.is_a("verb", "be") and is_past(before):
            yield Cue(unit.first, unit.stop, "event", "cue.past_event")  # something was done to it
    # "Is connected to" is a state that an image can show.
    states = {unit.stop for unit in reading.text.units if reading.text.tokens.keys[unit.first] in ("is", "are")}
    for phrase in reading.phrases:
        if "unseen" not in phrase.marks and is_background(phrase, ontology):
            yield Cue(phrase.first, phrase.head.stop, DIAGNOSIS, "graph.background")
        verb = phrase.predicate[0] if phrase.predicate else None
        if verb and {"WORD", "PAST"} <= set(verb.symbols) and verb.first not in states:
            yield Cue(verb.first, verb.stop, "event", "cue.past_event")
        if phrase.predicate and any(value.axis == "change" for value in phrase.said.values):
            for word in phrase.predicate:
                if word.keyword and word.keyword.name in ("GREW", "SHRANK", "LARGER", "SMALLER", "NO_CHANGE"):
                    yield Cue(word.first, word.stop, "course", word.keyword.rule)
