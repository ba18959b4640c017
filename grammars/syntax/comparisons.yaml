# Comparisons of counts and of sizes.
version: 1
rules:
  - id: comparison.degrees
    role: phrase
    why: One count may exceed another, fall short of it, or be a multiple of it.
    terms:
      degree:
        words:
          - ONLY? COUNT? MORE => more(1+, $COUNT)
          - ONLY? COUNT? FEWER => fewer(1+, $COUNT)
          - NO MORE => fewer(0+)
          - NO FEWER => more(0+)
          - FACTOR|SHARE? AS_MANY => times(more(0), $FACTOR)
          - AT_LEAST FACTOR? AS_MANY => times(more(0+), $FACTOR)
          - NO MORE THAN FACTOR|SHARE AS_MANY => times(fewer(0+), $FACTOR)
          - ONLY FACTOR|SHARE? AS_MANY => times(more(0), $FACTOR)
          - MORE THAN FACTOR|SHARE AS_MANY => times(more(1+), $FACTOR)
          - FEWER THAN FACTOR|SHARE AS_MANY => times(fewer(1+), $FACTOR)
          - FACTOR MORE => times(more(0), $FACTOR)
          - FACTOR|SHARE THE NUMBER OF => times(more(0), $FACTOR)
          - EQUALLY_MANY => more(0)
    examples:
      match:
        - "[twice as many] cysts as nodules => times(more(0), twice)"
      no_match: ["two cysts"]

  - id: comparison.counts
    role: phrase
    why: The second side of a comparison leaves out what it shares with the first.
    terms:
      versus:
        words:
          - THAN|AS np|elided BE|CONTAIN? => $np
          - THAN|AS THERE BE np|elided => $np
          - THAN|AS THERE? BE? IN|ON place|places => with(ones, in($place))
          - THAN|AS BE2? place|places BE|CONTAIN? => with(ones, in($place))
          - THAN|AS QUALITY|STATE => with(ones, $QUALITY)
          - THAN|AS IN|ON? VIEW BE? => with(ones, viewed)
          - OF place (?=EDGE) => with(ones, in($place))
      np:
        words:
          - degree np versus => with($np, compared($degree, $versus))
          - COUNT nominal MORE versus => with($nominal, compared(more($COUNT), $versus))
          - COUNT nominal FEWER versus => with($nominal, compared(fewer($COUNT), $versus))
          - degree PLACE|QUALITY|STATE THAN|AS np => sharing(with(ones, $PLACE, compared($degree, $np)))
          - EQUALLY_MANY np|list => with($np, evenly)
      clause:
        words:
          - degree np predicate versus => says(with($np, compared($degree, $versus)), $predicate)
          - np LOWER tail? versus => says($np, and($tail, compared(fewer(1+), $versus)))
      trait:
        words:
          - (?<=BE|SEEN) degree tail? versus => and($tail, compared($degree, $versus))
          - OUTNUMBERS np|elided (?!SPAN) => compared(more(1+), $np)
          - OUTNUMBERS np|elided BY COUNT => compared(more($COUNT), $np)
          - OUTNUMBERS np|elided BY? SPAN (?=EDGE) => compared(times(more(0), $SPAN), $np)
          - EXCEEDS np|elided IN_NUMBER => compared(more(1+), $np)
          - EXCEEDS np|elided IN_NUMBER BY COUNT => compared(more($COUNT), $np)
          - (?<=BE) LARGER IN_NUMBER? (?=IN|ON) tail versus => and($tail, compared(more(1+), $versus))
          - (?<=BE) LARGER IN_NUMBER versus => compared(more(1+), $versus)
          - (?<=BE) SMALLER IN_NUMBER? (?=IN|ON) tail versus => and($tail, compared(fewer(1+), $versus))
          - (?<=BE) OUTNUMBERED_BY np|elided => compared(fewer(1+), $np)
          - (?<=BE) ONLY? FACTOR|SHARE THE? NUMBER|WHICH|THOSE IN|ON place => compared(times(more(0), $FACTOR), with(ones, in($place)))
          - (?<=BE) ONLY? FACTOR|SHARE np IN_NUMBER => compared(times(more(0), $FACTOR), $np)
          - MATCHES IN_SIZE => alike_in_size
          - (?<=BE) EVENLY NEAR|IN|AMONG|BY place|places => and(in($place), evenly)
          - MATCHES|EQUAL np|elided IN_NUMBER => compared(more(0), $np)
          - (?<=BE) EQUAL|EQUALLY_MANY (?!IN_SIZE) IN_NUMBER? (?!FEATURE|AS|TO|IN_SIZE|COUNT) => evenly
    examples:
      match:
        - "[more cysts than nodules] => with(cysts, compared(more(1+), nodules))"
        - "cysts [outnumber nodules by two] => compared(more(two), nodules)"
      no_match: ["two more cysts"]

  - id: comparison.sizes
    role: phrase
    why: Lesions are compared by size, unless the subject is their number.
    terms:
      trait:
        words:
          - LARGER THAN np|elided|pro => larger($np)
          - SMALLER THAN np|elided|pro => smaller($np)
          - EXCEEDS COUNT (?=EDGE) => over($COUNT)
          - EXCEEDS np|elided|pro (?!IN_NUMBER) => larger($np)
          - ONLY? FACTOR|SHARE WHICH|THOSE OF np|elided => as_large($np, $FACTOR)
          - LARGER THAN WHICH OF np|elided => larger($np)
          - LARGER THAN WHICH|THOSE IN|ON place => larger(with(ones, in($place)))
          - SMALLER|FEWER THAN WHICH|THOSE IN|ON place => smaller(with(ones, in($place)))
          - SMALLER|FEWER THAN WHICH OF np|elided => smaller($np)
          - MATCHES np|elided|pro (?!IN_NUMBER) => as_large($np)
          - AT_LEAST FACTOR? AS STATE|ACROSS AS2 np|elided|pro => not(smaller($np, $FACTOR))
          - AT_LEAST FACTOR THE FEATURE OF np|elided|pro => not(smaller($np, $FACTOR))
          - NO LARGER THAN np|elided|pro => not(larger($np))
          - NO SMALLER THAN np|elided|pro => not(smaller($np))
          - CONTAIN|WITH A LARGER FEATURE THAN np|elided|pro => larger($np)
          - CONTAIN|WITH A SMALLER FEATURE THAN np|elided|pro => smaller($np)
          - CONTAIN|WITH EQUAL FEATURE AS np|elided|pro => as_large($np)
          - ONLY? FACTOR|SHARE? AS STATE|ACROSS AS2 np|elided|pro => as_large($np, $FACTOR)
          - FACTOR|SHARE THE FEATURE OF np|elided|pro => as_large($np, $FACTOR)
          - MORE THAN FACTOR THE FEATURE OF np|elided|pro => larger($np, $FACTOR)
          - MORE THAN FACTOR AS STATE AS2 np|elided|pro => larger($np, $FACTOR)
          - FEWER THAN FACTOR THE FEATURE OF np|elided|pro => smaller($np, $FACTOR)
          - OF? EQUAL FEATURE? AS|TO np|elided|pro => as_large($np)
          - OF? EQUAL FEATURE|IN_SIZE (?!AS|TO) => alike_in_size
          - (?<=BE) THE? RANK ONE? (?!LESION|LESIONS|MODIFIER|PLACE|OF) => and($RANK, ranked)
          - (?<=BE) THE LARGER ONE? (?=EDGE) => and(largest, ranked)
          - (?<=BE) THE SMALLER ONE? (?=EDGE) => and(smallest, ranked)
    examples:
      match:
        - "the cyst is [larger than the mass] => larger(with(mass, the))"
      no_match: ["a larger cyst"]
