"""Merges the bundled rules with the user's and compiles them for matching."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from numvte.engine.grammar.files import bundled_folder, read_folder, suggestion
from numvte.engine.grammar.phrasebook import Phrasebook, wordings
from numvte.engine.grammar.roles import ROLES
from numvte.engine.grammar.rules import Rule, RuleFile, Term
from numvte.engine.grammar.spelling import Spelling
from numvte.errors import GrammarError

BUNDLED = ("english", "lesions", "syntax")


def load_grammar(folders: Iterable[str | os.PathLike[str]] = (), disable: Iterable[str] = ()) -> "Grammar":
    """The bundled grammars, then each of `folders` over them, without the rules or families in `disable`."""
    bundled = [file for name in BUNDLED for file in read_folder(bundled_folder(name))]
    paths = [folders] if isinstance(folders, str | os.PathLike) else folders
    names = (disable,) if isinstance(disable, str) else tuple(disable)
    return Grammar([bundled, *(read_folder(Path(path).expanduser()) for path in paths)], names)


class Grammar:
    """The rules in force, and a phrasebook for each layer."""

    def __init__(self, folders: list[list[RuleFile]], disable: tuple[str, ...] = ()) -> None:
        self._source = (folders, disable)
        files = [file for folder in folders for file in folder]
        defined = _merge(folders)
        off = _switched_off(defined, files, disable)
        self.rules: dict[str, Rule] = {rule.id: rule for rule in defined if rule.id not in off}
        # A rule that is switched off loses its words but keeps its place in the hierarchies.
        self.terms = _terms_by_role(defined)
        for rule in defined:
            self._check_references(rule)
        self.partitions = _partitions(files)
        # In version 1 of the format, a site excludes every site with which it shares no part.
        self.exclusive_sites = _sites(files) - _sites(file for file in files if file.version > 1)
        self.spelling = Spelling(self._active("spelling"), self._active("numeral"))
        self.layers = {role.layer: Phrasebook() for role in ROLES.values()}
        self._removed = self._removals(folders)
        self._compile()

    def __reduce__(self) -> tuple[type["Grammar"], tuple[object, ...]]:
        return Grammar, self._source

    @cached_property
    def abbreviations(self) -> dict[str, str]:
        """The long form of each abbreviation."""
        words = self.layers["abbreviation"].first_words
        return {word: node[None].term.name for word, node in words.items() if None in node}

    @cached_property
    def digest(self) -> str:
        """A SHA-256 of everything that decides how text is read."""
        terms = [(t.rule, t.role, t.name, t.words, t.attributes) for rule in self.rules.values() for t in rule.terms]
        anatomy = (self.partitions, sorted(self.exclusive_sites))
        return hashlib.sha256(repr((terms, sorted(self._removed), anatomy)).encode()).hexdigest()

    def _active(self, role: str) -> Iterator[Term]:
        return (term for rule in self.rules.values() if rule.role == role for term in rule.terms)

    def _compile(self) -> None:
        for rule in self.rules.values():
            role = ROLES[rule.role]
            for term in rule.terms if rule.role != "phrase" else ():
                meaning = replace(term, attributes=self.terms[rule.role][term.name].attributes)
                for keys in self._wordings(term.words, rule.file, term.line):
                    if (rule.id, keys) not in self._removed:
                        self.layers[role.layer].add(keys, meaning, noun=role.noun)

    def _wordings(self, patterns: Iterable[str], file: Path, line: int) -> list[tuple[str, ...]]:
        try:
            return [keys for pattern in patterns for keys in wordings(pattern, self.spelling)]
        except ValueError as error:
            raise GrammarError(f"{file}:{line}: {error}") from error

    def _removals(self, folders: list[list[RuleFile]]) -> set[tuple[str, tuple[str, ...]]]:
        """Each rule with a phrase that it loses. A folder spares its own rules, so it can move a phrase."""
        removed: set[tuple[str, tuple[str, ...]]] = set()
        for index, folder in enumerate(folders):
            if any(file.remove for file in folder):
                owners = self._owners(_merge(folders[:index]))
                for file in folder:
                    for phrase, line in file.remove.items():
                        found = {(id, k) for k in self._wordings([phrase], file.path, line) for id in owners.get(k, ())}
                        if not found:
                            raise GrammarError(
                                f"{file.path}:{line}: no earlier rule has the phrase {phrase!r} to remove; write it "
                                "as its rule does, or replace the rule if it is a numeral or a spelling"
                            )
                        removed |= found
            replaced = {rule.id for file in folder for rule in file.rules}
            removed = {entry for entry in removed if entry[0] not in replaced}
        return removed

    def _owners(self, rules: list[Rule]) -> dict[tuple[str, ...], list[str]]:
        owners: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for rule in rules:
            # Numerals and spellings are applied before any phrase is looked up.
            for term in () if rule.role in ("numeral", "spelling", "phrase") else rule.terms:
                for keys in self._wordings(term.words, rule.file, term.line):
                    owners[keys].append(rule.id)
        return owners

    def _check_references(self, rule: Rule) -> None:
        for term in rule.terms:
            for attribute, role in ROLES[rule.role].references.items():
                value = term.attributes.get(attribute, ())
                for name in (value,) if isinstance(value, str) else value:
                    if name not in self.terms[role]:
                        raise GrammarError(
                            f"{rule.file}:{term.line}: `{attribute}` of {term.name!r} names the unknown {role} "
                            f"{name!r}; {suggestion(name, self.terms[role])}"
                        )


def _merge(folders: list[list[RuleFile]]) -> list[Rule]:
    """All rules, weakest first. A later folder replaces a rule by using its id."""
    rank = {role: index for index, role in enumerate(ROLES)}
    merged: dict[str, Rule] = {}
    for folder in folders:
        own: dict[str, Rule] = {}
        for rule in sorted((rule for file in folder for rule in file.rules), key=lambda rule: rank[rule.role]):
            if (twin := own.setdefault(rule.id, rule)) is not rule:
                raise GrammarError(
                    f"{rule.file}:{rule.line}: the id {rule.id} is also used at {twin.file}:{twin.line}; rename one"
                )
            merged.pop(rule.id, None)
        merged.update(own)
    return list(merged.values())


def _switched_off(rules: list[Rule], files: list[RuleFile], disable: tuple[str, ...]) -> set[str]:
    names = dict.fromkeys(disable, "")
    names.update({name: f"{file.path}:{line}: " for file in files for name, line in file.disable.items()})
    known = {rule.id for rule in rules} | {rule.family for rule in rules}
    for name, place in names.items():
        if name not in known:
            raise GrammarError(f"{place}there is no rule or family {name!r} to switch off; {suggestion(name, known)}")
    return {rule.id for rule in rules if rule.id in names or rule.family in names}


def _sites(files: Iterable[RuleFile]) -> set[str]:
    return {term.name for file in files for rule in file.rules if rule.role == "site" for term in rule.terms}


def _partitions(files: list[RuleFile]) -> dict[str, list[tuple[str, ...]]]:
    """The cells of each partition. A file that names a partition again adds to it."""
    known = _sites(files)
    partitions: dict[str, list[tuple[str, ...]]] = {}
    for file in files:
        for partition in file.partitions:
            for site in (site for cell in partition.cells for site in cell if site not in known):
                raise GrammarError(
                    f"{file.path}:{partition.line}: the partition {partition.name!r} names the unknown site "
                    f"{site!r}; {suggestion(site, known)}"
                )
            partitions.setdefault(partition.name, []).extend(partition.cells)
    return partitions


def _terms_by_role(rules: list[Rule]) -> dict[str, dict[str, Term]]:
    """Each term by its name. A rule that names a term again adds to it."""
    terms: dict[str, dict[str, Term]] = defaultdict(dict)
    for rule in rules:
        for term in rule.terms:
            known = terms[rule.role].get(term.name)
            terms[rule.role][term.name] = (
                replace(known, attributes=known.attributes | term.attributes) if known else term
            )
    return terms
