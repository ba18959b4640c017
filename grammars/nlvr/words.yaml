# The words. A `word` rule gives a symbol; a `name` rule gives a symbol with a meaning. See docs/nlvr.md.
version: 1
rules:
  - id: ignore.articles
    role: ignored
    why: Writers put "the" before things that they have not mentioned, and drop it as freely, so it settles nothing.
    words: [the, its, their, his]
    examples:
      match: ["the circle => SHAPE"]
      no_match: ["the only circle"]

  - id: ignore.asides
    role: ignored
    why: These restate the scope, the emphasis or the fact that a thing has a place, and change no count.
    words: [also, as well, either, respectively, altogether, in total, "a? total of?", overall,
      "in|inside|within it", "in|inside them", "among other objects|items|shapes", among others, placed, positioned,
      located, situated, sitting, sits, lying, lies, resting, rests, standing, present, visible, shown, somewhere,
      anywhere, then, actually, very, "in the|this picture|image|scene", "in here"]
    examples:
      match: ["also a circle in it => A SHAPE"]
      no_match: ["a circle on top of it"]

  - id: ignore.marks
    role: ignored
    why: Marks other than the comma carry nothing within one sentence.
    words: [".", "!", "/", "\\", "(", ")", "[", "]", "*", "_"]
    examples:
      match: ["a circle. => A SHAPE"]
      no_match: ["a circle, a square"]

  - id: name.colors
    role: name
    why: A scene has three colors.
    terms:
      black: {symbol: COLOR, words: ["black|blacks colored?", dark]}
      blue: {symbol: COLOR, words: ["blue|blues colored?"]}
      yellow: {symbol: COLOR, words: ["yellow|yellows colored?"]}
    examples:
      match: ["yellow coloured => COLOR"]
      no_match: ["grey box"]

  - id: name.shapes
    role: name
    why: A scene has three shapes. The square has a symbol of its own, as a box is a square too.
    terms:
      circle: {symbol: SHAPE, words: ["circle|circles|circular|round|ball|balls|dot|dots|disc|discs shaped?"]}
      triangle: {symbol: SHAPE, words: ["triangle|triangles|triangular shaped?"]}
      square: {symbol: SQUARE, words: ["square|squares|rectangle|rectangles shaped?"]}
    examples:
      match: ["triangles and a rectangle => SHAPE AND A SQUARE"]
      no_match: ["grey square"]

  - id: name.sizes
    role: name
    why: A scene has three sizes.
    terms:
      small: {symbol: SIZE, words: ["small|little|tiny|smallest sized?"]}
      medium: {symbol: SIZE, words: ["medium sized?", "mid|middle sized"]}
      large: {symbol: SIZE, words: ["big|large|huge|biggest|largest sized?"]}
    examples:
      match: ["medium-sized => SIZE"]
      no_match: ["middle block"]

  - id: name.ordinals
    role: name
    why: An ordinal numbers the blocks of a tower, of which there are four at most.
    terms:
      "1": {symbol: ORDINAL, words: [first, 1st]}
      "2": {symbol: ORDINAL, words: [second, 2nd]}
      "3": {symbol: ORDINAL, words: [third, 3rd]}
      "4": {symbol: ORDINAL, words: [fourth, forth, 4th]}
    examples:
      match: ["2nd block => ORDINAL ITEM"]
      no_match: ["2 blocks"]

  - id: word.nouns
    role: word
    why: Each box holds one tower or none, so the two words name one thing. Writers also call a box a grey square.
    terms:
      BOX: {words: ["gray|square? box|boxes", "gray square|squares|rectangle|rectangles|area|areas",
        "tower|towers|stacks", "column|columns|pile|piles|panel|panels"]}
      ITEM: {words: [item, items, object, objects, block, blocks, thing, things, figure, figures, piece, pieces,
        element, elements, brick, bricks, cube, cubes, level, levels, layer, layers, story, stories, storey]}
      ONES: {words: [ones]}
    examples:
      match: ["grey squares with objects => BOX WITH ITEM"]
      no_match: ["blue squares"]

  - id: word.traits
    role: word
    why: These name what two things can share.
    terms:
      HUE: {words: [color, colors, colored, "kind|kinds|type|types of color|colors"]}
      FORM: {words: [shape, shapes, shaped]}
      KIND: {words: [type, types, kind, kinds, "type|types|kind|kinds of shape|shapes|item|items|object|objects"]}
      BULK: {words: [size, sizes, sized]}
      POSITION: {words: [position, positions, place, places, spot]}
      HEIGHT: {words: [height, heights, length, tall, high]}
      QUANTITY: {words: [number, numbers, count, amount, quantity]}
      SAME: {words: [same, "exact|exactly same", identical, equal, similar, alike, matching, common]}
      DIFFERENT: {words: [different, differently, distinct, differing, various, unique, unequal, separate, mixed]}
      EVEN: {words: [even]}
      ODD: {words: [odd, uneven]}
    examples:
      match: ["identical colours => SAME HUE"]
      no_match: ["a blue circle"]

  - id: word.places
    role: word
    why: These name the parts of a box or of a tower, and the two ways between them.
    terms:
      WALL: {words: [wall, walls, edge, edges, side, sides, line, lines, border, borders, boundary, "side edge|wall"]}
      CORNER: {words: [corner, corners]}
      ABOVE: {words: ["above|over of?", after, higher than]}
      BELOW: {words: ["below|beneath|under|underneath of?", before, lower than]}
      TOP: {words: [top, tops, topmost, top most, upper, uppermost, highest, peak, tip, last]}
      ROOF: {words: [roof, ceiling]}
      BASE: {words: [base, bases, bottom, bottoms, bottom base, bottommost, bottom most, lower, lowest, floor, ground,
        foundation, foot]}
      MIDDLE: {words: [middle, center, central, mid]}
      LEFT: {words: ["left hand?"]}
      RIGHT: {words: ["right hand?"]}
    examples:
      match: ["bottom-left corner => BASE LEFT CORNER"]
      no_match: ["touching"]

  - id: word.contact
    role: word
    why: These say that shapes meet, or almost meet. The shapes that writers call "closely touching" touch.
    terms:
      TOUCHING: {words: ["closely|directly|fully? touching|touch|touches|touched closely|with|to?", against,
        "attach|attached|attaching|connected|adjacent|stuck|joined to|with", in contact with]}
      NEAR: {words: ["nearly|almost touching|touch|touches", "near to?", "close|next to", beside]}
      TOGETHER: {words: ["stack|stacked|attach|attached|joined|connected together?", together, in a row, consecutively,
        adjacent, consecutive]}
      STACKED_ON: {words: ["stack|stacked on|upon", upon, atop]}
      EACH_OTHER: {words: ["each other|others", 1 another, eachother]}
      BETWEEN: {words: ["sandwiched? in? between of?", inbetween]}
      DIRECTLY: {words: [directly, immediately], stray: true}
      ALTERNATELY: {words: [alternately, alternating, alternatively]}
    examples:
      match: ["closely touching => TOUCHING", "almost touching => NEAR"]
      no_match: ["on top"]

  - id: word.determiners
    role: word
    why: These count without a number.
    terms:
      A: {words: [a, an, any], stray: true}
      "NO": {words: ["no", none, not a single, no 1]}
      ALL: {words: [all], stray: true}
      EACH: {words: [each, every, each and every, "each|every 1"], stray: true}
      BOTH: {words: [both], stray: true}
      ONLY: {words: [only, just, solely, nothing but, entirely, completely]}
      THE_ONLY: {words: [the only]}
      NOTHING: {words: [nothing]}
      ELSE: {words: [else]}
      EXACTLY: {words: [exactly, exact, precisely], stray: true}
      SINGLE: {words: ["a|1? single|solitary|lone"]}
      AT_LEAST: {words: [at least, atleast]}
      AT_MOST: {words: [at most, atmost]}
      OTHER: {words: [other, others, another, remaining, rest], stray: true}
      MORE: {words: [more]}
      FEWER: {words: [fewer, less]}
      AS_MANY: {words: [as many]}
      THAN: {words: [than]}
      FEWEST: {words: ["least|lowest|smallest|minimum|fewest number|count|amount of", fewest]}
      MOST: {words: ["most|highest|largest|greatest|maximum number|count|amount of", most]}
      TALLEST: {words: [tallest, longest]}
      SHORTEST: {words: [shortest]}
      TALLER: {words: ["taller|bigger|larger|longer"]}
      SHORTER: {words: ["shorter|smaller"]}
    examples:
      match: ["every box => EACH BOX"]
      no_match: ["at least 2 boxes"]

  - id: word.links
    role: word
    why: These join the parts of a sentence. Writers add and drop most of them freely, so they may be strays.
    terms:
      THERE: {words: ["there is|are|s|re|exist|exists?", theres, "you|we can? see"], stray: true}
      IS: {words: [is, be, being], stray: true}
      ARE: {words: [are], stray: true}
      HAS: {words: ["do|does? has|have|having|contain|contains|containing|hold|holds|holding", "made|composed up? of",
        "consist|consists|consisting of", "share|shares|sharing"], stray: true}
      INCLUDING: {words: [include, includes, including]}
      WITH: {words: [with], stray: true}
      WITHOUT: {words: [without, lacking, lacks]}
      THAT: {words: [that, which, who, where, whose, wherein, "in which", such that], stray: true}
      AND: {words: [and, but, plus, "&", while, as well as, along with, yet], stray: true}
      COMMA: {words: [",", ";", ":"], stray: true}
      OR: {words: [or]}
      NEITHER: {words: [neither]}
      NOR: {words: [nor]}
      NOT: {words: ["do|does? not", "don|doesn t", dont, doesnt, non, never]}
      IS_NOT: {words: ["isn|aren t", isnt, arent]}
      IT: {words: ["it all?", this], stray: true}
      THEY: {words: [they, them, these, those], stray: true}
      OF: {words: [of, out of, among], stray: true}
      FROM: {words: [from], stray: true}
      AT: {words: [at, as], stray: true}
      "ON": {words: ["on"]}
      IN: {words: [in, inside, within, inside of, across], stray: true}
      TO: {words: [to]}
    examples:
      match: ["there's a box which doesn't contain it => THERE A BOX THAT NOT HAS IT"]
      no_match: ["blue circle"]
