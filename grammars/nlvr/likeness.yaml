# Same and different. In a `makeup`, `them` stands for the shapes that it describes.
version: 1
rules:
  - id: likeness.traits
    role: phrase
    why: Shapes are alike or unlike in a trait; with none named, in color and shape.
    terms:
      trait:
        words:
          - HUE => color
          - FORM|KIND => shape
          - BULK => size
          - POSITION => position
      likeness:
        words:
          - SAME IN? trait => same($trait)
          - SAME IN? trait1 AND trait2 => and(same($trait1), same($trait2))
          - DIFFERENT IN? trait => not(same($trait))
          - NOT SAME IN? trait => not(same($trait))
      sameness:
        words:
          - SAME IN? trait => same($trait)
          - SAME IN? trait1 AND trait2 => and(same($trait1), same($trait2))
      are_unlike:
        words:
          - OF|WITH|IN|HAS DIFFERENT trait => or(mutual(not(same($trait)), them), kinds(3, $trait, them))
          - THAT? be|HAS OF? DIFFERENT IN? trait => or(mutual(not(same($trait)), them), kinds(3, $trait, them))
          - EACH|ALL OF|WITH|HAS? A? DIFFERENT trait => or(mutual(not(same($trait)), them), kinds(3, $trait, them))
      are_alike:
        words:
          - OF|WITH|IN|HAS|IS|ARE A? sameness => $sameness
          - THAT? be OF? sameness => $sameness
          - THAT|ALL HAS|OF sameness => $sameness
          - THAT? be SAME => and(same(color), same(shape))
    examples:
      match:
        - Two triangles are equal in size. => group(2, same(size), triangle)
      no_match: ["Two triangles are small."]

  - id: makeup.variety
    role: phrase
    why: A count before a trait counts its values, and "all" of them are three.
    terms:
      makeup:
        words:
          - ALL? bare DIFFERENT? trait => kinds($bare, $trait, them)
          - exact DIFFERENT? trait => kinds($exact, $trait, them)
          - amount DIFFERENT? trait => kinds($amount, $trait, them)
          - ALL DIFFERENT? trait => kinds(3, $trait, them)
          - EACH trait => kinds(3, $trait, them)
          - numeral DIFFERENT? trait AT_MOST => kinds(or_fewer($numeral), $trait, them)
          - ONLY? numeral DIFFERENT? trait ONLY => kinds($numeral, $trait, them)
          - ONLY? A? SAME IN? trait => kinds(1, $trait, them)
          - DIFFERENT IN? trait => kinds(2+, $trait, them)
          - DIFFERENT IN? trait1 AND trait2 => and(kinds(2+, $trait1, them), kinds(2+, $trait2, them))
          - ALTERNATELY HUE => and(kinds(2, color, them), count(0, related(and(next, same(color)), 1+, them)))
          - NOT ALL NUMBER? DIFFERENT? trait => not(kinds(3, $trait, them))
          - NOT ALL? OF? SAME IN? trait => kinds(2+, $trait, them)
    examples:
      match:
        - Some box holds shapes of two distinct sizes. => count(1+, where(kinds(2, size, item)))
      no_match: ["Some box holds two small shapes."]

  - id: makeup.mixtures
    role: phrase
    why: Shapes "of black and blue color" show both colors and no other.
    terms:
      colors:
        words:
          - A? COLOR1 AND|COMMA A? COLOR2 => or($COLOR1, $COLOR2)
          - COLOR1 COMMA? COLOR2 COMMA? AND COLOR3 => or($COLOR1, $COLOR2, $COLOR3)
      makeup:
        words:
          - ONLY? colors HUE? => and(all(them, $colors), each($colors, them))
          - colors HUE? ONLY|EACH => and(all(them, $colors), each($colors, them))
          - colors IN HUE => and(all(them, $colors), each($colors, them))
          - ONLY color => all(them, $color)
          - color ONLY => all(them, $color)
    examples:
      match:
        - Some box holds shapes of blue and black colour.
          => count(1+, where(and(all(item, or(blue, black)), count(1+, blue), count(1+, black))))
      no_match: ["Some box holds a blue or black shape."]

  - id: makeup.attached
    role: phrase
    why: A makeup follows its noun after "of", "with" or a verb.
    terms:
      made:
        words:
          - OF|WITH|IN|HAS makeup ITEM? => $makeup
          - ALL|BOTH SAME trait => kinds(1, $trait, them)
          - THAT? be OF? makeup => $makeup
          - THAT|ALL HAS|OF makeup => $makeup
          - THAT? be SAME => mutual(and(same(color), same(shape)), them)
          - THAT? be NOT SAME => not(mutual(and(same(color), same(shape)), them))
          - THAT? be DIFFERENT => not(mutual(and(same(color), same(shape)), them))
          - THAT? be A? kind1 AND A? kind2 => and(all(them, or($kind1, $kind2)), each(or($kind1, $kind2), them))
          - made1 AND? made2 => and($made1, $made2)
          - IN numeral DIFFERENT BOX => kinds($numeral, home, them)
          - be? IN DIFFERENT BOX => kinds(2+, home, them)
          - be IN SAME BOX => kinds(1, home, them)
    examples:
      match:
        - All triangles are in the same box. => kinds(1, home, triangle)
      no_match: ["All triangles are blue."]

  - id: likeness.boxes
    role: phrase
    why: Boxes are alike in their number of shapes, or in the colors at some place.
    terms:
      box_trait:
        words:
          - HEIGHT|BULK => number(item)
          - QUANTITY OF things EACH? => number($things)
          - HUE ITEM => values(color, item)
          - HUE? place => values(color, $place)
          - place HUE => values(color, $place)
          - HUE? ITEM? at_place => values(color, $at_place)
          - HUE OF place => values(color, $place)
      box_likeness:
        words:
          - A? SAME IN? box_trait => same($box_trait)
          - A? DIFFERENT IN? box_trait => not(same($box_trait))
          - NOT SAME IN? box_trait => not(same($box_trait))
          - A? ITEM OF SAME HUE at_place => same(values(color, $at_place))
          - A? place OF|IS|ARE SAME IN? HUE? => same(values(color, $place))
          - A? place OF|IS|ARE DIFFERENT IN? HUE? => not(same(values(color, $place)))
          - place IS|ARE NOT SAME IN? HUE? => not(same(values(color, $place)))
          - box_likeness1 joint box_likeness2 => and($box_likeness1, $box_likeness2)
    examples:
      match:
        - Two towers share an identical top colour. => group(2, same(values(color, top)), box)
        - Two boxes hold equal numbers of triangles. => group(2, same(number(triangle)), box)
      no_match: ["Two towers have a blue top."]
