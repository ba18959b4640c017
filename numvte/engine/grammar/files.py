"""Finds grammar files, and reads and validates each."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from numvte.engine.grammar.roles import ROLES, Role
from numvte.engine.grammar.rules import Partition, Rule, RuleFile, Term
from numvte.engine.grammar.yaml_reader import YamlReader, line_of, suggestion
from numvte.errors import GrammarError

__all__ = ["bundled_folder", "read_folder", "suggestion"]

FORMAT_VERSION = 2
# In these roles the engine reads a word as its term's name.
_NAME_IS_VALUE = ("spelling", "numeral", "abbreviation", "suffix")
_RULE_ID = re.compile(r"[a-z][a-z0-9_-]*(\.[a-z0-9_-]+)+")


def bundled_folder(name: str) -> Path:
    """A folder of the grammars that ship with numvte: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).resolve().parents[2]
    installed = package / "grammars"
    return (installed if installed.is_dir() else package.parent / "grammars") / name


def read_folder(folder: Path, roles: Mapping[str, Role] = ROLES) -> list[RuleFile]:
    if not folder.exists():
        raise GrammarError(f"{folder}: no such grammar folder")
    found = (path for path in folder.rglob("*") if _is_grammar_file(path.relative_to(folder)) and not path.is_dir())
    paths = [folder] if folder.is_file() else sorted(found)
    if not paths:
        raise GrammarError(f"{folder}: no grammar files here; their names end in .yaml")
    return [_GrammarReader(path, roles).read() for path in paths]


def _is_grammar_file(path: Path) -> bool:
    """Editors keep copies in hidden files and folders, and case files may lie beside the rules that they test."""
    hidden = any(part.startswith(".") for part in path.parts)
    return path.suffix.lower() in (".yaml", ".yml") and not hidden and not path.match("test_*.numvte.y*ml")


class _GrammarReader(YamlReader):
    def __init__(self, path: Path, roles: Mapping[str, Role]) -> None:
        super().__init__(path, GrammarError)
        self.roles = roles

    def read(self) -> RuleFile:
        keys = self.document(FORMAT_VERSION, allowed=("rules", "disable", "remove", "partitions"))
        version = int(self.text(keys["version"]))
        disable, remove = (
            {self.text(node): line_of(node) for node in self.items(keys.get(key))} for key in ("disable", "remove")
        )
        rules = tuple(map(self._rule, self.items(keys.get("rules"))))
        partitions = self._partitions(keys["partitions"], version) if "partitions" in keys else ()
        return RuleFile(self.path, rules, disable, remove, version, partitions)

    def _partitions(self, node: yaml.Node, version: int) -> tuple[Partition, ...]:
        if "site" not in self.roles:
            self.fail(node, "this grammar has no sites; remove `partitions`")
        if version == 1:
            self.fail(node, "`partitions` needs `version: 2`, in which sites overlap unless a partition parts them")
        return tuple(
            Partition(name, tuple(map(self._cell, self.items(cells))), line_of(cells))
            for name, cells in self.mapping(node).items()
        )

    def _cell(self, node: yaml.Node) -> tuple[str, ...]:
        return self.texts(node) if isinstance(node, yaml.SequenceNode) else (self.text(node),)

    def _rule(self, node: yaml.Node) -> Rule:
        required = ("id", "role", "why", "examples")
        keys = self.mapping(node, allowed=(*required, "terms", "words"), required=required)
        rule_id, role = self.text(keys["id"]), self.text(keys["role"])
        if not _RULE_ID.fullmatch(rule_id):
            self.fail(keys["id"], f"the id {rule_id!r} is not of the form family.name, in lower case")
        if role not in self.roles:
            self.fail(keys["role"], f"rule {rule_id} has the unknown role {role!r}; {suggestion(role, self.roles)}")
        examples = self.mapping(keys["examples"], allowed=("match", "no_match"), required=("match", "no_match"))
        match, no_match = self.texts(examples["match"]), self.texts(examples["no_match"])
        if not match or not no_match:
            self.fail(keys["examples"], f"rule {rule_id} needs an example under both `match` and `no_match`")
        terms = self._terms(node, keys, rule_id, role)
        return Rule(rule_id, role, self.text(keys["why"]), terms, match, no_match, self.path, line_of(node))

    def _terms(self, node: yaml.Node, keys: dict[str, yaml.Node], rule_id: str, role: str) -> tuple[Term, ...]:
        if not self.roles[role].has_words:
            return ()
        if ("terms" in keys) == ("words" in keys):
            self.fail(node, f"rule {rule_id} needs either `terms` or `words`")
        if "terms" in keys:
            return tuple(self._term(name, body, rule_id, role) for name, body in self.mapping(keys["terms"]).items())
        if self.roles[role].names or self.roles[role].attributes or role in _NAME_IS_VALUE:
            self.fail(keys["words"], f"a {role} rule names each meaning; write `terms: {{NAME: {{words: [...]}}}}`")
        return (Term("", role, rule_id, self.texts(keys["words"]), {}, line_of(keys["words"])),)

    def _term(self, name: str, node: yaml.Node, rule_id: str, role: str) -> Term:
        spec = self.roles[role]
        if spec.names and name not in spec.names:
            self.fail(node, f"the role {role} has no term {name!r}; {suggestion(name, spec.names)}")
        if role == "numeral" and not re.fullmatch("[0-9]{1,7}", name):
            self.fail(node, f"a numeral's name is its value; write {name!r} in digits")
        keys = self.mapping(node, allowed=("words", *spec.attributes), required=("words",))
        words = self.texts(keys.pop("words"))
        attributes = {key: self._value(value, spec.attributes[key]) for key, value in keys.items()}
        if role == "quantifier" and attributes.get("max", float("inf")) < attributes.get("min", 0):
            self.fail(node, f"`max` of {name!r} is below its `min`; swap them")
        return Term(name, role, rule_id, words, attributes, line_of(node))

    def _value(self, node: yaml.Node, kind: type) -> Any:
        if kind is list:
            return self.texts(node)
        if kind is bool:
            return self.flag(node)
        return self.text(node) if kind is str else self.number(node, whole=kind is int)
