"""Finds what an image cannot show, and tells an adjunct from a clause's predicate."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from numvte.grammar import Grammar
from numvte.graph.ontology import Ontology
from numvte.mentions.background import is_background
from numvte.mentions.phrase import Phrase
from numvte.mentions.reader import Reading
from numvte.results import OutOfFigure
from numvte.text.units import NOTHING, Unit, at

PAST_TENSE = "verb.past"
_PROCEDURES = ("ectomy", "otomy", "ostomy", "plasty", "therapy", "pexy", "centesis")
_YEAR = re.compile(r"(19[5-9]|20\d)\d")
_VIEWS = frozenset(("modality", "picture", "pointer", "technique"))
_IN_FIGURE = _VIEWS | {"descriptor", "relation", "size", "landmark"}
# These say who or when, and so are seldom what a clause is about.
_CIRCUMSTANCES = ("age", "sex", "identity", "time", "measurement")
_MEANS = ("pathology", "laboratory", "treatment")
_REACH = 40


class Cue(NamedTuple):
    first: int
    stop: int
    reason: str
    rule: str


@dataclass(slots=True)
class Findings:
    spans: list[OutOfFigure] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    dropped: dict[Phrase, OutOfFigure] = field(default_factory=dict)
    """The phrases whose clause states what an image cannot show."""


def find_out_of_figure(reading: Reading, grammar: Grammar, ontology: Ontology) -> Findings:
    cues = _cues(reading, grammar, ontology)
    starts = [cue.first for cue in cues]
    predicates: dict[Phrase, Cue] = {}
    for phrase in reading.phrases if cues else ():
        near = cues[bisect_left(starts, phrase.noun.first - _REACH) : bisect_left(starts, phrase.noun.stop + _REACH)]
        if phrase not in predicates and (cue := _predicate_cue(phrase, near)):
            predicates[phrase] = cue
    for phrase, following in zip(reading.phrases, reading.phrases[1:], strict=False):
        # What is said of a part, or of the first of a list, is said of its neighbour.
        is_joined = phrase.whole is following or (following.clause is phrase.clause and not following.subject)
        if phrase in predicates and (is_joined or following.before.is_a("link", "and", "or")):
            predicates.setdefault(following, predicates[phrase])
    tokens, found = reading.tokens, Findings()
    spans, stated = {}, set(predicates.values())
    for cue in cues:
        start, end = tokens.starts[cue.first], tokens.ends[cue.stop - 1]
        is_predicate = cue in stated
        spans[cue] = OutOfFigure(start, end, tokens.text[start:end], cue.reason, cue.rule, is_predicate)
    found.spans = list(spans.values())
    found.dropped = {phrase: spans[cue] for phrase, cue in predicates.items()}
    for phrase in reading.phrases if cues else ():
        if phrase not in predicates and (cue := _unclear_cue(phrase, cues)):
            found.doubts.append(f"could not tell whether {spans[cue].text!r} is what the clause is about")
    return found


def _unclear_cue(phrase: Phrase, cues: list[Cue]) -> Cue | None:
    """An adjunct of a clause that names no image, and so may report on the case after all."""
    units = phrase.clause.units[:_REACH]
    if phrase.background or any(unit.role in _VIEWS or unit.is_a("pronoun", "there") for unit in units):
        return None
    is_past = any(PAST_TENSE in unit.rule_ids for unit in units)
    is_shown = any(unit.is_a("verb", "seen", "show", "contain") for unit in units)
    inside = (cue for cue in cues[:_REACH] if units[0].first <= cue.first < units[-1].stop)
    return next((cue for cue in inside if is_past or not is_shown), None)


def _cues(reading: Reading, grammar: Grammar, ontology: Ontology) -> list[Cue]:
    keys, phrasebook = reading.tokens.keys, grammar.layers["cue"]
    cues: list[Cue] = []
    heads = {phrase.number.stop for phrase in reading.phrases if phrase.number}
    index = 0
    while index < len(keys):
        if match := phrasebook.match(keys, index):
            cues.append(Cue(index, match.stop, match.term.name, match.term.rule))
        elif _YEAR.fullmatch(keys[index]) and index + 1 not in heads:
            cues.append(Cue(index, index + 1, "time", "cue.year"))
        index = match.stop if match else index + 1
    starts = {cue.first for cue in cues}
    for before, unit in pairwise((NOTHING, *reading.units)):
        if unit.is_a("background", "unseen") and unit.term:
            cues.append(Cue(unit.first, unit.stop, "not shown", unit.term.rule))
        elif unit.role == "word" and unit.first not in starts:
            if unit.name.endswith(_PROCEDURES):
                cues.append(Cue(unit.first, unit.stop, "treatment", "cue.procedure"))
            elif unit.name.endswith("ed") and before.is_a("verb", "be") and PAST_TENSE in before.rule_ids:
                cues.append(Cue(unit.first, unit.stop, "event", "cue.past_event"))  # something was done to it
    for phrase in reading.phrases:
        if phrase.background != "unseen" and is_background(phrase, ontology):
            cues.append(Cue(phrase.clause.units[phrase.first].first, phrase.noun.stop, "history", "graph.background"))
    return sorted(cues)


def _predicate_cue(phrase: Phrase, cues: list[Cue]) -> Cue | None:
    units = phrase.clause.units
    inside = [cue for cue in cues if units[0].first <= cue.first < units[-1].stop]
    for cue in inside:
        if cue.reason == "not shown" and (phrase.background == "unseen" or phrase.subject):
            return cue
        if cue.reason == "elsewhere" and cue.first == units[0].first:
            return cue
    if not inside or (phrase.gone and (phrase.definite or not phrase.number)):
        return next((cue for cue in inside if cue.reason == "treatment" and _is_passive(phrase)), None)
    if phrase.subject:
        return _said_of_subject(phrase, inside)
    return _governing(phrase, inside)


def _is_passive(phrase: Phrase) -> bool:
    return any(unit.is_a("negation", "removed") for unit in phrase.clause.units[phrase.head :][:_REACH])


def _said_of_subject(phrase: Phrase, cues: list[Cue]) -> Cue | None:
    """ "Two lesions were biopsied" says nothing that an image shows; "two lesions enhance after therapy" does."""
    units = phrase.clause.units
    head = (phrase.whole or phrase).head
    verb = _verb_after(units, head, cues)
    if verb is None:
        return None
    later = [cue for cue in cues if cue.first >= units[verb].first]
    if not later:
        return None
    before_cue = [unit for unit in units[verb:][:_REACH] if unit.first < later[0].first]
    is_presented = any(unit.is_a("verb", "seen") or unit.is_a("verb", "show") for unit in before_cue)
    if not is_presented:
        is_visible = any(unit.role in _IN_FIGURE or unit.is_a("preposition", "near") for unit in before_cue)
        is_visible |= any(a.is_a("preposition", "in") and b.role != "word" for a, b in pairwise(before_cue))
        events = [cue for cue in later if cue.reason not in ("age", "sex", "identity")]
        return None if is_visible or not events else events[0]
    # "Were found at autopsy" and "are seen in Table 2" present the lesions, but not in this figure.
    is_viewed = any(unit.role in _VIEWS for unit in units[:_REACH])
    for cue in later:
        lead = [unit for unit in units[verb:][:_REACH] if unit.stop <= cue.first][-3:]
        is_means = cue.reason in _MEANS and any(unit.is_a("preposition", "in", "on", "as", "by") for unit in lead)
        is_means &= not any(unit.role == "person" or unit.is_a("preposition", "other") for unit in lead)
        is_means |= cue.first == units[verb].first
        if cue.reason == "elsewhere" or (not is_viewed and (is_means or cue.reason == "cohort")):
            return cue
    return None


def _verb_after(units: list[Unit], head: int, cues: list[Cue]) -> int | None:
    """The index of the subject's verb. A cue in the past tense counts as one."""
    starts = {cue.first for cue in cues if cue.reason not in _CIRCUMSTANCES}
    stop = min(head + _REACH, len(units))
    commas = [index for index in range(head + 1, stop) if units[index].is_a("link", "comma")]
    is_set_off = len(commas) > 1 and not any(unit.role == "verb" for unit in units[head + 1 : commas[0]])
    for index in range(commas[1] if is_set_off else head + 1, stop):
        unit = units[index]
        if unit.is_a("link", "which"):
            return None
        is_event = unit.first in starts and at(units, index - 1).role not in ("preposition", "determiner", "adjective", "word")
        if unit.role in ("verb", "reading") or unit.is_a("negation", "ended", "not") or is_event:
            return index
        if unit.role == "word" and at(units, index - 1).role in ("lesion", "site"):
            return index
    return None


def _governing(phrase: Phrase, cues: list[Cue]) -> Cue | None:
    """The cue that takes the phrase as its object: "biopsy confirmed two", "underwent resection of two"."""
    units = phrase.clause.units
    lead = units[max(phrase.first - _REACH, 0) : phrase.first]
    verb = next((unit for unit in reversed(lead) if unit.role == "verb"), None)
    if verb and any(unit.role in _VIEWS or unit.is_a("pronoun", "there") for unit in lead if unit.first < verb.first):
        return None
    for cue in cues:
        index = next((i for i, unit in enumerate(lead) if unit.first <= cue.first < unit.stop), None)
        if index is None or cue.reason in _CIRCUMSTANCES or cue.rule == "graph.background":
            continue
        is_adjunct = lead[0].role == "preposition" and any(unit.is_a("link", "comma") for unit in lead[index:])
        is_adjunct |= phrase.negated and not phrase.gone and cue.reason == "treatment"
        if not is_adjunct and not any(unit.role in _VIEWS for unit in lead):
            return cue
    return None
