"""The singular and plural of English nouns, with their Latin and Greek forms."""

_CLASSICAL = (("us", "i"), ("um", "a"), ("oma", "omata"), ("a", "ae"), ("ex", "ices"), ("ix", "ices"))
# Where English writers keep the Latin plural: foci, diverticula, varices, bullae.
_USUALLY_CLASSICAL = ("us", "um", "ix", "lla")
_ENDINGS = (("", "s"), ("", "es"), ("y", "ies"), ("is", "es"), *_CLASSICAL)


def plurals(word: str) -> list[str]:
    """The English plural of a noun and, where its ending has one, the Latin or Greek. The usual one comes first."""
    if not word.isalpha() or len(word) < 2:
        return []
    if word.endswith("is"):
        return [word[:-2] + "es"]
    if word.endswith("y") and word[-2] not in "aeiou":
        return [word[:-1] + "ies"]
    forms = [word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")]
    forms += [word[: -len(end)] + new for end, new in _CLASSICAL if word.endswith(end) and len(word) > 4]
    return forms[::-1] if word.endswith(_USUALLY_CLASSICAL) else forms


def plural(phrase: str) -> str:
    """The usual plural of a phrase that ends in its noun."""
    cut = max(phrase.rfind(" "), phrase.rfind("-")) + 1
    return phrase[:cut] + next(iter(plurals(phrase[cut:])), phrase[cut:] + "s")


def singulars(word: str) -> list[str]:
    """Every word that would have this plural. Most are not English: "metastase" comes with "metastasis"."""
    stems = (word.removesuffix(end) + own for own, end in _ENDINGS if word.endswith(end))
    return [stem for stem in dict.fromkeys(stems) if word in plurals(stem)]
