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
      match: ["atleast two => AMOUNT"]
      no_match: ["at least two"]

  - id: quantifier.informal
    role: quantifier
    why: An informal plural says that there are at least two.
    terms:
      several: {words: [a lot of, alot of, a bunch of], min: 2}
    examples:
      match: ["a lot of => AMOUNT"]
      no_match: ["a pair of"]

  - id: count.numerals
    role: phrase
    why: A numeral is a number; what it claims depends on what it counts.
    terms:
      numeral:
        words:
          - NUMBER => $NUMBER
          - ONE => $ONE
    examples:
      match: ["There are five triangles."]
      no_match: ["There are over half."]

  - id: count.stated
    role: phrase
    why: A count with "exactly", "only" or a bound means what it says, and "a" or "no" only say whether one exists.
    terms:
      exact:
        words:
          - EXACTLY|ONLY numeral => $numeral
          - EXACTLY|ONLY AMOUNT => $AMOUNT
          - EXACTLY|ONLY A => 1
          - numeral EXACTLY => $numeral
          - EXACTLY|ONLY? SINGLE => 1
      bound:
        words:
          - AMOUNT => $AMOUNT
          - AT_LEAST? A => 1+
          - NO => 0
          - numeral AT_MOST => or_fewer($numeral)
          - numeral AT_LEAST => or_more($numeral)
    examples:
      match: ["There are no more than five triangles.", "There are precisely five triangles."]
      no_match: ["There are five triangles."]

  - id: numeral.in_box
    role: phrase
    why: Within a box, a bare numeral means "exactly", as the writer sees all that the box holds.
    terms:
      count:
        words:
          - numeral => $numeral
    examples:
      match: ["Some box holds five triangles."]
      no_match: ["Some box holds a triangle."]

  - id: numeral.in_scene
    role: phrase
    why: Over the whole scene, a bare numeral means "at least", as it points some things out and is silent on the rest.
    terms:
      tally:
        words:
          - numeral => or_more($numeral)
    examples:
      match: ["There are five triangles.", "Two boxes hold a triangle."]
      no_match: ["There are exactly five triangles."]

  - id: count.anywhere
    role: phrase
    why: A stated count is read alike in a box and over the scene.
    terms:
      count:
        words:
          - exact => $exact
          - bound => $bound
      tally:
        words:
          - exact => $exact
          - bound => $bound
    examples:
      match: ["There are two or three triangles."]
      no_match: ["There are five triangles."]
