# What follows a noun, or a verb: places, qualities, sizes and further lesions.
version: 1
rules:
  - id: tail.chains
    role: phrase
    why: Each phrase of a tail is said of the same noun, until one brings in something else.
    terms:
      chain:
        words:
          - trait tail? => and($trait, $tail)
          - trait COMMA? AND|BUT tail => and($trait, $tail)
          - trait COMMA? OR|NOR tail => or($trait, $tail)
          - stray|afterthought tail? => and($stray, loosely($tail))
          - stray COMMA? AND tail => and($stray, $tail)
          - closing => $closing
          - NEAR|ABUTS (?=IT|THEY) pro (?=IN|ON) tail => and(beside($pro), $tail)
          - (?<=BE|LESIONS|SEEN|COMMA) MOSTLY (?!LESION|LESIONS) chain => mostly($chain)
      tail:
        words:
          - (?!FINITE|EXCEEDS|ENHANCES) chain => $chain
          - COMMA (?!FINITE) chain => besides($chain)
    examples:
      match:
        - "a cyst [in the liver, near the hilum] => and(in(and(the, liver)), besides(near(and(the, hilum))))"
        - "a cyst [with edema in the spleen] => and(aside, loosely(in(and(the, spleen))))"
      no_match: ["a cyst"]

  - id: tail.places
    role: phrase
    why: A preposition or a verb puts the lesions in a place, beside it, or partly in it.
    terms:
      trait:
        words:
          - (?<=VIEW) THROUGH place|places => of($place)
          - (?<=PLACE) AT_LEVEL place|places => level($place)
          - IN|ON|OCCUPIES IN2? place|places => in($place)
          - (?<=LESION|LESIONS) PER spot => and(distributed, in(and($PER, $spot)))
          - (?<=LESION|LESIONS|COUNT) EACH IN|ON places => and(distributed, in($places))
          - (?<=LESION|LESIONS) NEITHER (?=IN) chain => and(absent, $chain)
          - IN|OCCUPIES QUALITY (?=THE) place|places => in($place)
          - OF place|places => of($place)
          - (?<=LESION|LESIONS) TO place|places => in($place)
          - NEAR|ABUTS PREP|ON? place|places => near($place)
          - (?<=SEEN|SIZE|LESION|LESIONS) BY place => near($place)
          - INTO IN|PREP|INTO2? place|places => into($place)
          - SIZE FROM|NEAR place|places => near($place)
          - (?<!COMMA) IN SIZE => nothing
          - EARLIER|LATER|BEFORE (?=EDGE|AND|COMMA|BUT) => nothing
          - EITHER|BOTH (?=IN) chain => $chain
    examples:
      match:
        - "a cyst [behind the bladder] => near(and(the, bladder))"
        - "a mass [invading the chest wall] => into(and(the, chest wall))"
      no_match: ["a renal cyst"]

  - id: tail.bare_places
    role: phrase
    why: A place may follow with no preposition, and a finding may lend its place.
    terms:
      trait:
        cost: 1
        words:
          - (?<!IN|OF|ON|THE|A|PLACE|COMMA|COUNT|AND) spots (?!LESION|LESIONS|NOUN|COLON) => in($spots)
          - (?<=AND) (?!NODE) spots (?!LESION|LESIONS|NOUN|COLON) => in($spots)
          - (?<=COUNT) spots (?<!NODE|PLACES) (?!LESION|LESIONS|NOUN|COLON) => in($spots)
          - (?<=COMMA) spots (?!LESION|LESIONS|NOUN|COLON|BE) => in($spots)
          - IN|ON place THING|FEATURE => in($place)
          - IN|ON place OF other => in($place)
          - IN|ON other OF place|places => in($place)
    examples:
      match:
        - "two polyps are [rectal] => in(rectal)"
      no_match: ["two polyps in the rectum"]

  - id: tail.complements
    role: phrase
    why: A place or some lesions may be left out of a count, or be all that there is.
    terms:
      trait:
        words:
          - OUTSIDE|EXCEPT IN|ON? place|places => outside($place)
          - IN other|place EXCEPT place|places2 => outside($place2)
          - CONFINED place|places => only(in($place))
          - ONLY (?=IN|ON|OCCUPIES|PLACE) trait => only($trait)
          - OCCUPIES ONLY place|places => only(in($place))
          - (?<=PLACE) ONLY (?!COUNT|A|IN|THE) => only
          - (?<=LESION|LESIONS) ONLY (?!COUNT|A|IN|THE) => sole
          - (?<=LESION|LESIONS) AT_MOST => at_most
          - (?<=LESION|LESIONS) OR MORE (?!THAN|MODIFIER|LESION|LESIONS) => at_least
          - (?<=LESION|LESIONS) OR FEWER (?!THAN|MODIFIER|LESION|LESIONS) => at_most
          - (?<=BE) ONLY (?=QUALITY) trait => and(floated($ONLY), $trait)
          - (?<=LESION|LESIONS) AT_LEAST (?!AS_MANY|FACTOR) => at_least
          - WITH COUNT EXCEPTION => all_but($COUNT)
          - EXCEPT|BUT COUNT (?=EDGE|COMMA) => all_but($COUNT)
          - (?<=BE) IN? MOST (?=EDGE) => $MOST
          - WITH|PREP|SETTING place|places BE? SET_ASIDE => outside($place)
          - COUNTING place|places => and(in($place), total)
          - (?<=BE) NOT ALL|BOTH chain => and(not_all, $chain)
      closing:
        words:
          - EXCEPT np|elided => except($np)
          - EXCEPT (?!COUNT) pro => except($pro)
          - EXCEPT list => except($list)
          - WITH|PREP|SETTING|BREAK np|elided BE? SET_ASIDE => except($np)
          - (?<=EDGE) WITHOUT (?=THE) np (?=COMMA) => except($np)
          - (?<=EDGE) COUNTING|INCLUDING np|list => like($np)
    examples:
      match:
        - "three cysts [outside the liver] => outside(and(the, liver))"
        - "cysts [only in the liver] => only(in(and(the, liver)))"
      no_match: ["three cysts in the liver"]

  - id: tail.qualities
    role: phrase
    why: A quality may be a predicate, or something that the lesions have or show.
    terms:
      trait:
        words:
          - (?<!A|THE|WITH|OF) (?!LARGER|SMALLER|GREW|SHRANK|MOSTLY) QUALITY|STATE|VALUE|LANDMARK|qualities (?!NOUN|LESION|LESIONS) => $QUALITY
          - QUALITY IN FEATURE => $QUALITY
          - (?<=THOSE) ENHANCES (?!NOUN|LESION|LESIONS) => $ENHANCES
          - VERB (?=VALUE) look => $look
          - (?<=BE|ALL|BOTH) TECHNIQUE|VIEW QUALITY (?!NOUN|LESION|LESIONS) => $QUALITY
          - WITH|OF|SHOW|SHOWING|CONTAIN|VERB A? (?!GREW|SHRANK) look => $look
          - PREP|WORD|IN|INTO|FIRM|AS A? (?=VALUE) look => $look
          - FIRM STATE (?=EDGE) => $STATE
          - WITH|CONTAIN A NOUN OF (?=VALUE) look => $look
          - WITH|SHOW|SHOWING|CONTAIN NO look => not($look)
          - WITHOUT|NEITHER A|ANY? look => not($look)
          - (?<=BE) NEITHER chain => not($chain)
      look:
        words:
          - (?!LARGER|SMALLER) QUALITY|VALUE FEATURE? (?!LESION|LESIONS) => $QUALITY
          - QUALITY SHOW|ABUTS (?!A|THE|COUNT) => $QUALITY
          - (?=VALUE) LABEL THING => $LABEL
          - (?<!THE) QUALITY PLACE (?!MODIFIER|LESION|LESIONS) => $QUALITY
          - QUALITY|VALUE COMMA|AND? A? look => and($QUALITY, $look)
          - QUALITY FEATURE COMMA|AND A? look => and($QUALITY, $look)
          - QUALITY FEATURE? OR|NOR look => or($QUALITY, $look)
          - PLACE|WORD|TECHNIQUE|STATE|SEEN (?=QUALITY) look => $look
          - FEATURE|PLACE OF look => $look
    examples:
      match:
        - "a mass [with irregular margins] => irregular"
        - "a mass [without enhancement] => not(enhancement)"
      no_match: ["an irregular mass"]

  - id: tail.sizes
    role: phrase
    why: A size may be stated outright, as a list, or as a bound.
    terms:
      trait:
        words:
          - (?<!EARLIER) VERB|OF? ONLY? SIZE|sizes => $SIZE
          - VERB IN|PREP SIZE|sizes => $SIZE
          - VERB SIZE WORD|VIEW (?=EDGE) => $SIZE
          - IN FEATURE OF? SIZE => $SIZE
          - REACHES SIZE => reaching($SIZE)
          - INTO SIZE (?!FROM|NEAR|INTO|IN|PREP) => $SIZE
          - (?<=COMMA) MAXIMUM FEATURE? OF? SIZE => utmost($SIZE)
          - WITH|CONTAIN A? (?!MAXIMUM|MEAN) MODIFIER? MODIFIER2? FEATURE OF|VERB? SIZE|sizes => $SIZE
          - WITH|CONTAIN A? MAXIMUM MODIFIER? FEATURE OF|VERB? SIZE => utmost($SIZE)
          - WITH|CONTAIN A? SIZE|sizes MODIFIER? FEATURE => $SIZE
          - IN A? STATE|QUALITY FEATURE => $STATE
          - (?<=SIZE) IN THE? MODIFIER? MODIFIER2? FEATURE|VIEW => nothing
          - (?<=SIZE) ACROSS|EACH|FEATURE => nothing
          - EXCEEDS SIZE => over($SIZE)
          - EARLIER BE|VERB? SIZE|COUNT|VALUE => earlier($SIZE)
          - VERSUS|VERB|OF|BE? SIZE then => earlier($SIZE)
          - VERSUS SIZE => earlier($SIZE)
          - WITH A FEATURE OF SIZE then (?=EDGE) => earlier($SIZE)
          - VERB|BE? SIZE COMMA|AND|BUT? LATER VERB|BE2? SIZE2 => and(earlier($SIZE), $SIZE2)
          - SEEN|VERB? AS SIZE => $SIZE
          - RANGING IN? FROM? SIZE => $SIZE
          - (?<=COMMA) FROM SIZE (?=EDGE|COMMA|AND) => $SIZE
      item:
        words:
          - SIZE IN|ON place => with(ones, item, in($place), $SIZE)
          - SIZE PLACE IN place => with(ones, item, in($place), $SIZE)
          - SIZE IN place ON place2 => with(ones, item, in(within($place, $place2)), $SIZE)
      items:
        words:
          - item COMMA|AND AND2? item|items2 => list($item, $item2)
      ranked:
        words:
          - THE RANK BE? (?=SIZE|VERB) tail => with(ones, $THE, $RANK, $tail)
          - THE LARGER BE? (?=SIZE|VERB) tail => with(ones, $THE, largest, $tail)
          - THE SMALLER BE? (?=SIZE|VERB) tail => with(ones, $THE, smallest, $tail)
      sizes:
        words:
          - SIZE COMMA? AND|COMMA SIZE|sizes2 => list($SIZE, $SIZE2)
    examples:
      match:
        - "two nodules [measuring 4 mm and 12 mm] => list(4 mm, 12 mm)"
        - "no mass [exceeds 4 cm] => over(4 cm)"
      no_match: ["a 4 mm nodule"]

  - id: tail.change
    role: phrase
    why: Of a size or a number that has changed, the latest holds.
    terms:
      when:
        words:
          - (?<=SIZE|COUNT) IN|ON|PREP|BEFORE other|view|COUNT => nothing
      then:
        words:
          - IN|ON THE|A? EARLIER MODIFIER? VIEW|NOUN => nothing
      change:
        words:
          - GREW => value(change, grown)
          - SHRANK => value(change, shrunk)
          - MOVED (?=FROM) => nothing
          - change QUALITY (?=EDGE|COMMA|AND|PREP|FROM|VERSUS|TO) => $change
          - NO_CHANGE (?!IN|OF) => value(change, stable)
          - (?<=HAVE|BE) QUALITY change => $change
          - (?<=QUALITY) LARGER (?=VERSUS|THAN) => value(change, grown)
          - (?<=QUALITY) SMALLER (?=VERSUS|THAN) => value(change, shrunk)
          - (?<=SEEN|BOTH) ADVERB|STATE|QUALITY? LARGER (?=VERSUS|THAN) => value(change, grown)
          - (?<=SEEN|BOTH) ADVERB|STATE|QUALITY? SMALLER (?=VERSUS|THAN) => value(change, shrunk)
          - (?<=BE|COMMA) LARGER (?!LESION|LESIONS|PLACE|QUALITY) => value(change, grown)
          - (?<=BE|COMMA) SMALLER (?!LESION|LESIONS|PLACE|QUALITY) => value(change, shrunk)
      trait:
        words:
          - change (?!NOUN|QUALITY|PLACE|LESION|LESIONS|FROM|IN_NUMBER|THAN) => $change
          - SHOW|WITH NO_CHANGE => value(change, stable)
          - SHOW|SHOWING|WITH QUALITY? STATE (?=EDGE|COMMA|AND|PREP) => $STATE
          - change THAN? FROM|IN|ON|PREP? THE? (?=EARLIER) other|view => $change
          - change IN_NUMBER? FROM SPAN => changed($change, $SPAN)
          - change IN_NUMBER? COMMA FROM SIZE|COUNT2 when? TO SIZE|COUNT => changed($change, $SIZE)
          - change IN_NUMBER? FROM SIZE|COUNT2 when? TO SIZE|COUNT => changed($change, $SIZE)
          - change IN_NUMBER? TO SIZE|COUNT => changed($change, $SIZE)
          - change FROM SIZE|COUNT (?!TO) => and(earlier($SIZE), $change)
          - change BY SIZE|SHARE => $change
          - change IN_SIZE|IN_NUMBER AND FEATURE|NUMBER => $change
          - change VERSUS (?=THE|EARLIER) other|view => $change
          - WITH STATE|change FEATURE|NUMBER AND? FEATURE|NUMBER2? => $STATE
          - change IN_NUMBER (?!FROM|TO|THAN) => $change
          - change THAN ON|IN other|view => $change
          - (?=LARGER|SMALLER) change PREP other|view => $change
    examples:
      match:
        - "the mass [grew from 2 to 4 cm] => changed(value(change, grown), 2 to 4 cm)"
        - "the mass has [shrunk] => value(change, shrunk)"
      no_match: ["a mass with increased uptake"]

  - id: tail.presence
    role: phrase
    why: A predicate may say no more than that the lesions are there, or are not.
    terms:
      trait:
        words:
          - SEEN (?!TO) => seen
          - (?<=BE) INCLUDING (?=IN|ON) => seen
          - (?<=LESION|LESIONS) LEFT (?=EDGE|IN|ON) => seen
          - (?<=BE) LEFT (?=EDGE|IN|ON) => seen
          - SEEN TO BE (?!FINITE) chain => $chain
          - (?=PAST) SHOW (?!A|THE|COUNT|NO|LESION|LESIONS|MODIFIER|PLACE) => seen
          - ABSENT (?!NOUN) => absent
          - ENDED => gone
          - REMOVED => and(removed, event)
          - DOUBTED (?!TO) => doubted
          - UNSEEN => unseen
          - FREE => has(with($FREE, absent))
          - NOT BE? (?!ALL|EACH|BOTH|COUNT|A|THE) chain => not($chain)
          - ALL|BOTH|EACH (?=IN|ON|WITH|QUALITY|TECHNIQUE|VALUE|STATE|SIZE|VERB|SEEN|PLACE|OCCUPIES|SHOWING|CONTAIN|NEAR) => floated($ALL)
          - (?<=LESION|LESIONS) EACH (?!MODIFIER|PLACE|LESION|WITH) => distributed
    examples:
      match:
        - "the cysts have [resolved] => gone"
        - "a mass is [not seen] => not(seen)"
      no_match: ["a mass"]

  - id: tail.means
    role: phrase
    why: An image or a test that lesions are seen on says nothing of the lesions.
    terms:
      trait:
        words:
          - IN|ON|BY|WITH|OF|PREP view => seen_on($view)
          - IN|ON|BY|WITH|OF|PREP view OF place|places => seen_on(with($view, of($place)))
          - IN|OF|FROM someone (?!WITH|CONTAIN|HISTORY|WHICH|FIRM) => nothing
    examples:
      match:
        - "a mass [on chest CT] => seen_on(with(view(ct), of(chest)))"
      no_match: ["CT shows a mass"]

  - id: tail.asides
    role: phrase
    why: A phrase about something else turns the words after it away from the lesions.
    terms:
      stray:
        cost: 1
        words:
          - IN|ON|BY|AS other => by_means
          - IN COUNT (?!MODIFIER|PLACE|LESION|LESIONS|OF|SLASH) => by_means
          - PREP|WITH|OF|NEAR|PLUS|MADE_OF|INCLUDING|EXCEPT|WITHOUT|HISTORY|THAN|RATHER_THAN|END_OF|ABSENT other|view => aside
          - PREP|WITH|BY|AS|PLUS|WITHOUT|ON|IN|OF (?!THOSE) A|THE|NO? place|places|look|someone|COUNT|SIZE|IT|THEY|VIEW|STATE (?!MODIFIER|PLACE|LESION|LESIONS|OTHER) => aside
          - FIRM|HEDGED|LOOKALIKE|MAYBE other|look|place => aside
          - PREP|AS|BY|IN (?=PARTICIPLE|PAST|IN|ON|PREP) => aside
          - VERB|ABUTS|INTO|SHOW|SHOWING|CONTAIN other|view|place|places|IT|THEY => event
          - (?<!BE) SEEN (?!LABEL) other|view => event
          - OCCUPIES other|view|IT|THEY => and(seen, aside)
          - (?=PAST|PARTICIPLE|FINITE) WORD other|view|place|places? => event
          - VERB|ABUTS|INTO|OCCUPIES => event
          - GREW|SHRANK other => event
          - (?<=BE|NOT) other => event
          - (?<=BE) VIEW|NEAR => event
          - SEEN|DOUBTED TO HAVE|BE? => event
          - MORE|FEWER QUALITY|WORD|SEEN THAN? other|place? => event
      afterthought:
        cost: 2
        words:
          - (?<!A|THE|MODIFIER|COUNT) (?=A|THE|LABEL|SHARE|VIEW) other|view (?<!LARGER|SMALLER) => aside
          - (?<=PAST|WORD) (?=A|THE|LABEL|SHARE|VIEW) other|view => aside
          - (?<!A|THE) IN|ON|NEAR|PREP|OF|WITH (?=EDGE|COMMA|AND|IN|PREP) => aside
    examples:
      match:
        - "a mass [with edema] => aside"
        - "two cysts were [marsupialized] => event"
      no_match: ["a mass with calcification"]

  - id: tail.lesions
    role: phrase
    why: A tail may bring in further lesions, which then take what follows.
    terms:
      closing:
        words:
          - WITH|MADE_OF np|elided => has($np)
          - (?<=BE) PLUS np|elided|list => listed($np)
          - (?<=BE) MADE_OF np|list => has($np)
          - CONTAIN np|elided|list|pro => has($np)
          - SHOW|SHOWING COLON? np|elided|list|pro => shows($np)
          - SHOW|SHOWING np ENDED => shows(with($np, gone))
          - WITHOUT np => not(has($np))
          - ENDED QUALITY? np => told(with($np, gone))
          - WITHOUT BOTH list => not(has($list))
          - RATHER_THAN np|pro => not(has($np))
          - IN|ON|OCCUPIES np => inside($np)
          - IN|ON place|other OF np => inside($np)
          - NEAR|ABUTS|INTO PREP? np => beside($np)
          - NEAR|ABUTS|INTO PREP? (?=IT|THEY|THE) pro => beside($pro)
          - OF np => of_lesion($np)
          - VERSUS|PLUS (?=COUNT|ONLY|ANOTHER) elided => listed($elided)
          - INCLUDING (?=COUNT) elided => among($elided)
          - (?<=COMMA) MADE_OF (?=COUNT|LESIONS) list => among($list)
          - (?<=COMMA) ranked (?=COMMA|EDGE) => among($ranked)
          - VERB|OF? items => among($items)
          - WITH A? MODIFIER? MODIFIER2? FEATURE FEATURE2? OF items => among($items)
          - HISTORY other WITH np => has(with($np, history))
          - HISTORY np => has(with($np, history))
          - HEDGED? PREP|BY|THAN|CONFINED np => about($np)
          - PREP other (?!COLON|SHOW) predicate => case(says(thing, $predicate))
          - PREP someone|IT|view (?!COLON) predicate => case(says(thing, $predicate))
          - (?<=LESIONS) WHICH predicate => $predicate
          - WHICH predicate => which($predicate)
          - IN|OF|FROM someone (?=WITH|CONTAIN|HISTORY|WHICH|FIRM) closing => case(with($someone, $closing))
    examples:
      match:
        - "a cyst [with a mural nodule] => has(with(with(nodule, mural), a))"
        - "CT [showing two cysts] => shows(with(cysts, two))"
      no_match: ["a cyst and a nodule"]

  - id: tail.objects
    role: phrase
    why: Lesions may be the object of a verb that the grammar lacks, or stand in a phrase about something else.
    terms:
      closing:
        cost: 1
        words:
          - (?=PAST|PARTICIPLE|FINITE) WORD|VERB|SEEN|REMOVED np => told($np)
          - (?<!BE) (?=PAST|PARTICIPLE|FINITE) WORD|VERB|SEEN|REMOVED list => told($list)
          - SHOW|SHOWING|CONTAIN COLON? thing => shows($thing)
          - WITH|PREP|IN|OF (?=A|THE|MODIFIER|PLACE|NO) thing (?<=LESION|LESIONS|ASPECT) => case($thing)
          - (?<=VIEW) INCLUDING np|list => shows($np)
    examples:
      match:
        - "surgeons [resected two nodules] => told(with(nodules, two))"
      no_match: ["CT shows two nodules"]

  - id: tail.readings
    role: phrase
    why: After these words a lesion noun says what counted lesions are, may be, or look like.
    terms:
      closing:
        words:
          - MOST? FIRM|AS np => is($np)
          - MOST? HEDGED HEDGED|FIRM2? np => may_be($np)
          - MOST? MAYBE HEDGED|FIRM2? np => may_be(with($np, doubted))
          - LOOKALIKE np => like($np)
          - HEDGED other|place OR np => may_be(with($np, doubted))
          - (?<=COMMA) EITHER other OR np => may_be($np)
          - (?<=COMMA) EITHER np OR other => may_be($np)
          - DIFFERENTIAL COLON? list => may_be(with($list, doubted))
    examples:
      match:
        - "two nodules [consistent with metastases] => is(metastases)"
      no_match: ["two nodules and metastases"]
