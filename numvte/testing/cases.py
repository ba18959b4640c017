"""Reads a YAML case file, and runs its cases."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from numvte.engine.grammar.yaml_reader import YamlReader, line_of
from numvte.engine.logic import Interval, Label, Policy, Relation
from numvte.errors import InputError
from numvte.testing.asserts import assert_count, assert_verdict

if TYPE_CHECKING:
    from numvte.checker import Checker

FORMAT_VERSION = 1
_NAME_LENGTH = 60
_EXPECTATIONS = ("loose", "strict", "relation", "decided")
_COMMON_KEYS = ("name", "xfail")
_PAIR_KEYS = ("premise", "hypothesis", "policy", *_EXPECTATIONS)
_COUNT_KEYS = ("text", "count")
_COUNT = re.compile(r"at least (?P<least>\d{1,9})|(?P<low>\d{1,9})(?: ?(?:to|-|–) ?(?P<high>\d{1,9}))?")


@dataclass(frozen=True, slots=True)
class PairCheck:
    premise: str
    hypothesis: str
    policy: Policy
    expected: dict[str, Any] = field(hash=False)

    def run(self, checker: Checker) -> None:
        assert_verdict(checker.check(self.premise, self.hypothesis, self.policy), **self.expected)


@dataclass(frozen=True, slots=True)
class CountCheck:
    text: str
    total: Interval

    def run(self, checker: Checker) -> None:
        assert_count(self.text, self.total, checker=checker)


@dataclass(frozen=True, slots=True)
class Case:
    name: str
    line: int
    check: PairCheck | CountCheck
    xfail: str | None
    """Why the case is known to fail."""


@dataclass(frozen=True)
class CaseFile:
    grammars: tuple[Path, ...]
    disable: tuple[str, ...]
    cases: tuple[Case, ...]

    @cached_property
    def checker(self) -> Checker:
        from numvte.checker import Checker, default_checker

        return Checker(self.grammars, self.disable) if self.grammars or self.disable else default_checker()


def read_cases(path: Path) -> CaseFile:
    return _CaseReader(path, InputError).read()


class _CaseReader(YamlReader):
    def read(self) -> CaseFile:
        keys = self.document(FORMAT_VERSION, allowed=("grammars", "disable", "policy", "cases"))
        if not self.items(keys.get("cases")):
            self.fail(keys.get("cases", keys["version"]), "there are no cases; list them under `cases:`")
        policy = self._policy(keys, Policy.MEDVTE)
        cases: dict[str, Case] = {}
        for node in self.items(keys["cases"]):
            case = self._case(node, policy, cases)
            cases[case.name] = case
        grammars = tuple(map(self._grammar, self.items(keys.get("grammars"))))
        return CaseFile(grammars, self.texts(keys.get("disable")), tuple(cases.values()))

    def _grammar(self, node: yaml.Node) -> Path:
        folder = self.path.parent / Path(self.text(node)).expanduser()
        if not folder.exists():
            self.fail(node, f"there is no grammar at {folder}; give its path from this file's folder")
        return folder

    def _policy(self, keys: dict[str, yaml.Node], default: Policy) -> Policy:
        return Policy(self.choice(keys["policy"], _values(Policy))) if "policy" in keys else default

    def _case(self, node: yaml.Node, policy: Policy, earlier: dict[str, Case]) -> Case:
        keys = self.mapping(node, allowed=(*_COMMON_KEYS, *_PAIR_KEYS, *_COUNT_KEYS))
        check: PairCheck | CountCheck
        if any(key in keys for key in _COUNT_KEYS):
            for key in (key for key in _PAIR_KEYS if key in keys):
                self.fail(keys[key], f"`{key}` does not go with `text` and `count`; make it a case of its own")
            self.mapping(node, required=_COUNT_KEYS)
            check = CountCheck(self.text(keys["text"]), self._count(keys["count"]))
        else:
            self.mapping(node, required=("premise", "hypothesis"))
            texts = self.text(keys["premise"]), self.text(keys["hypothesis"])
            check = PairCheck(*texts, self._policy(keys, policy), self._expected(node, keys))
        xfail = self.text(keys["xfail"]) if "xfail" in keys else None
        return Case(self._name(keys, earlier), line_of(node), check, xfail)

    def _name(self, keys: dict[str, yaml.Node], earlier: dict[str, Case]) -> str:
        source = next(keys[key] for key in ("name", "text", "hypothesis") if key in keys)
        # pytest parts a test's id at "::", and passes the id through the environment.
        name = re.sub(":+", ":", " ".join(self.text(source).replace("\0", " ").split()))
        if "name" not in keys:
            name = name[:_NAME_LENGTH].rstrip()
            return f"{name} (case {len(earlier) + 1})" if name in earlier else name
        if name in earlier:
            self.fail(source, f"the name {name!r} is also used on line {earlier[name].line}; rename one")
        return name

    def _expected(self, node: yaml.Node, keys: dict[str, yaml.Node]) -> dict[str, Any]:
        expected: dict[str, Any] = {
            key: Label(self.choice(keys[key], _values(Label))) for key in ("loose", "strict") if key in keys
        }
        if relation := keys.get("relation"):
            items = self.items(relation) if isinstance(relation, yaml.SequenceNode) else [relation]
            expected["relations"] = [Relation(self.choice(item, _values(Relation))) for item in items]
        if "decided" in keys:
            expected["decided"] = self.flag(keys["decided"])
        if not expected:
            self.fail(node, f"this case expects nothing; add one of: {', '.join(_EXPECTATIONS)}")
        return expected

    def _count(self, node: yaml.Node) -> Interval:
        found = _COUNT.fullmatch(" ".join(node.value.lower().split())) if isinstance(node, yaml.ScalarNode) else None
        if found is None or (found["high"] and int(found["high"]) < int(found["low"])):
            self.fail(node, "expected a count in digits, such as `3`, `2 to 4` or `at least 2`")
        if found["least"]:
            return Interval(int(found["least"]), None)
        return Interval(int(found["low"]), int(found["high"] or found["low"]))


def _values(names: type[Label | Policy | Relation]) -> list[str]:
    return [name.value for name in names]
