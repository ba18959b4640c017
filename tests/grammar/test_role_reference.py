from pathlib import Path

import pytest

from numvte.engine.grammar.roles import ROLES

PAGE = Path(__file__).parents[2] / "docs" / "grammars.md"


@pytest.mark.parametrize("name", ROLES)
def test_the_docs_give_each_role_with_its_attributes_and_term_names(name):
    rows = [line for line in PAGE.read_text(encoding="utf-8").splitlines() if line.startswith("| `")]
    row = next((row for row in rows if f"`{name}`" in row.split("|")[1]), "")
    wanted = [f"`{name}`", *(f"`{attribute}`" for attribute in ROLES[name].attributes), ", ".join(ROLES[name].names)]
    assert [words for words in wanted if words not in row] == []
