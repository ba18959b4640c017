version: 1
rules:
  - id: section.findings
    role: section
    why: Under these headings a report says what the images show.
    terms:
      findings:
        words: ["imaging|radiologic|radiological|radiographic|key|main|other|additional|incidental? finding",
          observation, result, description, report, narrative, discussion, comment, interpretation, addendum]
    examples:
      match: ["[FINDINGS]: A cyst. => findings"]
      no_match: ["LIVER: A cyst."]

  - id: section.impression
    role: section
    why: These sections sum up the findings, so they name the same lesions again.
    terms:
      impression:
        words: ["final|overall|diagnostic|radiologic|radiological? impression|conclusion|opinion|assessment",
          "in? summary", in conclusion, summary of findings, "final|radiologic|radiological|postoperative? diagnosis"]
    examples:
      match: ["[IMPRESSION]: A cyst. => impression", "[Conclusions]: A cyst. => impression"]
      no_match: ["LIVER: A cyst."]

  - id: section.background
    role: section
    why: These sections tell why the images were taken and what should follow, and not what they show.
    terms:
      background:
        words: ["clinical|patient|relevant|brief|past|family|social? medical|surgical|oncologic? history",
          history of present illness, hx, hpi, pmh, fhx, shx, cc, "chief|presenting complaint", symptom, background,
          "clinical? indication", "indication|indications|reason|reasons for the? exam|examination|study|procedure|test|scan|referral|request",
          reason, clinical, "clinical information|info|data|details|question|context|concern|statement|diagnosis|impression|note",
          "preoperative|referring|admitting|provisional diagnosis", "differential diagnosis?",
          "comparison exam|examination|study|studies|film|films?", "prior|previous exam|examination|study|imaging",
          recommendation, "follow up recommendation", plan, advice, next steps, medication, meds, allergy]
    examples:
      match: ["[CLINICAL HISTORY]: Colon cancer. => background", "[Reason for exam]: mass => background"]
      no_match: ["LIVER: A cyst."]

  - id: section.technique
    role: section
    why: These sections name the examination, and so the part of the body that the images cover.
    terms:
      technique:
        words: ["exam|examination|study|procedure performed|done|title|type|name?", "type|title|name of exam|examination|study|procedure|test",
          "imaging|image|scan? technique|protocol", modality, contrast, radiation dose]
    examples:
      match: ["[EXAM]: CT of the chest => technique"]
      no_match: ["LIVER: A cyst."]
