"""Tells an out-of-figure adjunct, which leaves a claim standing, from a predicate, which takes the claim with it."""

from bisect import bisect_left
from dataclasses import dataclass, field

from numvte.engine.claims.cues import DIAGNOSIS, Cue, find_cues, is_past
from numvte.engine.graph.ontology import Ontology
from numvte.engine.reading.choices import Choices
from numvte.engine.reading.phrases import LESIONS, Phrase
from numvte.engine.reading.sentence_reader import Reading
from numvte.engine.text.units import VIEW_ROLES
from numvte.results import OutOfFigure

FIGURE_ROLES = VIEW_ROLES | {"pointer"}
_WHO = ("age", "sex", "identity")
# These say who or when, and so are seldom what a clause is about.
_CIRCUMSTANCES = (*_WHO, DIAGNOSIS, "time", "measurement")
_MEANS = ("pathology", "laboratory", "treatment")


@dataclass(slots=True)
class Outside:
    spans: list[OutOfFigure] = field(default_factory=list)
    dropped: dict[Phrase, OutOfFigure] = field(default_factory=dict)
    """The phrases whose clause states what an image cannot show."""
    tokens: set[int] = field(default_factory=set)
    """Those of the cues."""


def find_out_of_figure(reading: Reading, ontology: Ontology, choices: Choices) -> Outside:
    cues = find_cues(reading, ontology)
    if not cues:
        return Outside()
    finder = _Finder(reading, cues, choices)
    causes: dict[Phrase, Cue] = {}
    for phrase in reading.phrases:
        if cue := finder.predicate(phrase):
            causes[phrase] = cue
    for phrase in (*reading.phrases, *reading.phrases[::-1]):
        # What is said of a part is said of its whole, and what hangs on a dropped phrase goes with it.
        if phrase in causes and phrase.whole:
            causes.setdefault(phrase.whole, causes[phrase])
        if phrase.anchor in causes and phrase.anchor and "subject" not in phrase.marks:
            causes.setdefault(phrase, causes[phrase.anchor])
    stated, text = set(causes.values()), reading.text
    spans = {}
    for cue in cues:
        span = text.span(cue.first, cue.stop)
        spans[cue] = OutOfFigure(span.start, span.end, span.text, cue.reason, cue.rule, cue in stated)
    tokens = {token for cue in cues for token in range(cue.first, cue.stop)}
    return Outside(list(spans.values()), {phrase: spans[cue] for phrase, cue in causes.items()}, tokens)


