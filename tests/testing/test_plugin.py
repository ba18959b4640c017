import inspect
import os
import runpy
import subprocess
import sys
from importlib.metadata import entry_points
from importlib.util import find_spec
from types import SimpleNamespace

import pytest

CASES = """\
version: 1
grammars: [../words]
cases:
  - name: an added noun
    text: CT shows two zorbs.
    count: 2
  - name: wrong on purpose
    premise: CT shows three cysts.
    hypothesis: There are two cysts.
    loose: entailment
  - name: every field
    premise: CT shows three cysts and a mass.
    hypothesis: There are four cysts and one mass.
    policy: closed
    loose: contradiction
    strict: contradiction
    relation: [larger, equal]
    decided: true
  - name: wrong relation
    premise: CT shows three cysts.
    hypothesis: There are four cysts.
    loose: neutral
    relation: undeterminable
  - {name: known gap, text: Two cysts., count: 3, xfail: not yet}
  - {name: closed gap, text: Two cysts., count: 2, xfail: not yet}
"""
WORDS = """\
version: 1
rules:
  - id: mine.zorbs
    role: lesion
    why: A made-up kind of cyst.
    terms: {zorb: {words: [zorb], is_a: [cyst]}}
    examples: {match: ["two [zorbs]"], no_match: ["two cysts"]}
"""
ENGINE_STAYS_OUT = """
import sys
import numvte.testing

def test_modules():
    assert "numvte.testing.plugin" in sys.modules
    assert not {{{modules}}} & set(sys.modules)
"""


@pytest.fixture
def run_pytest(tmp_path, monkeypatch, capsys):
    """pytest on these files. It gets a process of its own only when `fresh`, as that must load the engine again."""

    def run(files, *arguments, fresh=False):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text)
        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
        monkeypatch.setenv("COLUMNS", "200")
        arguments = ["-p", "numvte.testing.plugin", "--strict-markers", *arguments]
        if fresh:
            return subprocess.run([sys.executable, "-m", "pytest", *arguments], capture_output=True, text=True).stdout
        pytest.main([*arguments, "--capture=no", "--assert=plain", "-pno:faulthandler", "-pno:unraisableexception"])
        return capsys.readouterr().out

    return run


def test_pytest_finds_the_plugin_by_itself():
    assert "numvte.testing.plugin" in [point.value for point in entry_points(group="pytest11")]


def test_each_case_is_a_test_and_a_failure_shows_its_trace_and_line(run_pytest):
    output = run_pytest({"checks/test_a.numvte.yaml": CASES, "words/zorb.yaml": WORDS}, "-v", "-m", "numvte")
    assert "3 failed, 2 passed, 1 xfailed" in output
    assert "test_a.numvte.yaml::an added noun PASSED" in output
    assert "but it is contradiction (relation: smaller; policy: medvte)" in output
    assert "expected the relation to be undeterminable, but it is larger" in output
    assert f"checks{os.sep}test_a.numvte.yaml:7\n" in output
    assert "asserts.py" not in output


def test_a_mistake_in_the_grammar_fails_even_a_case_that_is_expected_to_fail(run_pytest):
    files = {"checks/test_a.numvte.yaml": CASES, "words/zorb.yaml": WORDS.replace("[cyst]", "[cysst]")}
    output = run_pytest(files, "checks/test_a.numvte.yaml::known gap")
    assert "1 failed" in output
    assert "zorb.yaml:6: `is_a` of 'zorb' names the unknown lesion 'cysst'" in output


def test_a_mistake_in_a_case_file_is_an_error_without_a_traceback(run_pytest):
    output = run_pytest({"test_a.numvte.yml": "version: 1\ncase: []"})
    assert "test_a.numvte.yml:2: unknown key 'case'; did you mean 'cases'?" in output
    assert "1 error" in output
    assert ".py" not in output.split("ERRORS")[1]


def test_other_yaml_files_are_left_alone_unless_named(run_pytest):
    case = "version: 1\ncases: [{text: Two cysts., count: 2}]"
    files = {"test_other.yaml": case, "liver.numvte.yaml": case}
    assert "no tests collected" in run_pytest(files, "--collect-only")
    assert "1 test collected" in run_pytest(files, "--collect-only", "liver.numvte.yaml")


def test_an_unrelated_run_loads_nothing_heavy(run_pytest):
    test = ENGINE_STAYS_OUT.format(modules="'spacy', 'yaml', 'networkx', 'numpy', 'numvte.checker'")
    assert "1 passed" in run_pytest({"test_other.py": test}, fresh=True)


def test_collecting_cases_does_not_load_the_engine(run_pytest):
    test = ENGINE_STAYS_OUT.format(modules="'spacy', 'numvte.checker'")
    files = {"test_other.py": test, "checks/test_a.numvte.yaml": CASES, "words/zorb.yaml": WORDS}
    assert "1 passed, 6 deselected" in run_pytest(files, "-m", "not numvte", fresh=True)


def test_under_pytest_6_the_hook_takes_its_arguments_and_warns_of_case_files(monkeypatch):
    monkeypatch.delattr(pytest, "version_tuple")
    hook = runpy.run_path(find_spec("numvte.testing.plugin").origin)["pytest_collect_file"]
    assert list(inspect.signature(hook).parameters) == ["path", "parent"]
    parent = SimpleNamespace(session=SimpleNamespace(isinitpath=lambda _: False))
    with pytest.warns(pytest.PytestWarning, match="need pytest 7") as warned:
        assert [hook(SimpleNamespace(basename=name), parent) for name in ("test_a.py", "test_a.numvte.yaml")] == [
            None
        ] * 2
    assert len(warned) == 1


@pytest.mark.parametrize(("encoding", "name"), [("utf-8", "2\u20134 cysts"), ("ascii", r"2\u20134 cysts")])
def test_a_cases_name_fits_the_locale(run_pytest, monkeypatch, encoding, name):
    monkeypatch.setattr(sys, "getfilesystemencoding", lambda: encoding)
    cases = 'version: 1\ncases:\n  - {text: "2\\u20134 cysts", count: 2 to 4}\n'
    assert f"::{name} PASSED" in run_pytest({"test_a.numvte.yaml": cases}, "-v")
