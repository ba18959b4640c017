"""What the grammars know of MeSH: the radiology synonyms, and the terms that carry a descriptor's id."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from numvte.engine.grammar import Grammar, Rule, Term, bundled_folder
from numvte.engine.grammar.files import read_folder
from numvte.engine.grammar.roles import Role
from numvte.mesh.vocabulary import Descriptor, Vocabulary

_HEADING = {"mesh": str, "trees": list, "needs": list, "unless": list}
ROLES = {
    "heading": Role(noun=True, attributes={**_HEADING, "nested": bool}),
    "statement": Role(noun=True, attributes={**_HEADING, "of": list, "status": str}),
    "decoy": Role(noun=True),
}
# Each role's hierarchy hangs under the letter of the MeSH tree that it belongs to.
_HIERARCHIES = {"finding": ("C", ""), "modality": ("E01", "is_a"), "site": ("A", "within"), "lesion": ("C", "is_a")}


@cache
def mesh_rules() -> tuple[Rule, ...]:
    return tuple(rule for file in read_folder(bundled_folder("mesh"), ROLES) for rule in file.rules)


def mesh_terms(*roles: str) -> list[Term]:
    return [term for rule in mesh_rules() if rule.role in roles for term in rule.terms]


def rules_digest(grammar: Grammar) -> str:
    """A SHA-256 of the engine's rules together with these."""
    terms = [(term.rule, term.name, term.words, term.attributes) for term in mesh_terms(*ROLES)]
    return hashlib.sha256(repr((grammar.digest, terms)).encode()).hexdigest()


def grounded_terms(grammar: Grammar) -> Iterator[tuple[str, Term]]:
    """Each term in force that has a descriptor, with that descriptor's id."""
    for rule in grammar.rules.values():
        for term in rule.terms if rule.role in _HIERARCHIES else ():
            if descriptor_id := grammar.terms[rule.role][term.name].attributes.get("mesh"):
                yield descriptor_id, term


def grammar_vocabulary(grammar: Grammar) -> Vocabulary:
    """The descriptors that the grammars name, under the grammars' names and in their hierarchies."""
    names: dict[str, str] = {}
    trees: dict[str, list[str]] = defaultdict(list)
    for term in mesh_terms("heading", "statement"):
        if descriptor_id := term.attributes.get("mesh"):
            names.setdefault(descriptor_id, term.name)
            trees[descriptor_id] += term.attributes.get("trees", ())
    for descriptor_id, term in grounded_terms(grammar):
        names.setdefault(descriptor_id, term.name)
        trees[descriptor_id] += _paths(grammar, term.role, term.name, ())
    return Vocabulary(Descriptor(key, name, (), tuple(dict.fromkeys(trees[key]))) for key, name in names.items())


def _paths(grammar: Grammar, role: str, name: str, below: tuple[str, ...]) -> list[str]:
    """A term's paths from the top. Like MeSH's categories, a root without a descriptor ("body") is no step."""
    letter, upward = _HIERARCHIES[role]
    attributes = grammar.terms[role][name].attributes
    parents = [parent for parent in attributes.get(upward, ()) if parent not in below]
    above = [path for parent in parents for path in _paths(grammar, role, parent, (*below, name))]
    if not parents and "mesh" not in attributes:
        return []
    return [f"{path}.{name}" for path in above] or [f"{letter}:{name}"]
