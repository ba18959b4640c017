import pickle
import textwrap

import pytest

from numvte.engine.grammar import load_grammar
from numvte.engine.text.hits import HitFinder
from numvte.errors import GrammarError

ZORB = """\
version: 1
rules:
  - id: mine.zorbs
    role: lesion
    why: A made-up kind of cyst.
    terms:
      zorb: {words: [zorb, "giant|tiny? zorb body"], is_a: [cyst]}
    examples:
      match: ["two [zorbs] => zorb"]
      no_match: ["two cysts"]
"""


@pytest.fixture
def folder(tmp_path):
    def write(text, name="mine/rules.yaml", encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(textwrap.dedent(text).encode(encoding))
        return tmp_path / name.split("/")[0]

    return write


def rules_for(grammar, text):
    return {hit.rule for hit in HitFinder(grammar)(text) if (hit.start, hit.end) == (0, len(text))}


def test_an_added_noun_is_counted_and_is_a_kind_of_its_parent(folder):
    from numvte import Checker

    checker = Checker([folder(ZORB)])
    assert checker.count("CT shows two zorbs and a tiny zorb body.").total.min == 3
    assert checker.check("CT shows two zorbs.", "There are two cysts.").loose == "entailment"
    assert Checker().count("CT shows two zorbs.").mentions == ()


def test_a_term_named_again_gains_words_and_keeps_its_attributes(folder):
    grammar = load_grammar([folder(ZORB.replace("zorb: {", "nodule: {").replace(", is_a: [cyst]", ""))])
    term = grammar.layers["main"].lookup("zorb").term
    assert (term.name, term.attributes["is_a"]) == ("nodule", ("lesion",))
    assert grammar.layers["main"].lookup("nodule").term.name == "nodule"


def test_a_rule_with_a_bundled_id_replaces_it(folder):
    text = """
    version: 1
    rules:
      - id: quantifier.vague
        role: quantifier
        why: Here, several means at least three.
        terms: {several: {words: [several], min: 3}}
        examples: {match: ["[several] cysts"], no_match: ["multiple cysts"]}
    """
    main = load_grammar([folder(text)]).layers["main"]
    assert main.lookup("several").term.attributes["min"] == 3
    assert main.lookup("numerous") is None


def test_the_later_folder_wins_a_phrase(folder):
    first, second = folder(ZORB), folder(ZORB.replace("mine.zorbs", "yours.zorbs"), "yours/rules.yml")
    assert rules_for(load_grammar([first, second]), "zorb") == {"yours.zorbs"}
    assert rules_for(load_grammar([second, first]), "zorb") == {"mine.zorbs"}


@pytest.mark.parametrize("name", ["mine.zorbs", "mine"])
def test_a_rule_or_family_is_switched_off_by_argument_or_by_file(folder, name):
    assert rules_for(load_grammar([folder(ZORB)], [name]), "zorb") == set()
    assert (
        rules_for(load_grammar([folder(ZORB), folder(f"version: 1\ndisable: [{name}]", "off/a.yaml")]), "zorb") == set()
    )


def test_removing_a_phrase_takes_its_plural_and_leaves_the_rest_of_the_rule(folder):
    grammar = load_grammar([folder("version: 1\nremove: [Papule]")])
    assert rules_for(grammar, "papule") == rules_for(grammar, "papules") == set()
    assert rules_for(grammar, "macule") == {"type.appearances"}


def test_a_folder_can_move_a_phrase_to_a_rule_of_its_own(folder):
    grammar = load_grammar([folder(ZORB.replace("words: [zorb,", "words: [papule,") + "remove: [papule]\n")])
    assert rules_for(grammar, "papule") == {"mine.zorbs"}


def test_a_phrase_can_be_removed_from_a_rule_that_is_switched_off(folder):
    assert rules_for(load_grammar([folder("version: 1\nremove: [papule]")], ["type"]), "papule") == set()


def test_one_folder_or_id_needs_no_list_and_a_file_serves_as_a_folder(folder):
    path = folder(ZORB)
    assert "mine.zorbs" in load_grammar(str(path)).rules
    assert "mine.zorbs" not in load_grammar(path / "rules.yaml", "mine").rules


def test_hidden_copies_and_case_files_are_no_grammar_files(folder):
    folder(ZORB, "mine/.ipynb_checkpoints/rules-checkpoint.yaml")
    folder("version: 1\ncases: []", "mine/test_zorbs.numvte.yaml")
    assert "mine.zorbs" in load_grammar([folder(ZORB)]).rules


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows(folder, encoding):
    plain = load_grammar([folder(ZORB)]).digest
    assert load_grammar([folder(ZORB.replace("\n", "\r\n"), encoding=encoding)]).digest == plain


def test_the_digest_follows_the_words_and_survives_pickling(folder):
    added = load_grammar([folder(ZORB + "remove: [papule]\n")])
    others = [load_grammar(), load_grammar([folder(ZORB)]), load_grammar([folder(ZORB.replace("giant", "huge"))])]
    assert len({grammar.digest for grammar in (added, *others)}) == 4
    assert pickle.loads(pickle.dumps(added)).digest == added.digest


@pytest.mark.parametrize(
    ("old", "new", "line", "advice"),
    [
        ("version: 1\n", "", 1, "start the file with `version: 2`"),
        ("version: 1", "version: 3", 1, "reads version 2"),
        ("rules:", "rule:", 2, "did you mean 'rules'"),
        ("mine.zorbs", "Zorbs", 3, "family.name"),
        ("role: lesion", "role: leison", 4, "did you mean 'lesion'"),
        ("role: lesion", "role: side", 7, "the role side has no term 'zorb'; use one of"),
        ("role: lesion", "role: numeral", 7, "in digits"),
        ("    why: A made-up kind of cyst.\n", "", 3, "`why` is missing"),
        ("A made-up", "Note: a made-up", 5, "quote text"),
        ("    why", "\twhy", 5, "indent with spaces"),
        ("version: 1", "```yaml\nversion: 1", 1, "remove the ``` lines"),
        ("version: 1", "version:\u00a01", 2, "no-break spaces"),
        ("    why:", "    role: site\n    why:", 5, "stands twice"),
        ("is_a: [cyst]", "isa: [cyst]", 7, "did you mean 'is_a'"),
        ("is_a: [cyst]", "is_a: cyst", 7, "expected a list"),
        ("is_a: [cyst]", "is_a: [cysst]", 7, "did you mean 'cyst'"),
        ("is_a: [cyst]", "generic: maybe", 7, "use one of: false, true"),
        ("giant|tiny?", "a|b|c|d|e " * 6, 7, "split it"),
        ('["two cysts"]', "[]", 9, "both `match` and `no_match`"),
        ("version: 1\n", "version: 1\ndisable: [type.cyst]\n", 2, "did you mean 'type.cysts'"),
        ("version: 1\n", "version: 1\nremove: [zorbulus]\n", 2, "no earlier rule has the phrase 'zorbulus'"),
        ("version: 1\n", "version: 1\nremove: [dozen]\n", 2, "replace the rule if it is a numeral"),
        ("version: 1\n", f"version: 1\nremove: [{'a|b|c|d|e ' * 6}]\n", 2, "split it"),
        (ZORB, "", 1, "the file is empty"),
        (ZORB, "- zorb", 1, "expected `key: value` pairs"),
    ],
)
def test_a_mistake_names_the_file_the_line_and_the_fix(folder, old, new, line, advice):
    path = folder(ZORB.replace(old, new))
    with pytest.raises(GrammarError) as caught:
        load_grammar([path])
    assert str(caught.value).startswith(f"{path / 'rules.yaml'}:{line}: ")
    assert advice in str(caught.value)


def test_an_id_used_twice_names_both_places(folder):
    folder(ZORB, "mine/a.yaml")
    with pytest.raises(GrammarError, match=r"b\.yaml:3: the id mine\.zorbs is also used at .*a\.yaml:3"):
        load_grammar([folder(ZORB, "mine/b.yaml")])


def test_a_missing_or_empty_folder_is_an_error(tmp_path):
    with pytest.raises(GrammarError, match="no such grammar folder"):
        load_grammar([tmp_path / "none"])
    with pytest.raises(GrammarError, match="no grammar files here"):
        load_grammar([tmp_path])


def test_a_python_tag_is_refused_and_never_run(folder, tmp_path):
    made = tmp_path / "made"
    with pytest.raises(GrammarError, match=r"rules\.yaml:2: YAML tags are not allowed"):
        load_grammar([folder(f"version: 1\ndisable: !!python/object/apply:os.mkdir ['{made}']")])
    assert not made.exists()
