version: 1
rules:
  - id: mesh.conditions
    role: scope
    why: A condition, or a caveat about what the method can show, says nothing of this patient.
    terms:
      condition: {words: [if, unless, in the event of, should there be]}
      caveat: {words: ["may|might not be demonstrated|visible|seen|evident|apparent|detected|visualized",
        "may|might|can be radiographically? occult|missed"]}
    examples:
      match: ["[if] a fracture is suspected => condition", "fractures [may not be visible] => caveat"]
      no_match: ["a fracture is not visible"]

  - id: mesh.turns
    role: scope
    why: What a denied or doubted finding is said to explain, or to follow, is itself taken for granted.
    terms:
      turn: {words: ["cause|causes|source|etiology|explanation|reason of|for", "to explain", "to account for", despite,
        in spite of, after, following, since, "in the setting|context of", "compared|comparison to|with"]}
    examples:
      match: ["no [cause for] the effusion => turn"]
      no_match: ["no effusion"]

  - id: mesh.affirmed
    role: scope
    why: Only a finding that is there is graded or called stable, so such an item ends a list of denials.
    terms:
      affirmed: {words: [stable, unchanged, persistent, persisting, continued, improved, improving, mild, mildly,
        minimal,
        slight, moderate, marked, small, tiny, positive for, "complains|complained of", reports, admits, endorses]}
    examples:
      match: ["no pneumothorax, [stable] cardiomegaly => affirmed"]
      no_match: ["no pneumothorax, large effusion or edema"]

  - id: mesh.rivals
    role: scope
    why: Of two readings of one finding, either may be the wrong one.
    terms:
      rival: {words: [or, and / or, "/", versus, "vs .?", alternatively]}
    examples:
      match: ["atelectasis [versus] scarring => rival"]
      no_match: ["atelectasis and scarring"]

  - id: mesh.harmless_denials
    role: scope
    why: To deny a change, a clear view or an earlier sighting, or to await an end, implies that a finding is there.
    terms:
      harmless: {words: ["not as? well seen|demonstrated|visualized|appreciated|evaluated|characterized",
        "not significantly|appreciably|substantially? changed|increased|decreased|improved|worsened",
        "not yet|completely|fully|entirely? resolved|cleared",
        "not seen|present|visible|evident|identified on|in the? prior|previous|earlier",
        "to document|ensure|confirm|assess|verify complete? resolution of", "until|for complete? resolution of",
        "not previously seen|present|visible|identified",
        "no|without significant|appreciable? interval? change|improvement|worsening|increase|decrease in|of?"]}
    examples:
      match: ["the hernia is [not well seen] => harmless",
        "[no significant interval change in] the effusion => harmless"]
      no_match: ["the hernia is not seen"]

  - id: mesh.hedges
    role: scope
    why: Reports put a guess at a finding after these words.
    terms:
      hedge: {words: [question, differential, unlikely, favor, favored, favors, suspect, might,
        "may|could have|include"]}
    examples:
      match: ["[question] early pneumonia => hedge"]
      no_match: ["early pneumonia"]
