"""Runs a rule's examples.

"a [pulmonary] nodule => lung" says that the rule matches the bracketed text, as its term `lung`. The term is optional.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from numvte.engine.grammar.rules import Rule
from numvte.engine.grammar.yaml_reader import suggestion
from numvte.errors import InputError

_EXAMPLE = re.compile(r"([^\[\]]*)\[([^\[\]]+)\]([^\[\]]*?)(?:\s*=>\s*(.+))?", re.DOTALL)


class Hit(NamedTuple):
    """A place where a rule matches a text."""

    rule: str
    term: str
    start: int
    end: int


Matcher = Callable[[str], Iterable[Hit]]


@dataclass(frozen=True, slots=True)
class Failure:
    rule: Rule
    example: str
    problem: str

    def to_dict(self) -> dict[str, str | int]:
        place: dict[str, str | int] = {"id": self.rule.id, "file": str(self.rule.file), "line": self.rule.line}
        return place | {"example": self.example, "problem": self.problem}

    def __str__(self) -> str:
        return f'{self.rule.file}:{self.rule.line}: rule {self.rule.id}, example "{self.example}": {self.problem}'


def failing_examples(rule: Rule, matcher: Matcher) -> Iterator[Failure]:
    for examples, check in ((rule.must_match, _why_unmatched), (rule.must_not_match, _why_matched)):
        for example in examples:
            try:
                problem = check(rule, example, matcher)
            except InputError as error:
                problem = str(error)
            if problem:
                yield Failure(rule, example, problem)


def _why_unmatched(rule: Rule, example: str, matcher: Matcher) -> str | None:
    parts = _EXAMPLE.fullmatch(example)
    if parts is None:
        return 'put one pair of brackets around the words that the rule must match, as in "two [cysts] => cyst"'
    before, marked, after, term = parts.groups()
    names = [known.name for known in rule.terms]
    if term and term not in names:
        return f"the rule has no term {term!r}; {suggestion(term, names) if any(names) else 'leave out the `=>`'}"
    text, start, end = before + marked + after, len(before), len(before) + len(marked)
    nearby = [hit for hit in matcher(text) if hit.start < end and start < hit.end]
    own = [hit for hit in nearby if hit.rule == rule.id]
    if any((hit.start, hit.end) == (start, end) and term in (None, hit.term) for hit in own):
        return None
    if own:
        return f"it matches {_described(own, text)}; correct the example or the words"
    found = f" (found instead: {_described(nearby, text)})" if nearby else ""
    return f"it does not match {marked!r}{found}; add the phrase to its words, or correct the example"


def _why_matched(rule: Rule, example: str, matcher: Matcher) -> str | None:
    own = [hit for hit in matcher(example) if hit.rule == rule.id]
    if not own:
        return None
    return f"it must not match, but matches {_described(own, example)}; give a longer phrase to another rule"


def _described(hits: Sequence[Hit], text: str) -> str:
    return ", ".join(
        f"{text[hit.start : hit.end]!r}{f' as {hit.term}' if hit.term else ''} by {hit.rule}" for hit in hits
    )
