"""Finds descriptors that are spread over a clause, as a part and its state: "the heart is enlarged"."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from numvte.engine.grammar.spelling import Spelling
from numvte.engine.syntax.polarity import NOUNS
from numvte.engine.text.units import Unit, at
from numvte.mesh.phrases import Phrase, compile_terms, find_all
from numvte.mesh.synonyms import mesh_terms
from numvte.mesh.vocabulary import Vocabulary

_MAX_TOKENS_TO_STATE, _MAX_TOKENS_TO_PART = 10, 5
_NOT_IN_A_NOUN_PHRASE = ("link", "preposition", "verb", "mark", "negation")


@dataclass(frozen=True, slots=True, eq=False)
class Statement(Phrase):
    state: Phrase
    part: Phrase

    @property
    def anchor(self) -> Phrase:
        return self.state

    def can_replace(self, others: Iterable[Phrase | None]) -> bool:
        """A match that is more than the state or the part ("heart failure"), or lies between them, stays."""
        return all(other is None or self.state.holds(other) or self.part.holds(other) for other in others)


class StatementFinder:
    def __init__(self, vocabulary: Vocabulary, spelling: Spelling) -> None:
        terms = [t for t in mesh_terms("statement") if "mesh" not in t.attributes or t.attributes["mesh"] in vocabulary]
        self._books = [
            (compile_terms([term], spelling), compile_terms([replace(term, words=term.attributes["of"])], spelling))
            for term in terms
        ]

    def find(self, keys: list[str], units: list[Unit]) -> Iterator[Statement]:
        """Every candidate in one sentence, in the order of the rules."""
        sentence = range(units[0].first, units[-1].stop)
        words = set(keys[sentence.start : sentence.stop])
        for state_book, part_book in self._books:
            if words.isdisjoint(state_book.first_words):
                continue
            parts = list(find_all(part_book, keys, sentence))
            for state in find_all(state_book, keys, sentence):
                place = bisect_left(parts, state.first, key=lambda part: part.first)
                # The part after a state comes first: in "the heart and enlarged nodes", it is the nodes.
                for part in (*parts[place : place + 1], *parts[max(0, place - 2) : place]):
                    if _is_said_of(state, part, units):
                        first, stop = min(state.first, part.first), max(state.stop, part.stop)
                        yield Statement(state.term, first, stop, state, part)
                        break


def _is_said_of(state: Phrase, part: Phrase, units: list[Unit]) -> bool:
    earlier, later = sorted((state, part), key=lambda phrase: phrase.first)
    start, stop, end = (bisect_left(units, token, key=_first) for token in (earlier.stop, later.first, later.stop))
    gap, following = units[start:stop], at(units, end)
    if not 0 <= later.first - earlier.stop <= (_MAX_TOKENS_TO_PART if earlier is state else _MAX_TOKENS_TO_STATE):
        return False
    if any(unit.role in NOUNS for unit in gap) or following.role in NOUNS or units[end - 1].stop > later.stop:
        return False
    if earlier is state:
        return all(unit.role not in _NOT_IN_A_NOUN_PHRASE or unit.is_a("preposition", "of") for unit in gap)
    if any(unit.is_a("preposition", "with") or unit.is_a("link", "break", "which", "plus") for unit in gap):
        return False
    links = [place for place, unit in enumerate(gap) if unit.is_a("link", "and", "comma")]
    if not links:
        return True
    # After a link, the state must still be a predicate of this part, with no subject or noun of its own.
    new_subject = any(unit.role in ("verb", "determiner", "pronoun") for unit in gap[links[0] + 2 :])
    return not new_subject and following.role in (*_NOT_IN_A_NOUN_PHRASE, "end", "filler")


def _first(unit: Unit) -> int:
    return unit.first
