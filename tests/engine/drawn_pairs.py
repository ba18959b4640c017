"""Draws groups of lesions at random, words a premise and a claim about them, and labels the pair by enumeration."""

from random import Random

import numvte

from .worlds import (
    MANY,
    SIZES,
    Group,
    both,
    comparison_label,
    count_label,
    counts,
    denied,
    either,
    share_label,
    verdict,
    worlds,
)

DRAWS = 60
NUMERALS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
]
NOUNS = ("cyst", "nodule", "abscess")
PLACES = (("lung", "left"), ("lung", "right"), ("kidney", "left"), ("kidney", "right"), ("liver", None))
STATED_SIZES = SIZES[1:-1]


def named(noun, number=2):
    return noun if number == 1 else noun + ("es" if noun.endswith("s") else "s")


def be(number):
    return "is" if number == 1 else "are"


def place_words(site, side):
    return f"the {side} {site}" if side else f"the {site}"


def at(site, side):
    return lambda lesion: lesion.site == site and side in (None, lesion.side)


def of_type(*nouns):
    return lambda lesion: "lesion" in nouns or lesion.type in nouns


def listed(parts):
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def drawn_groups(random, nouns=NOUNS, stated=lambda: ()):
    """Up to three groups, each in a place of its own. The last may be anywhere, if it has a noun of its own."""
    groups = []
    for index, (site, side) in enumerate(places := random.sample(PLACES, random.randint(1, 3))):
        noun, number = random.choice(nouns), random.randint(1, 3)
        if index == len(places) - 1 and noun not in {group.type for group in groups} and random.random() < 0.3:
            site = side = None
        calcified, size = random.choice([True, False, None]), random.choice([None, *STATED_SIZES])
        groups.append(Group(number, number, noun, site, side, calcified, size, stated()))
    return groups


def group_words(group, number=None):
    descriptor = {True: "calcified ", False: "noncalcified ", None: ""}[group.calcified]
    place = f" in {place_words(group.site, group.side)}" if group.site else ""
    size = f" measuring {group.size} mm{' each' * (group.high > 1)}" if group.size else ""
    return f"{number or NUMERALS[group.low]} {descriptor}{named(group.type, group.high)}{size}{place}"


def groups_premise(random):
    groups = drawn_groups(random, random.choice([NOUNS, NOUNS, NOUNS[:1], ["lesion"]]))
    return f"CT shows {listed([group_words(group) for group in groups])}.", groups


def bounds_premise(random):
    first, *others = groups = drawn_groups(random)[:2]
    first.low = low = random.randint(2, 3)
    first.high, number = random.choice(
        [
            (low + 1, f"{NUMERALS[low]} or {NUMERALS[low + 1]}"),
            (low + 2, f"{NUMERALS[low]} to {NUMERALS[low + 2]}"),
            (MANY, f"at least {NUMERALS[low]}"),
            (MANY, "multiple" if low == 2 else "more than two"),
        ]
    )
    return f"CT shows {listed([group_words(first, number), *map(group_words, others)])}.", groups


def division_premise(random):
    noun, part, rest = random.choice(NOUNS), random.randint(1, 4), random.randint(1, 3)
    place, other = random.sample(PLACES, 2)
    whole, some, left = f"{NUMERALS[part + rest]} {named(noun)}", NUMERALS[part], NUMERALS[rest]
    here, there = f"in {place_words(*place)}", f"in {place_words(*other)}"
    if random.random() < 0.3:
        forms = [
            f"CT shows {whole}, {some} {here} and {left} {there}.",
            f"CT shows {whole}. {some.title()} {be(part)} {here}, and the rest are {there}.",
        ]
        return random.choice(forms[: 1 + (rest > 1)]), [
            Group(part, part, noun, *place),
            Group(rest, rest, noun, *other),
        ]
    if random.random() < 0.5:
        said, groups = here, [Group(part, part, noun, *place), Group(rest, rest, noun, lacks=at(*place))]
    else:
        said, groups = "calcified", [Group(part, part, noun, calcified=True), Group(rest, rest, noun, calcified=False)]
    forms = [
        f"CT shows {whole}, {some} of them {said}.",
        f"CT shows {whole}, of which {some} {be(part)} {said}.",
        f"Of the {whole}, {some} {be(part)} {said}.",
        f"There are {whole}. {some.title()} of them {be(part)} {said}.",
        f"All but {left} of the {whole} are {said}.",
    ]
    return random.choice(forms), groups


