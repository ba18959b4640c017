"""The rules of several grammars in one place, each with the way in which its examples are run."""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from typing import NamedTuple

from numvte.checker import default_checker
from numvte.contrast.words import Words, rewording_rules
from numvte.engine.grammar import Grammar, Rule, bundled_folder, load_grammar
from numvte.engine.grammar.examples import Failure, Hit, Matcher, failing_examples
from numvte.engine.grammar.files import read_folder, suggestion
from numvte.engine.grammar.roles import Role
from numvte.engine.reading.reader import TextReader
from numvte.engine.text.hits import HitFinder, scan
from numvte.engine.text.tokens import tokenize
from numvte.errors import InputError
from numvte.mesh.synonyms import mesh_rules
from numvte.testing.examples import constructions_in, failing_constructions, failing_steps

Folders = Iterable[str | os.PathLike[str]]


class Section(NamedTuple):
    rules: Iterable[Rule]
    test: Callable[[Rule], Iterable[Failure]]
    matching: Callable[[str], Iterable[str]]
    """The ids of the rules that match somewhere in a text."""


class Rulebook:
    def __init__(self, *sections: Section) -> None:
        self._sections = sections
        self._rules = [(rule, section) for section in sections for rule in section.rules]

    def select(self, names: Sequence[str] = (), role: str | None = None, text: str | None = None) -> list[Rule]:
        """The rules, by id, that have one of these ids or families, have this role, and match in this text."""
        rules = sorted((rule for rule, _ in self._rules), key=lambda rule: rule.id)
        known, roles = {name for rule in rules for name in (rule.id, rule.family)}, {rule.role for rule in rules}
        for name in (name for name in names if name not in known):
            raise InputError(f"no rule or family {name!r} is in force; {suggestion(name, known)}")
        if role is not None and role not in roles:
            raise InputError(f"no rule has the role {role!r}; {suggestion(role, roles)}")
        matched = known if text is None else {id for section in self._sections for id in section.matching(text)}
        named = (rule for rule in rules if not names or rule.id in names or rule.family in names)
        return [rule for rule in named if role in (None, rule.role) and rule.id in matched]

    def test(self, rule: Rule) -> list[Failure]:
        return list(next(section for known, section in self._rules if known is rule).test(rule))


def is_bundled(rule: Rule) -> bool:
    return rule.file.is_relative_to(bundled_folder(""))


def lesion_rulebook(folders: Folders = (), disable: Iterable[str] = ()) -> Rulebook:
    """The engine's grammar, with the words that MeSH tagging and contrast pairs add to it."""
    grammar = load_grammar(folders, disable)
    analyzer, steps = (
        TextReader(grammar).analyzer,
        read_folder(bundled_folder("steps"), {"step": Role(has_words=False)}),
    )
    words, constructions = (
        [rule for rule in grammar.rules.values() if (rule.role == "phrase") is kind] for kind in (False, True)
    )
    return Rulebook(
        _section(words, lambda: HitFinder(grammar)),
        Section(
            constructions,
            partial(failing_constructions, analyzer=analyzer),
            partial(constructions_in, analyzer=analyzer, whole=False),
        ),
        Section(steps[0].rules, lambda rule: failing_steps(rule, default_checker()), lambda text: ()),
        _section(mesh_rules(), _mesh_matcher),
        _section(rewording_rules(), lambda: _rewording_matcher(grammar)),
    )


def nlvr_rulebook(folders: Folders = (), disable: Iterable[str] = ()) -> Rulebook:
    from numvte.nlvr import examples
    from numvte.nlvr.grammar import SceneGrammar
    from numvte.nlvr.parser import Parser

    grammar = SceneGrammar(folders, disable)
    parser, numbers = Parser(grammar), grammar.numbers.rules
    scenes = [rule for rule in grammar.rules.values() if rule.id not in numbers]
    return Rulebook(
        Section(scenes, partial(examples.failing_examples, parser=parser), lambda text: parser.parse(text).rules),
        # The bundled number rules have examples about lesions, and are tested with those.
        _section([rule for rule in numbers.values() if not is_bundled(rule)], lambda: HitFinder(grammar.numbers)),
    )


def _section(rules: Iterable[Rule], make_matcher: Callable[[], Matcher]) -> Section:
    """The matcher is made on first use, as listing rules needs none."""
    matcher = cache(make_matcher)
    return Section(
        rules, lambda rule: failing_examples(rule, matcher()), lambda text: (h.rule for h in matcher()(text))
    )


def _mesh_matcher() -> Matcher:
    from numvte.mesh.phrases import Phrase
    from numvte.mesh.reader import Reader

    reader = Reader()

    def find(text: str) -> list[Hit]:
        tokens = tokenize(text, reader.checker.grammar)
        phrases: list[Phrase] = []
        for units in reader._sentences(tokens):
            phrases += reader._matches(tokens, units, set(tokens.keys))
        hits = (Hit(p.term.rule, p.term.name, tokens.starts[p.first], tokens.ends[p.stop - 1]) for p in phrases)
        return [hit for hit in hits if hit.rule not in reader.checker.grammar.rules]

    return find


def _rewording_matcher(grammar: Grammar) -> Matcher:
    books = Words(grammar).books.values()
    return lambda text: [hit for book in books for hit in scan(book, tokenize(text, grammar))]
