"""Finds the content of a hypothesis that the premise says nothing of. It decides the strict label."""

from functools import cached_property

from numvte.engine.graph.fit import stem
from numvte.engine.graph.ontology import Ontology
from numvte.engine.reading.sentences import Text
from numvte.engine.syntax.words import Word
from numvte.engine.text.units import Size, Unit

_CONTENT = frozenset(("word", "finding", "thing", "descriptor", "site", "landmark", "modality", "size"))
_MIN_WORD = 4


class PremiseWords:
    """All that a premise mentions, wherever it stands."""

    def __init__(self, premise: Text, ontology: Ontology) -> None:
        self._premise = premise
        self._ontology = ontology

    @cached_property
    def _text(self) -> str:
        return " ".join(self._premise.tokens.keys)

    @cached_property
    def _names(self) -> dict[str, set[str]]:
        names: dict[str, set[str]] = {role: set() for role in _CONTENT}
        for unit in self._premise.units:
            if unit.term and unit.term.role in names:
                names[unit.term.role].add(unit.name)
            if isinstance(site := unit.attribute("site"), str):
                names["site"].add(site)
        return names

    @cached_property
    def _sizes(self) -> list[Size]:
        return [size for unit in self._premise.units if unit.size for size in (unit.size, *unit.items)]

    def has_word(self, word: str) -> bool:
        return stem(word) in self._text if len(word) >= _MIN_WORD else len(word) < 3 or word in self._text.split()

    def has_site(self, site: str) -> bool:
        """Whether the premise names the site, a part or whole of it, or a word from it such as "paraspinal"."""
        if any(self._ontology.related(site, known) for known in self._names["site"]):
            return True
        words = self._ontology.grammar.terms["site"][site].words
        return any(len(word) > _MIN_WORD and word.isalpha() and stem(word[:-1]) in self._text for word in words)

    def has_part_of(self, site: str) -> bool:
        return any(site in self._ontology.wholes(known) for known in self._names["site"])

    def has_descriptor(self, name: str) -> bool:
        return any(name in self._ontology.qualities(known) for known in self._names["descriptor"])

    @cached_property
    def has_unknown(self) -> bool:
        return any(unit.role == "word" for unit in self._premise.units)

    @cached_property
    def has_modality(self) -> bool:
        return bool(self._names["modality"])

    def agrees(self, word: Word, keys: list[str]) -> bool:
        """Whether the premise has the word with the same two after it, or one if the text then ends: "two stents"."""
        following = [key for key in keys[word.stop : word.stop + 2] if key.isalnum()]
        return bool(following) and f" {' '.join(keys[word.first : word.stop] + following)} " in f" {self._text} "

    def supports(self, unit: Unit, keys: list[str]) -> bool:
        """Whether the premise speaks of what a unit of the hypothesis, with these keys, names."""
        if unit.role not in _CONTENT:
            return True
        if unit.size:
            return unit.size.is_bound or any(not unit.size.conflicts(size) for size in self._sizes)
        if unit.role in ("site", "landmark") and self.has_site(unit.name):
            return True
        if unit.role == "modality":
            known = self._names["modality"]
            kinds = self._ontology.modalities
            return not known or any(unit.name in kinds(name) or name in kinds(unit.name) for name in known)
        if unit.role == "descriptor" and self.has_descriptor(unit.name):
            return True
        if unit.name and unit.name in self._names[unit.role]:
            return True
        return all(map(self.has_word, keys[unit.first : unit.stop]))