def size_list_premise(random):
    noun, place, sizes = random.choice(NOUNS), random.choice(PLACES), random.sample(STATED_SIZES, random.randint(2, 3))
    figures = random.choice([listed([f"{size} mm" for size in sizes]), f"{listed(list(map(str, sizes)))} mm"])
    text = f"CT shows {NUMERALS[len(sizes)]} {named(noun)} in {place_words(*place)}, measuring {figures}."
    return text, [Group(1, 1, noun, *place, size=size) for size in sizes]


def figure_premise(random):
    def stated():
        return random.choice(["new", "known"]), random.randint(1, 3), random.choice([2, 8, 30])

    groups = drawn_groups(random, stated=stated)
    findings = [
        numvte.Finding(
            group.type,
            group.low,
            group.site,
            group.side,
            size_mm=group.size,
            descriptors={True: ("calcified",), False: ("noncalcified",), None: ()}[group.calcified],
            change=group.stated[0],
            values={"grade": group.stated[1]},
            volume_ml=group.stated[2],
        )
        for group in groups
    ]
    return numvte.Figure(tuple(findings)), groups


class Claims:
    """Each kind of claim, as its words and its right label; or None, where the premise gives it nothing to be about."""

    def __init__(self, random, groups, policy):
        self.random, self.groups, self.policy = random, groups, policy
        self.nouns = sorted({group.type for group in groups})

    def _noun(self):
        return self.random.choice([*self.nouns, "lesion"])

    def _several(self):
        noun = self._noun()
        return noun if min(counts(self.groups, of_type(noun))) > 1 else None

    def _place(self):
        shown = [(group.site, group.side) for group in self.groups if group.site]
        site, side = self.random.choice([*shown * 4, *PLACES])
        return site, self.random.choice([side, side, None])

    def _predicate(self):
        place, (bound, words) = self._place(), self.random.choice([(6, "6 mm"), (10, "1 cm"), (30, "3 cm")])
        return self.random.choice(
            [
                (f"in {place_words(*place)}", at(*place)),
                (f"in {place_words(*place)}", at(*place)),
                ("calcified", lambda lesion: lesion.calcified),
                (f"larger than {words}", lambda lesion: lesion.size > bound),
                (f"smaller than {words}", lambda lesion: lesion.size < bound),
            ]
        )

    def _near(self, test):
        shown = counts(self.groups, test)
        return max(1, self.random.choice([min(shown), min(max(shown), 9)]) + self.random.choice([-1, 0, 0, 1]))

    def _counted(self, words, test, bounded=False):
        """`words` gives the phrase for a number."""
        n = self._near(test)
        bounds = [
            (f"at least {NUMERALS[n]}", n, n, 99),
            (f"more than {NUMERALS[n]}", n, n + 1, 99),
            (f"at most {NUMERALS[n]}", n, 0, n),
            (f"no more than {n}", n, 0, n),
            (f"fewer than {NUMERALS[n + 1]}", 2, 0, n),
            (f"between {NUMERALS[n]} and {NUMERALS[n + 2]}", 2, n, n + 2),
            (f"{n} or more", 2, n, 99),
        ]
        number, agrees, low, high = self.random.choice(bounds) if bounded else (NUMERALS[n], n, n, n)
        return f"there {be(agrees)} {number} {words(agrees)}", count_label(self.groups, self.policy, test, low, high)

    def count(self, bounded=False):
        noun = "cyst" if self.nouns == ["lesion"] and self.random.random() < 0.3 else self._noun()
        said, test = self.random.choice([("", lambda lesion: True), self._predicate(), self._predicate()])
        form = "calcified {}" if said == "calcified" else f"{{}} {said}".strip()
        return self._counted(lambda n: form.format(named(noun, n)), lambda x: of_type(noun)(x) and test(x), bounded)

    def bound(self):
        return self.count(bounded=True)

    def partitive(self):
        if noun := self._several():
            said, test = self._predicate()
            n = self._near(both_tests := lambda lesion: of_type(noun)(lesion) and test(lesion))
            if n <= min(counts(self.groups, of_type(noun))):
                label = count_label(self.groups, self.policy, both_tests, n, n)
                return f"exactly {NUMERALS[n]} of the {named(noun)} {be(n)} {said}", label
        return None

    def union(self):
        if len(self.nouns) > 1:
            one, other = self.random.sample(self.nouns, 2)
            words, label = self._counted(lambda n: f"{named(one)} and {named(other)} in total", of_type(one, other))
            return None if " is " in words else (words, label)
        noun, (one, other) = self._noun(), (self._place(), self._place())
        if one[0] != other[0]:
            places = f"{place_words(*one)} and {place_words(*other)}"
            words, label = self._counted(
                lambda n: f"{named(noun, n)} in {places} combined",
                lambda lesion: of_type(noun)(lesion) and (at(*one)(lesion) or at(*other)(lesion)),
            )
            return None if " is " in words else (words, label)
        return None

    def complement(self):
        noun, place = self._noun(), self._place()
        return self._counted(
            lambda n: f"{named(noun, n)} outside {place_words(*place)}",
            lambda lesion: of_type(noun)(lesion) and not at(*place)(lesion),
            bounded=self.random.random() < 0.3,
        )

    def _share(self, forms):
        if noun := self._several():
            (said, test), (form, holds) = self._predicate(), self.random.choice(forms)
            words = form.format(one=noun, many=named(noun), said=said)
            return words, share_label(self.groups, of_type(noun), test, holds)
        return None

    def universal(self):
        return self._share(
            [
                ("all the {many} are {said}", lambda part, whole: part == whole),
                ("each {one} is {said}", lambda part, whole: part == whole),
                ("every {one} is {said}", lambda part, whole: part == whole),
                ("none of the {many} is {said}", lambda part, whole: part == 0),
                ("not all of the {many} are {said}", lambda part, whole: part < whole),
            ]
        )

    def counted_universal(self):
        if noun := self._several():
            (said, test), n = self._predicate(), max(2, self._near(of_type(noun)))
            every = share_label(self.groups, of_type(noun), test, lambda part, whole: part == whole)
            whole = count_label(self.groups, self.policy, of_type(noun), n, n)
            return f"{'both' if n == 2 else f'all {NUMERALS[n]}'} {named(noun)} are {said}", both(whole, every)
        return None

    def share(self):
        return self._share(
            [
                ("most of the {many} are {said}", lambda part, whole: 2 * part > whole),
                ("the majority of the {many} are {said}", lambda part, whole: 2 * part > whole),
                ("exactly half of the {many} are {said}", lambda part, whole: 2 * part == whole),
                ("at least half of the {many} are {said}", lambda part, whole: 2 * part >= whole),
                ("fewer than half of the {many} are {said}", lambda part, whole: 2 * part < whole),
                ("more than a third of the {many} are {said}", lambda part, whole: 3 * part > whole),
                ("at least 75% of the {many} are {said}", lambda part, whole: 4 * part >= 3 * whole),
            ]
        )

    def comparison(self):
        more, than, holds = self.random.choice(
            [
                ("more", "than", lambda one, other: one > other),
                ("fewer", "than", lambda one, other: one < other),
                ("exactly as many", "as", lambda one, other: one == other),
                ("at least as many", "as", lambda one, other: one >= other),
                ("twice as many", "as", lambda one, other: one == 2 * other),
                ("two more", "than", lambda one, other: one == other + 2),
            ]
        )
        if len(self.nouns) > 1 and self.random.random() < 0.5:
            one, other = self.random.sample(self.nouns, 2)
            words, tests = f"{named(one)} {than} {named(other)}", (of_type(one), of_type(other))
        else:
            noun, one, other = self._noun(), self._place(), self._place()
            if one[0] == other[0] and {one[1], other[1]} != {"left", "right"}:
                return None
            words = f"{named(noun)} in {place_words(*one)} {than} in {place_words(*other)}"
            tests = [lambda x, place=place: of_type(noun)(x) and at(*place)(x) for place in (one, other)]
        return f"there are {more} {words}", comparison_label(self.groups, self.policy, *tests, holds)

    def size_order(self):
        single = [noun for noun in self.nouns if counts(self.groups, of_type(noun)) == {1}]
        if len(single) > 1:
            (one, other), (word, sign) = (
                self.random.sample(single, 2),
                self.random.choice([("larger", 1), ("smaller", -1)]),
            )
            pair = [group for group in self.groups if group.type in (one, other)]
            sizes = map(dict, (world.keys() for world in worlds(pair, lambda lesion: (lesion.type, lesion.size))))
            if len({group.size for group in pair}) > 1:
                return f"the {one} is {word} than the {other}", verdict(sign * (s[one] - s[other]) > 0 for s in sizes)
        elif self._several() and all(group.size for group in self.groups):
            (word, pick), place = self.random.choice([("largest", max), ("smallest", min)]), self._place()
            extreme = pick(group.size for group in self.groups)
            first, *tied = (group for group in self.groups if group.size == extreme)
            if not tied and first.high == 1:
                return f"the {word} lesion is in {place_words(*place)}", verdict(map(at(*place), first.candidates))
        return None

    def connective(self):
        (one, first), (other, second) = self.count(self.random.random() < 0.5), self.count()
        return self.random.choice(
            [
                (f"it is not true that {one}", denied(first)),
                (f"either {one} or {other}", either(first, second)),
                (f"either {other} or {one}", either(first, second)),
            ]
        )

    def neither(self):
        if noun := self._several():
            (one, first), (other, second) = self._predicate(), self._predicate()
            label = both(
                *(share_label(self.groups, of_type(noun), t, lambda part, _: not part) for t in (first, second))
            )
            if one != other and counts(self.groups, of_type(noun)) == {2}:
                return f"neither {noun} is {one} or {other}", label
        return None

    def value(self):
        noun, (change, grade, _) = self._noun(), self.random.choice(self.groups).stated
        form, test = self.random.choice(
            [
                (f"{change} {{}}", lambda lesion: lesion.stated[0] == change),
                (f"grade {grade} {{}}", lambda lesion: lesion.stated[1] == grade),
                ("{} larger than 5 mL", lambda lesion: lesion.stated[2] > 5),
            ]
        )
        return self._counted(lambda n: form.format(named(noun, n)), lambda x: of_type(noun)(x) and test(x))


PREMISES = (groups_premise, bounds_premise, division_premise, size_list_premise, figure_premise)
KINDS = [kind for kind in vars(Claims) if not kind.startswith("_")]


def cases(kind, draws=DRAWS, seed=0):
    """Pairs under each policy in turn, with their right labels."""
    random = Random(f"{kind} {seed}")
    for policy in ("medvte", "closed") * draws:
        claim = None
        while claim is None:
            premise, groups = (figure_premise if kind == "value" else random.choice(PREMISES))(random)
            claim = getattr(Claims(random, groups, policy), kind)()
        yield premise, f"{claim[0][0].upper()}{claim[0][1:]}.", policy, claim[1]
