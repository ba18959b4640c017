# Counts. Numerals, bounds and ranges come from grammars/english; this file adds to them and says how they are read.
version: 1
# Before a number, these place a shape here: "above 2 blue blocks".
remove: [over, above, under, below, nearly, almost, around]
rules:
  - id: bound.run_together
    role: bound
    why: Writers often leave out the space of a bound.
    terms:
      at least: {words: [atleast]}
      at most: {words: [atmost]}
    examples:
      match: ["atleast two => BOUND"]
      no_match: ["at least two"]

  - id: quantifier.informal
    role: quantifier
    why: An informal plural says that there are at least two.
    terms:
      several: {words: [a lot of, alot of, a bunch of], min: 2}
    examples:
      match: ["a lot of => BOUND"]
      no_match: ["a pair of"]

  - id: count.numerals
    role: phrase
    why: Numerals, bounds and ranges are read by the number grammar that lesions use.
    terms:
      numeral:
        words:
          - NUMBER => $NUMBER
          - ONE => $ONE
      amount:
        words:
          - BOUND => $BOUND
          - BOUND_OF_ONE => $BOUND_OF_ONE
    examples:
      match:
        - There are five triangles. => count(5, triangle)
      no_match: ["There is a triangle."]

  - id: count.stated
    role: phrase
    why: A count with "exactly", "only" or a bound means what it says, and "a" or "no" only say whether one exists.
    terms:
      exact:
        words:
          - EXACTLY|ONLY numeral => $numeral
          - EXACTLY|ONLY amount => $amount
          - EXACTLY|ONLY A => 1
          - numeral EXACTLY => $numeral
          - EXACTLY|ONLY? SINGLE => 1
      bound:
        words:
          - amount => $amount
          - AT_LEAST? A => 1+
          - NO => 0
          - numeral AT_MOST => or_fewer($numeral)
          - numeral AT_LEAST => or_more($numeral)
    examples:
      match:
        - There are no more than five triangles. => count(0..5, triangle)
        - There are precisely five triangles. => count(5, triangle)
      no_match: ["There are five triangles."]

  - id: numeral.bare
    role: phrase
    why: A bare numeral means "exactly", as the writer sees the whole scene and has counted.
    terms:
      bare:
        words:
          - numeral => $numeral
    examples:
      match:
        - There are five triangles. => count(5, triangle)
        - Two boxes hold a triangle. => count(2, where(count(1+, triangle)))
      no_match: ["There are at least five triangles."]

  - id: numeral.one_of
    role: phrase
    why: '"One of the boxes" points a box out, and leaves open whether others are like it.'
    terms:
      box_count:
        words:
          - ONE OF NUMBER? => 1+
    examples:
      match:
        - One of the boxes holds a triangle. => count(1+, where(count(1+, triangle)))
      no_match: ["Exactly one of the boxes holds a triangle."]

  - id: count.any
    role: phrase
    why: A count is a bare numeral, an exact number or a bound.
    terms:
      count:
        words:
          - bare => $bare
          - exact => $exact
          - bound => $bound
    examples:
      match:
        - There are two or three triangles. => count(2..3, triangle)
      no_match: ["Only triangles touch a wall."]

  - id: count.several
    role: phrase
    why: Only a count of two or more can be the size of a group that is alike.
    terms:
      several:
        words:
          - ALL|EXACTLY|ONLY? NUMBER => $NUMBER
          - BOUND => $BOUND
          - BOTH => 2+
          - NO NUMBER? => 0..1
    examples:
      match:
        - No two towers are equal in height. => group(0..1, same(number(item)), box)
      no_match: ["One tower has a different colored block on top."]
