"""Tells an out-of-figure adjunct, which leaves a claim standing, from a predicate, which takes the claim with it."""

from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import pairwise

from numvte.engine.claims.cues import DIAGNOSIS, Cue, find_cues, is_past
from numvte.engine.graph.ontology import Ontology
from numvte.engine.mentions.phrase import Phrase
from numvte.engine.mentions.reader import Reading
from numvte.engine.text.units import NOTHING, VIEW_ROLES, Unit
from numvte.results import OutOfFigure

FIGURE_ROLES = VIEW_ROLES | {"pointer"}
_VISIBLE = FIGURE_ROLES | {"descriptor", "relation", "size", "landmark"}
_WHO = ("age", "sex", "identity")
# These say who or when, and so are seldom what a clause is about.
_CIRCUMSTANCES = (*_WHO, DIAGNOSIS, "time", "measurement")
_MEANS = ("pathology", "laboratory", "treatment")
_REACH = 40


@dataclass(slots=True)
class Findings:
    spans: list[OutOfFigure] = field(default_factory=list)
    dropped: dict[Phrase, OutOfFigure] = field(default_factory=dict)
    """The phrases whose clause states what an image cannot show."""
    doubts: list[str] = field(default_factory=list)


def find_out_of_figure(reading: Reading, ontology: Ontology) -> Findings:
    cues = find_cues(reading, ontology)
    if not cues:
        return Findings()
    predicates: dict[Phrase, Cue] = {}
    unclear: dict[Phrase, Cue] = {}
    for phrase in reading.phrases:
        near = _in_clause(phrase, cues)
        if cue := _predicate(phrase, near):
            predicates[phrase] = cue
        elif near and _may_report(phrase):
            unclear[phrase] = near[0]
    for phrase, following in pairwise(reading.phrases):
        # What is said of a part, or of the first of a list, is said of its neighbor.
        is_joined = phrase.whole is following or (following.clause is phrase.clause and not following.subject)
        if phrase in predicates and (is_joined or following.before.is_a("link", "and", "or")):
            predicates.setdefault(following, predicates[phrase])
    stated = set(predicates.values())
    spans = {cue: _span(cue, cue in stated, reading) for cue in cues}
    doubted = (spans[cue].text for phrase, cue in unclear.items() if phrase not in predicates)
    return Findings(
        list(spans.values()),
        {phrase: spans[cue] for phrase, cue in predicates.items()},
        [f"could not tell whether {words!r} is what the clause is about" for words in doubted],
    )


def _span(cue: Cue, predicate: bool, reading: Reading) -> OutOfFigure:
    start, end = reading.tokens.starts[cue.first], reading.tokens.ends[cue.stop - 1]
    return OutOfFigure(start, end, reading.tokens.text[start:end], cue.reason, cue.rule, predicate)


def _in_clause(phrase: Phrase, cues: list[Cue]) -> list[Cue]:
    units, noun = phrase.clause.units, phrase.noun
    first, stop = max(units[0].first, noun.first - _REACH), min(units[-1].stop, noun.stop + _REACH)
    return cues[bisect_left(cues, (first,)) : bisect_left(cues, (stop,))]


def _names_figure(units: list[Unit]) -> bool:
    return any(unit.role in FIGURE_ROLES or unit.is_a("pronoun", "there") for unit in units)


def _may_report(phrase: Phrase) -> bool:
    """Whether a clause that names no image may be telling the case's story, and not presenting the lesions."""
    units = phrase.lead + phrase.tail
    if phrase.background or _names_figure(units):
        return False
    return any(map(is_past, units)) or not any(unit.is_a("verb", "seen", "show", "contain") for unit in units)


def _predicate(phrase: Phrase, cues: list[Cue]) -> Cue | None:
    for cue in cues:
        is_unseen = cue.reason == "not shown" and (phrase.background == "unseen" or phrase.subject)
        if is_unseen or (cue.reason == "elsewhere" and cue.first == phrase.clause.units[0].first):
            return cue
    # That lesions are gone can be seen; that they were taken out cannot.
    was_removed = phrase.gone and any(unit.is_a("negation", "removed") for unit in phrase.tail)
    if was_removed or (phrase.gone and (phrase.definite or not phrase.number)):
        return next((cue for cue in cues if cue.reason == "treatment" and was_removed), None)
    if not cues:
        return None
    return _said_of_subject(phrase, cues) if phrase.subject else _governing(phrase, cues)


