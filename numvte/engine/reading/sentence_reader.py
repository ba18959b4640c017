"""Reads one parsed sentence into phrases, with its brackets and panel labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.scope import merged, refined
from numvte.engine.reading.choices import Choices
from numvte.engine.reading.context import follows_other_things, is_glossary_entry, mark_breakdowns, mark_clause
from numvte.engine.reading.denials import settle_polarity
from numvte.engine.reading.gaps import Gap
from numvte.engine.reading.meaning import Interpreter
from numvte.engine.reading.neighbors import adopt_neighbors
from numvte.engine.reading.phrases import LESIONS, Phrase
from numvte.engine.reading.places import bracketed_count
from numvte.engine.reading.sentences import Analyzer, Sentence, Stretch, Text
from numvte.engine.syntax.words import Word
from numvte.engine.text.spans import Span
from numvte.engine.text.units import Unit

_JOINING = frozenset(("AND", "COMMA", "BREAK", "COLON", "OR", "PLUS"))
_LISTING = {"AND": "list", "PLUS": "list", "COMMA": "series"}
# In sentences.
_MAX_TITLE = 2


@dataclass(slots=True, eq=False)
class Reading:
    text: Text
    phrases: list[Phrase] = field(default_factory=list)
    """In text order."""
    gaps: list[Gap] = field(default_factory=list)
    breaks: list[Span] = field(default_factory=list)
    """The words that are in no island, or open one with no separator before it."""
    fragments: dict[range, Span] = field(default_factory=dict)
    """The islands that are said of no lesion, and have no subject or name a place; by their tokens."""
    keywords: set[int] = field(default_factory=set)
    """The tokens that a construction's keywords cover."""

    @property
    def is_whole(self) -> bool:
        return not self.breaks


