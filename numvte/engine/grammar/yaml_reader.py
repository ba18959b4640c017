"""Reads YAML with the line of every mistake. It is only parsed, never constructed, so a file cannot run code."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from typing import NoReturn

import yaml

from numvte.errors import NumvteError

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN_TAGS = {None, *(f"tag:yaml.org,2002:{kind}" for kind in ("str", "seq", "map"))}


def suggestion(wrong: str, choices: Collection[str]) -> str:
    close = get_close_matches(wrong.lower(), list(choices), n=1)
    if close:
        return f"did you mean {close[0]!r}?"
    return f"use one of: {', '.join(sorted(choices))}" if len(choices) < 50 else "see `numvte rules list`"


def line_of(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _advice(lines: bytes) -> str:
    """The likely fix for a syntax error at the end of these lines. Text pasted from a page brings the first two."""
    if b"```" in lines:
        return "remove the ``` lines"
    if "\u00a0".encode() in lines:
        return "retype the spaces here and on the line before, as some are no-break spaces"
    if b"\t" in lines:
        return "indent with spaces, not tabs"
    return "check the indentation, and quote text that holds brackets, commas, colons or question marks"


class YamlReader:
    """Every value is text until it is asked for as something else, so `no` and `on` stay words."""

    def __init__(self, path: Path, error: type[NumvteError]) -> None:
        self.path = path
        self._error = error

    def document(self, version: int, allowed: Collection[str]) -> dict[str, yaml.Node]:
        """The top-level keys of a file that must state its format's version: this one or an earlier one."""
        root = self._parse()
        if root is None:
            raise self._error(f"{self.path}:1: the file is empty; start it with `version: {version}`")
        keys = self.mapping(root, allowed=("version", *allowed))
        if "version" not in keys:
            self.fail(root, f"the format's version is missing; start the file with `version: {version}`")
        if self.text(keys["version"]) not in map(str, range(1, version + 1)):
            self.fail(keys["version"], f"this numvte reads version {version} of the format; set that, or upgrade")
        return keys

    def _parse(self) -> yaml.Node | None:
        try:
            root: yaml.Node | None = yaml.compose(self.path.read_bytes(), Loader=_LOADER)
        except OSError as error:
            raise self._error(f"{self.path}: {error.strerror}") from error
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            start = error.context_mark.line + 1 if error.context_mark else line
            where = f", {error.context} from line {start}" if start != line else ""
            advice = _advice(b"\n".join(self.path.read_bytes().splitlines()[max(line - 2, 0) : line]))
            raise self._error(f"{self.path}:{line}: not valid YAML ({error.problem}{where}); {advice}") from error
        except yaml.YAMLError as error:
            raise self._error(f"{self.path}: not readable as text; save it as UTF-8") from error
        return root

    def mapping(
        self, node: yaml.Node, allowed: Collection[str] = (), required: Collection[str] = ()
    ) -> dict[str, yaml.Node]:
        self._refuse_tag(node)
        if not isinstance(node, yaml.MappingNode):
            self.fail(node, f"expected `key: value` pairs{', such as ' + ', '.join(allowed) if allowed else ''}")
        pairs: dict[str, yaml.Node] = {}
        for key_node, value in node.value:
            key = self.text(key_node)
            if allowed and key not in allowed:
                self.fail(key_node, f"unknown key {key!r}; {suggestion(key, allowed)}")
            if key in pairs:
                self.fail(key_node, f"the key {key!r} stands twice; merge the two")
            pairs[key] = value
        for key in required:
            if key not in pairs:
                self.fail(node, f"the key `{key}` is missing; add it")
        return pairs

    def items(self, node: yaml.Node | None) -> list[yaml.Node]:
        if node is None:
            return []
        self._refuse_tag(node)
        if not isinstance(node, yaml.SequenceNode):
            self.fail(node, "expected a list; write [first, second], or start each item with `- `")
        return list(node.value)

    def texts(self, node: yaml.Node | None) -> tuple[str, ...]:
        return tuple(map(self.text, self.items(node)))

    def text(self, node: yaml.Node) -> str:
        self._refuse_tag(node)
        if not isinstance(node, yaml.ScalarNode) or not node.value.strip():
            self.fail(node, "expected text; put it in quotes if it holds brackets or a colon")
        return str(node.value).replace("\u00a0", " ").strip()

    def choice(self, node: yaml.Node, choices: Collection[str]) -> str:
        text = self.text(node)
        if text.lower() not in choices:
            self.fail(node, f"unknown value {text!r}; {suggestion(text, choices)}")
        return text.lower()

    def flag(self, node: yaml.Node) -> bool:
        return self.choice(node, ("true", "false")) == "true"

    def number(self, node: yaml.Node, *, whole: bool) -> float:
        text = self.text(node)
        if not re.fullmatch(r"\d{1,9}" if whole else r"\d{1,9}(\.\d+)?", text):
            self.fail(node, f"expected a {'whole ' if whole else ''}number in digits, not {text!r}")
        return int(text) if whole else float(text)

    def _refuse_tag(self, node: yaml.Node) -> None:
        if node.tag not in _PLAIN_TAGS:
            self.fail(node, f"YAML tags are not allowed; remove {node.tag.replace('tag:yaml.org,2002:', '!!')}")

    def fail(self, node: yaml.Node, problem: str) -> NoReturn:
        raise self._error(f"{self.path}:{line_of(node)}: {problem}")
