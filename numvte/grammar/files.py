"""Reads and validates one grammar file. YAML is only parsed, never constructed, so a file cannot run code."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NoReturn

import yaml

from numvte.errors import GrammarError
from numvte.grammar.roles import ROLES, Role
from numvte.grammar.rules import Rule, RuleFile, Term

FORMAT_VERSION = 1
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_RULE_ID = re.compile(r"[a-z][a-z0-9_-]*(\.[a-z0-9_-]+)+")


def bundled_folder(name: str) -> Path:
    """A folder of the grammars that ship with numvte: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "grammars"
    return (installed if installed.is_dir() else package.parent / "grammars") / name


def read_folder(folder: Path, roles: Mapping[str, Role] = ROLES) -> list[RuleFile]:
    if not folder.exists():
        raise GrammarError(f"{folder}: no such grammar folder")
    found = [folder] if folder.is_file() else folder.rglob("*")
    paths = sorted(p for p in found if p.suffix.lower() in (".yaml", ".yml") and not p.name.startswith("."))
    if not paths:
        raise GrammarError(f"{folder}: no grammar files here; their names end in .yaml")
    return [_FileReader(path, roles).read() for path in paths]


def suggestion(wrong: str, choices: Collection[str]) -> str:
    close = get_close_matches(wrong, list(choices), n=1)
    if close:
        return f"did you mean {close[0]!r}?"
    return f"use one of: {', '.join(sorted(choices))}" if len(choices) < 50 else "see `numvte rules list`"


class _FileReader:
    def __init__(self, path: Path, roles: Mapping[str, Role]) -> None:
        self.path = path
        self.roles = roles

    def read(self) -> RuleFile:
        root = self._parse()
        keys = self._mapping(root, allowed=("version", "rules", "disable", "remove"))
        if "version" not in keys:
            self._fail(root, f"the format's version is missing; start the file with `version: {FORMAT_VERSION}`")
        if self._text(keys["version"]) != str(FORMAT_VERSION):
            self._fail(keys["version"], f"this numvte reads grammar version {FORMAT_VERSION}; set that, or upgrade")
        disable, remove = (
            {self._text(node): node.start_mark.line + 1 for node in self._list(keys.get(key))}
            for key in ("disable", "remove")
        )
        return RuleFile(self.path, tuple(map(self._rule, self._list(keys.get("rules")))), disable, remove)

    def _parse(self) -> yaml.Node:
        try:
            root: yaml.Node | None = yaml.compose(self.path.read_bytes(), Loader=_LOADER)
        except OSError as error:
            raise GrammarError(f"{self.path}: {error.strerror}") from error
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise GrammarError(
                f"{self.path}:{line}: not valid YAML ({error.problem}); "
                "indent with spaces, and quote text that holds brackets, commas or colons"
            ) from error
        except yaml.YAMLError as error:
            raise GrammarError(f"{self.path}: not readable as text; save it as UTF-8") from error
        if root is None:
            raise GrammarError(f"{self.path}:1: the file is empty; start it with `version: {FORMAT_VERSION}`")
        return root

    def _rule(self, node: yaml.Node) -> Rule:
        keys = self._mapping(
            node, allowed=("id", "role", "why", "terms", "words", "examples"), required=("id", "role", "why", "examples")
        )
        rule_id, role = self._text(keys["id"]), self._text(keys["role"])
        if not _RULE_ID.fullmatch(rule_id):
            self._fail(keys["id"], f"the id {rule_id!r} is not of the form family.name, in lower case")
        if role not in self.roles:
            self._fail(keys["role"], f"rule {rule_id} has the unknown role {role!r}; {suggestion(role, self.roles)}")
        examples = self._mapping(keys["examples"], allowed=("match", "no_match"), required=("match", "no_match"))
        match, no_match = self._texts(examples["match"]), self._texts(examples["no_match"])
        if not match or not no_match:
            self._fail(keys["examples"], f"rule {rule_id} needs an example under both `match` and `no_match`")
        terms = self._terms(node, keys, rule_id, role)
        return Rule(rule_id, role, self._text(keys["why"]), terms, match, no_match, self.path, node.start_mark.line + 1)

    def _terms(self, node: yaml.Node, keys: dict[str, yaml.Node], rule_id: str, role: str) -> tuple[Term, ...]:
        if ("terms" in keys) == ("words" in keys):
            self._fail(node, f"rule {rule_id} needs either `terms` or `words`")
        if "terms" in keys:
            return tuple(self._term(name, body, rule_id, role) for name, body in self._mapping(keys["terms"]).items())
        if self.roles[role].names or self.roles[role].attributes:
            self._fail(keys["words"], f"a {role} rule names each meaning; write `terms: {{NAME: {{words: [...]}}}}`")
        return (Term("", role, rule_id, self._texts(keys["words"]), {}, keys["words"].start_mark.line + 1),)

    def _term(self, name: str, node: yaml.Node, rule_id: str, role: str) -> Term:
        spec = self.roles[role]
        if spec.names and name not in spec.names:
            self._fail(node, f"the role {role} has no term {name!r}; {suggestion(name, spec.names)}")
        keys = self._mapping(node, allowed=("words", *spec.attributes), required=("words",))
        words = self._texts(keys.pop("words"))
        attributes = {key: self._value(value, spec.attributes[key]) for key, value in keys.items()}
        return Term(name, role, rule_id, words, attributes, node.start_mark.line + 1)

    def _value(self, node: yaml.Node, kind: type) -> Any:
        if kind is list:
            return self._texts(node)
        text = self._text(node)
        if kind is bool and text in ("true", "false"):
            return text == "true"
        if kind is str or (kind is not bool and re.fullmatch(r"\d{1,9}" if kind is int else r"\d+(\.\d+)?", text)):
            return kind(text)
        self._fail(node, f"expected {'true or false' if kind is bool else 'a number'}, not {text!r}")

    def _mapping(
        self, node: yaml.Node, allowed: Collection[str] = (), required: Collection[str] = ()
    ) -> dict[str, yaml.Node]:
        if not isinstance(node, yaml.MappingNode):
            self._fail(node, f"expected `key: value` pairs{', such as ' + ', '.join(allowed) if allowed else ''}")
        pairs: dict[str, yaml.Node] = {}
        for key_node, value in node.value:
            key = self._text(key_node)
            if allowed and key not in allowed:
                self._fail(key_node, f"unknown key {key!r}; {suggestion(key, allowed)}")
            if key in pairs:
                self._fail(key_node, f"the key {key!r} stands twice; merge the two")
            pairs[key] = value
        for key in required:
            if key not in pairs:
                self._fail(node, f"the key `{key}` is missing; add it")
        return pairs

    def _list(self, node: yaml.Node | None) -> list[yaml.Node]:
        if node is not None and not isinstance(node, yaml.SequenceNode):
            self._fail(node, "expected a list; write [first, second], or start each item with `- `")
        return [] if node is None else list(node.value)

    def _texts(self, node: yaml.Node) -> tuple[str, ...]:
        return tuple(map(self._text, self._list(node)))

    def _text(self, node: yaml.Node) -> str:
        if not isinstance(node, yaml.ScalarNode) or not node.value.strip():
            self._fail(node, "expected text; put it in quotes if it holds brackets or a colon")
        if node.tag != "tag:yaml.org,2002:str":
            self._fail(node, f"YAML tags are not allowed; remove {node.tag}")
        return str(node.value)

    def _fail(self, node: yaml.Node, problem: str) -> NoReturn:
        raise GrammarError(f"{self.path}:{node.start_mark.line + 1}: {problem}")
