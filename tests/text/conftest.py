import pytest

from numvte.checker import default_checker
from numvte.engine.text.lexer import Lexer
from numvte.engine.text.sentences import split_sentences
from numvte.engine.text.tokens import tokenize


@pytest.fixture(scope="session")
def grammar():
    return default_checker().grammar


@pytest.fixture(scope="session")
def split(grammar):
    """A text's tokens and sentences."""
    lexer = Lexer(grammar)

    def read(text):
        tokens = lexer.separate(tokenize(text, grammar))
        return tokens, split_sentences(lexer.units(tokens), tokens, grammar)

    return read
