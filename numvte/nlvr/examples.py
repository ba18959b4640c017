"""Runs the examples of an NLVR rule.

A phrase rule's example is a sentence, and after `=>` its logical form. Any other's is a text, and then its symbols.
"""

from collections.abc import Iterator

from numvte.engine.grammar import Rule
from numvte.engine.grammar.examples import Failure
from numvte.engine.text.tokens import tokenize
from numvte.nlvr.lexer import lex
from numvte.nlvr.parser import Parser


def failing_examples(rule: Rule, parser: Parser) -> Iterator[Failure]:
    for example in rule.must_match:
        text, _, expected = (part.strip() for part in example.partition("=>"))
        used, result = _reading(rule, text, parser)
        if not used:
            yield Failure(rule, example, f"the rule is not used; the text reads as: {result}")
        elif expected and "".join(expected.split()) != "".join(result.split()):
            yield Failure(rule, example, f"the text reads as: {result}")
    for example in rule.must_not_match:
        used, result = _reading(rule, example, parser)
        if used:
            yield Failure(rule, example, f"the rule must not be used, but the text reads as: {result}")


def _reading(rule: Rule, text: str, parser: Parser) -> tuple[bool, str]:
    """Whether the text uses the rule, and its form or its symbols."""
    if rule.role == "phrase":
        parse = parser.parse(text)
        return rule.id in parse.rules, str(parse.form or f"nothing, as {parse.doubt}")
    words, ignoring = lex(tokenize(text, parser.grammar.numbers).keys, parser.grammar)
    used = rule.id in ignoring or any(rule.id in word.rules for word in words)
    return used, " ".join(word.symbol for word in words)
