"""`numvte rules`: list, show and test the grammars, and see how they meet a corpus."""

from __future__ import annotations

import argparse
import json
import shutil
import textwrap
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from numvte.cli.options import add_grammar_options, checker_from
from numvte.cli.texts import Texts, add_text_options
from numvte.errors import InputError

if TYPE_CHECKING:
    from numvte.engine.grammar import Rule
    from numvte.engine.grammar.examples import Failure
    from numvte.testing.rulebook import Rulebook

FORMAT_VERSION = 1
_EXAMPLES_FAILED = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    def add(name: str, action: Any, summary: str) -> argparse.ArgumentParser:
        command = actions.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        command.set_defaults(run_action=action)
        command.add_argument("--json", action="store_true", help="print JSON, for programs")
        if name != "coverage":
            command.add_argument(
                "--nlvr", action="store_true", help="the grammar of NLVR's scenes, not that of lesions"
            )
        add_grammar_options(command)
        return command

    listing = add("list", _list, "list the rules in force")
    listing.add_argument("names", nargs="*", metavar="ID", help="only these rules or families")
    listing.add_argument("--role", metavar="ROLE", help="only rules with this role, such as lesion")
    listing.add_argument("--match", metavar="TEXT", help="only rules that match somewhere in this text")
    add("show", _show, "show a rule's words and examples").add_argument("id", metavar="ID", help="a rule or a family")
    test = add("test", _test, "run every rule's examples, your own included")
    test.add_argument("names", nargs="*", metavar="ID", help="only these rules or families")
    test.add_argument("--strict", action="store_true", help="fail also where your changes alter a bundled example")
    coverage = add("coverage", _coverage, "show which rules fire on a corpus, and the counted nouns that they lack")
    add_text_options(coverage)
    coverage.add_argument("--top", type=int, default=20, metavar="N", help="lines a table (default: 20; 0 is all)")


def run(arguments: argparse.Namespace) -> int:
    return int(arguments.run_action(arguments))


def _rulebook(arguments: argparse.Namespace) -> Rulebook:
    from numvte.testing.rulebook import lesion_rulebook, nlvr_rulebook

    return (nlvr_rulebook if arguments.nlvr else lesion_rulebook)(arguments.grammar, arguments.disable)


def _list(arguments: argparse.Namespace) -> int:
    book = _rulebook(arguments)
    rules = book.select(arguments.names, arguments.role, arguments.match)
    if arguments.json:
        _print_json(rules=[_described(rule) for rule in rules])
    elif rules:
        _print_table(("id", "role", "why"), [(rule.id, rule.role, rule.why) for rule in rules])
    else:
        print("No rule fits.")
    return 0


def _show(arguments: argparse.Namespace) -> int:
    rules = _rulebook(arguments).select([arguments.id])
    if arguments.json:
        _print_json(rules=[_described(rule) for rule in rules])
    else:
        print("\n\n".join("\n".join(_lines(rule)) for rule in rules))
    return 0


def _test(arguments: argparse.Namespace) -> int:
    book = _rulebook(arguments)
    rules = book.select(arguments.names)
    failures = [failure for rule in rules for failure in book.test(rule)]
    changed = [] if arguments.strict else _changed_by_user(failures, arguments)
    failed = [failure for failure in failures if failure not in changed]
    examples = sum(len(rule.must_match) + len(rule.must_not_match) for rule in rules)
    if arguments.json:
        outcomes = {"failed": failed, "changed": changed}
        _print_json(rules=len(rules), examples=examples, **{k: [f.to_dict() for f in v] for k, v in outcomes.items()})
    else:
        for line in (*(f"CHANGED {failure}" for failure in changed), *(f"FAILED {failure}" for failure in failed)):
            print(line)
        note = f", {len(changed)} changed by your grammar" if changed else ""
        size = f"{examples:,} examples of {len(rules):,} {'rule' if len(rules) == 1 else 'rules'}"
        print(f"{size}: {examples - len(failures):,} passed, {len(failed)} failed{note}")
    return _EXAMPLES_FAILED if failed else 0