def _said_of_subject(phrase: Phrase, cues: list[Cue]) -> Cue | None:
    """An image cannot show that "two lesions were biopsied"; it can that "two lesions enhance after therapy"."""
    predicate = _verb_phrase(phrase.whole or phrase, cues)
    later = [cue for cue in cues if predicate and cue.first >= predicate[0].first]
    if not later:
        return None
    opening = [unit for unit in predicate if unit.first < later[0].first]
    is_placed = any(a.is_a("preposition", "in", "near") and b.role != "word" for a, b in pairwise(opening))
    if is_placed or any(unit.role in _VISIBLE or unit.is_a("verb", "seen", "show") for unit in opening):
        is_viewed = any(unit.role in FIGURE_ROLES and unit.name != "histology" for unit in phrase.lead + phrase.tail)
        return next((cue for cue in later if _presents_elsewhere(cue, predicate, is_viewed)), None)
    return next((cue for cue in later if cue.reason not in _WHO), None)


def _presents_elsewhere(cue: Cue, predicate: list[Unit], is_viewed: bool) -> bool:
    """Lesions that "were found at autopsy" or "are seen in Table 2" are presented, but not in this figure."""
    lead = [unit for unit in predicate if unit.stop <= cue.first][-3:]
    if cue.reason == "elsewhere":
        return not any(unit.is_a("preposition", "as", "other") for unit in lead)  # but "as in Figure 2"
    if cue.reason == "course" and all(unit.role in ("verb", "filler", "adjective", "word") for unit in lead):
        return True  # "has remained unchanged"
    if is_viewed:
        return False
    is_means = cue.reason in _MEANS and any(unit.is_a("preposition", "in", "on", "as", "by") for unit in lead)
    is_circumstance = any(unit.role == "person" or unit.is_a("preposition", "other") for unit in lead)
    is_story = is_past(predicate[0]) and (cue.reason == "history" or cue.rule == "cue.year")
    return cue.reason == "cohort" or ((is_means or is_story) and not is_circumstance)


def _verb_phrase(subject: Phrase, cues: list[Cue]) -> list[Unit]:
    """The units from the subject's verb on. A cue or an unknown word may be the verb."""
    events = {cue.first for cue in cues if cue.reason not in _CIRCUMSTANCES}
    tail = subject.tail
    commas = [index for index, unit in enumerate(tail) if unit.is_a("link", "comma")]
    if len(commas) > 1 and not any(unit.role == "verb" for unit in tail[: commas[0]]):
        tail = tail[commas[1] :]  # past an apposition
    for index, (before, unit) in enumerate(pairwise((NOTHING, *tail))):
        if unit.is_a("link", "which"):
            break
        is_event = unit.first in events and before.role not in ("preposition", "determiner", "adjective", "word")
        is_unknown = unit.role == "word" and (before.role == "site" or (before is NOTHING and bool(subject.types)))
        if unit.role in ("verb", "reading") or unit.is_a("negation", "ended", "not") or is_event or is_unknown:
            return tail[index:]
    return []


def _governing(phrase: Phrase, cues: list[Cue]) -> Cue | None:
    """The cue that takes the phrase as its object: "biopsy confirmed two", "underwent resection of two"."""
    lead = phrase.lead
    if not lead or _names_figure(lead):
        return None
    for cue in cues:
        rest = [unit for unit in lead if unit.stop > cue.first]
        is_fronted = lead[0].role == "preposition" and any(unit.is_a("link", "comma") for unit in rest)
        is_outcome = phrase.negated and not phrase.gone and cue.reason == "treatment"  # "the operative bed has no mass"
        if rest and cue.reason not in _CIRCUMSTANCES and not (is_fronted or is_outcome):
            return cue
    return None