class SentenceReader:
    """Adds one sentence after another to a reading."""

    def __init__(self, analyzer: Analyzer, fitter: Fitter, reading: Reading, choices: Choices) -> None:
        self.analyzer, self.reading, self.text = analyzer, reading, reading.text
        self.meaning = Interpreter(self.text.tokens, fitter, self.analyzer.parser.lexicon.meanings, choices)
        self.panels = ""

    def read(self, number: int, sentence: Sentence, may_refer: bool) -> bool:
        """Returns whether the sentence speaks of lesions."""
        meaning = self.meaning
        meaning.last = meaning.topic if may_refer else None
        meaning.sentence, meaning.phrases, meaning.topic, meaning.unread, meaning.passed = number, [], None, [], []
        meaning.organs = []
        has_moved_on = meaning.view_sentence < number - _MAX_TITLE or sentence.section == "impression"
        if self.text.is_report and meaning.view_sentence > _MAX_TITLE and has_moved_on:
            meaning.view = ()  # "in the lung window" holds for a few sentences
        opening, stretches = self.analyzer.parsed(sentence, self.text.tokens)
        self.panels = opening or self.panels
        for stretch in stretches:
            self._read_stretch(stretch)
        words = [word for stretch in stretches for word in stretch.words]
        for word in words:
            if word.keyword:
                self.reading.keywords.update(range(word.first, word.stop))
            for aside in word.asides:
                self._read_aside(aside, word)
        phrases = self._kept(sorted(meaning.phrases, key=lambda phrase: phrase.head.first), words, may_refer)
        self._label(phrases, words)
        mark_breakdowns(phrases)
        for phrase in phrases:
            phrase.section, phrase.span = sentence.section, self.text.span(phrase.first, _head_stop(phrase))
            numeral = phrase.numeral if "per place" not in phrase.marks else None
            phrase.wording = self.text.span(numeral.first, numeral.stop).text.lower() if numeral else phrase.span.text
            phrase.rules += phrase.constructions[::-1]
            phrase.in_report = self.text.is_report
            phrase.previous = self.reading.phrases[-1] if self.reading.phrases else None
            self.reading.phrases.append(phrase)
            if is_glossary_entry(phrase, self.text):
                phrase.marks.add("glossary")
        if phrases:
            settle_polarity(phrases, sentence, self.text, meaning)
            if self.text.is_report:
                adopt_neighbors(phrases, words, meaning)
        gaps = (("residue", meaning.unread), ("passed", meaning.passed))
        self.reading.gaps += [Gap(kind, some, number) for kind, some in gaps if some]
        return bool(phrases or (meaning.topic and meaning.topic is meaning.last))

    def skim(self, sentence: Sentence) -> None:
        """Note only the panels that a sentence opens."""
        opening, words = self.analyzer.words(sentence, self.text.tokens)
        self.panels = opening or self.panels
        self._label([], words)

    def _read_stretch(self, stretch: Stretch) -> list[Phrase]:
        meaning, (words, parse, is_cut) = self.meaning, stretch
        meaning.start(words, parse)
        if not parse.is_whole:
            breaks = sorted({*parse.residue, *(island.start for island in parse.islands if not island.is_set_off)})
            self.reading.breaks += [self.text.span(words[index].first, words[index].stop) for index in breaks]
        meaning.unread += [words[index] for index in sorted(parse.residue)]
        meaning.passed += [words[index] for index in sorted(parse.passed)]
        if is_cut:
            self.reading.gaps.append(Gap("cut", words, meaning.sentence))
        found, done = [], 0
        for number, (first, stop, form, is_set_off) in enumerate(parse.islands, 1):
            meaning.clause, meaning.is_loose, start = meaning.clause + 1, False, len(meaning.phrases)
            meaning.is_set_off = is_set_off
            if form and form.name == "again" and not meaning.topic:
                tokens = range(words[first].first, words[stop - 1].stop)
                self.reading.fragments[tokens] = self.text.span(tokens.start, tokens.stop)
            view = meaning.view
            found += meaning.nouns(form) if form else []
            is_place = (
                form and form.name not in ("again", "says") and any("PLACE" in w.symbols for w in words[first:stop])
            )
            if is_place and len(meaning.phrases) == start and meaning.view is view:
                tokens = range(words[first].first, words[stop - 1].stop)
                self.reading.fragments[tokens] = self.text.span(tokens.start, tokens.stop)
            if own := meaning.phrases[start:]:
                separator = words[first - 1].symbols[0] if first and is_set_off else ""
                if (
                    separator in _LISTING
                    and start
                    and not own[0].link
                    and not own[0].marks & {"subject", "shown", "divided"}
                ):
                    own[0].link, own[0].anchor = _LISTING[separator], meaning.phrases[start - 1]
                if separator == "COLON" and start and meaning.phrases[start - 1].plural:
                    _mark_members(own)
                meaning.topic = meaning.topic if meaning.topic in own else own[0]
                for phrase in own:
                    phrase.view = meaning.view
                mark_clause(own, words[done : stop if number < len(parse.islands) else None])
            done = stop
        return found

    def _read_aside(self, units: Sequence[Unit], word: Word) -> None:
        """A bracket says more of the last lesions before it."""
        meaning = self.meaning
        owner = max((p for p in meaning.phrases if p.first <= word.first), key=lambda p: p.first, default=None)
        roles = {unit.role for unit in units}
        count = bracketed_count(units, self.text.tokens)
        if owner and count and any(place.count for place in owner.own.places[1:] + owner.said.places[1:]):
            return  # each place took its own
        if owner and count and (word in meaning.passed or (owner.number and owner.number.is_exact)):
            meaning.unread += [Word(("COUNT",), [units[0]])] * (count != owner.number)
        elif owner and count and (owner.plural or units[0].count):
            owner.number, owner.numeral = count, Word(("COUNT",), [units[0] if units[0].count else units[-1]])
            owner.plural, owner.rules = owner.stated.max != 1, owner.rules + units[0].rule_ids
            owner.marks.discard("vague")
        elif owner and word is owner.head and units[-1].role == "lesion" and roles <= {"lesion", "descriptor", "word"}:
            owner.types = merged(owner.types, (units[-1].name,))  # "nodules (GGNs)"
        elif roles <= {"count", "link", "label", "mark", "pointer"}:  # a citation, unless it can be the lesions' number
            if owner and word is owner.head and len(units) == 1 and owner.stated.max is None:
                meaning.unread.append(Word(("COUNT",), [units[0]]))
        else:
            self._read_bracketed(units, None if word in meaning.passed and "FEATURE" not in word.symbols else owner)

    def _read_bracketed(self, units: Sequence[Unit], owner: Phrase | None) -> None:
        meaning, start = self.meaning, len(self.meaning.phrases)
        for stretch in self.analyzer.parse(units, self.text.tokens)[1]:
            meaning.topic = owner
            for phrase in self._read_stretch(stretch) if owner else self._read_stretch(stretch)[:0]:
                if owner and phrase.kind in LESIONS and not phrase.link:
                    phrase.link, phrase.anchor = "bracket", owner
                elif owner and phrase.kind not in LESIONS and not phrase.negated:
                    owner.said.descriptors = merged(owner.said.descriptors, phrase.own.descriptors)
                    owner.said.values += tuple(value for value in phrase.own.values if value.number)
                    if phrase.own.values:  # "(grade 3, 8 mm)"
                        owner.said.size = owner.said.size or phrase.said.size
                    if not phrase.predicate and len(owner.own.places or owner.said.places) < 2:
                        owner.said.places = refined(owner.said.places, tuple(p for p in phrase.own.places if p.sites))
        for phrase in meaning.phrases[start:]:
            phrase.marks.add("bracketed")

    def _kept(self, phrases: list[Phrase], words: list[Word], may_refer: bool) -> list[Phrase]:
        """A phrase without a noun needs lesions to stand for, and "two tumor xenografts" counts none."""
        kept: list[Phrase] = []
        for phrase in phrases:
            unit = phrase.head.units[0]
            if phrase.kind == "lesion":
                is_modifier = (
                    not unit.plural and phrase.stated.min > 1 and phrase.numeral and phrase.numeral.first < unit.first
                )
                is_lesion = not (
                    is_modifier
                    and (
                        unit.role == "aspect"
                        or any(u.words[0].first == unit.stop and "WORD" in u.words[0].symbols for u in phrase.unread)
                    )
                )
            else:
                is_lesion = bool(may_refer or kept or (phrase.link == "except" and phrase.anchor))
                is_lesion |= phrase.whole is not None and bool(phrase.whole.types or self.reading.phrases)
                is_lesion &= bool(phrase.whole) or not follows_other_things(phrase, kept, words)
            if is_lesion:
                kept.append(phrase)
            else:
                phrase.kind = "thing"
                self.meaning.passed += [phrase.numeral or phrase.head]
        return kept

    def _label(self, phrases: list[Phrase], words: list[Word]) -> None:
        """A panel's label is that of the phrase before it. After a separator it is that of those that follow."""
        heads = {phrase.head: phrase for phrase in phrases}
        last, ahead, own = None, self.panels, ""
        for word in words:
            if word in heads:
                last, own = heads[word], ""
                last.panels = ahead
            elif word.symbols[0] in ("BREAK", "BUT") or (word.panels and not _JOINING.isdisjoint(word.symbols)):
                last, own = None, ""
                self.panels = word.panels or self.panels
            if word.panels:
                own += word.panels
                if last:
                    last.panels = own
                else:
                    ahead = own
            if last and word.is_pointed_at:
                last.marks.add("pointed at")
        for phrase in phrases:
            phrase.panels = phrase.panels or (self.panels if phrase.head not in words else "")


def _mark_members(phrases: list[Phrase]) -> None:
    """In "two nodules are seen: one in the apex…", the numbers after the colon divide the two."""
    for phrase in phrases:
        if phrase.number and not phrase.types and phrase.has_site:
            phrase.marks.add("member")


def _head_stop(phrase: Phrase) -> int:
    unit = phrase.head.units[0]
    return unit.inner[0].stop if unit.inner else phrase.head.stop
