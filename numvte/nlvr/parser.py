"""From a sentence to its logical form, mending the writer's slips where it has to."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, product

from numvte.engine.syntax.chart import ChartParser, Tree
from numvte.engine.syntax.forms import Form
from numvte.engine.text.tokens import Tokens, tokenize
from numvte.nlvr.composition import meaning_of, resolve
from numvte.nlvr.grammar import START, SceneGrammar
from numvte.nlvr.lexer import Word, lex
from numvte.nlvr.typos import confusions, corrections, one_slip_away

# Parsing is cubic and each mend parses again, so the work on one sentence is bounded.
MAX_WORDS = 50
_MAX_SPELLINGS = 24
_MAX_MENDS = 2
_DRAFTS_KEPT = 3
_MAX_DRAFTS = 60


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
    cost: int = 0
    """0 for a word that is read as written."""


_Draft = tuple[_Piece, ...]


@dataclass(frozen=True, slots=True)
class _Attempt:
    draft: _Draft
    words: list[Word]
    ignoring: list[str]
    tree: Tree | None
    """Of the longest start of the draft that is a sentence."""

    @property
    def is_whole(self) -> bool:
        return self.tree is not None and self.tree.stop == len(self.words)

    @property
    def cost(self) -> int:
        return sum(piece.cost for piece in self.draft) + (self.tree.cost if self.tree else 0)

    @property
    def reach(self) -> int:
        """The index of the first piece that the tree leaves unread."""
        return self.piece_at(self.tree.stop) if self.tree else 0

    def piece_at(self, word: int) -> int:
        owners = [place for place, piece in enumerate(self.draft) for _ in piece.keys]
        return owners[self.words[word].first] if word < len(self.words) else len(self.draft)


class Parser:
    def __init__(self, grammar: SceneGrammar) -> None:
        self.grammar = grammar
        self._parser = ChartParser(grammar.productions, START)
        # Sentences that differ only in a color or a number have the same symbols.
        self._tree = lru_cache(maxsize=4096)(self._longest_sentence)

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
                hopeful = sorted(attempts, key=lambda attempt: (-attempt.reach, attempt.cost))[:_DRAFTS_KEPT]
                drafts = (draft for attempt in hopeful for draft in islice(self._mended(attempt), _MAX_DRAFTS))
                attempts = [self._attempt(draft) for draft in drafts]
            if whole := [attempt for attempt in attempts if attempt.is_whole]:
                return _parse_of(min(whole, key=lambda attempt: attempt.cost))
        rest = " ".join(piece.written for piece in furthest.draft[furthest.reach :])
        return Parse(None, doubt=f"no rule reads {rest!r}" if rest else "the sentence claims nothing")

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
                yield [self._read_as(written, words) for words in corrections(key, vocabulary) or [()]]
            index = stop

    def _read_as(self, written: str, words: tuple[str, ...], cost: int = 1) -> _Piece:
        return _Piece(written, tuple(map(self.grammar.numbers.spelling.key, words)), cost)

    def _attempt(self, draft: _Draft) -> _Attempt:
        words, ignoring = lex([key for piece in draft for key in piece.keys], self.grammar)
        return _Attempt(draft, words, ignoring, self._tree(tuple(word.symbol for word in words)))

    def _longest_sentence(self, symbols: tuple[str, ...]) -> Tree | None:
        sentences = self._parser.parse([(symbol,) for symbol in symbols]).top(0)
        return Tree.of(sentences[max(sentences)]) if sentences else None

    def _mended(self, attempt: _Attempt) -> Iterator[_Draft]:
        """The drafts with one word changed or left out, starting where parsing stopped."""
        draft, reach = attempt.draft, attempt.reach
        strays = {attempt.piece_at(place) for place, word in enumerate(attempt.words) if word.stray}
        for place in sorted(range(len(draft)), key=lambda place: abs(place - reach)):
            piece = draft[place]
            # A number is trusted, except as the first word: "Three is a box".
            if piece.cost or (place and piece.keys[0].isdecimal()):
                continue
            slips = confusions(piece.written.lower(), self.grammar.vocabulary)
            changes = [self._read_as(piece.written, (word,), 2) for word in slips]
            if place in strays or (place > 0 and piece.keys == draft[place - 1].keys):
                changes.insert(0, self._read_as(piece.written, (), 1 if place in strays else 3))
            yield from ((*draft[:place], change, *draft[place + 1 :]) for change in changes)


def _parse_of(attempt: _Attempt) -> Parse:
    form = attempt.tree and meaning_of(attempt.tree, attempt.words)
    assert attempt.tree and form, "the type check gives every sentence a meaning"
    phrases = (tree.production.rule for tree in attempt.tree.walk() if tree.production)
    rules = [*phrases, *(rule for word in attempt.words for rule in word.rules), *attempt.ignoring]
    repairs = tuple((piece.written, " ".join(piece.keys)) for piece in attempt.draft if piece.cost)
    return Parse(resolve(form), tuple(dict.fromkeys(rules)), repairs)
