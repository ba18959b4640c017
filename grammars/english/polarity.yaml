version: 1
rules:
  - id: negation.before
    role: negation
    why: These deny the noun phrases that follow them.
    terms:
      "no": {words: ["no", nothing, without, with out, "w / o", neither, nor, "free of|from", clear of, devoid of,
        negative for,
        "complete|total? absence of", lack of, lacks, lacking in, "rules|ruling out", excludes, no longer any, not a single, not any,
        not even 1, unremarkable for, rather than, instead of]}
    examples:
      match: ["[no] mass => no", "the liver is [free of] cysts => no"]
      no_match: ["a mass in the liver"]

  - id: negation.predicates
    role: negation
    why: These deny a verb, or the subject that they are said of.
    terms:
      not: {words: [not, never, no longer, cannot, can t, isn t, aren t, wasn t, weren t, doesn t, don t, didn t,
        couldn t, hasn t, haven t,
        "fail|fails|failed|failing to", unable to]}
      none: {words: [none, nil]}
      absent: {words: [absent, ruled out, excluded, lacking, invisible, undetectable, inapparent, missing]}
    examples:
      match: ["CT does [not] show a mass => not", "Nodules: [none] => none", "cysts are [absent] => absent"]
      no_match: ["a mass is seen"]

  - id: negation.gone
    role: negation
    why: A lesion that has resolved or was taken out is no longer there.
    terms:
      end of: {words: [
        "complete|total|full|spontaneous? resolution|disappearance|clearance|clearing|eradication|elimination of",
        "complete|total|full regression|remission|response|involution|healing of"]}
      ended: {words: [resolved, disappeared, vanished, gone, cleared, "completely|fully|totally regressed",
        regressed completely, "has|have completely|fully? healed", resolves, disappears, disappear]}
      removal of: {words: [
        "complete|total|successful|surgical? removal|resection|excision|extirpation|enucleation|extraction|evacuation of"]}
      removed: {words: [removed, resected, excised, extracted, evacuated, enucleated]}
    examples:
      match: ["[resolution of] the lesions => end of", "the cyst has [disappeared] => ended",
        "the mass was [resected] => removed"]
      no_match: ["a high-resolution CT"]

  - id: negation.pseudo
    role: filler
    why: These look like a negation, and deny no lesion.
    words: ["not only|just|merely", no doubt, "with or|and without", without and with,
      "without intravenous|iv|oral? contrast|gadolinium", whether or not, not otherwise specified, not necessarily,
      gram negative, "no significant|interval|appreciable? change|changes|increase|decrease in|of",
      "partial|incomplete|near|subtotal|marked|significant|gradual|progressive resolution|disappearance|removal|resection|excision|clearance of",
      "near|nearly|almost complete|total resolution|disappearance|removal|resection of",
      "almost|nearly|partially|partly|largely|virtually|mostly completely? resolved|disappeared|removed|resected",
      "before|for|during|requiring surgical|endoscopic? removal|resection|excision|extraction|enucleation|evacuation of",
      "prior to removal|resection|excision|extraction of"]
    examples:
      match: ["[not only] a mass", "[partial resolution of] the abscess"]
      no_match: ["no mass"]

  - id: negation.evidence
    role: filler
    why: A denial of evidence for a lesion denies the lesion.
    words: [
        "evidence|sign|signs|trace|traces|indication|suggestion|finding|findings|features|presence|existence|visualization|demonstration of",
      "features|findings|signs|evidence that|which|to indicate|indicates|suggest|suggests", evidence for,
      "radiographic|radiological|radiologic|sonographic|imaging|ct evidence|signs of",
      "recurrence|reappearance|development|formation of"]
    examples:
      match: ["no [evidence of] a mass"]
      no_match: ["no enhancement of the mass"]

  - id: doubt.before
    role: doubt
    why: A lesion that is only suspected may not be there.
    terms:
      before: {words: [possible, possibly, potential, questionable, equivocal, doubtful, suspected, "suspicion of|for",
        possibility of, question of, query, maybe, perhaps, "may|might|could be", rule out, to exclude, to rule out,
        "evaluate|evaluation|assess|look|looking|search|searching for", "to identify|detect", "for|in the differential diagnosis of",
        "in terms of the? differential diagnosis of",
        "cannot|not exclude", "cannot|not rule out", uncertain,
        "not possible|able to exclude", "not possible|able to rule out", "can|couldn t exclude", "can|couldn t rule out"]}
    examples:
      match: ["a [possible] nodule => before"]
      no_match: ["a definite nodule"]

  - id: doubt.after
    role: doubt
    why: The doubt may also be the predicate.
    terms:
      after: {words: ["cannot|not be entirely|completely|definitely|totally? excluded",
        "cannot|not be entirely|completely|definitely|totally? ruled out", "not entirely|completely? excluded",
        "cannot|not be confirmed", not ruled out, "can|couldn t be excluded", "can|couldn t be ruled out",
        "is|are|was|were suspected|possible|questioned|questionable", "may|might|could be present"]}
    examples:
      match: ["a mass [cannot be excluded] => after"]
      no_match: ["a mass is seen"]

  - id: reading.firm
    role: reading
    why: What follows names lesions that are counted already.
    terms:
      firm: {words: ["consistent|compatible with", "consistent|compatible in appearance with", in keeping with, represent, represents, representing, represented,
        "corresponding|corresponds|correspond|corresponded to", "diagnostic of|for",
        "characteristic|typical|indicative|pathognomonic|specific of|for", "diagnosed as|with", diagnosis of,
        "proven|proved|proving|found|confirmed|shown|revealed|known to be",
        "proven|proved|confirmed|identified|reported|classified|categorized|graded|characterized|interpreted as",
        "assessed|scored|rated|qualify|qualifies as",
        "turned|turning|turns out to be", "i . e .?", forms, forming, so called, called, known as, termed,
        "appears|appear|appearing|appeared|presenting|presents|presented|manifesting|manifests|seen|shown|visualized as",
        belonging to, in the form of, denoting, signifying, reflecting]}
    examples:
      match: ["two nodules, [consistent with] metastases => firm"]
      no_match: ["two nodules and metastases"]

  - id: reading.hedged
    role: reading
    why: What follows is a guess at what counted lesions are.
    terms:
      hedged: {words: ["suggestive of|for", suggesting, suggests, suggest, suggested,
        "suspicious|concerning|worrisome of|for", concern for, likely, most likely, probably, probable, presumably,
        presumed, "may|might|could|likely|probably|possibly represent|represents|representing|reflect|indicate",
        "thought|believed|felt|presumed|suspected|considered|assumed|likely to be|represent",
        "thought|believed|felt|presumed|considered to belong to", "may|might|could belong to", favor, favors, favoring,
        in favor of, "primary|main|leading|first|diagnostic? consideration|considerations is|are|include|includes of|for?",
        considered, "suspected as|of", "differential|differentials diagnosis|diagnoses|dx? :|of? include|includes|included?",
        "differential consideration|considerations include|includes|included",
        "differential consideration was|is given to", a differential diagnosis of, versus, vs, "giving|gives|with the|an appearance|impression of", "which indicates|indicated",
        "raising the? suspicion|possibility|concern of|for"]}
    examples:
      match: ["a mass [suggestive of] lymphoma => hedged"]
      no_match: ["a mass and a lymphoma"]

  - id: reading.lookalike
    role: reading
    why: What follows is what a lesion only looks like.
    terms:
      lookalike: {words: [mimicking, mimics, mimic, mimicked, simulating, simulates, resembling, resembles, resemble,
        resembled, masquerading as, reminiscent of, similar to, "mistaken|misdiagnosed|misinterpreted for|as",
        confused with, "distinguish|distinguishes|distinguished|differentiate|differentiates it|them? from",
        "looks|looking|look like", imitating, unlike]}
    examples:
      match: ["a cyst [mimicking] a tumor => lookalike"]
      no_match: ["a cyst beside a tumor"]

  - id: background.history
    role: background
    why: A lesion that the patient is said to have had is not thereby in the figure.
    terms:
      history: {words: [history of, "h / o", known case of, "a? case of", "suffering|suffered from",
        "treated|operated|followed|referred|admitted for", "in the setting|context of", status post, "s / p",
        "previous|prior|undergone ablation|resection|excision|embolization|removal|treatment of",
        "surgery|treatment|therapy|chemotherapy|radiotherapy|chemoradiotherapy|resection|transplantation|operation|mastectomy|nephrectomy|hepatectomy|lobectomy|gastrectomy for",
        "surgery|resection|transplantation|operation|mastectomy|nephrectomy|hepatectomy|lobectomy|gastrectomy because|due of|to",
        "risk of|for", "screening|staging|workup|surveillance for", "staging|restaging|surveillance of",
        "follow up of", "his|her diagnosis of", "a? preliminary|previous|prior|known diagnosis of"]}
      origin: {words: [metastatic from, "metastasizing|metastasized from"]}
    examples:
      match: ["a [history of] melanoma => history"]
      no_match: ["CT shows a melanoma"]

  - id: background.unseen
    role: background
    why: The text says that the figure does not show this.
    terms:
      unseen: {words: ["data|image|images|results? not shown|pictured|illustrated|displayed|imaged|included",
        "not seen|visible|depicted here", "not in this image|figure|slice|section|plane|view",
        "outside|beyond|out of? the|this field of view", "outside|beyond of? the|this imaged? plane|slice|section|frame", "out of the|this? plane",
        "on|in another|other slice|slices|section|sections"]}
    examples:
      match: ["a second cyst ([not shown]) => unseen"]
      no_match: ["a cyst is shown"]
