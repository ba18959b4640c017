# Noun phrases that name lesions. The notation and the operators are in docs/constructions.md.
version: 1
rules:
  - id: phrase.nouns
    role: phrase
    why: A lesion noun heads a phrase, unless it modifies another.
    terms:
      nominal:
        words:
          - LESIONS|ASPECT => $LESIONS
          - LESION (?!LESION|LESIONS|ASPECT) => $LESION
          - LESION nominal => with($nominal, $LESION)
          - LESION COUNT (?=COLON|BE|FINITE|IN|PAST) => with($LESION, numbered($COUNT))
    examples:
      match:
        - "a [tumor nodule] => with(nodule, tumor)"
      no_match: ["two tumor cells"]

  - id: phrase.modifiers
    role: phrase
    why: Words before the noun say where the lesions are and what they are like.
    terms:
      nominal:
        words:
          - (?<=THE) LARGER nominal (?<=LESION) => with($nominal, largest)
          - (?<=THE) SMALLER nominal (?<=LESION) => with($nominal, smallest)
          - QUALITY|SIZE|STATE|RANK|VALUE|LANDMARK|LABEL|TECHNIQUE|FEATURE|MAYBE nominal => with($nominal, $QUALITY)
          - QUALITY AND (?=QUALITY) nominal => with($nominal, as_well($QUALITY))
          - QUALITY|SIZE|STATE COMMA|SLASH AND? (?=MODIFIER|PLACE) nominal => with($nominal, $QUALITY)
          - SIZE|STATE AND (?=MODIFIER|PLACE) nominal => with($nominal, $SIZE)
          - QUALITY AND (?!QUALITY) (?=MODIFIER|PLACE) nominal => with($nominal, $QUALITY)
          - (?<=A|COUNT) PLACE|WORD|LANDMARK COMMA|AND (?=MODIFIER) nominal => with($nominal, $PLACE)
          - PLACE nominal => with($nominal, in($PLACE))
          - (?<!THE) spots nominal => with($nominal, in($spots))
          - PLACE|WORD SLASH (?=WORD) nominal => with($nominal, $PLACE)
          - sizes|qualities nominal => with($nominal, $sizes)
          - (?!FINITE) WORD nominal => with($nominal, $WORD)
          - (?<=A|THE|NO|COUNT|ANY|QUALITY|PLACE|EARLIER|STATE) (?!FINITE) SEEN|REMOVED nominal => $nominal
          - (?<=EDGE|OF) REMOVED nominal => $nominal
          - (?<=A|THE|NO|COUNT|ANY|QUALITY|EARLIER|STATE) LIKELY nominal => $nominal
      qualities:
        words:
          - QUALITY|STATE OR|NOR|SLASH QUALITY|STATE|qualities2 => or($QUALITY, $QUALITY2)
    examples:
      match:
        - "two [calcified hepatic nodules] => with(with(nodules, in(hepatic)), calcified)"
        - "no [solid or cystic mass] => with(mass, or(solid, cystic))"
      no_match: ["a mass in the liver"]

  - id: phrase.compounds
    role: phrase
    why: A noun that is no lesion may modify one, but is rather read as an item of its own.
    terms:
      nominal:
        cost: 1
        words:
          - (?!PLURAL) THING|ASPECT nominal => with($nominal, $THING)
          - (?<=A|THE|PLACE|QUALITY) (?=FINITE) WORD nominal => with($nominal, $WORD)
          - (?<=COMMA|A) MORE|FEWER (?=QUALITY|PLACE) nominal => $nominal
      list:
        cost: 1
        words:
          - (?<=EDGE) QUALITY|PLACE AND|PLUS (?=LESIONS) np => sharing(list(with(ones, plural, $QUALITY), $np))
    examples:
      match:
        - "a [pneumonia focus] => with(focus, pneumonia)"
      no_match: ["pneumonia and a nodule"]

  - id: phrase.determiners
    role: phrase
    why: Determiners and a numeral stand first, in any order that English allows.
    terms:
      core:
        words:
          - nominal => $nominal
          - A|THE|FIRST|REMAINING|ANY|ANOTHER|OTHER|ALL|EACH|NO|ONLY|MOST core => with($core, $A)
          - POSSESSIVE core => with($core, the)
          - (?!BOTH) COUNT (?!COUNT|A|THE|NO) core => with($core, $COUNT)
          - BOTH (?!COUNT|A|THE|NO|PLACES) core => with($core, $BOTH)
          - BOTH (?=PLACES) PLACE nominal => with($nominal, in(and($BOTH, $PLACE)))
          - BOTH (?=THE) core => with($core, $BOTH)
          - COUNT|ANOTHER COMMA (?=QUALITY|STATE|SIZE|VALUE) nominal => with($nominal, $COUNT, nonrestrictive)
          - (?<=COUNT) OTHER COMMA (?=QUALITY|STATE|SIZE|VALUE) nominal => with($nominal, $OTHER)
          - THE MODIFIER|PLACE (?=COUNT) core => with($core, $THE, $MODIFIER)
          - (?<!IN|OF|THE|BE|PLACE) QUALITY|PLACE (?=COUNT) core => with($core, $QUALITY)
          - (?<=A) QUALITY|STATE|SIZE COMMA (?=COUNT) core => with($core, $QUALITY)
          - range nominal => with($nominal, $range)
          - HOW_MANY nominal => with($nominal, asked)
          - (?<=EDGE) NOT ONE nominal => with($nominal, absent)
      range:
        words:
          - COUNT AND|BUT (?=BOUND) COUNT2 => between($COUNT, $COUNT2)
    examples:
      match:
        - "[the other two cysts] => with(with(with(cysts, two), other), the)"
        - "[more than three but fewer than seven nodules] => with(nodules, between(more than three, fewer than seven))"
      no_match: ["the liver"]

  - id: phrase.whole
    role: phrase
    why: A noun phrase takes in all that follows and can be said of it.
    terms:
      np:
        words:
          - (?<!A|THE|ANY|QUALITY|PLACE|SIZE) core tail? => with($core, $tail)
          - (?<=QUALITY|PLACE|SIZE) (?=A|THE|COUNT|NO|ANOTHER) core tail? => with($core, $tail)
    examples:
      match:
        - "[a cyst in the liver] => with(with(cyst, a), in(and(the, liver)))"
      no_match: ["the liver"]

  - id: phrase.listed_places
    role: phrase
    why: After "the", the first of two places is rather a noun, as in "thrombus in the portal vein and lung metastases".
    terms:
      nominal:
        cost: 1
        words:
          - (?<=THE) spots nominal => with($nominal, in($spots))
    examples:
      match:
        - "the [hepatic and splenic cysts] => with(cysts, in(list(hepatic, splenic)))"
      no_match: ["hepatic and splenic cysts"]

  - id: phrase.shared_count
    role: phrase
    why: A numeral before two plurals counts them together, or the first alone.
    terms:
      core:
        open: true
        words:
          - (?!BOTH|VAGUE) COUNT nominal (?<=LESIONS) AND nominal2 (?<=LESIONS) => with(together($nominal, $nominal2), $COUNT)
    examples:
      match:
        - "[five cysts and nodules] => with(together(cysts, nodules), five)"
      no_match: ["five cysts and two nodules"]

  - id: phrase.tallies
    role: phrase
    why: A text may speak of the number of lesions, and give it afterwards.
    terms:
      core:
        words:
          - NUMBER OF core => with($core, tallied)
          - nominal NUMBER => with($nominal, tallied)
      trait:
        words:
          - (?<=LESION|LESIONS) TIMES_X => number($TIMES_X)
          - (?<=LESIONS) COLON|COMMA? (?!VAGUE|BOTH) COUNT (?=EDGE) => number($COUNT)
          - (?<=LESIONS) (?!VAGUE|BOTH) COUNT (?=COMMA) => number($COUNT)
          - (?<=PLACE) TIMES_X (?=EDGE) => number($TIMES_X)
          - COMMA COUNT IN_NUMBER|TOTAL COMMA? => number($COUNT)
          - COMMA? WHICH THERE BE COUNT COMMA2? (?!LESION|LESIONS|MODIFIER|PLACE) => number($COUNT)
          - (?<=LESIONS|COMMA) NUMBER COUNT (?!LESION|LESIONS|MODIFIER|PLACE|OF) => number($COUNT)
          - (?<=LESIONS|COMMA) COUNT EACH (?=EDGE) => and(number($COUNT), distributed)
          - IN|OCCUPIES COUNT OF|SLASH|OUT_OF THE? COUNT|LABEL2 MODIFIER? NODE => and(number($COUNT), nodal)
      np:
        words:
          - COUNT OF|SLASH|OUT_OF COUNT|LABEL2 MODIFIER? (?=NODE) LESIONS tail? => with($LESIONS, $COUNT, $tail)
    examples:
      match:
        - "the [number of nodules] is three => with(nodules, tallied)"
        - "metastasis [in 3 of 12 lymph nodes] => and(number(3), nodal)"
      no_match: ["three nodules"]

  - id: mention.elided
    role: phrase
    why: A numeral, a determiner or a pronoun stands for lesions that were just named.
    terms:
      pro:
        words:
          - COUNT|ANOTHER|NONE|ALL|EACH|SHARE|IT|THEY|OTHERS|THOSE|NEITHER|FIRST => with(ones, $COUNT)
          - REMAINING => with(ones, $REMAINING, plural)
          - FIRST AND THE? OTHER|FIRST2 (?=BE|FINITE|HAVE) => with(ones, 2, plural, $FIRST)
          - THE OTHER AND THE2? OTHER|FIRST2 (?=BE|FINITE|HAVE) => with(ones, 2, plural, the, other)
          - MOST (?!FIRM|HEDGED|MAYBE) => with(ones, $MOST)
          - COUNT MORE (?!THAN|MODIFIER|LESION|LESIONS) => with(ones, $COUNT, other)
          - (?<=THE|COMMA|BREAK) RANK => with(ones, $RANK)
          - (?<=THE) OTHER => with(ones, $OTHER)
          - (?<=THE) LARGER => with(ones, largest)
          - (?<=THE) SMALLER => with(ones, smallest)
          - THE|FIRST|REMAINING|ONLY|ALL|ANOTHER|NO (?!IT|THEY) pro => with($pro, $THE)
          - (?<=THE) OTHER|RANK (?=COUNT) pro => with($pro, $OTHER)
          - COUNT OTHER|OTHERS => with(ones, $COUNT, $OTHER)
          - NO MORE (?=EDGE) => with(ones, $NO, other)
          - ANY (?=OF) => with(ones, $ANY)
          - EACH ONE => with(ones, $EACH)
          - FACTOR|SHARE? LIKEWISE (?=BE|FINITE) => with(ones, likewise($LIKEWISE, $FACTOR))
          - NOT|NO ONE (?=OF|BE|FINITE|HAVE) => with(ones, absent, plural)
          - THEY ALL|BOTH|EACH => with(ones, $THEY, $ALL)
          - ALL BUT|EXCEPT COUNT => with(ones, all_but($COUNT))
      nominal:
        words:
          - (?<=RANK|OTHER|ANOTHER|FIRST|REMAINING|THE) ONE (?!LESION|MODIFIER|PLACE|OF) => ones
          - (?<=PLACE|QUALITY|STATE|SIZE|LANDMARK|VALUE) ONE (?!LESION|LESIONS|MODIFIER|PLACE) => ones
          - ONES => with(ones, plural)
      elided:
        words:
          - (?<!WORD|LABEL|THING|FEATURE|VIEW|PERSON|SLASH|THE) (?!SHARE|MOST|ALL|EACH|THEY|IT|FIRST|REMAINING|VAGUE) pro (?<!OTHERS) (?!WHICH|WORD) tail => with($pro, $tail)
          - (?<!WORD|LABEL|THING|FEATURE|VIEW|PERSON|SLASH|THE) pro (?<=OTHERS) (?!OF|WHICH|WORD) tail => with($pro, $tail)
          - (?<!WORD|LABEL|THING|FEATURE|VIEW|PERSON|SLASH|THE) (?=VAGUE) pro (?!OF|WHICH|WORD) tail => with($pro, $tail)
          - (?<!WORD|LABEL|THING|FEATURE|VIEW|PERSON|SLASH|THE) pro (?=PAST|PARTICIPLE) (?=WORD) tail => with($pro, $tail)
          - (?=FIRST|REMAINING) pro (?!WHICH|PLACE|MODIFIER) tail => with($pro, $tail)
          - (?=SHARE|MOST|ALL|EACH) pro (?!OF|WHICH) tail => with($pro, $tail)
          - pro WHICH predicate => says(with($pro, member), $predicate)
          - (?<=AND|COMMA) (?=FIRST) pro SIZE (?=EDGE|COMMA|AND) => with($pro, $SIZE)
          - (?<=BREAK|AND|BUT) WHICH (?=IN|ON) tail => with(ones, the, $tail)
          - (?<=COLON|COMMA|AND|BREAK) QUALITY TIMES_X => with(ones, number($TIMES_X), $QUALITY)
          - ANOTHER AND ANOTHER|OTHER2 tail => list(with(ones, $ANOTHER, $tail), with(ones, $ANOTHER2, $tail))
          - FACTOR|SHARE? LIKEWISE tail => with(ones, likewise($LIKEWISE, $FACTOR), $tail)
          - FACTOR|SHARE? LIKEWISE place => with(ones, likewise($LIKEWISE, $FACTOR), in($place))
          - (?<=COMMA|AND) COUNT (?=THE) place (?=EDGE|COMMA|AND) => with(ones, $COUNT, in($place))
          - (?<=COLON|COMMA|AND|BREAK) place TIMES_X => with(ones, number($TIMES_X), in($place))
          - (?<=COMMA|AND|BREAK) TIMES_X tail => with(ones, number($TIMES_X), $tail)
          - (?<=COLON|COMMA|AND|BREAK|EDGE) place COLON COUNT (?=EDGE|COMMA|AND) => with(ones, $COUNT, in($place))
          - (?<=COLON|COMMA|AND|BREAK|EDGE|WHICH) QUALITY|STATE|VALUE COLON COUNT (?=EDGE|COMMA|AND) => with(ones, $COUNT, $QUALITY)
          - (?<=COLON|COMMA|AND|BREAK|EDGE) place COMMA|COLON? SIZE (?=EDGE|COMMA|AND) => with(ones, item, in($place), $SIZE)
    examples:
      match:
        - "two cysts in the liver and [one in the spleen] => with(with(ones, one), in(and(the, spleen)))"
        - "a renal cyst and a splenic [one] => ones"
      no_match: ["one cyst"]

  - id: phrase.partitives
    role: phrase
    why: The word "of" picks some lesions from a group.
    terms:
      np:
        words:
          - pro OF|OUT_OF|AMONG np => part($pro, $np)
          - ONLY? SHARE (?=THE) np => part(with(ones, plural, portion($SHARE)), $np)
          - pro OF|OUT_OF pro2 (?!NOUN) tail? => with(part($pro, $pro2), $tail)
          - COUNT nominal OUT_OF COUNT2 => part(with(ones, $COUNT), with($nominal, $COUNT2))
          - COUNT OUT_OF|IN EACH COUNT2 nominal => with($nominal, ratio($COUNT, $COUNT2))
          - COUNT nominal IN EACH? COUNT2 (?=BE|FINITE|HAVE|ENHANCES) => with($nominal, ratio($COUNT, $COUNT2))
          - ALL BUT|EXCEPT (?=COUNT) core tail? => with($core, all_but, $tail)
          - (?=ALL|EACH) core BUT|EXCEPT COUNT (?=BE|FINITE|HAVE|PAST|QUALITY) => part(with(ones, all_but($COUNT)), $core)
          - COUNT IN|OUT_OF COUNT2 OF np => part(with(ones, ratio($COUNT, $COUNT2)), $np)
    examples:
      match:
        - "[one of the three cysts] => part(with(ones, one), with(with(cysts, three), the))"
        - "[none of them calcified] => with(part(with(ones, none), with(ones, them)), calcified)"
      no_match: ["a cyst of the liver"]

  - id: phrase.polarity
    role: phrase
    why: A word before a noun phrase may say that the lesions are gone, doubted or only history.
    terms:
      np:
        words:
          - END_OF|ENDED np => with($np, gone)
          - REMOVAL_OF np => with($np, removed)
          - A? QUALITY? GROWTH_OF np => with($np, value(change, grown))
          - A? QUALITY? SHRINKAGE_OF np => with($np, value(change, shrunk))
          - MAYBE (?!MODIFIER|PLACE|LESION|LESIONS) np => with($np, doubted)
          - NOT (?=ALL|EACH|BOTH) np => with($np, not_all)
          - A? HISTORY np => with($np, history)
          - FREE => with($FREE, absent)
          - A FREE place|places => with($FREE, absent, in($place))
    examples:
      match:
        - "[resolution of the cysts] => with(with(cysts, the), gone)"
        - "[not all of the cysts] are simple => with(with(cysts, all of the), not_all)"
      no_match: ["partial resolution of the cysts"]

  - id: phrase.lists
    role: phrase
    why: Coordinated phrases name different lesions, or give other names for the same.
    terms:
      list:
        words:
          - np|thing COMMA? AND|PLUS np|elided|thing|list2 => list($np, $np2)
          - elided AND|PLUS np|elided|thing|list => list($elided, $np)
          - elided COMMA AND|PLUS elided|list2 => list($elided, $elided2)
          - np|elided|thing COMMA np|elided|list2 => series($np, $np2)
          - np|elided|thing COMMA thing2 (?!BE|SHOW) => series($np, $thing2)
          - np|elided|thing (?<!LESION|LESIONS) COMMA thing2 (?=SHOW) => series($np, $thing2)
          - np COMMA? AND|PLUS (?=ANOTHER|THE|COUNT|NONE|NO) pro (?<=ANOTHER|OTHER|OTHERS|NONE) => list($np, $pro)
          - np|elided|thing COMMA? OR|NOR|SLASH np|elided|thing|list2 => either($np, $np2)
          - BOTH (?=LESIONS|A|THE) list => $list
          - np COMMA? VERSUS (?=COUNT|ONLY|NONE) np|elided2 => list($np, $np2)
    examples:
      match:
        - "[a cyst in the liver and a mass] => list(with(with(cyst, a), in(and(the, liver))), with(mass, a))"
        - "[a cyst in the liver or an abscess] => either(with(with(cyst, a), in(and(the, liver))), with(abscess, an))"
      no_match: ["a solid and cystic mass"]

  - id: phrase.shared
    role: phrase
    why: Coordinated phrases say once what they have in common, be it the noun or the place.
    terms:
      list:
        words:
          - core COMMA? AND|PLUS np|list => sharing(list($core, $np))
          - core (?<=LESION) COMMA (?!COUNT) list => sharing(series($core, $list))
          - (?=NO) core COMMA (?!COUNT) list => sharing(series($core, $list))
          - core COMMA? OR|NOR np|list => sharing(either($core, $np))
          - (?=COUNT|A) half COMMA|AND (?=COUNT|A) np|list => sharing(list($half, $np))
      np:
        words:
          - (?=COUNT) half (?<!COUNT) AND (?=COUNT) np => sharing(list($half, $np))
      half:
        words:
          - COUNT QUALITY|STATE|SIZE|VALUE|WORD|PLACE => with(ones, $COUNT, $QUALITY)
          - A QUALITY|STATE|SIZE|VALUE|PLACE (?=AND) => with(ones, $A, $QUALITY)
          - COUNT (?=AND|COMMA) => with(ones, $COUNT)
    examples:
      match:
        - "[a cyst and a mass in the liver] => sharing(list(with(cyst, a), with(with(mass, a), in(and(the, liver)))))"
        - "[two solid and three cystic nodules] => sharing(list(with(ones, two, solid), with(with(nodules, cystic), three)))"
      no_match: ["a cyst in the liver and a mass"]

  - id: phrase.enumerations
    role: phrase
    why: After a colon or "including" come the members of the group before it.
    terms:
      np:
        words:
          - np COMMA? INCLUDING|COLON (?!VIEW|POINTER) np|elided|list2 (?!COLON) => members($np, $np2)
          - np COMMA? MADE_OF (?=COUNT|LESIONS) list => members($np, $list)
    examples:
      match:
        - "[two lesions: a cyst and a mass] => members(with(lesions, two), sharing(list(with(cyst, a), with(mass, a))))"
      no_match: ["a cyst and a mass"]
