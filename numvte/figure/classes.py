"""A segmentation's named classes: nnU-Net's list of them, and which of them are lesions."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from numvte.errors import InputError
from numvte.figure.labels import Legend, as_key, is_background
from numvte.figure.model import Finding
from numvte.figure.sources import shown, some, warn

Classes = Mapping[str, list[int]]
"""Each name with its values. In nnU-Net's regions, a value belongs to several."""

_BETWEEN_WORDS = re.compile(r"[_.\s]+|(?<=[a-z])(?=[A-Z][a-z])|(?<=[A-Za-z]{3})(?=\d)")
_SIDES = ("left", "right")


def parse_classes(document: Any) -> Classes:
    """From nnU-Net's `dataset.json`, or its `labels` alone. Version 1 lists names by value, and 2 values by name."""
    listed = document.get("labels", document) if isinstance(document, dict) else None
    if not isinstance(listed, dict) or not listed:
        raise InputError("expected nnU-Net's dataset.json, whose 'labels' name the mask's values")
    classes: dict[str, list[int]] = {}
    for key, entry in listed.items():
        name, values = (entry, key) if isinstance(as_key(key), int) and isinstance(entry, str) else (key, entry)
        for value in map(as_key, values if isinstance(values, list) else [values]):
            if not isinstance(value, int) or value < 0:
                raise InputError(f"expected nnU-Net's 'labels', with whole numbers; {key!r} has {shown(entry)}")
            classes.setdefault(str(name), []).extend([value] if value else [])
    return {name: values for name, values in classes.items() if values}


def kinds_of_classes(names: Collection[str], legend: Legend, source: str | None) -> dict[str, Finding]:
    """The classes that are lesions, by the legend or else by their names."""
    keys = {as_key(name) for name in names}
    for key in legend.kinds:
        if key not in keys:
            raise InputError(f"the label {key!r} is no class here; they are {some(names)}")
    kinds = {name: kind for name in names if (kind := legend.kinds.get(as_key(name)))}
    rest = [name for name in names if as_key(name) not in legend.kinds and not is_background(name)]
    named = {name: kind for name in rest if (kind := _lesion(name))}
    unknown = [name for name in rest if name not in named and not _is_site(name)]
    if legend.for_all:
        kinds |= dict.fromkeys([*named, *unknown], legend.for_all)
    else:
        kinds |= {name: legend.sited(_as_whole(kind, named.values())) for name, kind in named.items()}
    if not kinds:
        raise InputError(f"none of the classes {some(names)} names a lesion; say in 'labels' which of them mark one")
    if unknown and not legend.for_all:
        warn(source, f"left out as no lesions: {some(unknown)}. Give 'labels' a type for each class that is one")
    return kinds


def is_telling(name: str) -> bool:
    """Whether a name says what it marks, as "Segment_1" does not."""
    return _lesion(name) is not None or _is_site(name)


def _as_whole(kind: Finding, kinds: Collection[Finding]) -> Finding:
    """ "Enhancing tumor" and "non-enhancing tumor" are parts of one tumor, and must form one region."""
    bare = replace(kind, descriptors=())
    return bare if any(other != kind and replace(other, descriptors=()) == bare for other in kinds) else kind


@lru_cache(maxsize=1024)
def _lesion(name: str) -> Finding | None:
    words = _words(name)
    # TotalSegmentator puts the side last, as in kidney_cyst_left.
    sides = {word for word in words if word in _SIDES}
    scopes = _lesions_in(" ".join(word for word in words if word not in _SIDES))
    if len(scopes) != 1:
        return None
    [scope] = scopes
    return Finding(
        type=" ".join(scope.types) or "lesion",
        site=" ".join(scope.places[0].sites) or None if len(scope.places) == 1 else None,
        side=sides.pop() if len(sides) == 1 else None,
        descriptors=tuple(scope.descriptors),
    )


@lru_cache(maxsize=1024)
def _is_site(name: str) -> bool:
    scopes = _lesions_in(f"a lesion in the {' '.join(word for word in _words(name) if word not in _SIDES)}")
    return len(scopes) == 1 and any(place.sites for place in scopes[0].places)


def _words(name: str) -> list[str]:
    """Without numbers, which in a name tell classes apart and count nothing."""
    return [word.lower() for word in _BETWEEN_WORDS.split(name) if word and not word.isdigit()]


def _lesions_in(text: str) -> list[Any]:
    from numvte.checker import count

    return [mention.scope for mention in count(text).mentions if mention.status == "counted"] if text else []
