# Clauses about the shapes of one box, or of the whole scene.
version: 1
rules:
  - id: clause.count
    role: phrase
    why: A counted noun claims its count, and a noun with no count claims that one exists.
    terms:
      clause:
        words:
          - count things EACH? => count($count, $things)
          - things => count(1+, $things)
          - numeral nominal AT_MOST => count(or_fewer($numeral), $nominal)
          - numeral nominal AT_MOST modifiers => count(or_fewer($numeral), and($nominal, $modifiers))
          - numeral nominal AT_LEAST => count(or_more($numeral), $nominal)
          - count nominal OF? EACH HUE
            => and(count($count, and($nominal, black)), count($count, and($nominal, blue)), count($count, and($nominal,
               yellow)))
          - count OF EACH HUE => and(count($count, black), count($count, blue), count($count, yellow))
          - ONLY? numeral things ONLY|EXACTLY => count($numeral, $things)
          - numeral ITEM HEIGHT => count($numeral, item)
          - A? HEIGHT OF|IS? count ITEM? => count($count, item)
    examples:
      match:
        - Some box holds five triangles at most. => count(1+, where(count(0..5, triangle)))
      no_match: ["Some box is entirely blue."]

  - id: clause.subject
    role: phrase
    why: A subject and its predicate count the shapes that are both.
    terms:
      clause:
        words:
          - count things predicate => count($count, and($things, $predicate))
          - count OF things predicate => count($count, and($things, $predicate))
          - ITEM ARE property => all(them, $property)
          - things predicate => count(1+, and($things, $predicate))
          - THE_ONLY things predicate => and(count(1, $things), all($things, $predicate))
          - ALL|EACH OF? things predicate => all($things, $predicate)
          - ALL OF? NUMBER things predicate => and(count($NUMBER, $things), all($things, $predicate))
          - BOTH OF? things predicate => and(count(2, $things), all($things, $predicate))
          - ALL things modifiers => all($things, $modifiers)
          - NO OF things NOT situation => count(0, and($things, not($situation)))
    examples:
      match:
        - Every triangle is blue. => all(triangle, blue)
        - None of the triangles is blue. => count(0, and(triangle, blue))
      no_match: ["There is a blue triangle."]

  - id: clause.further_claim
    role: phrase
    why: In a box, "exactly two shapes which are blue" gives the number of shapes, and then says what they all are.
    terms:
      detail:
        words:
          - joint whole nominal COMMA? THAT predicate => and(count($whole, $nominal), all($nominal, $predicate))
      whole:
        words:
          - ONE => 1
          - exact => $exact
    examples:
      match:
        - Some box holds exactly two shapes which are blue. => count(1+, where(and(count(2, item), all(item, blue))))
      no_match: ["Some box holds a shape which is blue."]

  - id: clause.only
    role: phrase
    why: With no number, "only" says that there is nothing else.
    terms:
      clause:
        words:
          - ONLY nominal => all(item, $nominal)
          - ONLY A? COLOR level ITEM? => all($level, $COLOR)
          - nominal ONLY => all(item, $nominal)
          - ALL nominal => all(item, $nominal)
          - ONLY nominal modifiers => all($modifiers, $nominal)
          - ONLY nominal predicate => all($predicate, $nominal)
          - ONLY colors noun predicate => all($predicate, and($colors, $noun))
          - ONLY colors HUE? noun => and(all(item, and($colors, $noun)), each($colors, item))
          - colors HUE? noun ONLY => and(all(item, and($colors, $noun)), each($colors, item))
          - ONLY kind1 AND kind2 => and(all(item, or($kind1, $kind2)), each(or($kind1, $kind2), item))
          - NO OTHER HUE => kinds(1, color, item)
          - NO HUE COLOR => count(0, $COLOR)
          - NO things IN A boxes => count(0, and($things, inside($boxes)))
          - NO OTHER ITEM|FORM => all(item, them)
          - NOTHING ELSE => all(item, them)
          - NOTHING modifiers => count(0, $modifiers)
      detail:
        words:
          - OF THAT THERE ONLY color kind => all($kind, $color)
    examples:
      match:
        - Some box holds nothing but triangles. => count(1+, where(all(item, triangle)))
      no_match: ["Some box holds only one triangle."]

  - id: clause.shared_noun
    role: phrase
    why: Colors or nouns that are joined share what follows the last of them.
    terms:
      tail:
        words:
          - HUE? noun => $noun
          - HUE? noun modifiers => and($noun, $modifiers)
          - noun predicate => and($noun, $predicate)
      clause:
        words:
          - colors tail => each($colors, $tail)
          - NO colors tail => count(0, and($colors, $tail))
          - BOTH|ONE colors tail => each($colors, $tail)
          - count1 COLOR1 AND|COMMA count2 COLOR2 tail
            => and(count($count1, and($COLOR1, $tail)), count($count2, and($COLOR2, $tail)))
          - NUMBER colors tail => and(count($NUMBER, and($colors, $tail)), each($colors, $tail))
          - exact colors tail => and(count($exact, $tail), all($tail, $colors), each($colors, $tail))
          - A|ONE? COLOR1 AND A|ONE? COLOR2 noun THAT? be? together
            => count(1+, and($COLOR1, $noun, related($together, 1+, and($COLOR2, $noun))))
          - A nominal1 AND A nominal2 THAT? be? together => count(1+, and($nominal1, related($together, 1+, $nominal2)))
          - A|ONE nominal1 AND A|ONE nominal2 are_alike => count(1+, and($nominal1, related($are_alike, 1+, $nominal2)))
          - count1 kind1 AND count2 kind2 contact
            => and(count($count1, and($kind1, $contact)), count($count2, and($kind2, $contact)))
          - ONLY? colors noun ALTERNATELY
            => and(all(item, $colors), count(0, related(and(next, same(color)), 1+, item)))
    examples:
      match:
        - Some box holds two blue and three black triangles.
          => count(1+, where(and(count(2, and(blue, triangle)), count(3, and(black, triangle)))))
      no_match: ["Some box holds two blue circles and three black triangles."]

  - id: clause.both_places
    role: phrase
    why: What is said of two places is said of each.
    terms:
      clause:
        words:
          - BOTH? places predicate => all($places, $predicate)
          - BOTH? places OF THAT predicate => all($places, $predicate)
          - BOTH? places made => about($places, $made)
          - A|NUMBER? nominal be? BOTH? AT|ON|IN place1 AND AT|ON|IN? place2 => all(or($place1, $place2), $nominal)
          - A|ONE nominal AT|ON|IN place1 AND ONE|OTHER ONE? AT|ON|IN place2 => all(or($place1, $place2), $nominal)
          - A? sameness ITEM? AT|ON|IN place1 AND AT|ON|IN? place2 => mutual($sameness, or($place1, $place2))
          - A? COLOR places => all($places, $COLOR)
    examples:
      match:
        - Some tower has a blue block at the base and at the top. => count(1+, where(all(or(base, top), blue)))
      no_match: ["Some tower has a blue block at the base and a black block at the top."]

  - id: clause.several_at_an_end
    role: phrase
    why: A box has one top and one base, so two shapes "at the top" are its top two.
    terms:
      detail:
        words:
          - joint EXACTLY? NUMBER named TOGETHER? be? AT|ON TOP => count($NUMBER, and($named, depth(or_fewer($NUMBER))))
          - joint EXACTLY? NUMBER named TOGETHER? be? AT|ON BASE
            => count($NUMBER, and($named, level(or_fewer($NUMBER))))
          - joint NUMBER OF? sameness noun be? AT|ON TOP
            => group($NUMBER, $sameness, and($noun, depth(or_fewer($NUMBER))))
          - joint NUMBER OF? sameness noun be? AT|ON BASE
            => group($NUMBER, $sameness, and($noun, level(or_fewer($NUMBER))))
          - joint NUMBER noun are_alike AT|ON TOP => group($NUMBER, $are_alike, and($noun, depth(or_fewer($NUMBER))))
          - joint NUMBER noun are_alike AT|ON BASE => group($NUMBER, $are_alike, and($noun, level(or_fewer($NUMBER))))
    examples:
      match:
        - Some tower has three blue blocks at the top. => count(1+, where(count(3, and(blue, depth(0..3)))))
      no_match: ["Three blue blocks are at the top."]

  - id: clause.makeup
    role: phrase
    why: A makeup describes all the shapes that its noun names, whose count is claimed as well.
    terms:
      clause:
        words:
          - NUMBER nominal are_unlike => and(count($NUMBER, $nominal), about($nominal, $are_unlike))
          - count nominal OF DIFFERENT trait modifiers
            => and(count($count, and($nominal, $modifiers)), kinds(2+, $trait, and($nominal, $modifiers)))
          - exact nominal are_unlike => and(count($exact, $nominal), about($nominal, $are_unlike))
          - exact nominal are_alike => and(count($exact, $nominal), mutual($are_alike, $nominal))
          - count things made => and(count($count, $things), about($things, $made))
          - numeral nominal AT_MOST made => and(count(or_fewer($numeral), $nominal), about($nominal, $made))
          - ALL|BOTH? things made => about($things, $made)
          - things OF|WITH makeup predicate => about(and($things, $predicate), $makeup)
          - whole nominal OF color => and(count($whole, $nominal), all($nominal, $color))
          - NUMBER DIFFERENT nominal => kinds($NUMBER, shape, $nominal)
    examples:
      match:
        - Some box holds five shapes of two colours. => count(1+, where(and(count(5, item), kinds(2, color, item))))
        - Shapes of two colours touch a corner. => kinds(2, color, at_corner)
      no_match: ["Some box holds five blue shapes."]

  - id: clause.bare_makeup
    role: phrase
    why: A makeup may stand alone or before its noun, where its words are not plainly a count of shapes.
    terms:
      clause:
        cost: 1
        words:
          - makeup => about(item, $makeup)
          - makeup nominal => about($nominal, $makeup)
          - makeup predicate => about($predicate, $makeup)
          - makeup modifiers => about($modifiers, $makeup)
    examples:
      match:
        - Some tower has all three colours. => count(1+, where(kinds(3, color, item)))
      no_match: ["Some box holds three shapes."]

  - id: clause.alike
    role: phrase
    why: A number of shapes "of the same color" are a group that shares one, whatever else there is.
    terms:
      clause:
        words:
          - several nominal are_alike => group($several, $are_alike, $nominal)
          - several nominal are_alike modifiers => group($several, $are_alike, and($nominal, $modifiers))
          - several OF? sameness things => group($several, $sameness, $things)
          - several OF? sameness nominal predicate => group($several, $sameness, and($nominal, $predicate))
          - several SAME nominal HUE? => group($several, and(same(color), same(shape)), $nominal)
          - several OF? THAT|THEY? are_alike => group($several, $are_alike, them)
          - count? nominal are_alike together => count(2+, related(and($together, $are_alike), 1+, $nominal))
          - count? nominal together are_alike => count(2+, related(and($together, $are_alike), 1+, $nominal))
          - count? sameness nominal together => count(2+, related(and($together, $sameness), 1+, $nominal))
    examples:
      match:
        - Some box holds two triangles of equal size. => count(1+, where(group(2, same(size), triangle)))
      no_match: ["Some box holds two small triangles."]

  - id: clause.odd_one_out
    role: phrase
    why: A shape "of a different color" shares its color with no other in the box.
    terms:
      clause:
        words:
          - lone nominal OF|WITH|HAS|IS A? DIFFERENT|OTHER trait
            => and(count(1, related(same($trait), 0, item)), count(2+, item))
          - A? DIFFERENT trait nominal related
            => count(1+, and($nominal, $related, related(and(next, not(same($trait))), 1+, item)))
          - A? DIFFERENT trait nominal at_place => count(1+, and($nominal, $at_place, related(same($trait), 0, it)))
          - count nominal OF ONE|A? OTHER trait => and(count($count, and($nominal, not(it))), kinds(2, $trait, item))
          - ONLY? ONE OTHER trait => kinds(2, $trait, item)
      lone:
        words:
          - ONLY|EXACTLY? ONE
    examples:
      match:
        - Some box holds five shapes and just one shape has a different size.
          => count(1+, where(and(count(5, item), count(1, related(same(size), 0, item)), count(2+, item))))
      no_match: ["Some box holds five shapes of different sizes."]

  - id: clause.others
    role: phrase
    why: Beside what was counted, "two other shapes" are two that do not fit its description.
    terms:
      others:
        words:
          - count OTHER nominal => count($count, and($nominal, not(them)))
          - OTHER count nominal => count($count, and($nominal, not(them)))
          - OTHER ITEM|FORM => count(1+, not(them))
          - OTHER ITEM|ONES? predicate => count(1+, $predicate)
          - OTHER ONE? A nominal => count(1+, $nominal)
          - OTHER numeral ITEM? predicate => count($numeral, $predicate)
          - OTHER named => and(count(2+, or(it, $named)), count(1+, $named))
      clause:
        words:
          - others => $others
    examples:
      match:
        - Some box holds a triangle and two other shapes.
          => count(1+, where(and(count(1+, triangle), count(2, not(triangle)))))
      no_match: ["Some box holds a triangle and two circles."]

  - id: clause.pronouns
    role: phrase
    why: A pronoun or a count with no noun speaks of the shapes that were counted before it.
    terms:
      part:
        words:
          - count => $count
          - count OF THAT|THEY => $count
          - count OF ITEM => $count
      clause:
        words:
          - part predicate => count($part, and(them, $predicate))
          - part at_place => count($part, and(them, $at_place))
          - count COLOR predicate => count($count, and($COLOR, $predicate))
          - IT nominal? predicate => all(it, $predicate)
          - ALL|BOTH? THEY predicate => all(them, $predicate)
          - ALL|BOTH|EACH predicate => all(them, $predicate)
          - ALL|BOTH OF THAT|THEY adjective => all(them, $adjective)
          - ALL|BOTH|EACH OF THAT|THEY predicate => all(them, $predicate)
          - ALL|BOTH? THEY made => $made
          - ALL|BOTH made => $made
          - ALL|BOTH OF THAT|THEY made => $made
          - NUMBER be colors => and(count($NUMBER, and(them, $colors)), each($colors, them))
    examples:
      match:
        - Some box holds five triangles, two of which are blue.
          => count(1+, where(and(count(5, triangle), count(2, and(triangle, blue)))))
      no_match: ["Some box holds five triangles and two blue circles."]

  - id: clause.trait_subject
    role: phrase
    why: To say that the color is blue is to say that the shapes are.
    terms:
      trait_of:
        words:
          - trait => them
          - trait OF things => $things
          - trait OF places => $places
          - trait situation => $situation
          - place trait => $place
      clause:
        words:
          - trait_of predicate => all($trait_of, $predicate)
          - trait_of be makeup => about($trait_of, $makeup)
          - trait be SAME => kinds(1, $trait, them)
          - trait be DIFFERENT => kinds(2+, $trait, them)
    examples:
      match:
        - There is a tower whose top colour is blue. => count(1+, where(all(top, blue)))
      no_match: ["There is a tower whose top is blue."]

  - id: clause.numbers
    role: phrase
    why: A number of shapes can be stated, called even or odd, or compared.
    terms:
      clause:
        words:
          - A? EVEN QUANTITY OF things => even($things)
          - A? ODD QUANTITY OF things => not(even($things))
          - things IN EVEN QUANTITY => even($things)
          - things IN ODD QUANTITY => not(even($things))
          - QUANTITY OF things IS|ARE count => count($count, $things)
          - things IS|ARE count => count($count, $things)
          - MORE things1 THAN things2 => more($things1, $things2)
          - FEWER things1 THAN things2 => more($things2, $things1)
          - AS_MANY things1 AT things2 => not(or(more($things1, $things2), more($things2, $things1)))
          - A? SAME QUANTITY OF things1 AND|AT things2 => not(or(more($things1, $things2), more($things2, $things1)))
    examples:
      match:
        - There are more triangles than circles. => more(triangle, circle)
        - Some box holds an odd number of triangles. => count(1+, where(not(even(triangle))))
      no_match: ["There are more than two triangles."]

  - id: clause.alternatives
    role: phrase
    why: With "or", one clause is enough; "neither" denies both.
    terms:
      clause:
        cost: 1
        words:
          - clause1 OR clause2 => or($clause1, $clause2)
          - NEITHER clause1 NOR clause2 => not(or($clause1, $clause2))
    examples:
      match:
        - Some box holds two triangles or three circles. => count(1+, where(or(count(2, triangle), count(3, circle))))
      no_match: ["Some box holds two or three circles."]
