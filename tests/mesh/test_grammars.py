"""The rules' examples, and the grammars' descriptor ids against MeSH itself."""

import pytest

from numvte.engine.grammar import load_grammar
from numvte.engine.grammar.examples import Hit, failing_examples
from numvte.engine.grammar.inflection import plurals
from numvte.engine.grammar.phrasebook import wordings
from numvte.engine.text.tokens import tokenize
from numvte.mesh.reader import Reader
from numvte.mesh.synonyms import grounded_terms, mesh_rules, mesh_terms

TREES = {"site": "A", "lesion": "C", "finding": ("A", "C"), "modality": "E"}


@pytest.fixture(scope="module")
def hits():
    reader = Reader()

    def find(text):
        tokens = tokenize(text, reader.checker.grammar)
        phrases = []
        for units in reader._sentences(tokens):
            phrases += reader._matches(tokens, units, set(tokens.keys))
        return [Hit(p.term.rule, p.term.name, tokens.starts[p.first], tokens.ends[p.stop - 1]) for p in phrases]

    return find


@pytest.mark.parametrize("rule", mesh_rules(), ids=lambda rule: rule.id)
def test_examples(rule, hits):
    assert [str(failure) for failure in failing_examples(rule, hits)] == []


def test_synonyms_have_the_names_and_trees_of_mesh(nlm):
    terms = [term for term in mesh_terms("heading", "statement") if "mesh" in term.attributes]
    assert {term.name: nlm[term.attributes["mesh"]].name for term in terms} == {term.name: term.name for term in terms}
    trees = {term.attributes["mesh"]: term.attributes["trees"] for term in terms if "trees" in term.attributes}
    assert trees == {term.attributes["mesh"]: nlm[term.attributes["mesh"]].trees for term in terms}


def test_ids_exist_in_the_tree_of_their_role(nlm):
    grounded = list(grounded_terms(load_grammar()))
    wrong = [
        (term.name, key)
        for key, term in grounded
        if key not in nlm or not any(tree.startswith(TREES[term.role]) for tree in nlm[key].trees)
    ]
    assert len(grounded) > 500
    assert wrong == []


def test_ids_name_their_terms(nlm):
    """Some wording of the term shares a word's stem with some entry term of its descriptor."""

    def stems(phrases):
        return {word[:4] for phrase in phrases for word in grammar.spelling.keys(phrase) if word.isalpha()}

    grammar = load_grammar()
    unrelated = [
        (term.name, nlm[key].name)
        for key, term in grounded_terms(grammar)
        if key in nlm and stems([term.name, *term.words]).isdisjoint(stems(nlm[key].terms))
    ]
    assert unrelated == []


@pytest.mark.parametrize("role", ["lesion", "site"])
def test_a_term_that_is_named_like_a_descriptor_carries_its_id(nlm, role):
    grammar = load_grammar()
    named = {grammar.spelling.keys(" ".join(reversed(one.name.split(", ")))): one.id for one in nlm.values()}
    wrong = []
    for name, term in grammar.terms[role].items():
        *modifiers, noun = next(wordings(name, grammar.spelling))
        ids = {named.get((*modifiers, form)) for form in (noun, *plurals(noun))} - {None}
        if ids and term.attributes.get("mesh") not in ids:
            wrong.append((name, term.attributes.get("mesh"), ids))
    assert wrong == []


def test_an_id_is_that_of_the_descriptor_with_the_terms_name_among_its_entry_terms(nlm):
    grammar = load_grammar()
    owners = {grammar.spelling.keys(term): one.id for one in nlm.values() for term in one.terms}
    wrong = [
        (term.name, key, owner)
        for key, term in grounded_terms(grammar)
        if term.role in ("lesion", "site") and (owner := owners.get(grammar.spelling.keys(term.name), key)) != key
    ]
    assert wrong == []
