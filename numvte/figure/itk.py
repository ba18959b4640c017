"""Masks in NRRD and MetaImage files, and in SimpleITK's images."""

from __future__ import annotations

import os
import re
import zlib
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from numvte.errors import InputError, import_extra
from numvte.figure.voxels import Voxels, from_array, placed, spatial_shape

_READERS = {"nrrd": "NrrdImageIO", "meta": "MetaImageIO"}
_HEADER_SIZE = 1 << 16
_SPACING = re.compile(rb"^\s*(space ?directions|spacings|ElementSpacing|ElementSize)\s*[:=]", re.I | re.M)
_UNIT = re.compile(rb'^(?:space ?)?units: *"([^"]+)"', re.I | re.M)
_MILLIMETRES = {b"mm": 1, b"millimeters": 1, b"cm": 10, b"m": 1000, b"um": 0.001, b"microns": 0.001}
_COMPRESSED = re.compile(rb"^(CompressedData *= *T|encoding: *gz)", re.I | re.M)
_DATA = re.compile(rb"^(?:ElementDataFile *=|data ?file:) *(.*?)\s*?\n|^\r?\n", re.I | re.M)
_SEGMENT = re.compile(r"(Segment\d+)_Name")


def read_itk(path: str, format: str) -> list[Voxels]:
    reader = import_extra("SimpleITK", "masks").ImageFileReader()
    reader.SetImageIO(_READERS[format])
    try:
        reader.SetFileName(path)
        reader.ReadImageInformation()
        spatial_shape(reader.GetSize())
        image = reader.Execute()
    except (RuntimeError, TypeError) as error:
        raise InputError("the file is damaged or cut short, or its data file is missing") from error
    with open(path, "rb") as file:
        header = file.read(_HEADER_SIZE)
    if _COMPRESSED.search(header) and (data := _DATA.search(header)):
        name = os.fsdecode(data[1] or b"LOCAL")
        if name.upper() == "LOCAL":
            _verify(path, data.end())
        elif os.path.isfile(detached := os.path.join(os.path.dirname(path), name)):
            _verify(detached, 0)
    # ITK fills in 1 mm where a header gives no voxel size, and ignores the unit.
    unit = _UNIT.search(header)
    millimetres = _MILLIMETRES.get(unit[1].lower(), np.nan) if unit else 1
    return from_itk(image, millimetres if _SPACING.search(header) else np.nan)


def _verify(path: str, start: int) -> None:
    """ITK returns whatever it could unpack of damaged data."""
    stream = zlib.decompressobj(zlib.MAX_WBITS | 32)
    with open(path, "rb") as file, suppress(zlib.error):
        file.seek(start)
        while not stream.eof and (piece := file.read(_HEADER_SIZE)):
            stream.decompress(piece)
    if not stream.eof:
        raise InputError("the file is damaged or cut short: its voxels fail their checksum")


def from_itk(image: Any, millimetres: float = 1) -> list[Voxels]:
    """One array, or one for each layer in which 3D Slicer keeps segments that overlap."""
    axes, layers = image.GetDimension(), image.GetNumberOfComponentsPerPixel()
    segments = _segments(image, layers)
    if layers > 1 and not segments:
        raise InputError(f"each voxel holds {layers} numbers; save one volume of labels")
    array = import_extra("SimpleITK", "masks").GetArrayViewFromImage(image).T
    steps = (np.reshape(image.GetDirection(), (axes, axes)) * image.GetSpacing()).T[:3, :3] * millimetres
    return [
        placed(replace(from_array(layer), names=segments.get(number, {})), steps)
        for number, layer in enumerate(array if layers > 1 else [array])
    ]


def _segments(image: Any, layers: int) -> dict[int, dict[str, list[int]]]:
    """By layer, the names and values of a `.seg.nrrd` file's segments."""
    fields = {key: image.GetMetaData(key) for key in image.GetMetaDataKeys()}
    segments: dict[int, dict[str, list[int]]] = {}
    for found in filter(None, map(_SEGMENT.fullmatch, fields)):
        # Before Slicer 4.11 each segment had a layer to itself, and these two fields did not exist.
        layer = fields.get(f"{found[1]}_Layer", found[1].removeprefix("Segment"))
        value = fields.get(f"{found[1]}_LabelValue", "1")
        if not (layer.isdecimal() and value.isdecimal() and int(layer) < layers):
            raise InputError(f"the header is damaged (it gives {found[1]} the layer {layer!r} and the value {value!r})")
        segments.setdefault(int(layer), {}).setdefault(fields[found[0]], []).append(int(value))
    return segments