def _changed_by_user(failures: list[Failure], arguments: argparse.Namespace) -> list[Failure]:
    """The bundled examples that pass without the user's rules. A user cannot edit them, and may well mean it."""
    from numvte.testing.rulebook import is_bundled

    bundled = [failure for failure in failures if is_bundled(failure.rule)]
    if not bundled or not (arguments.grammar or arguments.disable):
        return []
    plain = _rulebook(argparse.Namespace(nlvr=arguments.nlvr, grammar=(), disable=()))
    anyway = {
        (old.rule.id, old.example) for rule in plain.select([f.rule.id for f in bundled]) for old in plain.test(rule)
    }
    return [failure for failure in bundled if (failure.rule.id, failure.example) not in anyway]


def _coverage(arguments: argparse.Namespace) -> int:
    from numvte.testing.coverage import Coverage

    if arguments.top < 0:
        raise InputError(f"--top must be 0 or more, not {arguments.top}")
    coverage, texts = Coverage(checker_from(arguments)), Texts(arguments)
    for _, text in texts:
        coverage.add(text)
    found, top = coverage.to_dict(), arguments.top or None
    if arguments.json:
        _print_json(**found)
    else:
        fired, never, nouns = found["fired"], found["never_fired"], found["unknown_nouns"]
        print(f"Texts: {found['texts']:,}, of which {found['texts_with_mentions']:,} mention a lesion.")
        print(f"\nRules that fired: {len(fired)}. Texts in which each shaped a mention (used), or matched at all:")
        _print_table(("id", "used", "matched"), [(r["id"], r["used"], r["matched"]) for r in fired[:top]])
        print(f"\nRules that never fired: {len(never)}")
        print(_wrapped(", ".join([*never[:top], *["..."] * (len(never[:top]) < len(never))]), "  "))
        print(f"\nCounted nouns that the grammar lacks: {len(nouns):,}")
        _print_table(("noun", "texts", "example"), [(n["noun"], n["texts"], n["example"]) for n in nouns[:top]])
    return texts.bad_rows.exit_status


def _described(rule: Rule) -> dict[str, Any]:
    return {
        "id": rule.id,
        "role": rule.role,
        "why": rule.why,
        "file": str(rule.file),
        "line": rule.line,
        "terms": [{"name": term.name or None, "words": term.words, **term.attributes} for term in rule.terms],
        "examples": {"match": rule.must_match, "no_match": rule.must_not_match},
    }


def _lines(rule: Rule) -> Iterator[str]:
    yield from (f"{rule.id} ({rule.role})", _wrapped(rule.why, "  "), f"  {rule.file}:{rule.line}")
    yield from ["Patterns" if rule.role == "phrase" else "Words"] * bool(rule.terms)
    for term in rule.terms:
        facts = "; ".join(f"{name}: {_plain(value)}" for name, value in term.attributes.items())
        name = f"{term.name}{f' ({facts})' if facts else ''}: " if term.name else ""
        lines = [name + line for line in term.words] if rule.role == "phrase" else [name + _plain(term.words)]
        yield from (_wrapped(line, "  ", "      ") for line in lines)
    for title, examples in (("Must match", rule.must_match), ("Must not match", rule.must_not_match)):
        yield from (title, *(f"  {example}" for example in examples))


def _plain(value: object) -> str:
    return ", ".join(value) if isinstance(value, tuple) else value if isinstance(value, str) else json.dumps(value)


def _wrapped(text: str, indent: str, hanging: str | None = None) -> str:
    width = max(shutil.get_terminal_size((100, 0)).columns, 40)
    return textwrap.fill(
        text, width, initial_indent=indent, subsequent_indent=hanging or indent, break_long_words=False
    )


def _print_table(header: Sequence[str], rows: Sequence[Sequence[str | int | None]]) -> None:
    """One line a row, so that grep finds it whole."""
    if not rows:
        return
    cells = [[f"{c:,}" if isinstance(c, int) else " ".join((c or "-").split()) for c in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    pads = [str.ljust if isinstance(cell, str) else str.rjust for cell in rows[0]]
    for row in cells:
        print("  ".join(pad(cell, width) for cell, width, pad in zip(row, widths, pads, strict=True)).rstrip())


def _print_json(**fields: Any) -> None:
    print(json.dumps({"format": FORMAT_VERSION, **fields}, indent=2))
