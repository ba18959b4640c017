# Phrases that place a shape by a wall or by other shapes.
version: 1
rules:
  - id: wall.parts
    role: phrase
    why: A wall, edge or side is any of a box's four, unless it is named; a corner is where a shape can touch two.
    terms:
      side:
        words:
          - LEFT => at_left
          - RIGHT => at_right
          - TOP|ROOF => at_roof
          - BASE => at_floor
      border:
        words:
          - BOX? WALL => at_wall
          - BOX? CORNER => at_corner
          - side WALL => $side
          - side CORNER => and($side, at_corner)
          - side1 side2 CORNER => and($side1, $side2)
      wall:
        words:
          - border => $border
          - side => $side
          - BOX => at_wall
          - A wall => $wall
          - A|ONE OF border => $border
          - NUMBER WALL => at_corner
          - ONE|BOUND_OF_ONE|DIFFERENT border => $border
          - wall OF A? BOX|SQUARE => $wall
          - wall1 OR wall2 => or($wall1, $wall2)
    examples:
      match:
        - A triangle touches the upper left corner. => count(1+, and(triangle, at_roof, at_left))
        - A triangle touches the ceiling or the left wall. => count(1+, and(triangle, or(at_roof, at_left)))
      no_match: ["A triangle touches a circle."]

  - id: wall.touching
    role: phrase
    why: A shape touches a wall when no gap is left. Which of its own sides does so is not checked.
    terms:
      contact:
        words:
          - TOUCHING AT|ON|IN? wall => $wall
          - TOUCHING wall WITH|AT|ON WALL|CORNER|TOP|BASE => $wall
      situation:
        words:
          - contact => $contact
          - AT|ON|IN A? border => $border
          - AT|ON|IN A? border OF A? BOX|SQUARE => $border
    examples:
      match:
        - A triangle is against a wall. => count(1+, and(triangle, at_wall))
        - A triangle is in a corner. => count(1+, and(triangle, at_corner))
      no_match: ["A triangle touches a circle."]

  - id: wall.near
    role: phrase
    why: A shape that nearly touches a wall leaves a small gap.
    terms:
      near_wall:
        words:
          - WALL => near_wall
          - CORNER => near_corner
          - LEFT WALL? => near_left
          - RIGHT WALL? => near_right
          - TOP|ROOF WALL? => near_roof
          - BASE WALL? => near_floor
      contact:
        words:
          - NEAR A? near_wall => $near_wall
          - NEAR A? near_wall AND NOT TOUCHING IT? => $near_wall
    examples:
      match:
        - A triangle almost touches the left wall. => count(1+, and(triangle, near_left))
      no_match: ["A triangle touches the left wall."]

  - id: relation.vertical
    role: phrase
    why: A block on another rests on it; one above or below another has no third color stacked between them.
    terms:
      relation:
        words:
          - ABOVE => over
          - BELOW => under
          - ON|STACKED_ON => on
          - ON|AT|STACKED_ON TOP OF => over
          - AT|ON BASE OF => under
          - RIGHT|DIRECTLY|ONLY|TOGETHER relation => and($relation, next)
    examples:
      match:
        - A triangle is directly beneath a circle. => count(1+, and(triangle, related(and(under, next), 1+, circle)))
        - A blue block rests upon a black block. => count(1+, and(blue, related(on, 1+, black)))
      no_match: ["A triangle touches a circle."]

  - id: relation.anywhere
    role: phrase
    why: What is counted above "it", or denied to be above something, may be anywhere higher; and so for below.
    terms:
      way:
        words:
          - ABOVE => above
          - BELOW => below
          - ON TOP OF => above
      toward:
        words:
          - way => $way
          - relation => $relation
      clause:
        words:
          - NO nominal be? way A? things => count(0, and($nominal, related($way, 1+, $things)))
    examples:
      match:
        - No triangle is above a circle. => count(0, and(triangle, related(above, 1+, circle)))
        - Some box holds a triangle and two circles below it.
          => count(1+, where(and(count(1+, triangle), count(2, and(circle, related(below, 1+, triangle))))))
      no_match: ["A triangle is above a circle."]

  - id: relation.sideways
    role: phrase
    why: Shapes may also touch, be near, or lie to one side; but "touching the base" is about a wall.
    terms:
      relation:
        cost: 2
        words:
          - TOUCHING => touches
          - NEAR => near
          - TO|ON|AT? LEFT WALL? OF => left_of
          - TO|ON|AT RIGHT WALL? OF => right_of
    examples:
      match:
        - A triangle is to the left of a circle. => count(1+, and(triangle, related(left_of, 1+, circle)))
      no_match: ["A triangle is above a circle."]

  - id: relation.objects
    role: phrase
    why: A relation holds to as many shapes of the same box as its object counts.
    terms:
      related:
        words:
          - relation things => related($relation, 1+, $things)
          - relation count things => related($relation, $count, $things)
          - toward IT|THEY|THAT => related($toward, 1+, it)
          - relation A? COLOR1 AND A? COLOR2 nominal
            => and(related($relation, 1+, and($COLOR1, $nominal)), related($relation, 1+, and($COLOR2, $nominal)))
          - relation A? likeness things => related(and($relation, $likeness), 1+, $things)
          - relation A? nominal OF A? likeness => related(and($relation, $likeness), 1+, $nominal)
      situation:
        words:
          - related => $related
    examples:
      match:
        - A triangle is above two circles. => count(1+, and(triangle, related(over, 2, circle)))
        - A blue block is on a differently coloured block.
          => count(1+, and(blue, related(and(on, not(same(color))), 1+, item)))
      no_match: ["A triangle is on top."]

  - id: relation.turned_round
    role: phrase
    why: A shape "with a circle above it" is below a circle.
    terms:
      modifier:
        words:
          - WITH count nominal toward IT|THEY => related(inverse($toward), $count, $nominal)
          - WITH nominal toward IT|THEY => related(inverse($toward), 1+, $nominal)
          - THAT? HAS count nominal toward IT|THEY => related(inverse($toward), $count, $nominal)
    examples:
      match:
        - There are exactly two triangles with a circle above it.
          => count(2, and(triangle, related(inverse(above), 1+, circle)))
      no_match: ["There are exactly two triangles above a circle."]

  - id: relation.between
    role: phrase
    why: A shape between two others has one higher and one lower.
    terms:
      situation:
        words:
          - BETWEEN A|NUMBER? things => between(any, $things, $things)
          - BETWEEN THEY? => between(any, it, it)
          - BETWEEN A? nominal1 AND A? nominal2 => between(any, $nominal1, $nominal2)
          - BETWEEN NUMBER? nominal OF A? likeness => between($likeness, $nominal, $nominal)
          - BETWEEN NUMBER? likeness nominal => between($likeness, $nominal, $nominal)
          - IN MIDDLE OF NUMBER nominal => between(any, $nominal, $nominal)
    examples:
      match:
        - A blue block is between a black block and a yellow block. => count(1+, and(blue, between(any, black, yellow)))
      no_match: ["A blue block is in the middle."]

  - id: relation.mutual
    role: phrase
    why: Shapes that are together, or touch each other, each stand so to another of their kind.
    terms:
      together:
        words:
          - TOGETHER => touches
          - TOGETHER? TOUCHING EACH_OTHER => touches
          - NEAR EACH_OTHER => near
          - TOGETHER? ABOVE|BELOW|ON|STACKED_ON EACH_OTHER => touches
          - TOGETHER? ON|STACKED_ON TOP OF EACH_OTHER => touches
          - COMMA|TOGETHER? ONE ABOVE|BELOW|ON OTHER => touches
          - COMMA|TOGETHER? ONE ON TOP OF OTHER => touches
      things:
        words:
          - nominal together => and($nominal, related($together, 1+, $nominal))
          - TOGETHER nominal => and($nominal, related(touches, 1+, $nominal))
          - nominal THAT? IS|ARE together => and($nominal, related($together, 1+, $nominal))
          - nominal NOT together => and($nominal, related($together, 0, $nominal))
          - nominal THAT? IS|ARE NOT together => and($nominal, related($together, 0, $nominal))
    examples:
      match:
        - Some tower has three blue blocks in a row.
          => count(1+, where(count(3, and(blue, related(touches, 1+, blue)))))
      no_match: ["Some tower has three blue blocks."]
