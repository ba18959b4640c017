version: 1
rules:
  - id: negation.reports
    role: negation
    why: Clinical notes deny a symptom or a finding in these words.
    terms:
      "no": {words: [denies, denied, deny, denying, "ve|neg for", ruled out for]}
    examples:
      match: ["she [denies] chest pain => no"]
      no_match: ["she reports chest pain"]

  - id: doubt.reports
    role: doubt
    why: Reports leave a finding open in these words.
    terms:
      before: {words: ["difficult|hard|impossible|unable to completely|entirely|totally|definitely? exclude",
        "cannot|not completely|entirely|totally|definitely exclude", "r / o", "may|might|could also be"]}
      after: {words: ["is|are|remains also? a possibility|consideration", "is|are also possible",
        "is|are difficult|hard to exclude"]}
    examples:
      match: ["[difficult to completely exclude] a nodule => before", "a cyst [is also a possibility] => after"]
      no_match: ["a difficult biopsy"]
