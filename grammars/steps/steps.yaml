# The steps of the engine that a trace can cite. They are listed and tested like rules, and cannot be switched off.
# An example is a text to count, or `PREMISE / HYPOTHESIS`. With nothing before the slash, the check is blind.
version: 1
rules:
  - id: graph.first
    role: step
    why: The first lesions that a text names are counted.
    examples:
      match: ["Two cysts."]
      no_match: ["No cysts."]

  - id: graph.distinct
    role: step
    why: Lesions that differ in type or place, or are listed side by side, add up.
    examples:
      match: ["A cyst and a mass."]
      no_match: ["A cyst."]

  - id: graph.further
    role: step
    why: '"Another", "other" and a numeral that is added bring in further lesions.'
    examples:
      match: ["A cyst and another cyst."]
      no_match: ["A cyst."]

  - id: graph.same
    role: step
    why: A phrase that agrees with earlier lesions names them again.
    examples:
      match: ["A cyst. The cyst is simple."]
      no_match: ["A cyst and a mass."]

  - id: graph.pronoun
    role: step
    why: A pronoun stands for the latest lesions of its number.
    examples:
      match: ["A mass. It enhances. / There is a mass."]
      no_match: ["A mass."]

  - id: graph.summary
    role: step
    why: A plural after several groups names them together.
    examples:
      match: ["A cyst and a mass. Both lesions are round."]
      no_match: ["Two lesions."]

  - id: graph.one_of
    role: step
    why: A singular after a plural of its kind is one of them.
    examples:
      match: ["Multiple cysts. The cyst in the liver is simple."]
      no_match: ["A cyst."]

  - id: graph.enumeration
    role: step
    why: A listed or partitive phrase divides the group before it.
    examples:
      match: ["Two cysts, one in the liver."]
      no_match: ["Two cysts and a mass."]

  - id: graph.one_shown
    role: step
    why: Of "one of three lesions", the figure shows one.
    examples:
      match: ["One of three metastases."]
      no_match: ["Three metastases."]

  - id: graph.latest
    role: step
    why: Of a count that has changed, the latest holds.
    examples:
      match: ["Two of the four nodules have resolved."]
      no_match: ["Four nodules."]

  - id: graph.component
    role: step
    why: What lies inside a lesion describes it, and adds nothing to a total.
    examples:
      match: ["A cyst with a mural nodule."]
      no_match: ["A cyst and a nodule."]

  - id: graph.diffuse
    role: step
    why: A pattern that nobody counts is no lesion.
    examples:
      match: ["A mass and patchy opacities."]
      no_match: ["A round opacity."]

  - id: graph.interpretation
    role: step
    why: A diagnosis of counted lesions is no further lesion.
    examples:
      match: ["Two nodules, consistent with metastases."]
      no_match: ["Two nodules and a metastasis."]

  - id: graph.background
    role: step
    why: Lesions of the history, or that are not shown, are left out.
    examples:
      match: ["A patient with lung cancer."]
      no_match: ["A lung cancer."]

  - id: graph.glossary
    role: step
    why: A legend that spells out a letter names no further lesion.
    examples:
      match: ["A mass is seen. M: mass."]
      no_match: ["A mass is seen."]

  - id: graph.absent
    role: step
    why: A denial gives its scope the count 0.
    examples:
      match: ["No cyst."]
      no_match: ["A cyst."]

  - id: scope.other_noun
    role: step
    why: Where the premise uses the claim's noun, lesions with another noun are outside.
    examples:
      match: ["Two nodules and a mass. / There are two nodules."]
      no_match: ["Two nodules. / There are two nodules."]

  - id: scope.loose_ends
    role: step
    why: As a guess, a site or a quality that no lesion took goes to the lesions beside it.
    examples:
      match: ["The liver is enlarged. CT shows a mass. / There is one liver mass."]
      no_match: ["A liver mass. / There is one liver mass."]

  - id: claim.count
    role: step
    why: A noun phrase claims its count of its whole scope.
    examples:
      match: ["Two cysts. / There are two cysts."]
      no_match: ["Two cysts. / Most cysts are simple."]

  - id: claim.predicate
    role: step
    why: What is said of some lesions is claimed of at least that many.
    examples:
      match: ["A mass. / The mass is round."]
      no_match: ["A mass. / There is a mass."]

  - id: claim.each
    role: step
    why: A count for each place is a claim about each.
    examples:
      match: ["Two cysts. / There is one cyst in each kidney."]
      no_match: ["Two cysts. / There is one cyst in the kidney."]

  - id: claim.each_place
    role: step
    why: Lesions in several places are at least one in each.
    examples:
      match: ["Two cysts. / There are cysts in the liver and spleen."]
      no_match: ["Two cysts. / There are cysts in the liver."]

  - id: claim.rank
    role: step
    why: A third lesion presumes two others.
    examples:
      match: ["Two cysts. / There is a third cyst."]
      no_match: ["Two cysts. / There is a cyst."]

  - id: claim.in_all
    role: step
    why: A claim takes in the lesions that the rest of the hypothesis names.
    examples:
      match: ["Two cysts. / There is a cyst and one other lesion."]
      no_match: ["Two cysts. / There is a cyst."]

  - id: claim.complement
    role: step
    why: '"All but two" counts those of which the predicate is false.'
    examples:
      match: ["Three cysts. / All but two of the cysts are simple."]
      no_match: ["Three cysts. / Two of the cysts are simple."]

  - id: claim.all
    role: step
    why: A universal is true or false of the lesions that the premise shows.
    examples:
      match: ["Two cysts. / All the cysts are simple."]
      no_match: ["Two cysts. / One cyst is simple."]

  - id: claim.share
    role: step
    why: A share is true or false of the lesions that the premise shows.
    examples:
      match: ["Two cysts. / Most cysts are simple."]
      no_match: ["Two cysts. / One cyst is simple."]

  - id: claim.comparison
    role: step
    why: Two counts are compared over all the ways to settle the premise.
    examples:
      match: ["Two cysts and a mass. / There are more cysts than masses."]
      no_match: ["Two cysts. / There are two cysts."]

  - id: claim.rank_by_size
    role: step
    why: The largest lesion has a trait if one that has it is as large as all that lack it.
    examples:
      match: ["Two cysts. / The largest cyst is simple."]
      no_match: ["Two cysts. / The cyst is simple."]

  - id: compare.equal
    role: step
    why: The premise's count lies within the claim's, which is an entailment.
    examples:
      match: ["Two cysts. / There are two cysts."]
      no_match: ["Two cysts. / There is one cyst."]

  - id: compare.smaller
    role: step
    why: The claim ends below the premise's count, which is a contradiction.
    examples:
      match: ["Two cysts. / There is one cyst."]
      no_match: ["Two cysts. / There are two cysts."]

  - id: compare.larger
    role: step
    why: The claim starts above the premise's count, which only a complete premise refutes.
    examples:
      match: ["Two cysts. / There are three cysts."]
      no_match: ["Two cysts. / There are two cysts."]

  - id: compare.undeterminable
    role: step
    why: The two counts overlap, so the claim may be true or false.
    examples:
      match: ["Multiple cysts. / There are three cysts."]
      no_match: ["Two cysts. / There are two cysts."]

  - id: cue.year
    role: step
    why: A year is a date, which an image does not show.
    examples:
      match: ["/ CT in 2008 shows a cyst."]
      no_match: ["/ CT shows a cyst."]

  - id: cue.past_event
    role: step
    why: An unknown verb in the past passive tells what was done to the lesions.
    examples:
      match: ["/ Two cysts were marsupialized."]
      no_match: ["/ Two cysts were seen."]

  - id: blind.size
    role: step
    why: With no premise, a size is something that the image does not display.
    examples:
      match: ["/ CT shows a 2 cm cyst."]
      no_match: ["/ CT shows a cyst."]

  - id: blind.study_count
    role: step
    why: With no premise, a ratio of lesions is a study's count.
    examples:
      match: ["/ MRI shows high signal in 5 of 7 lesions."]
      no_match: ["/ CT shows 71 metastases."]

  - id: blind.report
    role: step
    why: With no premise, the past tense without an image reports on the case.
    examples:
      match: ["/ Five nodules were detected."]
      no_match: ["/ Five nodules are seen."]

  - id: spelling.slip
    role: step
    why: A long word that is one slip from a listed word is read as that word.
    examples:
      match: ["Two metastastic lesions."]
      no_match: ["Two metastatic lesions."]

  - id: figure.finding
    role: step
    why: Each finding of a figure is a group of lesions.
    examples:
      match: ["finding: cyst / There is a cyst."]
      no_match: ["A cyst. / There is a cyst."]
