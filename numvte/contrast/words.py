"""The words that rewording needs, and the forms of numbers, nouns and verbs."""

from functools import cache
from os.path import commonprefix

from numvte.engine.grammar import Grammar, Rule, Term, bundled_folder
from numvte.engine.grammar.files import read_folder
from numvte.engine.grammar.inflection import plurals, singulars
from numvte.engine.grammar.phrasebook import Phrasebook, wordings
from numvte.engine.grammar.roles import Role
from numvte.engine.text.lexer import Lexer
from numvte.engine.text.tokens import tokenize
from numvte.engine.text.units import Unit

_ROLES = dict.fromkeys(("irregular", "regular", "reference", "fixed", "adjunct", "trait", "companion"), Role())


@cache
def rewording_rules() -> tuple[Rule, ...]:
    return tuple(rule for file in read_folder(bundled_folder("contrast"), _ROLES) for rule in file.rules)


class Words:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.lexer = Lexer(grammar)
        self.books = {role: self._book(role) for role in _ROLES}
        self.adjuncts, self.traits, self.companions = map(_words, ("adjunct", "trait", "companion"))
        self.singular_verbs = {word: plurals(word)[0] for term in _terms("regular") for word in term.words}
        """Each verb's singular, by its plural."""
        self.singular_verbs |= {term.words[0]: term.name for term in _terms("irregular")}
        self.plural_verbs = {singular: plural for plural, singular in self.singular_verbs.items()}
        self._numerals = {digits: word for word, digits in reversed(grammar.spelling.numerals.items())}

    def spelled(self, number: int) -> str:
        """In words below a hundred, and in digits from there."""
        parts = [number] if number <= 20 or number % 10 == 0 else [number - number % 10, number % 10]
        words = [self._numerals.get(str(part), "") for part in parts]
        return "-".join(words) if number < 100 and all(words) else str(number)

    def other_number(self, noun: str, unit: Unit) -> str | None:
        """A noun phrase's plural if it is singular, and the reverse. None unless the grammar reads that as such."""
        lower = noun.lower()
        cut = max(lower.rfind(" "), lower.rfind("-")) + 1
        forms = [lower[:cut] + word for word in (singulars if unit.plural else plurals)(lower[cut:])]
        for form in forms:
            found = self.lexer.units(tokenize(form, self.grammar))
            if [(u.role, u.name, u.plural) for u in found] == [(unit.role, unit.name, not unit.plural)]:
                stem = len(commonprefix([lower, form]))
                return noun[:stem] + form[stem:]
        return None

    def _book(self, role: str) -> Phrasebook:
        book = Phrasebook()
        for term in _terms(role):
            for keys in (keys for pattern in term.words for keys in wordings(pattern, self.grammar.spelling)):
                book.add(keys, term)
        return book


def _terms(role: str) -> list[Term]:
    return [term for rule in rewording_rules() if rule.role == role for term in rule.terms]


def _words(role: str) -> list[str]:
    return [word for term in _terms(role) for word in term.words]