class _Finder:
    def __init__(self, reading: Reading, cues: list[Cue], choices: Choices) -> None:
        self.reading, self.cues, self.choices = reading, cues, choices
        self.clauses: dict[int, list[Phrase]] = {}
        for phrase in reading.phrases:
            self.clauses.setdefault(phrase.clause, []).append(phrase)

    def within(self, first: int, stop: int) -> list[Cue]:
        return self.cues[bisect_left(self.cues, (first,)) : bisect_left(self.cues, (stop,))]

    def predicate(self, phrase: Phrase) -> Cue | None:
        units = self.reading.text.sentences[phrase.sentence].units
        cues = self.within(units[0].first, units[-1].stop)
        if not cues:
            return None
        marks = phrase.marks
        # That lesions are gone can be seen; that they were taken out cannot.
        for mark, reason in (("unseen", "not shown"), ("removed", "treatment")):
            if mark in marks and (mark == "unseen" or phrase.head.first < cues[-1].first):
                return next((cue for cue in cues if cue.reason == reason), None)
        if "gone" in marks and (phrase.definite or not phrase.number):
            return None
        told = {token for cue in cues if cue.reason == "pathology" for token in range(cue.first, cue.stop + 1)}
        is_viewed = any(unit.role in FIGURE_ROLES and unit.first not in told for unit in units)
        cue = self._governing(phrase) or (self._said_of_subject(phrase, is_viewed) if phrase.predicate else None)
        if (
            cue
            and cue.rule in ("cue.past_event", "cue.cohort")
            and self.choices.takes_rival(phrase.span, "may be said to do what an image shows")
        ):
            return None
        is_present = "shown" in marks and self.reading.text.tokens.key(phrase.first - 1).endswith("s")
        if cue and cue.reason == "pathology" and is_present:
            return None if self.choices.takes_rival(phrase.span, "may be said of the slide that is shown") else cue
        if cue or is_viewed or phrase.anchor and phrase.anchor.kind in LESIONS:
            return cue
        # A clause that names no image, and does not present its lesions, may be telling the case's story.
        may_report = any(map(is_past, units)) or not (marks & {"seen", "shown"} or phrase.said)
        stories = [
            cue for cue in cues if cue.reason != "measurement" and not phrase.first <= cue.first < phrase.head.first
        ]
        if (
            stories
            and may_report
            and self.choices.takes_rival(phrase.span, "may be in a clause about what an image cannot show")
        ):
            return stories[0]
        return None

    def _governing(self, phrase: Phrase) -> Cue | None:
        """The cue that takes the phrase as its object: "biopsy confirmed two", "underwent resection of two"."""
        anchor = phrase.anchor
        lead = phrase.lead or ((anchor.first, phrase.first) if anchor and anchor.kind == "view" else None)
        if lead is None or anchor is None or (phrase.negated and "gone" not in phrase.marks):
            return None
        cues = [cue for cue in self.within(*lead) if cue.reason not in _CIRCUMSTANCES]
        if anchor.kind == "view":  # "Table 3 lists two", "histology shows two"
            reasons = ("elsewhere",) if anchor.head.units[-1].role == "picture" else ("elsewhere", "pathology")
            cues = [cue for cue in cues if cue.first == anchor.head.first and cue.reason in reasons]
        return cues[0] if cues else None

    def _said_of_subject(self, phrase: Phrase, is_viewed: bool) -> Cue | None:
        """An image cannot show that "two lesions were biopsied"; it can that "two lesions enhance after therapy"."""
        cues = self.within(max(phrase.predicate[0].first - 1, phrase.head.stop), phrase.predicate[-1].stop)
        # The cue may be the verb itself, as in "appeared within weeks".
        verbs = {word.first for word in phrase.predicate[:3] if "SEEN" in word.symbols}
        if not _is_visible(phrase) or any(
            cue.stop > cue.first + 1 and verbs & {cue.first, cue.first + 1} for cue in cues
        ):
            return next((cue for cue in cues if cue.reason not in _WHO and cue.reason != DIAGNOSIS), None)
        # Lesions that "were found at autopsy" or "are seen in Table 2" are presented, but not in this figure.
        notes = [
            note
            for other in self.clauses[phrase.clause][:8]
            for note in other.unread
            if note.operator in ("by_means", "view")
        ]
        is_story = any(map(is_past, self.reading.text.sentences[phrase.sentence].units))
        for note in notes:
            for cue in self.within(note.words[0].first, note.words[-1].stop):
                is_picture = (
                    note.operator == "view" and "seen" in phrase.marks and not is_story
                )  # "is shown on histology"
                is_reported = (cue.reason in (*_MEANS, "cohort") and not is_picture) or (
                    is_story and (cue.reason == "history" or cue.rule == "cue.year")
                )
                if (
                    cue in cues
                    and self.reading.text.tokens.key(note.words[0].first - 1) != "as"
                    and (cue.reason == "elsewhere" or (is_reported and not is_viewed))
                ):
                    return cue
                is_earlier = is_story and note.operator == "view" and cue.reason == "time" and cue in cues
                if is_earlier and self.choices.takes_rival(phrase.span, "may be said of another examination"):
                    return cue
        return None


def _is_visible(subject: Phrase) -> bool:
    """Whether the predicate says something that an image can show. A change is not such a thing."""
    said, numeral = subject.said, subject.numeral
    if said.size or said.places or said.descriptors or any(value.axis != "change" for value in said.values):
        return True
    is_counted = subject.compared or (numeral and numeral.first > subject.head.first)
    return not said.values and bool(said or is_counted or subject.marks & {"seen", "holder", "related"})
