"""Takes a sentence out of the caption that it came from."""

import unicodedata


def without_sentence(caption: str, sentence: str) -> str | None:
    """The caption less every copy of the sentence, or None when it holds none.

    Only letters and digits are compared, as two extractions of one PDF differ in spaces, dashes and ligatures.
    """
    letters, offsets = _letters(caption)
    wanted, own_offsets = _letters(sentence)
    if not wanted or wanted not in letters:
        return None
    opening, closing = sentence[: own_offsets[0]], sentence[own_offsets[-1] + 1 :]
    kept = []
    position = searched = 0
    while (found := letters.find(wanted, searched)) >= 0:
        searched = found + len(wanted)
        before = caption[position : offsets[found]]
        kept.append(before[: len(before) - _shared_marks(before[::-1], opening[::-1])])
        position = offsets[searched - 1] + 1
        position += _shared_marks(caption[position:], f"{closing}.")
    return " ".join(filter(None, (part.strip() for part in [*kept, caption[position:]])))


def _letters(text: str) -> tuple[str, list[int]]:
    """The letters and digits in a plain form, and where each stands in the text."""
    found = [
        (letter, offset)
        for offset, character in enumerate(text)
        for letter in unicodedata.normalize("NFKD", character).casefold()
        if letter.isalnum()
    ]
    return "".join(letter for letter, _ in found), [offset for _, offset in found]


def _shared_marks(text: str, marks: str) -> int:
    """How many of the text's first characters are white space or, in order, these marks."""
    left = iter(marks)
    for length, character in enumerate(text):
        if not character.isspace() and character not in left:
            return length
    return len(text)
