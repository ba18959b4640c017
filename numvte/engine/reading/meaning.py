"""Reads a logical form as phrases, with the operators on noun phrases and clauses."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from numvte.engine.grammar.roles import MAIN
from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.scope import Place, refined
from numvte.engine.logic import Interval
from numvte.engine.reading.choices import Choices
from numvte.engine.reading.operators import MARKS, TRAIT_OPERATORS, apply_word, lend_place
from numvte.engine.reading.phrases import LESIONS, LISTED, Connective, Phrase, Traits
from numvte.engine.reading.places import AS_BEFORE, PlaceReader, as_body_part
from numvte.engine.syntax.forms import Form
from numvte.engine.syntax.parser import RIVALS, Parse
from numvte.engine.syntax.words import Word
from numvte.engine.text.spans import Span
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import NOTHING, Unit

NOUN_OPERATORS = {
    **dict.fromkeys(("ones", "person", "thing"), 0),
    **dict.fromkeys(("view", "region", "quality", "with", "sharing", "there", "denied", "again", "resumed"), 1),
    **dict.fromkeys(("list", "series", "either", "together", "part", "members", "says", "fronted"), 2),
}
"""Each operator on noun phrases or clauses, with the fewest arguments that it takes."""
_INNER_OPERATORS = {"within": 2, "more": 1, "fewer": 1, "times": 1}


def operators() -> dict[str, int]:
    traits = {name: fewest for name, (fewest, _) in TRAIT_OPERATORS.items()}
    return dict.fromkeys(MARKS, 0) | traits | NOUN_OPERATORS | _INNER_OPERATORS


class Interpreter:
    """Reads one text, parse by parse."""

    def __init__(self, tokens: Tokens, fitter: Fitter, meanings: Mapping[str, Form], choices: Choices) -> None:
        self.tokens, self.keys = tokens, tokens.keys
        self.fitter, self.ontology, self.grammar = fitter, fitter.ontology, fitter.ontology.grammar
        self.meanings = meanings
        self.choices = choices
        self.places = PlaceReader(self.ontology, tokens)
        self.phrases: list[Phrase] = []
        """Those that speak of lesions."""
        self.unread: list[Word] = []
        """Words that a meaning took in, and could not use."""
        self.passed: list[Word] = []
        self.view: tuple[Place, ...] = ()
        self.sentence = self.clause = self.view_sentence = 0
        self.words: list[Word] = []
        self.rules: tuple[tuple[str, ...], ...] = ()
        self.subject: Phrase | None = None
        self.topic: Phrase | None = None
        """What a clause without a subject is about."""
        self.last: Phrase | None = None
        """The topic of the sentence before."""
        self.organs: list[Phrase] = []
        """The subjects of the sentence that are parts of the body."""
        self.is_loose = self.is_denying = self.is_set_off = False
        self._within: tuple[Connective, ...] = ()

    def start(self, words: list[Word], parse: Parse) -> None:
        self.words, self.rules = words, parse.rules

    def nouns(self, form: Form) -> list[Phrase]:
        """The phrases that the form names itself, and not in a tail."""
        name = form.name
        if not name:
            return [self._noun(form)]
        if name == RIVALS:
            return self.nouns(self._chosen(form))
        if name not in NOUN_OPERATORS:
            self.unread += self.words[form.start : form.stop]
            return []
        return getattr(self, f"_{name}", self._plain)(form)

    def apply(self, form: Form, phrase: Phrase, traits: Traits) -> None:
        name = form.name
        if not name:
            apply_word(self, form, phrase, traits)
        elif name in TRAIT_OPERATORS:
            TRAIT_OPERATORS[name][1](self, form, phrase, traits)
        elif name in MARKS:
            if not self.is_loose or name == "unseen":
                phrase.marks.add(name)
                phrase.plural |= name == "plural"
        elif name == RIVALS:
            self.apply(self._chosen(form), phrase, traits)
        elif form.interval:
            phrase.number = form.interval
        else:
            self.unread += self.words[form.start : form.stop]

    def attached(self, form: Form, anchor: Phrase, link: str) -> list[Phrase]:
        """The lesion phrases of a form in the anchor's tail."""
        state = self.subject, self.is_loose, self.is_denying
        self.subject, self.is_loose, self.is_denying = None, False, False
        found = self.nouns(form)
        self.subject, self.is_loose, self.is_denying = state
        lesions = [phrase for phrase in found if phrase.kind in LESIONS]
        for phrase in lesions:
            if (
                link == "except"
                or link == "like"
                and anchor.kind == "thing"
                or not phrase.link
                or phrase.anchor is None
                or phrase.anchor.kind not in LESIONS
            ):
                phrase.link, phrase.anchor = link, anchor
        return lesions

    def _chosen(self, form: Form) -> Form:
        return form.arguments[self.choices.takes_rival(self.span(form), "can be parsed in two ways")]

    def _new(self, kind: str, form: Form) -> Phrase:
        head = self.words[form.start]
        phrase = Phrase(kind, head, head.first, self.sentence, self.clause, within=self._within)
        if kind in LESIONS:
            phrase.constructions = self.rules[form.start]
            self.phrases.append(phrase)
        return phrase

    def _noun(self, form: Form) -> Phrase:
        unit = self.words[form.start].units[0]
        if unit.role not in ("lesion", "aspect", "free"):
            self.unread.append(self.words[form.start])
            return self._new("thing", form)
        phrase = self._new("lesion", form)
        phrase.types, phrase.plural = (unit.name,), unit.plural
        phrase.rules += unit.rule_ids
        if unit.role == "aspect":
            phrase.marks.add("aspect")
        elif unit.term and unit.term.name == "disease":
            phrase.marks.add("state")
        elif unit.role == "lesion" and unit.stop > unit.first + 1:
            if (last := self._last_noun(unit)) and last not in self.ontology.kinds(unit.name):
                phrase.also_called = (last,)
            first = self.grammar.layers[MAIN].lookup(self.keys[unit.first])
            if first and first.term.role == "descriptor" and self.ontology.is_generic(unit.name):
                is_implied = self.ontology.attribute("descriptor", first.term.name, "type")
                phrase.own.descriptors = () if is_implied else (first.term.name,)  # "rounded opacities"
        return phrase

    def _last_noun(self, unit: Unit) -> str | None:
        """The type that the last word of a longer name has by itself."""
        last = self.grammar.layers[MAIN].lookup(self.keys[unit.stop - 1]) if unit.stop > unit.first + 1 else None
        return last.term.name if last and last.term.role == "lesion" else None

    def _plain(self, form: Form) -> list[Phrase]:
        return [self._new(form.name, form)]

    def _view(self, form: Form) -> list[Phrase]:
        for unit in self.words[form.arguments[0].start].units:
            if isinstance(site := unit.attribute("site"), str):
                self.view = (Place((site,)),)
        return self._plain(form)

    def _region(self, form: Form) -> list[Phrase]:
        phrase = self._new("region", form)
        self.apply(Form("in", form.arguments), phrase, phrase.own)
        return [phrase]

    def _quality(self, form: Form) -> list[Phrase]:
        phrase = self._new("thing", form)
        for argument in form.arguments:
            self.apply(argument, phrase, phrase.own)
        return [phrase]

    def _with(self, form: Form) -> list[Phrase]:
        phrases = self.nouns(form.arguments[0])
        for argument in form.arguments[1:]:
            self._say(argument, phrases, restricts=True)
            if phrases and argument.name not in MARKS:
                phrases[0].first = min(phrases[0].first, self.words[argument.start].first)
        return phrases

    def _says(self, form: Form) -> list[Phrase]:
        subjects = self.nouns(form.arguments[0])
        for subject in subjects:
            subject.marks.add("subject")
            if subject.kind == "region" and any(place.sites for place in subject.own.places):
                self.organs.append(subject)
            subject.predicate = self.words[form.arguments[1].start : form.stop]
        self._say(form.arguments[1], subjects, restricts=False)
        self.topic = next((subject for subject in subjects if subject.kind in LESIONS), self.topic)
        return subjects

    def _say(self, form: Form, phrases: list[Phrase], *, restricts: bool) -> None:
        """Further lesions in the form are read once, and tied to an image or else the first phrase."""
        count, outer = len(self.phrases), self.subject
        if len(phrases) > 1:
            regions = [p for p in phrases if p.kind == "region"]
            phrases = [p for p in phrases if p.kind == "view" or p.kind in LESIONS] or regions or phrases
            phrases.sort(key=lambda phrase: phrase.kind != "view")
        for phrase in phrases:
            if len(self.phrases) == count:
                self.subject = outer if restricts else phrase
                self.apply(form, phrase, phrase.own if restricts else phrase.said)
        self.subject = outer

    def _list(self, form: Form) -> list[Phrase]:
        start = len(self.phrases)
        first = self.nouns(form.arguments[0])
        inner, rest = self.phrases[start:], self.nouns(form.arguments[1])
        _coordinate(first, inner, rest, form.name)
        return first + rest

    _series = _list

    def _either(self, form: Form) -> list[Phrase]:
        outer, branches, start = self._within, [], len(self.phrases)
        for branch, argument in enumerate(form.arguments):
            self._within = (*outer, Connective("or", self.words[form.start].first, branch))
            branches.append(self.nouns(argument))
        self._within = outer
        if form.arguments[1].name == "there":
            for phrase in branches[0] + branches[1]:
                phrase.marks.add("clause")
        elif branches[1] and "subject" not in branches[1][0].marks:
            inner = [phrase for phrase in self.phrases[start:] if phrase.first < branches[1][0].first]
            _coordinate(branches[0], inner, branches[1], "either")
        return branches[0] + branches[1]

    def _together(self, form: Form) -> list[Phrase]:
        phrases = self._list(form)
        for phrase in phrases[1:]:
            phrase.link = "together"
        return phrases[:1]

    def _sharing(self, form: Form) -> list[Phrase]:
        phrases = self.nouns(form.arguments[0])
        first = phrases[0] if phrases else None
        others = [first.compared[1]] if first and first.compared and first.compared[1] else phrases[1:]
        model = next((other for other in others if other.head.units[0].role in ("lesion", "aspect")), None)
        if first is None or model is None or first.kind not in LESIONS:
            return phrases
        is_apart = first.own.landmarks or (first.head.is_pointed_at and not model.head.is_pointed_at)
        is_apart = is_apart or any(self.ontology.has("lesion", name, "by_site") for name in first.types)
        if not first.types:
            is_own_kind = first.has_site or first.own.descriptors  # "two subdural and one epidural hematoma"
            noun = self._last_noun(model.head.units[0]) if is_own_kind else None
            first.types, first.kind = (noun,) if noun else model.types, "lesion"
            first.own.descriptors += model.own.descriptors[len(first.own.descriptors) :]
            first.own.places = self.ontology.within_organ(first.own.places, model.own.places) or model.own.places
        elif "named site" not in first.marks and "named site" not in model.marks and not (model.further or is_apart):
            first.own.places = refined(first.own.places, model.own.places)
            first.own.any_place = model.own.any_place
        return phrases

    def _part(self, form: Form) -> list[Phrase]:
        parts, wholes = self.nouns(form.arguments[0]), self.nouns(form.arguments[1])
        for part in parts:
            part.whole = next((whole for whole in wholes if whole.kind in LESIONS), None)
            if part.whole:
                part.whole.marks.add("divided")
        return parts

    def _members(self, form: Form) -> list[Phrase]:
        wholes = self.nouns(form.arguments[0])
        for member in self.attached(form.arguments[1], wholes[-1], "members") if wholes else ():
            member.marks.add("member")
            member.marks.update(
                ("example",) * any("INCLUDING" in word.symbols for word in self.words[form.start : form.stop])
            )
        return wholes

    def _there(self, form: Form) -> list[Phrase]:
        return _shown(self.nouns(form.arguments[0]))

    def _denied(self, form: Form) -> list[Phrase]:
        outer, self._within = self._within, (*self._within, self.denial(form)._replace(operator="false"))
        phrases = self.nouns(form.arguments[0])
        self._within = outer
        return phrases

    def _fronted(self, form: Form) -> list[Phrase]:
        front, start = self._new("thing", form), len(self.phrases)
        self.apply(form.arguments[0], front, front.own)
        in_front, start = self.phrases[start:], len(self.phrases)
        phrases = self.nouns(form.arguments[1])
        main = [
            phrase for phrase in self.phrases[start:] if not _hangs_on_lesion(phrase) and "divided" not in phrase.marks
        ]
        for phrase in main:
            lend_place(front, phrase)
            phrase.own.outside += front.own.outside
            phrase.marks |= front.marks & {"total"}
            phrase.nearby += front.nearby + front.own.landmarks
            if "all_but" in front.marks:
                phrase.marks.add("all_but")
                self.unread += [phrase.numeral] if phrase.numeral else []
                phrase.number, phrase.numeral = front.number, front.numeral
        for other in in_front if main else ():
            if other.link == "except":
                other.anchor = main[0]
            elif other.link == "like":  # "counting the cyst, there are three lesions"
                other.link, other.anchor = "included", main[0]
            elif other.link == "of_lesion" and other.anchor is front and not main[0].whole:
                other.marks.add("divided")
                other.link, main[0].whole = "", other
                _as_rank(main[0])
        return phrases

    def _again(self, form: Form) -> list[Phrase]:
        topic = self.topic or self._new("view", form)
        self.apply(
            Form("besides" if self.is_set_off else "loosely", form.arguments, None, form.start, form.stop),
            topic,
            topic.said,
        )
        return []

    def _resumed(self, form: Form) -> list[Phrase]:
        """ "The diameter is 9 mm" goes on about the last lesions, even of an earlier sentence."""
        topic = self.topic or self.last or self._new("thing", form)
        self.apply(form.arguments[0], topic, topic.said)
        self.topic = topic if topic.kind in LESIONS else None
        return []

    @contextmanager
    def denying(self, form: Form) -> Iterator[None]:
        state = self._within, self.is_denying
        self._within, self.is_denying = (*self._within, self.denial(form)), True
        yield
        self._within, self.is_denying = state

    def denial(self, form: Form) -> Connective:
        return Connective("not", self.words[form.start].first)

    def set_view(self, places: tuple[Place, ...]) -> None:
        """After "thyroid sonography", "a scan of the right lobe" is of the thyroid too."""
        places = tuple(as_body_part(place, self.ontology) for place in places if place.side != AS_BEFORE)
        is_partial = not any(place.sites for place in places)
        self.view_sentence = self.sentence
        self.view = (self.ontology.within_organ(places, self.view) if is_partial else places) or self.view

    def unit(self, form: Form) -> Unit:
        return NOTHING if form.name else self.words[form.start].units[0]

    def names(self, form: Form) -> list[str]:
        return [unit.name for word in self.words[form.start : form.stop] for unit in word.units]

    def position(self, phrase: Phrase) -> int:
        return self.words.index(phrase.head) if phrase.head in self.words else -1

    def count(self, form: Form) -> Interval | None:
        """The count that a form gives, or the first whole number among its word's tokens."""
        if form.name:
            return form.interval
        word = self.words[form.start]
        digits = next((key for key in self.keys[word.first : word.stop] if key.isdecimal() and len(key) < 8), None)
        return word.units[0].count or (Interval.exactly(int(digits)) if digits else None)

    def span(self, form: Form) -> Span:
        return self.tokens.span(self.words[form.start].first, self.words[form.stop - 1].stop)

    def leave_unread(self, word: Word) -> None:
        self.unread.append(word)

    def pass_over(self, form: Form) -> None:
        self.passed += self.words[form.start : form.stop]

    def names_pathology(self, subject: Phrase) -> bool:
        """Whether a subject is a biopsy or the like, which reveals what lesions are and shows no further ones."""
        cues, first = self.grammar.layers["cue"], subject.head.first
        found = (cues.match(self.keys, token) for token in range(first, first + (1 if subject.kind == "view" else 3)))
        is_picture = (
            subject.kind == "view" and subject.head.stop > first + 1 and subject.head.units[-1].role == "picture"
        )
        return not is_picture and any(cue and cue.term.name == "pathology" for cue in found)

    def is_content(self, unit: Unit) -> bool:
        """A cue says little of the lesions, and so does the second half of "oil-laden" or "pea-sized"."""
        return not (self.grammar.layers["cue"].lookup(self.keys[unit.stop - 1]) or self.tokens.hyphenated(unit.first))


def _coordinate(first: list[Phrase], inner: list[Phrase], rest: list[Phrase], link: str) -> None:
    """After "CT with a mass", "and a cyst" goes with the mass. `inner` holds all the lesions of the first part."""
    following = next((phrase for phrase in rest if phrase.kind in LESIONS), None)
    if first and following:
        anchor = inner[0] if inner and first[-1].kind not in LESIONS else first[-1]
        following.link, following.anchor = link if following is rest[0] else "list", anchor
        following.marks.update(("goes on",) * (len(rest) > 1), anchor.marks & {"shown"})


def _hangs_on_lesion(phrase: Phrase) -> bool:
    return phrase.link not in LISTED and phrase.anchor is not None and phrase.anchor.kind in LESIONS


def _as_rank(part: Phrase) -> None:
    """In "of the two, the cyst is larger", it has not grown."""
    for symbol, rank in (("LARGER", "largest"), ("SMALLER", "smallest")):
        if part.predicate and symbol in part.predicate[-1].symbols:
            part.marks.add(rank)
            part.said.values = ()


def _shown(phrases: list[Phrase]) -> list[Phrase]:
    for phrase in phrases:
        phrase.marks.add("shown")
    return phrases
