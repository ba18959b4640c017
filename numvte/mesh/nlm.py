"""Reads MeSH from NLM's descriptor XML, or from a folder of two tables."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import IO
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, iterparse

from numvte.errors import InputError
from numvte.files import read_rows
from numvte.files.decoding import naming, unpack
from numvte.mesh.vocabulary import Descriptor, Vocabulary

_EXPECTED = "give NLM's descriptor XML (such as desc2024.xml or desc2024.gz), or a folder with terms.tsv and trees.tsv"
_SHAPES = {
    "descriptor": (re.compile(r"D\d{6}(\d{3})?"), "D006332"),
    "tree_number": (re.compile(r"[A-Z]\d\d(\.\d+)*"), "C14.280.195"),
}


def load_vocabulary(path: str | os.PathLike[str]) -> Vocabulary:
    """Read NLM's descriptor XML, gzipped or not, or a folder with terms.tsv and trees.tsv."""
    source = Path(path)
    if not os.fspath(path) or not source.exists():
        raise InputError(f"{os.fspath(path) or repr('')}: no such MeSH vocabulary; {_EXPECTED}")
    vocabulary = Vocabulary(_from_tables(source) if source.is_dir() else _from_xml(source))
    if not vocabulary:
        raise InputError(f"{source}: this vocabulary holds no descriptor; {_EXPECTED}")
    return vocabulary


def vocabulary_files(path: Path) -> list[Path]:
    return [_table(path, "terms"), _table(path, "trees")] if path.is_dir() else [path]


def _from_xml(path: Path) -> Iterator[Descriptor]:
    with naming(str(path)), path.open("rb") as file:
        try:
            yield from _records(unpack(file)[1])
        except InputError:
            raise
        except DefusedXmlException as error:
            raise InputError(f"the XML declares entities, which MeSH does not; {_EXPECTED}") from error
        except (ParseError, LookupError, ValueError) as error:  # the last two come of an unusable encoding
            raise InputError(f"not XML, or damaged or cut short ({error}); {_EXPECTED}") from error


def _records(stream: IO[bytes]) -> Iterator[Descriptor]:
    events = iterparse(stream, events=("start", "end"))
    _, root = next(events)
    if root.tag != "DescriptorRecordSet":
        raise InputError(f"the root element is <{root.tag}>, not <DescriptorRecordSet>; {_EXPECTED}")
    records = (element for event, element in events if event == "end" and element.tag == "DescriptorRecord")
    for number, record in enumerate(records, 1):
        try:
            yield _descriptor(record)
        except InputError as error:
            raise InputError(f"record {number}: {error}") from error
        root.clear()


def _descriptor(record: Element) -> Descriptor:
    def texts(path: str) -> list[str]:
        return [text for element in record.iterfind(path) if (text := " ".join((element.text or "").split()))]

    def required(path: str) -> str:
        if found := texts(path):
            return found[0]
        raise InputError(f"it has no {path}")

    descriptor_id, name = _checked("descriptor", required("DescriptorUI")), required("DescriptorName/String")
    return Descriptor(
        descriptor_id,
        name,
        tuple(dict.fromkeys([name, *texts("ConceptList/Concept/TermList/Term/String")])),
        tuple(_checked("tree_number", number) for number in texts("TreeNumberList/TreeNumber")),
    )


def _from_tables(folder: Path) -> Iterator[Descriptor]:
    terms_path, trees_path = vocabulary_files(folder)
    names: dict[str, str] = {}
    trees: dict[str, list[str]] = defaultdict(list)
    for _, (descriptor, name, number) in _cells(trees_path, "descriptor", "name", "tree_number"):
        names.setdefault(descriptor, name)
        trees[descriptor] += filter(None, [number])
    terms: dict[str, list[str]] = defaultdict(list)
    for line, (descriptor, term) in _cells(terms_path, "descriptor", "term"):
        if descriptor not in names:
            raise InputError(f"{terms_path}:{line}: {descriptor} has no name; give it a row in {trees_path.name}")
        terms[descriptor].append(term)
    if names and not terms:
        raise InputError(f"{terms_path}: the table holds no term")
    for descriptor, name in names.items():
        yield Descriptor(descriptor, name, tuple(dict.fromkeys([name, *terms[descriptor]])), tuple(trees[descriptor]))


def _table(folder: Path, name: str) -> Path:
    for path in (folder / f"{name}.tsv", folder / f"{name}.tsv.gz"):
        if path.is_file():
            return path
    raise InputError(f"{folder}: this folder has no {name}.tsv; {_EXPECTED}")


def _cells(path: Path, *columns: str) -> Iterator[tuple[int, list[str]]]:
    for row in read_rows(path, columns):
        try:
            # A few descriptors, such as Female, lie in no tree.
            cells = [
                _checked(column, " ".join(row.text(column).split()))
                if column != "tree_number" or row.get(column)
                else ""
                for column in columns
            ]
        except InputError as error:
            raise InputError(f"{path}:{row.line}: {error}") from error
        yield row.line, cells


def _checked(column: str, value: str) -> str:
    if column in _SHAPES and not _SHAPES[column][0].fullmatch(value):
        raise InputError(f"{value[:40]!r} is no {column.replace('_', ' ')}; expected one like {_SHAPES[column][1]}")
    return value
