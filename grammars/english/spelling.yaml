version: 1
rules:
  - id: spelling.british
    role: spelling
    why: British spellings fold to American ones, wherever the letters stand in a word.
    terms:
      hem: {words: [haem]}
      emi: {words: [aemi]}
      esoph: {words: [oesoph]}
      edem: {words: [oedem]}
      tumor: {words: [tumour]}
      color: {words: [colour]}
      neighbor: {words: [neighbour]}
      favor: {words: [favour]}
      center: {words: [centre]}
      meter: {words: [metre]}
      fiber: {words: [fibre]}
      goiter: {words: [goitre]}
      cel: {words: [coel]}
      ped: {words: [paed]}
      fec: {words: [faec]}
      cec: {words: [caec]}
      nev: {words: [naev]}
      ameb: {words: [amoeb]}
      fet: {words: [foet]}
      gray: {words: [grey]}
      harbor: {words: [harbour]}
      ized: {words: [ised]}
      izing: {words: [ising]}
      ization: {words: [isation]}
    examples:
      match: ["a [tumour] => tumor", "a [haem]atoma => hem"]
      no_match: ["a tumor"]

  - id: spelling.shortenings
    role: shortening
    why: The period after these ends no sentence.
    words: [fig, figs, approx, vs, "no", ca, cf, al, dr, seg, e, i, g, resp, st, ref, max, diam, lt, rt, pt]
    examples:
      match: ["[Fig]. 2"]
      no_match: ["a cyst."]

  - id: spelling.prefixes
    role: prefix
    why: A prefix places a lesion in, beside or outside a site or on one side, or denies a descriptor.
    terms:
      inside: {words: [intra, endo, inter, trans, mid, hemi]}
      near: {words: [peri, para, retro, sub, supra, infra, juxta, pre, epi, circum]}
      outside: {words: [extra]}
      not: {words: [non, un]}
      left: {words: [l]}
      right: {words: [r]}
    examples:
      match: ["[juxta]splenic => near", "[non]-calcified => not"]
      no_match: ["renal"]

  - id: language.function_words
    role: foreign
    why: These words are frequent in other languages and rare in English captions.
    words: [le, les, des, du, une, deux, trois, dans, avec, est, sont, montre, montrant, sur, el, los, las, una, dos,
      tres, con, muestra, del, en, "y", que, der, das, und, ein, eine, einen, zwei, drei, mit, zeigt, im, ist, sind,
      kein, keine, il, di, della, nel, mostra, sono, em, uma, duas, dois, com, nao, het, een, twee, van, toont, hay,
      aucune, sans, sin, de]
    examples:
      match: ["le scanner montre [deux] nodules"]
      no_match: ["CT shows two nodules"]
