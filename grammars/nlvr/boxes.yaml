# Phrases that pick out boxes or towers, and whole sentences.
version: 1
rules:
  - id: box.nouns
    role: phrase
    why: A blue tower is blue throughout, and a three-block tower has three blocks.
    terms:
      box_noun:
        words:
          - BOX => box
          - COLOR box_noun => and($box_noun, where(all(item, $COLOR)))
          - colors box_noun => and($box_noun, where(and(all(item, $colors), each($colors, item))))
          - numeral ITEM HEIGHT? box_noun => and($box_noun, where(count($numeral, item)))
          - SINGLE ITEM box_noun => and($box_noun, where(count(1, item)))
          - NUMBER BOX ITEM => where(count($NUMBER, item))
          - TALLEST BOX => most(item)
          - SHORTEST BOX => fewest(item)
          - OTHER BOX => box
    examples:
      match:
        - There is a blue three-block tower. => count(1+, where(and(count(3, item), all(item, blue))))
      no_match: ["There is a blue block."]

  - id: box.square
    role: phrase
    why: A square or a block that holds shapes is a box.
    terms:
      boxes:
        cost: 3
        words:
          - SQUARE|ITEM THAT? WITH|HAS clause => where($clause)
          - SQUARE|ITEM THAT? WITH|HAS clause details => where(and($clause, $details))
    examples:
      match:
        - There is a square containing five triangles. => count(1+, where(count(5, triangle)))
      no_match: ["There is a square touching a wall."]

  - id: box.described
    role: phrase
    why: All that follows a box's noun describes that box, however the parts are joined.
    terms:
      link:
        words:
          - WITH|HAS|THAT|AND|COMMA|THERE|INCLUDING
          - OF THAT
          - IT|EACH|THEY|BOTH|ALL HAS|WITH
          - IS HAS
      joint:
        words:
          - link joint?
      detail:
        words:
          - joint clause => $clause
          - joint? WITHOUT clause => not($clause)
          - joint? NOT HAS|WITH clause => not($clause)
          - joint? ONLY HAS nominal => all(item, $nominal)
          - joint? ONLY HAS numeral things => count($numeral, $things)
          - joint? ONLY HAS kind1 AND kind2 => all(item, or($kind1, $kind2))
          - joint? ONLY HAS colors noun => and(all(item, and($colors, $noun)), each($colors, item))
      details:
        words:
          - detail => $detail
          - detail details => and($detail, $details)
      boxes:
        words:
          - box_noun => $box_noun
          - box_noun details => and($box_noun, where($details))
          - box_noun OF clause => and($box_noun, where($clause))
          - box_noun OF clause details => and($box_noun, where(and($clause, $details)))
          - box_noun joint FEWEST nominal => and($box_noun, fewest($nominal))
          - box_noun joint MOST nominal => and($box_noun, most($nominal))
          - box_noun joint FEWEST nominal details => and($box_noun, fewest($nominal), where($details))
          - box_noun joint MOST nominal details => and($box_noun, most($nominal), where($details))
    examples:
      match:
        - There is a box without triangles. => count(1+, where(not(count(1+, triangle))))
        - The box with the fewest shapes holds a triangle. => count(1+, and(fewest(item), where(count(1+, triangle))))
      no_match: ["There is a triangle."]

  - id: box.loose_details
    role: phrase
    why: A box is the color of its shapes, and "two of which" may follow with nothing to join it.
    terms:
      detail:
        cost: 2
        words:
          - joint? IT? be ONLY? color => all(item, $color)
          - joint? IT? be makeup => about(item, $makeup)
          - THAT? be count ITEM HEIGHT => count($count, item)
          - count OF THAT|THEY predicate => count($count, and(them, $predicate))
          - ALL|BOTH predicate => all(them, $predicate)
          - ALL|BOTH OF THAT|THEY predicate => all(them, $predicate)
          - joint? made => $made
          - joint NUMBER? ITEM|THEY? ARE clause => $clause
          - THAT? be TALLEST BOX? => count(1, most(item))
          - THAT? be SHORTEST BOX? => count(1, fewest(item))
          - THAT? be TALLER THAN OTHER|ORDINAL NUMBER? BOX? => count(1, most(item))
          - THAT? be SHORTER THAN OTHER|ORDINAL NUMBER? BOX? => count(1, fewest(item))
          - THAT? be TALLER THAN numeral ITEM => and(count(or_more($numeral), item), not(count($numeral, item)))
    examples:
      match:
        - Some box holds five shapes two of which are blue. => count(1+, where(and(count(5, item), count(2, blue))))
        - Some tower is entirely blue. => count(1+, where(all(item, blue)))
      no_match: ["Some tower has a blue block."]

  - id: sentence.boxes
    role: phrase
    why: A count of boxes counts those that fit the whole description.
    terms:
      box_count:
        words:
          - count => $count
          - count OF NUMBER? => $count
          - ALL OF? NUMBER => $NUMBER
          - BOTH OF? => 2+
      claim:
        words:
          - box_count boxes => count($box_count, $boxes)
          - boxes => count(1+, $boxes)
          - IN box_count box_noun details => count($box_count, and($box_noun, where($details)))
          - OF NUMBER BOX COMMA? count details => count($count, where($details))
          - count OF THEY|THAT details => count($count, and(those, where($details)))
          - count BOX joint numeral1 AND numeral2 ITEM EACH?
            => and(count(1+, where(count($numeral1, item))), count(1+, where(count($numeral2, item))))
          - NUMBER? BOX joint numeral1 COMMA? numeral2 COMMA? AND numeral3 ITEM EACH?
            => and(count(1+, where(count($numeral1, item))), count(1+, where(count($numeral2, item))), count(1+,
               where(count($numeral3, item))))
    examples:
      match:
        - Just one of the boxes holds a triangle. => count(1, where(count(1+, triangle)))
      no_match: ["Every box holds a triangle."]

  - id: sentence.every_box
    role: phrase
    why: What is said of each box, or of all, must hold in every box that its subject names.
    terms:
      every:
        words:
          - EACH|ALL OF?
          - EACH OF NUMBER
      claim:
        words:
          - every boxes HAS clause => all($boxes, where($clause))
          - every box_noun details => all($box_noun, where($details))
          - every boxes HAS clause details => all($boxes, where(and($clause, $details)))
          - IN every box_noun details => all($box_noun, where($details))
          - clause IN|OF|ON every boxes => all($boxes, where($clause))
          - EACH|ALL OF THEY details => all(those, where($details))
    examples:
      match:
        - Every box holds a triangle. => all(box, where(count(1+, triangle)))
        - Each tower with a blue base has a black top.
          => all(where(count(1+, and(blue, base))), where(count(1+, and(black, top))))
      no_match: ["Some box holds a triangle."]

  - id: sentence.in_boxes
    role: phrase
    why: A clause that is placed in a number of boxes holds in each of those boxes by itself.
    terms:
      claim:
        words:
          - clause IN box_count boxes => count($box_count, and($boxes, where($clause)))
          - clause IN ONE|SAME|SINGLE BOX => count(1+, where($clause))
          - clause1 AND clause2 IN A|ONE|SAME BOX => count(1+, where(and($clause1, $clause2)))
          - A? things OF box_count boxes => count($box_count, and($boxes, where(count(1+, $things))))
          - A? nominal be at_place OF box_count boxes
            => count($box_count, and($boxes, where(count(1+, and($nominal, $at_place)))))
    examples:
      match:
        - There are five triangles in one box. => count(1+, where(count(5, triangle)))
        - A blue block is at the top of exactly two towers. => count(2, where(count(1+, and(blue, top))))
      no_match: ["There are five triangles."]

  - id: sentence.part_of_boxes
    role: phrase
    why: '"The top of two towers is blue" counts the towers whose top is blue.'
    terms:
      box_part:
        words:
          - place => $place
          - places => $places
          - HUE => item
          - HUE OF place => $place
          - place HUE => $place
      owners:
        words:
          - box_count => $box_count
          - every => 3
      said:
        words:
          - predicate => all(them, $predicate)
          - made => $made
          - FROM BASE said => $said
      claim:
        words:
          - box_part FROM? OF|IN owners boxes said => count($owners, and($boxes, where(about($box_part, $said))))
          - box_part OF|IN boxes said => count(1+, and($boxes, where(about($box_part, $said))))
          - box_part OF|IN owners boxes said details
            => count($owners, and($boxes, where(and(about($box_part, $said), $details))))
          - box_count BOX place predicate => count($box_count, where(all($place, $predicate)))
          - place OF NUMBER? BOX ARE count1 COLOR1 AND count2 COLOR2 ITEM?
            => and(count($count1, and($place, $COLOR1)), count($count2, and($place, $COLOR2)))
          - ALL? place OF ALL? NUMBER? BOX be SAME => kinds(1, color, $place)
          - ALL? place OF ALL? NUMBER? BOX ARE makeup => about($place, $makeup)
          - ALL place OF BOX made => about($place, $made)
    examples:
      match:
        - The top of exactly two towers is blue. => count(2, where(all(top, blue)))
      no_match: ["Exactly two towers have a blue top."]

  - id: sentence.alike_boxes
    role: phrase
    why: Boxes that are the same, or different, are a group in which every two are so.
    terms:
      several_boxes:
        words:
          - several => $several
          - several OF NUMBER? => $several
          - ALL OF NUMBER => $NUMBER
      compared:
        words:
          - joint box_likeness => $box_likeness
          - OF box_likeness => $box_likeness
          - THAT? be OF? box_likeness => $box_likeness
          - THAT? be SAME => and(same(number(item)), same(values(color, item)))
      claim:
        words:
          - several_boxes boxes compared => group($several_boxes, $compared, $boxes)
          - several_boxes box_noun compared details => group($several_boxes, $compared, and($box_noun, where($details)))
          - several_boxes box_noun joint SAME place HUE? THAT predicate
            => group($several_boxes, same(values(color, $place)), and($box_noun, where(all($place, $predicate))))
          - every box_noun compared => mutual($compared, $box_noun)
          - every boxes HAS box_likeness => mutual($box_likeness, $boxes)
          - box_noun compared => group(2+, $compared, $box_noun)
          - ALL? NUMBER? box_noun NOT compared => not(mutual($compared, $box_noun))
          - box_likeness IN ALL? NUMBER? BOX => mutual($box_likeness, box)
          - box_trait IN|OF every? NUMBER? BOX be SAME => mutual(same($box_trait), box)
          - box_trait IN|OF every? NUMBER? BOX be DIFFERENT => mutual(not(same($box_trait)), box)
          - SAME HUE IS at_place IN ALL NUMBER? BOX => kinds(1, color, $at_place)
          - A? DIFFERENT HUE IS? at_place IN every NUMBER? BOX => kinds(3, color, $at_place)
          - several_boxes boxes AND THEY be SAME IN? HUE => group($several_boxes, same(values(color, item)), $boxes)
          - ONLY ONE HUE at_place IN ALL NUMBER? BOX => kinds(1, color, $at_place)
    examples:
      match:
        - Exactly two towers are equal in height. => group(2, same(number(item)), box)
        - All towers have different heights. => mutual(not(same(number(item))), box)
      no_match: ["Exactly two towers have three blocks."]

  - id: sentence.alike_across_boxes
    role: phrase
    why: When each box has a shape "of the same color", the likeness is between the boxes.
    terms:
      claim:
        words:
          - every NUMBER? BOX HAS A|ONE|BOUND_OF_ONE nominal are_alike
            => group(3, and($are_alike, not(same(home))), $nominal)
          - A? nominal IN every BOX are_alike => group(3, and($are_alike, not(same(home))), $nominal)
          - A? nominal IN every BOX AND trait be SAME => group(3, and(same($trait), not(same(home))), $nominal)
    examples:
      match:
        - Each box holds a triangle of equal size. => group(3, and(same(size), not(same(home))), triangle)
      no_match: ["Each box holds two triangles of equal size."]

  - id: sentence.shape_with
    role: phrase
    why: A shape "with a circle on top" shares a box with that circle.
    terms:
      claim:
        cost: 3
        words:
          - A? things WITH clause => count(1+, where(and(count(1+, $things), $clause)))
    examples:
      match:
        - There is a blue triangle with a circle on top.
          => count(1+, where(and(count(1+, and(blue, triangle)), count(1+, and(circle, top)))))
      no_match: ["There is a blue triangle and a circle on top."]

  - id: sentence.shapes
    role: phrase
    why: A clause that is tied to no box is about the whole scene.
    terms:
      claim:
        cost: 1
        words:
          - clause => $clause
    examples:
      match:
        - Only triangles touch a wall. => all(at_wall, triangle)
      no_match: ["Some box holds five triangles."]

  - id: sentence.whole
    role: phrase
    why: A sentence makes a claim, with or without "there is".
    terms:
      sentence:
        words:
          - THERE? claim => $claim
          - NOT claim => not($claim)
          - THERE NOT claim => not($claim)
    examples:
      match:
        - Not every box holds a triangle. => not(all(box, where(count(1+, triangle))))
      no_match: ["There is blue yellow."]

  - id: sentence.joined
    role: phrase
    why: Claims may be joined, but a clause that can describe the box before it does so.
    terms:
      sentence:
        cost: 4
        words:
          - THERE? claim joint sentence => and($claim, $sentence)
          - THERE? claim COMMA? OR sentence => or($claim, $sentence)
    examples:
      match:
        - One box holds a triangle and no box holds a circle.
          => and(count(1, where(count(1+, triangle))), count(0, where(count(1+, circle))))
      no_match: ["One box holds a triangle and no circle."]
