"""Rules as data: reading, validating and compiling the files in `grammars/`."""

from numvte.engine.grammar.compiled import Grammar, load_grammar
from numvte.engine.grammar.files import bundled_folder
from numvte.engine.grammar.rules import Rule, Term

__all__ = ["Grammar", "Rule", "Term", "bundled_folder", "load_grammar"]
