"""Reads a text's sentences into phrases. Captions and hypotheses are read alike."""

from __future__ import annotations

from dataclasses import replace

from numvte.engine.grammar import Grammar
from numvte.engine.grammar.files import suggestion
from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.ontology import Ontology
from numvte.engine.graph.scope import Place
from numvte.engine.reading.choices import Choices
from numvte.engine.reading.meaning import operators
from numvte.engine.reading.phrases import LESIONS
from numvte.engine.reading.places import AS_BEFORE, as_body_part
from numvte.engine.reading.sentence_reader import Reading, SentenceReader
from numvte.engine.reading.sentences import Analyzer, Text
from numvte.engine.syntax.forms import Form
from numvte.errors import GrammarError

_NAMING = frozenset(("lesion", "aspect", "free"))
_REFERRING = frozenset(("count", "pronoun", "determiner", "share", "reading", "negation", "size"))
_SPECIMEN = "specimen"
_OPPOSITE = {"left": "right", "right": "left"}


class TextReader:
    def __init__(self, grammar: Grammar) -> None:
        self.ontology = Ontology(grammar)
        self.analyzer = Analyzer(self.ontology)
        self.fitter = Fitter(self.ontology)
        known = operators()
        for production in self.analyzer.parser.productions:
            slots = {slot.name for slot in production.slots}
            _check(production.meaning, known | dict.fromkeys(slots, 0), production.place)
        for rule in (rule for rule in grammar.rules.values() if rule.role == "name"):
            for term in rule.terms:
                _check(self.analyzer.parser.lexicon.meanings[term.name], known, f"{rule.file}:{term.line}")

    def read(self, text: Text, choices: Choices, *, whole: bool = False, views: bool = True) -> Reading:
        """Unless `whole` is set, only the sentences that can bear on a lesion are parsed.

        A total needs no `views`: the sentences that only say what was imaged.
        """
        reading = Reading(text)
        last = max((n for n, sentence in enumerate(text.sentences) if sentence.roles & _NAMING), default=-1)
        if last < 0 and not whole:
            return reading
        sentences, latest = SentenceReader(self.analyzer, self.fitter, reading, choices), -2
        for number, sentence in enumerate(text.sentences):
            roles, follows = sentence.roles, number <= latest + 1
            if (
                whole
                or not roles.isdisjoint(_NAMING)
                or (follows and (len(sentence.units) < 4 or not roles.isdisjoint(_REFERRING)))
            ):
                latest = number if sentences.read(number, sentence, follows) else latest
            elif number < last and ("modality" in roles or "picture" in roles or "panel" in roles):
                if views:
                    sentences.read(number, sentence, False)
                else:
                    sentences.skim(sentence)
            elif number < last and sentence.units[0].role == "aside":
                sentences.skim(sentence)
        self._settle_places(reading)
        _mark_charted(reading)
        if not whole and _SPECIMEN in text.tokens.keys:  # it shows what was taken out
            for phrase in reading.phrases:
                phrase.marks.discard("removed")
        return reading

    def _settle_places(self, reading: Reading) -> None:
        """Name the side that "contralateral" or "ipsilateral" means."""
        side, last = None, Place()
        for phrase in reading.phrases:
            context = () if "NODE" in phrase.head.symbols else reading.text.units  # a node lies in no organ's neck
            for traits in (phrase.own, phrase.said):
                places = []
                for place in traits.places:
                    if place.side in ("opposite", "same"):
                        place = replace(place, side=side if place.side == "same" else _OPPOSITE.get(side or ""))
                    elif place.side == AS_BEFORE:
                        place = replace(place, side=None)
                        is_that = not (self.fitter.unrelated((last,), (place,)) or place.positions)
                        place = place.joined(last) if is_that else place
                    side, last = place.side or side, place
                    places.append(as_body_part(place, self.ontology, context) if phrase.kind in LESIONS else place)
                traits.places = tuple(filter(None, places))


def _mark_charted(reading: Reading) -> None:
    """The lesions of a chart are a cohort's. Beside images, that holds only in the chart's own sentences."""
    sentences = reading.text.sentences
    if reading.phrases and any(sentence.has_chart for sentence in sentences):
        has_image = not sentences[0].has_chart and any(sentence.has_image for sentence in sentences)
        for phrase in reading.phrases:
            own = sentences[phrase.sentence]
            is_pictured = "pointed at" in phrase.marks or (own.has_image and not own.has_chart)
            if not is_pictured and (not has_image or (own.has_chart and not own.has_image)):
                phrase.marks.add("charted")


def _check(form: Form | None, known: dict[str, int], place: str) -> None:
    if form is None or form.interval:
        return
    if form.name not in known:
        raise GrammarError(f"{place}: unknown name {form.name!r}; {suggestion(form.name, known)}")
    if len(form.arguments) < known[form.name]:
        raise GrammarError(f"{place}: `{form.name}` takes {known[form.name]} or more arguments, unlike {form}")
    for argument in form.arguments if form.name != "value" else ():
        _check(argument, known, place)
