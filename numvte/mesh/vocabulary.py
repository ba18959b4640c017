"""MeSH descriptors, and how near two of them lie in the tree."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from numvte.errors import InputError

# Anatomy, and diagnostic techniques.
_SETTING_TREES = ("A", "E01")


@dataclass(frozen=True, slots=True)
class Descriptor:
    id: str
    name: str
    terms: tuple[str, ...] = ()
    """Its name and entry terms. Empty where only the grammars give its wordings."""
    trees: tuple[str, ...] = ()
    """Its places in the hierarchy, each a path with dots between the steps, such as C08.381.730."""

    def is_under(self, other: "Descriptor") -> bool:
        """Whether this is `other`, or narrower than it."""
        return self.id == other.id or any(own.startswith(f"{top}.") for own in self.trees for top in other.trees)

    def similarity(self, other: "Descriptor") -> float:
        """Wu and Palmer's measure: twice the steps that two paths share, over the sum of their lengths."""
        if self.id == other.id:
            return 1.0
        return max((_overlap(own, theirs) for own in self.trees for theirs in other.trees), default=0.0)


def is_setting(descriptor: Descriptor) -> bool:
    """Whether the descriptor says where or how something was seen, and so is no finding."""
    return bool(descriptor.trees) and all(tree.startswith(_SETTING_TREES) for tree in descriptor.trees)


def _overlap(first: str, second: str) -> float:
    steps, others = first.split("."), second.split(".")
    shared = 0
    while shared < min(len(steps), len(others)) and steps[shared] == others[shared]:
        shared += 1
    return 2 * shared / (len(steps) + len(others))


class Vocabulary(Mapping[str, Descriptor]):
    """Descriptors by their ids."""

    def __init__(self, descriptors: Iterable[Descriptor]) -> None:
        self._descriptors = {descriptor.id: descriptor for descriptor in descriptors}

    def __getitem__(self, descriptor_id: str) -> Descriptor:
        return self._descriptors[descriptor_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._descriptors)

    def __len__(self) -> int:
        return len(self._descriptors)

    def find(self, wanted: str) -> Descriptor:
        """The descriptor with this id, name or entry term, in any case."""
        key = wanted.strip().casefold()
        known = {term.casefold(): descriptor for descriptor in self.values() for term in descriptor.terms}
        known |= {
            name.casefold(): descriptor for descriptor in self.values() for name in (descriptor.name, descriptor.id)
        }
        if key in known:
            return known[key]
        close = get_close_matches(key, [descriptor.name.casefold() for descriptor in self.values()], n=1, cutoff=0.8)
        hint = f"did you mean {known[close[0]].name!r}?" if close else "give a descriptor's id or name"
        raise InputError(f"the vocabulary has no descriptor {wanted!r}; {hint}")
