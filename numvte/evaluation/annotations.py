"""Finds the annotations of many figures, by the file name of each figure's image."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path, PurePosixPath, PureWindowsPath

from numvte.errors import InputError
from numvte.evaluation.records import name_in, read_records
from numvte.evaluation.sources import FileSource, require_file
from numvte.figure import Figure, FigureOptions, load_figure
from numvte.figure.coco import is_coco, load_coco
from numvte.figure.mask_formats import MASK_SUFFIXES
from numvte.figure.sources import naming, read_json
from numvte.files import Row
from numvte.files.formats import format_from_name
from numvte.files.rows import is_blank

_SUFFIXES = (".json", ".json.gz", *MASK_SUFFIXES)


def read_annotations(path: Path, names: Collection[str], options: FigureOptions) -> dict[str, Figure]:
    """The named figures that a folder, a COCO file or a table has. One that cannot be read is an error."""
    if path.is_dir():
        return _from_folder(path, names, options)
    require_file(path)
    with naming(str(path)):
        boxes = format_from_name(path) == "json" and is_coco(read_json(path))
    return _from_coco(path, names, options) if boxes else _from_table(path, names, options)


def _from_folder(folder: Path, names: Collection[str], options: FigureOptions) -> dict[str, Figure]:
    files = defaultdict(list)
    for file in sorted(folder.iterdir()):
        if suffix := next(filter(file.name.lower().endswith, _SUFFIXES), None):
            files[file.name[: -len(suffix)]].append(file)
    figures = {}
    for name in sorted(names):
        found = [file for stem in {name, PurePosixPath(name).stem} for file in files[stem]]
        if len(found) > 1:
            raise InputError(f"{' and '.join(sorted(map(str, found)))} annotate the same figure; keep one")
        if found:
            figures[name] = load_figure(found[0], options)
    return figures


def _from_coco(path: Path, names: Collection[str], options: FigureOptions) -> dict[str, Figure]:
    with naming(str(path)):
        coco = load_coco(path)
    with naming(str(options.dataset)):
        images = coco.images or (load_coco(options.dataset).images if options.dataset else {})
    # Results on their own list no images, so an image without boxes cannot be told from one that was never run.
    known = {PureWindowsPath(file).name for file in images.values()} or (names if options.allow_empty else coco.boxes)
    return {name: load_figure(path, replace(options, image=name)) for name in sorted(names) if name in known}


def _from_table(path: Path, names: Collection[str], options: FigureOptions) -> dict[str, Figure]:
    def identify(row: Row) -> str:
        return name_in(row, "fig_basename") or row.text("fig_basename")

    def parse(name: str, row: Row, _: object) -> Figure | None:
        if name not in names:
            return None
        source = row.text("figure") if is_blank(row.get("figure")) else row.get("figure")
        return load_figure(source, options, folder=path.parent)

    rows = read_records([FileSource(path)], ("fig_basename", "figure"), identify, parse)
    return {name: figure for name, figure in rows.items() if figure is not None}
