# Words that constructions name. A `word` rule gives a further symbol, and a `name` rule a symbol with a meaning.
version: 1
rules:
  - id: keyword.endings
    role: ending
    why: An ending tells a verb's form, and what a word that the grammar lacks may be.
    terms:
      PARTICIPLE: {words: [ing, ble, sent, dent, rent, into, sion, tion, ment]}
      PAST: {words: [ed, een, own, ound, ken, ven, done, made]}
      FINITE: {words: [s]}
      NOUN: {words: [ss, us, is, eed]}
      ADVERB: {words: [ally, ably, ibly, ously, tly, ely, dly, gly, arly, rily, ply, wly]}
    examples:
      match: ["it was marsupializ[ed] => PAST"]
      no_match: ["a cyst"]

  - id: keyword.links
    role: word
    why: These small words do more than their class says.
    terms:
      BUT: {words: [but]}
      DIFFERENTIAL: {words: ["differential|differentials diagnosis|diagnoses|dx? :|of? include|includes|included",
        "differential consideration|considerations include|includes|included", "differential diagnosis :",
        "differential consideration was|is given to", a differential diagnosis of]}
      HAVE: {words: [has, have, had]}
      FROM: {words: [from]}
      TO: {words: [to]}
      THROUGH: {words: [through]}
      DISEASE: {words: [disease, involvement, diagnosis]}
      AT_LEVEL: {words: [at the level of]}
      PER: {words: [per]}
      LIKELY: {words: [probable, likely, presumed, probably, presumably]}
      ACROSS: {words: [across, wide, long]}
      AMONG: {words: [among, amongst]}
      OUT_OF: {words: [out of], alone: true}
      THOSE: {words: [those, these, this]}
      ONES: {words: [ones], alone: true}
      POSSESSIVE: {words: ["the? patient s"], alone: true}
      LEFT: {words: [left]}
      EITHER: {words: [either], skippable: true}
      ENHANCES: {words: [enhance, enhances, "enhance|enhances peripherally", "take|takes up fdg|tracer|contrast",
        "contain|contains macroscopic? fat|gas|air"]}
      IS_WHERE: {words: ["is|are where"], alone: true}
      ONLY_SITE: {words: ["is|are the only|sole|exclusive site|location|seat of"], alone: true}
      THERE_IS: {words: [there s, "i|you can|could|would? see|count|find|note", "i|you can make out",
        "it is possible to see|identify|observe|detect|note|notice|appreciate|visualize"], alone: true}
      VERSUS: {words: [versus, vs, "as? compared with|to", against, as opposed to, in contrast to]}
      MOSTLY: {words: [mostly, predominantly, predominately, mainly, largely, chiefly, for the most part]}
      REACHES: {words: [reach, reaches, reaching, attain, attains]}
      RANGING: {words: [ranging, ranges, range, varying, varies, vary]}
    examples:
      match: ["two [out of] three => OUT_OF"]
      no_match: ["two of three"]

  - id: keyword.denials
    role: word
    why: A denial may be a preposition, a conjunction or a pronoun, or take a whole clause.
    terms:
      WITHOUT: {words: [without, with out, "w / o", "free of|from", clear of, devoid of, negative for,
        lacking in, unremarkable for], alone: true}
      LACKS: {words: [lack, lacks], alone: true}
      RATHER_THAN: {words: [rather than, instead of], alone: true}
      NEITHER: {words: [neither]}
      NOR: {words: [nor], alone: true}
      NOTHING: {words: [nothing], alone: true}
      NEGATIVE: {words: [negative]}
      FALSE_THAT: {words: ["it is|s not true|correct|so|accurate that", "it isn t true|correct that",
        it is not the case that, "it is|s false|untrue|incorrect|wrong|inaccurate that",
        "it is|s false|untrue|incorrect|wrong|inaccurate to say|state|claim that?",
        "it would be false|incorrect|wrong to say|state|claim that?"]}
      CLAIM_THAT: {words: ["the statement|claim|assertion|idea that", "to say|claim that"], alone: true}
      IS_FALSE: {words: ["is false|untrue|incorrect|wrong", "would be false|untrue|incorrect|wrong",
        "is not true|correct", does not hold], alone: true}
      TRUE_THAT: {words: ["it is true|correct|clear|evident that", it is the case that, it turns out that,
        "i d|would say that?", "i can tell that?"]}
    examples:
      match: ["[it is false that] there is a cyst => FALSE_THAT"]
      no_match: ["a false aneurysm"]

  - id: keyword.sets
    role: word
    why: These take lesions out of a count, put counts together, or say that there are no others.
    terms:
      EXCEPT: {words: [excluding, exclusive of, without counting, not counting, not including, discounting, ignoring, disregarding, omitting, barring,
        "leaving|setting|putting aside|out", with the exception of, bar, save, besides, "excepting|minus|subtracting",
        "if we|you|1 exclude|ignore|discount|omit", "if we|you|1 leave|set out|aside"], alone: true}
      SET_ASIDE: {words: [excluded, aside, "set|put|left aside|out", discounted, ignored, excepted, apart]}
      SETTING: {words: [setting, leaving, putting]}
      COUNTING: {words: [counting, "adding up?", "summed|added|pooled|totaled over|across", "summing|adding|pooling up? over|across?"], alone: true}
      EXCEPTION: {words: [exception, exceptions]}
      OUTSIDE: {words: ["outside of?", beyond, elsewhere than in, away from], alone: true}
      CONFINED: {words: ["confined|limited|restricted to"], alone: true}
      THROUGHOUT: {words: [", without exception ,", without exception, invariably], alone: true, skippable: true}
      ONLY: {words: [exclusively], alone: true}
      TOTAL: {words: ["of the total|whole", together, "between them", collectively, jointly, in aggregate, "all|taken in all", cumulatively, all together, in combination,
        "counting|adding them|everything up|together?"], alone: true, skippable: true}
      RESPECTIVELY: {words: [", respectively", respectively], alone: true, skippable: true}
    examples:
      match: ["[not counting] the liver => EXCEPT"]
      no_match: ["in the liver"]

  - id: keyword.numbers
    role: word
    why: These speak of a number, or ask for one.
    terms:
      NUMBER: {words: [number, numbers, count, numbered, numbering, tally]}
      NUMBERED: {words: ["number|numbers #"]}
      IN_NUMBER: {words: [in number], skippable: true}
      TIMES_X: {words: ["x|× 1|2|3|4|5|6|7|8|9"]}
      LIKEWISE: {words: ["as|so do|does|did", "that|this number|many", "an equal|identical number", the same number], alone: true}
      "YES": {words: ["yes"], alone: true}
      GIVES: {words: [gives, yields, leaves, "gives|yields|leaves a count of"]}
      RATIO: {words: [ratio]}
      ANSWER: {words: [answer, reply, response]}
      PROPORTION: {words: [proportion, share, fraction, percentage]}
      MAKE_UP: {words: [form, forms, comprise]}
      HOW_MANY: {words: [how many]}
    examples:
      match: ["the cysts [number two] => NUMBERED"]
      no_match: ["two cysts"]

  - id: keyword.comparisons
    role: word
    why: These compare two counts, or two sizes.
    terms:
      MORE: {words: [more, "more numerous|frequent|common|plentiful|abundant", "a greater|higher|larger number of",
        "in greater|larger|higher number|numbers", commoner]}
      FEWER: {words: [fewer, less, "less numerous|frequent|common", "a smaller|lower|lesser number of",
        scarcer, rarer, "in smaller|lower number|numbers"], alone: true}
      THAN: {words: [than], alone: true}
      AS_MANY: {words: ["just? as many|numerous|common|frequent|plentiful"]}
      EQUALLY_MANY: {words: ["the same number of", "an? equal|identical number|numbers of", equally many,
        equally numerous]}
      EVENLY: {words: ["equally|evenly divided|distributed|split|shared|spread",
        "divided|distributed|split|shared|spread equally|evenly"]}
      MATCHES: {words: [match, matches], alone: true}
      AT_LEAST: {words: [at least], alone: true}
      AT_MOST: {words: ["at the? most"], alone: true}
      FACTOR: {words: [twice, double, thrice, triple, "# times"]}
      OUTNUMBERS: {words: [outnumber, outnumbers, outnumbered, outnumbering, predominate over], alone: true}
      OUTNUMBERED_BY: {words: [outnumbered by]}
      EXCEEDS: {words: [exceed, exceeds, exceeded, exceeding, surpass, surpasses, tops, outsize, outsizes,
        dwarfs], alone: true}
      LARGER: {words: [larger, bigger, greater, higher, wider]}
      SMALLER: {words: [smaller]}
      MAXIMUM: {words: [maximum, maximal, max]}
      MEAN: {words: [mean, average, median, averaging]}
      LOWER: {words: ["is|are|was lower"]}
      EQUAL: {words: [the same, equal, identical, equals]}
      IN_SIZE: {words: ["in size|diameter"], skippable: true}
    examples:
      match: ["cysts [outnumber] nodules => OUTNUMBERS"]
      no_match: ["two cysts"]

  - id: keyword.times
    role: word
    why: These say which of two counts or sizes is the later one, or that one has changed.
    terms:
      EARLIER: {words: [previously, formerly, "at? baseline", initial, initially, originally, previous, prior,
        earlier, preceding, "at presentation|diagnosis|admission|onset", "last year|month|week|time", used to be,
        "#|a year|years|month|months|week|weeks|day|days ago|earlier|previously"], skippable: true}
      LATER: {words: [afterward, afterwards, now, currently, current, "at? follow up", followup, today, at present, most recent, latest,
        "#|a year|years|month|months|week|weeks|day|days later", "the present visit|study|scan|exam|examination"],
        skippable: true}
      MOVED: {words: [went, going, goes, changed]}
      BEFORE: {words: [before]}
      NO_CHANGE: {words: ["no significant|appreciable|substantial? interval? change|changes|difference|differences",
        "not significantly|appreciably|substantially? changed",
        "do|does|did not significantly? differ|change significantly?",
        "do|does|did not show a|any? significant|appreciable? size? change|changes|difference|differences",
        "without significant|appreciable? interval? change",
        "no significant? dimensional|size|numerical difference|differences|change|changes",
        "no significant? dimensional|size and|or structural|numerical difference|differences|change|changes"]}
      GROWTH_OF: {words: ["interval? growth|enlargement|progression of", "interval? increase in size of",
        "interval? increase in the size of", "increased size of", "an? increase in the? number|size and size|number of"]}
      SHRINKAGE_OF: {words: ["interval? shrinkage|regression of", "interval? decrease|reduction in size of",
        "interval? decrease|reduction in the size of", "decreased|reduced size of",
        "a? decrease|reduction in the? number|size and size|number of"]}
      GREW: {words: [grew, grown, increased, enlarged, risen, rose, doubled, progressed, "went|gone up", climbed, multiplied,
        expanded, up, "larger|bigger than before|previously|earlier"]}
      SHRANK: {words: [shrank, shrunk, decreased, reduced, regressed, diminished, fallen, fell, dropped, declined,
        "went|gone|come|came down", down, dwindled, "smaller than before|previously|earlier"]}
    examples:
      match: ["[previously] 7 mm => EARLIER"]
      no_match: ["7 mm"]

  - id: keyword.values
    role: name
    why: A size in words, newness and change are values, which narrow a count where the premise speaks of them.
    terms:
      value(bulk, small): {symbol: STATE, words: [small, tiny, diminutive, minuscule, little]}
      value(bulk, large): {symbol: STATE, words: [large, big, huge, giant, gigantic, massive, enormous, bulky]}
      value(novelty, new): {symbol: STATE, words: [new,
        "newly developed|appeared|detected|identified|apparent|seen|emerged|revealed|discovered",
        "not observed|seen|present|detected|visible in|on the? previous|prior examination|exam|study|scan|ct",
        "not observed|seen|present|detected|visible previously|before|earlier", "not previously seen|present|visible"]}
      value(novelty, known): {symbol: STATE, words: [known, persistent, preexisting, pre existing,
        "previously seen|noted|described|identified|known"]}
      value(change, stable): {symbol: STATE, words: [stable, unchanged, "as before|previously", "about|essentially the same",
        "similar to the? prior|previous examination|exam|study|scan|ct?",
        "size|sizes|dimensions did not change"]}
      value(change, grown): {symbol: STATE, words: [enlarging, growing, increasing,
        "an? increase was|is observed|detected|noted in the size", "an? increase in size", increased size,
        "interval growth|enlargement|increase", "with marked|slight|mild|interval? progression|growth since",
        "size|sizes|dimensions has|have|was|were increased"]}
      value(change, shrunk): {symbol: STATE, words: [shrinking, shrunken, regressing, decreasing,
        "a? decrease|reduction was|is observed|detected|noted in the size", "a? decrease|reduction in size",
        "decreased|reduced size", "interval shrinkage|regression|reduction|decrease",
        "with marked|slight|mild|interval? regression|shrinkage since",
        "size|sizes|dimensions has|have|was|were decreased|reduced"]}
      under(10): {symbol: STATE, words: [subcentimeter, subcentimetric, sub centimeter, infracentimetric, sub cm,
        "less|smaller than a centimeter", "under|below a centimeter"]}
      over(10): {symbol: STATE, words: ["more|larger|bigger|greater than a centimeter", "over|above a centimeter"]}
      under(5): {symbol: STATE, words: ["less|smaller than half a centimeter", "under|below half a centimeter"]}
    examples:
      match: ["two [new] nodules => value(novelty, new)"]
      no_match: ["two calcified nodules"]

  - id: keyword.ranks
    role: name
    why: These pick one or some from a group.
    terms:
      largest: {symbol: RANK, words: [largest, biggest, bulkiest, widest]}
      smallest: {symbol: RANK, words: [smallest, tiniest]}
      and(the, first): {symbol: FIRST, words: [the first]}
      and(the, former): {symbol: FIRST, words: [the former]}
      and(the, latter): {symbol: FIRST, words: [the latter]}
      and(the, other): {symbol: FIRST, words: ["the last|final|fourth|fifth|sixth"]}
      and(other, the): {symbol: REMAINING, words: [the remaining]}
      minority: {symbol: MOST, words: ["a|the minority"]}
      most: {symbol: MOST, words: ["a majority", "the vast|great majority", the bulk]}
    examples:
      match: ["the [largest] cyst => largest"]
      no_match: ["a large cyst"]
