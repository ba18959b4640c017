"""From a sentence to its logical form, mending the writer's slips where it has to."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product

from numvte.nlvr.chart import Chart, Tree
from numvte.nlvr.composition import resolve
from numvte.nlvr.forms import Form
from numvte.nlvr.grammar import SceneGrammar
from numvte.nlvr.lexer import Word, lex
from numvte.nlvr.typos import corrections, one_slip_away
from numvte.text.tokens import Tokens, tokenize

# Earley parsing is cubic, so the work on one sentence is bounded.
MAX_WORDS = 60
_MAX_SPELLINGS = 24
_MAX_MENDS = 2
_DRAFTS_KEPT = 3
_LOOK_BACK = 4
_LOOK_AHEAD = 2


@dataclass(frozen=True, slots=True)
class Parse:
    form: Form | None
    rules: tuple[str, ...] = ()
    repairs: tuple[tuple[str, str], ...] = ()
    doubt: str | None = None


@dataclass(frozen=True, slots=True)
class _Piece:
    """A word as written, and the keys that it is read as."""

    written: str
    keys: tuple[str, ...]
    mended: bool = False


_Draft = tuple[_Piece, ...]


@dataclass(frozen=True, slots=True)
class _Attempt:
    draft: _Draft
    words: list[Word]
    ignoring: list[str]
    outcome: Tree | int

    def piece_at(self, word: int) -> int:
        """The index of the piece in which a word starts, or the number of pieces after the last word."""
        owners = [place for place, piece in enumerate(self.draft) for _ in piece.keys]
        return owners[self.words[word].first] if word < len(self.words) else len(self.draft)

    @property
    def reach(self) -> int:
        """The index of the piece at which parsing stopped."""
        return len(self.draft) if isinstance(self.outcome, Tree) else self.piece_at(self.outcome)


class Parser:
    def __init__(self, grammar: SceneGrammar) -> None:
        self.grammar = grammar
        self._chart = Chart(grammar.productions)

    def parse(self, sentence: str) -> Parse:
        tokens = tokenize(sentence, self.grammar.numbers)
        if len(tokens.keys) > MAX_WORDS:
            return Parse(None, doubt=f"the sentence has more than {MAX_WORDS} words")
        spellings = list(self._spellings(tokens))
        if unknown := [choices[0].written for choices in spellings if not choices[0].keys]:
            return Parse(None, doubt=f"the grammar lacks {', '.join(map(repr, unknown))}")
        attempts = [self._attempt(draft) for draft in islice(product(*spellings), _MAX_SPELLINGS)]
        furthest = max(attempts, key=lambda attempt: attempt.reach)
        for mends in range(_MAX_MENDS + 1):
            if mends:
                hopeful = sorted(attempts, key=lambda attempt: -attempt.reach)[:_DRAFTS_KEPT]
                attempts = [self._attempt(draft) for attempt in hopeful for draft in self._mended(attempt)]
            if parsed := [(attempt, attempt.outcome) for attempt in attempts if isinstance(attempt.outcome, Tree)]:
                return _parse_of(*min(parsed, key=lambda pair: pair[1].rank[0]))
        rest = " ".join(piece.written for piece in furthest.draft[furthest.reach :])
        return Parse(None, doubt=f"no rule reads on from {rest!r}" if rest else "the sentence is incomplete")

    def _spellings(self, tokens: Tokens) -> Iterator[list[_Piece]]:
        """For each word, what it may be read as. An unknown word gets one piece without keys."""
        vocabulary, index = self.grammar.vocabulary, 0
        while index < len(tokens.keys):
            key, stop = tokens.keys[index], index + 1
            if index in tokens.dashed and key.isdecimal() and tokens.key(index - 1).isdecimal():
                yield [_Piece("-", ("to",))]
            # A finger slipped from a letter onto a mark: "b;ue".
            if tokens.glued(stop) and tokens.glued(stop + 1) and not tokens.keys[stop].isalnum():
                whole = "".join(tokens.keys[index : stop + 2])
                if one_slip_away(whole, vocabulary):
                    key, stop = whole, stop + 2
            written = tokens.text[tokens.starts[index] : tokens.ends[stop - 1]]
            if key in vocabulary or key.isdecimal():
                yield [_Piece(written, (key,))]
            else:
                found = [self._corrected(written, words) for words in corrections(key, vocabulary)]
                yield found or [_Piece(written, ())]
            index = stop

    def _corrected(self, written: str, words: tuple[str, ...]) -> _Piece:
        return _Piece(written, tuple(map(self.grammar.numbers.spelling.key, words)), mended=True)

    def _attempt(self, draft: _Draft) -> _Attempt:
        words, ignoring = lex([key for piece in draft for key in piece.keys], self.grammar)
        return _Attempt(draft, words, ignoring, self._chart.parse(tuple(word.symbol for word in words)))

    def _mended(self, attempt: _Attempt) -> Iterator[_Draft]:
        """The drafts with one change near where parsing stopped: a slip that made another word, or a stray word."""
        draft, reach = attempt.draft, attempt.reach
        strays = {attempt.piece_at(place) for place, word in enumerate(attempt.words) if word.stray}
        for place in reversed(range(max(reach - _LOOK_BACK, 0), min(reach + _LOOK_AHEAD, len(draft)))):
            piece = draft[place]
            if piece.mended:
                continue
            doubled = place > 0 and piece.keys == draft[place - 1].keys
            changes: list[tuple[str, ...]] = [()] if place in strays else []
            changes += [(word,) for word in one_slip_away(piece.written.lower(), self.grammar.vocabulary)]
            for words in [*changes, ()] if doubled else changes:
                yield (*draft[:place], self._corrected(piece.written, words), *draft[place + 1 :])


def _parse_of(attempt: _Attempt, tree: Tree) -> Parse:
    form = tree.meaning(attempt.words)
    assert form, "the type check gives every sentence a meaning"
    rules = [*tree.rules(), *(rule for word in attempt.words for rule in word.rules), *attempt.ignoring]
    repairs = tuple((piece.written, " ".join(piece.keys)) for piece in attempt.draft if piece.mended)
    return Parse(resolve(form), tuple(dict.fromkeys(rules)), repairs)
