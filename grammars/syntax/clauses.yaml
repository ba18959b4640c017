# Clauses. A text is covered by the cheapest run of them.
version: 1
rules:
  - id: clause.predicates
    role: phrase
    why: A predicate is a verb with its tail.
    terms:
      predicate:
        words:
          - (?<=LESIONS) BE|MAKE_UP|FIRM ONLY? SHARE (?=EDGE|TOTAL) => portion($SHARE)
          - BE BE2? (?!FINITE) chain => $chain
          - (?<=COUNT|OTHERS|OTHER) BE NOT (?=EDGE) => nothing
          - (?=FINITE|PAST) chain => $chain
          - BE (?=FINITE) chain => $chain
          - HAVE (?=PAST|NOT|GREW|SHRANK|NO_CHANGE) chain => $chain
          - HAVE QUALITY (?=GREW|SHRANK) chain => $chain
          - HAVE ALL|BOTH|PREP ENDED => gone
          - (?=GREW|SHRANK|MOVED|DOUBTED|ENHANCES|EXCEEDS|NOT|UNSEEN|OUTNUMBERS|MATCHES) chain => $chain
          - LACKS A|ANY? look => not($look)
          - LACKS np => not(has($np))
          - RANGING IN? FROM SIZE => $SIZE
          - MAKE_UP MOST (?=EDGE) => $MOST
          - ALL|BOTH|EACH (?=BE|FINITE|HAVE|PAST) predicate => and(floated($ALL), $predicate)
          - BE np => is($np)
          - BE THE ONE tail => $tail
          - BE (?=A|LESION|LESIONS|EITHER|NEITHER) list => is($list)
          - BE NOT np => not(is($np))
          - predicate COMMA? AND|BUT (?=BE|FINITE|HAVE|NOT) predicate2 => and($predicate, $predicate2)
    examples:
      match:
        - "two cysts [are in the liver] => in(and(the, liver))"
        - "the mass [is a lipoma] => is(with(lipoma, a))"
      no_match: ["two cysts in the liver"]

  - id: clause.unknown_verbs
    role: phrase
    why: After a subject, a word that is listed as something else, or not at all, may be the verb.
    terms:
      predicate:
        cost: 2
        words:
          - (?<=LESION|LESIONS|WHICH|PLACE|THEY|BOTH) WORD|THING|FEATURE|POINTER other|place|places? tail? => and(event, loosely($tail))
          - (?<=LESION|LESIONS|WHICH|THEY|BOTH) QUALITY (?=THE|A) other|place|places tail? => and(event, loosely($tail))
          - (?<=LESION|LESIONS|WHICH|THEY|BOTH|VIEW) WORD np|list => told($np)
          - (?<=WHICH|COUNT|BOTH|ALL) (?=QUALITY) chain => $chain
    examples:
      match:
        - "two masses [destroy the ribs] => event"
      no_match: ["two masses invade the ribs"]

  - id: clause.numbers
    role: phrase
    why: The number may be the predicate.
    terms:
      predicate:
        words:
          - BE|TOTAL|NUMBER|COLON EITHER|ONLY? COUNT|range (?!LESION|LESIONS|MODIFIER|PLACE|OF) tail? => and(number($COUNT), $tail)
          - BE NOT COUNT (?!LESION|LESIONS|MODIFIER|PLACE|OF) => not(number($COUNT))
          - EXCEEDS COUNT (?!LESION|LESIONS|MODIFIER|PLACE|OF) => over($COUNT)
          - BE? EQUAL TO? COUNT (?!LESION|LESIONS|MODIFIER|PLACE|OF) => number($COUNT)
          - COLON? EARLIER COUNT COMMA|AND|BUT LATER COUNT2 (?!LESION|LESIONS|MODIFIER|PLACE|OF) => number($COUNT2)
          - COLON|BE COUNT EARLIER COMMA|AND COUNT2 LATER => number($COUNT2)
          - NUMBERED tail? => and(number($NUMBERED), $tail)
          - COLON NONE|NO|ABSENT|NEGATIVE (?!LESION|LESIONS|MODIFIER|PLACE|OF|OTHER) tail? => and(absent, $tail)
          - COLON YES => and(seen, number(1+))
          - COLON (?=SIZE|PLACE|QUALITY|STATE|SEEN|NOT) chain => $chain
    examples:
      match:
        - "the cysts [are three] => number(three)"
        - "nodules[: none] => absent"
      no_match: ["three cysts"]

  - id: clause.statements
    role: phrase
    why: A clause says something of its subject, or says that something is there.
    terms:
      clause:
        words:
          - (?<=WHICH) (?=COUNT|NONE|MOST|SHARE|ONLY) pro predicate => says(with($pro, member), $predicate)
          - thing (?<!ALL|BOTH|EACH) predicate => says($thing, $predicate)
          - np|list|elided COMMA? predicate => says($np, $predicate)
          - thing COMMA (?!SEEN|OCCUPIES|ALL|BOTH|EACH) predicate => says($thing, $predicate)
          - pro (?!WORD) predicate => says($pro, $predicate)
          - pro (?=PAST) predicate => says($pro, $predicate)
          - (?=IT|THEY|THE|NONE|EACH|BOTH|ALL|ONE) pro (?=WORD) predicate => says($pro, $predicate)
          - THERE BE|SEEN BE|SEEN2? np|list|elided|thing => there($np)
          - THERE BE (?!VAGUE) pro => there($pro)
          - list TOTAL? BE|TOTAL2 COUNT LESIONS (?=EDGE) => says($list, number($COUNT))
          - THERE BE NOT np|list => says(thing, not(has($np)))
          - (?!A) place|places COLON|COMMA? (?=A|COUNT|NO|NONE|ONLY) np|list => says(region($place), has($np))
          - (?!A) place|places COLON|COMMA (?=A|COUNT|NO|NONE|ONLY) pro => says(region($place), has($pro))
          - (?<=COLON|COMMA|AND|BREAK) (?!A) place|places (?=COUNT|NONE|ONLY) pro (?!PLACE) => says(region($place), has($pro))
          - (?<=EDGE) (?!A) place (?=COUNT) pro (?=COMMA) => says(region($place), has($pro))
          - place|places COLON np|list => says(region($place), has($np))
          - SEEN BE np|list => there($np)
          - (?<=EDGE|BREAK) (?=IN|ON|NEAR|ABUTS|PREP|OCCUPIES|CONFINED|SEEN) chain BE (?!PAST|SEEN) np|list => fronted($chain, there($np))
          - (?<=EDGE) (?=IN|ON|NEAR) chain SEEN (?=A|COUNT) np|list => fronted($chain, there($np))
          - (?<=EDGE) QUALITY|WORD (?=IN|ON) chain BE (?!PAST|SEEN) np|list => fronted($chain, there($np))
          - (?<=EDGE) PLUS|NEAR np BE np|list2 => list($np, there($np2))
          - (?<=EDGE) ENDED BE np => says($np, gone)
          - place IS_WHERE np BE|SEEN => says($np, in($place))
          - place ONLY_SITE np => says($np, only(in($place)))
          - ONLY place CONTAIN|SHOW (?!COUNT|NO) np => says($np, only(in($place)))
          - IT BE place WHICH predicate => says(region($place), $predicate)
          - (?<=EDGE) COUNT BE THE NUMBER OF np => with($np, number($COUNT))
          - (?<=EDGE) RANK OF ALL BE np => says($np, and($RANK, ranked))
          - (?<=EDGE) look BE? SEEN? IN|OCCUPIES (?=COUNT|ALL|EACH|MOST|SHARE|NONE|ONLY) np => says($np, $look)
          - (?<=EDGE) look SHOW (?=COUNT|ALL|EACH|MOST|SHARE|NONE|ONLY) np => says($np, $look)
          - (?<=EDGE|COMMA) (?=TRAIT) nominal BE? SEEN? IN|OCCUPIES|SHOW (?=COUNT|ALL|EACH|MOST|SHARE|NONE|ONLY|THE) np => says($np, has($nominal))
          - ONLY? COUNT MODIFIER? NODE CONTAIN|SHOW np => with($np, number($COUNT), nodal)
          - THE PROPORTION OF np BE|EXCEEDS SHARE => says($np, portion($SHARE))
          - (?<=EDGE) COUNTING|PREP list COMMA THERE BE COUNT (?=EDGE) => says($list, number($COUNT))
          - (?<=EDGE) COUNTING np TO np2 GIVES|BE ONLY? COUNT (?=EDGE) => says(list($np, $np2), number($COUNT))
          - (?<=EDGE) PREP (?=EACH) np COMMA? THERE BE COUNT nominal => with($nominal, compared(times(more(0), $COUNT), $np))
          - THE RATIO OF np TO np2 BE SPAN => with($np, compared(times(more(0), $SPAN), $np2))
          - place PROPORTION OF np BE SHARE => says(region($place), has(part(with(ones, plural, portion($SHARE)), $np)))
          - (?!THE) np BE|MAKE_UP COUNT OF (?=THE) np2 => says(part(with(ones, $COUNT), $np2), is($np))
          - (?<=EDGE|BREAK) LATER COLON? SIZE|COUNT (?=EDGE) => resumed(changed(nothing, $SIZE))
          - (?<=EDGE) EARLIER COLON? SIZE (?=EDGE) => resumed(earlier($SIZE))
          - (?<=EDGE) PREP|BREAK list BE SEEN COMMA THERE BE2 COUNT (?=EDGE) => says($list, number($COUNT))
          - ONLY? COUNT OF|SLASH|OUT_OF THE? COUNT|LABEL2 MODIFIER? NODE CONTAIN|SHOW np => with($np, number($COUNT), nodal)
          - COUNT OF|SLASH|OUT_OF COUNT|LABEL2 MODIFIER? CONTAIN|SHOW np => with($np, number($COUNT), nodal)
          - THERE? BE? NO_CHANGE BE2? SEEN? IN|OF np => with($np, value(change, stable))
          - THERE? BE? NO_CHANGE BE2? SEEN? IN THE? FEATURE|NUMBER AND? FEATURE|NUMBER2? OF|IN2 np => with($np, value(change, stable))
          - THERE_IS np|list|elided => there($np)
          - THE? MODIFIER? FEATURE BE|VERB|COLON SIZE|sizes tail? => resumed(and($SIZE, $tail))
          - (?<=EDGE) MODIFIER? FEATURE SIZE (?=EDGE) => resumed($SIZE)
          - THE? MODIFIER? FEATURE OF np BE|VERB SIZE|sizes => says($np, $SIZE)
          - THE? FEATURE OF np COLON places => with($np, in($places))
          - NONE|NEITHER OF view predicate => says($view, not($predicate))
          - THE|IT? FEATURE|NUMBER AND? FEATURE|NUMBER2? BE|HAVE STATE|change (?=EDGE|COMMA|AND) => resumed($STATE)
          - np BE ALL WHICH BE SEEN => there(with($np, sole))
          - (?<=EDGE) THE NUMBER (?=BE|HAVE|GREW|SHRANK|MOVED) predicate => says(with(ones, tallied), $predicate)
          - (?<=EDGE) ANSWER|NUMBER|TOTAL COLON COUNT (?=EDGE) => with(ones, $COUNT, tallied)
          - (?=HOW_MANY) np BE THERE tail? => with($np, $tail)
    examples:
      match:
        - "[there are two cysts] => there(with(cysts, two))"
        - "[the liver contains two cysts] => says(region(and(the, liver)), has(with(cysts, two)))"
      no_match: ["two cysts"]

  - id: clause.fragments
    role: phrase
    why: A caption may name lesions with no verb.
    terms:
      clause:
        cost: 1
        words:
          - np|list|thing => $np
          - (?<=EDGE|COMMA|AND|COLON|BREAK|WHICH|BUT|PLUS) elided => $elided
          - (?<=AND|COMMA) place (?=ANOTHER) pro (?=EDGE) => with($pro, in($place))
          - (?<=EDGE) STATE|change (?=EDGE) => resumed($STATE)
          - (?<=EDGE|COLON) COUNT|NONE (?=EDGE) => with(ones, $COUNT)
    examples:
      match:
        - "[two cysts in the liver] => with(with(cysts, two), in(and(the, liver)))"
      no_match: ["there are two cysts"]

  - id: clause.fronted
    role: phrase
    why: A phrase before a clause is said of the lesions in that clause.
    terms:
      clause:
        words:
          - (?<=EDGE|COMMA|AND|COLON|BREAK|BUT) (?=IN|ON|OF|PREP|BREAK|EXCEPT|OUTSIDE|WITH|WITHOUT|SETTING|NEAR|AS|COUNTING|INCLUDING|AMONG|OUT_OF) chain COMMA? clause => fronted($chain, $clause)
          - (?<=EDGE) PLUS np COMMA clause => list($np, $clause)
          - (?<=EDGE) np SET_ASIDE COMMA clause => fronted(except($np), $clause)
          - (?<=EDGE) np INCLUDING COMMA clause => fronted(like($np), $clause)
          - (?<=EDGE) list TOTAL COMMA clause => fronted(like($list), $clause)
          - (?<=EDGE) EXCEPT np|elided GIVES np2 => fronted(except($np), there($np2))
          - (?<=EDGE) AMONG|OUT_OF np COMMA? clause => fronted(of_lesion($np), $clause)
    examples:
      match:
        - "[in the liver, there are two cysts] => fronted(in(and(the, liver)), there(with(cysts, two)))"
      no_match: ["there are two cysts in the liver"]

  - id: clause.subjectless
    role: phrase
    why: A tail or a verb whose subject was not found goes with the lesions before it, if any.
    terms:
      clause:
        cost: 2
        words:
          - chain|predicate => again($chain)
    examples:
      match:
        - "[showing two cysts] => again(shows(with(cysts, two)))"
      no_match: ["CT shows two cysts"]

  - id: clause.connectives
    role: phrase
    why: A whole clause may be denied, or be one of two that are offered.
    terms:
      clause:
        words:
          - FALSE_THAT clause => denied($clause)
          - TRUE_THAT clause => $clause
          - CLAIM_THAT clause IS_FALSE => denied($clause)
          - EITHER clause COMMA? OR clause2 => either($clause, $clause2)
          - (?=THERE) clause COMMA? OR (?=THERE) clause2 => either($clause, $clause2)
    examples:
      match:
        - "[it is not true that there are two cysts] => denied(there(with(cysts, two)))"
      no_match: ["there are no cysts"]
