"""Joins number words that make one number: "twenty-three", "a hundred and five", "two dozen"."""

import warnings

_DOZEN, _SCALES = "12", ("100", "1000")
# No count needs more words, and the limit keeps a long run of number words cheap.
_MAX_WORDS = 8


def join_spelled_numbers(keys: list[str], spelled: dict[int, str]) -> dict[int, tuple[int, str]]:
    """For each number of several words, by its first token: the token after it, and its digits.

    `spelled` holds the number words as written, by token.
    """
    runs: dict[int, tuple[int, str]] = {}
    done = 0
    for start in spelled:
        if start < done:
            continue
        stop = start + 1
        while stop - start < _MAX_WORDS and (step := _continues(keys, spelled, start, stop)):
            stop += step
        words = [spelled.get(index, "and") for index in range(start, stop)]
        is_noun = keys[start] in _SCALES or words[0] == "dozen"
        first = start - 1 if is_noun and start > done and keys[start - 1] == "a" else start
        if stop - first > 1:
            runs[first] = (stop, str(_value([key for key in keys[start:stop] if key != "and"], words)))
        done = stop
    return runs


def _continues(keys: list[str], spelled: dict[int, str], start: int, index: int) -> int:
    """How many more tokens belong to the number that ends before `index`."""
    last = keys[index - 1]
    if last in _SCALES and index + 1 in spelled and keys[index] == "and":
        return 2 if int(keys[index + 1]) < 100 else 0
    if index not in spelled:
        return 0
    if keys[index] in _SCALES:
        return int(keys[index] != last and not (keys[index] == "1000" and "1000" in keys[start:index]))
    is_tens = len(last) == 2 and last[0] != "1" and last[1] == "0"
    return int(last in _SCALES or spelled[index] == "dozen" or (is_tens and 0 < int(keys[index]) < 10))


def _value(numbers: list[str], words: list[str]) -> int:
    if words[-1] == "dozen":
        return max(1, sum(map(int, numbers[:-1]))) * int(_DOZEN)
    if len(numbers) == 1 or not set(numbers) & set(_SCALES):
        return sum(map(int, numbers))
    if len(numbers) == 2:  # "two hundred", "a hundred and five"
        first, second = map(int, numbers)
        return first * second if numbers[1] in _SCALES else first + second
    # quantulum3 takes seconds to import, so it is kept for the rare numbers that need it.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        from quantulum3.parser import extract_spellout_values

    found = extract_spellout_values(" ".join(word for word in words if word != "and"))
    return int(float(found[0]["new_surface"])) if found else sum(map(int, numbers))
