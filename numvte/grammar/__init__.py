"""Rules as data: reading, validating and compiling the files in `grammars/`."""

from numvte.grammar.compiled import Grammar, load_grammar
from numvte.grammar.files import bundled_folder
from numvte.grammar.rules import Rule, Term

__all__ = ["Grammar", "Rule", "Term", "bundled_folder", "load_grammar"]
