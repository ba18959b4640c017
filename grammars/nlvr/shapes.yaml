# Phrases that pick out shapes.
version: 1
rules:
  - id: shapes.nouns
    role: phrase
    why: A noun names all shapes, or those of one kind; "square object" and "square" are the same.
    terms:
      kind:
        words:
          - SHAPE => $SHAPE
          - SQUARE => $SQUARE
      noun:
        words:
          - ITEM|FORM => item
          - kind ITEM|FORM? => $kind
          - kind1 OR kind2 => or($kind1, $kind2)
      head:
        words:
          - noun => $noun
      named:
        words:
          - head => $head
      nominal:
        words:
          - named => $named
    examples:
      match:
        - There is a triangular shape. => count(1+, triangle)
        - There are no circles or triangles. => count(0, or(circle, triangle))
      no_match: ["Some box is entirely blue."]

  - id: shapes.adjectives
    role: phrase
    why: A color, a size or a place before a noun narrows it; "other" is left to the count.
    terms:
      color:
        words:
          - COLOR HUE? => $COLOR
          - COLOR1 OR COLOR2 HUE? => or($COLOR1, $COLOR2)
      adjective:
        words:
          - color => $color
          - SIZE BULK? => $SIZE
      named:
        words:
          - color head => and($color, $head)
          - color SIZE BULK? head => and($color, $SIZE, $head)
          - SIZE BULK? named => and($SIZE, $named)
          - NOT COLOR head => and(not($COLOR), $head)
          - adjective ONE|ONES => $adjective
          - color1 noun1 OR A? color2 noun2 => or(and($color1, $noun1), and($color2, $noun2))
      nominal:
        words:
          - OTHER nominal => $nominal
    examples:
      match:
        - There is a tiny blue or black triangle. => count(1+, and(small, or(blue, black), triangle))
      no_match: ["There is a triangle."]

  - id: shapes.no_noun
    role: phrase
    why: A color or "another" can stand without its noun.
    terms:
      nominal:
        cost: 2
        words:
          - color => $color
          - SIZE color => and($SIZE, $color)
          - OTHER ONE|ONES? => item
    examples:
      match:
        - Some tower has a blue on top. => count(1+, where(count(1+, and(blue, top))))
      no_match: ["Some tower has a blue block on top."]

  - id: shapes.levels
    role: phrase
    why: The top and the base are blocks of a tower, and an ordinal counts from the base unless it says otherwise.
    terms:
      level:
        words:
          - TOP => top
          - BASE => base
          - MIDDLE => middle
          - ORDINAL => level($ORDINAL)
      place:
        words:
          - level ITEM|POSITION|FORM? => $level
          - ORDINAL ITEM|POSITION? FROM|TO BASE => level($ORDINAL)
          - ORDINAL ITEM|POSITION? FROM|TO TOP => depth($ORDINAL)
          - ORDINAL numeral ITEM|HUE => level(or_fewer($numeral))
          - ORDINAL numeral ITEM|HUE FROM BASE => level(or_fewer($numeral))
          - ORDINAL numeral ITEM|HUE FROM TOP => depth(or_fewer($numeral))
          - BASE numeral ITEM => level(or_fewer($numeral))
          - TOP numeral ITEM => depth(or_fewer($numeral))
      places:
        words:
          - place1 AND place2 => or($place1, $place2)
      head:
        words:
          - place => $place
          - level ONE => $level
          - level kind => and($level, $kind)
      named:
        words:
          - level COLOR noun => and($level, $COLOR, $noun)
          - COLOR ITEM level => and($COLOR, $level)
    examples:
      match:
        - Some tower has a blue third block. => count(1+, where(count(1+, and(blue, level(3)))))
        - The 2nd block from the top is blue. => count(1+, and(depth(2), blue))
      no_match: ["Some tower has three blue blocks."]

  - id: shapes.modified
    role: phrase
    why: What follows a noun narrows it.
    terms:
      things:
        words:
          - nominal => $nominal
          - nominal modifiers => and($nominal, $modifiers)
      modifiers:
        words:
          - modifier => $modifier
      modifier:
        words:
          - situation => $situation
          - NOT situation => not($situation)
    examples:
      match:
        - There is a triangle not in a corner. => count(1+, and(triangle, not(at_corner)))
      no_match: ["Some box is entirely blue."]

  - id: shapes.far_modifier
    role: phrase
    why: A modifier belongs to the nearest noun that can take it, so a second one for the same noun costs more.
    terms:
      modifiers:
        cost: 1
        words:
          - modifier modifiers => and($modifier, $modifiers)
    examples:
      match:
        - There is a triangle of small size in a corner. => count(1+, and(triangle, small, at_corner))
      no_match: ["There is a triangle above a circle in a corner."]

  - id: shapes.relative_clause
    role: phrase
    why: A relative clause narrows its noun, where no rule reads it as a further claim.
    terms:
      modifier:
        cost: 1
        words:
          - COMMA? THAT predicate => $predicate
          - NOT IS property => not($property)
    examples:
      match:
        - There is a triangle that isn't blue. => count(1+, and(triangle, not(blue)))
      no_match: ["Some box holds exactly two shapes which are blue."]

  - id: shapes.predicates
    role: phrase
    why: A predicate says what shapes are, or where.
    terms:
      be:
        words:
          - IS|ARE ALL|BOTH?
      predicate:
        words:
          - be property => $property
          - be NOT property => not($property)
          - IS_NOT property => not($property)
          - be NEITHER property1 NOR property2 => not(or($property1, $property2))
          - HAS A? adjective => $adjective
      property:
        words:
          - situation => $situation
          - situation modifiers => and($situation, $modifiers)
          - adjective ONLY? => $adjective
          - adjective IN HUE|BULK => $adjective
          - HUE COLOR => $COLOR
          - A? nominal => $nominal
    examples:
      match:
        - Two triangles are blue in colour. => count(2, and(triangle, blue))
        - A triangle is neither blue nor small. => count(1+, and(triangle, not(or(blue, small))))
      no_match: ["There are two blue triangles."]

  - id: shapes.touching_verb
    role: phrase
    why: '"Touching" can be the verb of a clause, where it cannot describe the noun before it.'
    terms:
      predicate:
        cost: 1
        words:
          - contact => $contact
          - NOT contact => not($contact)
    examples:
      match:
        - Some box holds five triangles of which two touch a wall.
          => count(1+, where(and(count(5, triangle), count(2, and(triangle, at_wall)))))
      no_match: ["A triangle is above a circle touching a wall."]

  - id: shapes.joined_predicates
    role: phrase
    why: Two properties may be joined, where they are not two claims.
    terms:
      property:
        cost: 2
        words:
          - property1 OR property2 => or($property1, $property2)
          - A? nominal modifiers => and($nominal, $modifiers)
          - adjective AND? situation => and($adjective, $situation)
          - adjective THAT predicate => and($adjective, $predicate)
    examples:
      match:
        - A triangle is blue and touches a wall. => count(1+, and(triangle, blue, at_wall))
      no_match: ["A triangle is blue and a circle touches a wall."]

  - id: shapes.of_trait
    role: phrase
    why: A color or a size may follow its noun.
    terms:
      situation:
        words:
          - OF|IN A? COLOR HUE? => $COLOR
          - OF HUE COLOR => $COLOR
          - OF|IN A? SIZE BULK => $SIZE
          - OF|IN A? kind FORM => $kind
    examples:
      match:
        - There is a triangle of large size. => count(1+, and(triangle, large))
      no_match: ["There is a large triangle."]

  - id: shapes.at_level
    role: phrase
    why: A shape at the top is the highest of its box, and one at the base the lowest.
    terms:
      at_place:
        words:
          - AT|ON|IN A? place => $place
          - AT|IN place OF IT => $place
          - ORDINAL FROM BASE => level($ORDINAL)
          - ORDINAL FROM TOP => depth($ORDINAL)
      situation:
        words:
          - at_place => $at_place
    examples:
      match:
        - There is a triangle at the very top. => count(1+, and(triangle, top))
      no_match: ["There is a triangle touching the top."]

  - id: shapes.in_boxes
    role: phrase
    why: Shapes "of" or "in" some boxes are those that the boxes hold.
    terms:
      situation:
        cost: 1
        words:
          - OF|IN|ON A? boxes => inside($boxes)
    examples:
      match:
        - Two blue blocks are at the top of a tower with a black base.
          => count(2, and(blue, top, inside(where(count(1+, and(black, base))))))
      no_match: ["Two blue blocks are at the top."]
