version: 1
rules:
  - id: contrast.irregular_verbs
    role: irregular
    why: These verbs have a plural of their own. Each term is the singular, and its word the plural.
    terms:
      is: {words: [are]}
      was: {words: [were]}
      has: {words: [have]}
      does: {words: [do]}
    examples:
      match: ["two cysts [were] seen => was"]
      no_match: ["two cysts can be seen"]

  - id: contrast.regular_verbs
    role: regular
    why: A lesion is often the subject of these verbs, which take -s in the singular.
    words: [abut, adjoin, affect, appear, arise, block, border, bulge, cause, communicate, compress, contain, correspond,
      cover, cross, deform, demonstrate, destroy, displace, display, distort, efface, elevate, encase, encircle, enhance,
      erode, exert, exhibit, exist, expand, extend, fill, impinge, indent, infiltrate, invade, involve, lie, look,
      measure, narrow, obstruct, occlude, occupy, originate, overlie, persist, press, produce, project, protrude, push,
      reach, remain, replace, seem, show, sit, spare, stand, surround, touch]
    examples:
      match: ["two cysts [abut] the capsule"]
      no_match: ["two cysts abutting the capsule"]

  - id: contrast.back_references
    role: reference
    why: These words point back at the lesions in a way that depends on whether there is one or more.
    words: [it, its, itself, they, them, their, themselves, this, these, those, each, both, all, either, together,
      whose, multiple, bilateral, bilaterally, scattered, throughout, adjacent to each other, coalescing, confluent,
      varying, variable, various, different, separate, diffuse, diffusely, lobes, lungs, kidneys, ovaries, breasts]
    examples:
      match: ["a cyst with a nodule in [its] wall"]
      no_match: ["a cyst in the liver"]

  - id: contrast.fixed_numbers
    role: fixed
    why: These words spread a count over places or set it against another, so it cannot change alone.
    words: [respectively, "in|on each|either", per, apiece, the other, another, former, latter, than]
    examples:
      match: ["two nodules [in each] lung"]
      no_match: ["two nodules, each 5 mm across"]

  - id: contrast.out_of_figure
    role: adjunct
    why: No image shows a patient's age, sex or history, or how long ago a treatment was.
    words: [in a 54-year-old woman, in a 7-year-old boy, in a patient with a history of smoking,
      six months after surgery, two weeks after chemotherapy]
    examples:
      match: ["two cysts [in a 54-year-old woman]"]
      no_match: ["two cysts in the liver"]

  - id: contrast.traits
    role: trait
    why: No lesion's name says whether it is so, which lets these words divide any group.
    words: [lobulated, heterogeneous, ill-defined]
    examples:
      match: ["two of the cysts are [lobulated]"]
      no_match: ["two of the stones are calcified"]

  - id: contrast.companions
    role: companion
    why: These lesions occur in most organs, so they can stand beside a sentence's own.
    words: [cyst, abscess, hematoma]
    examples:
      match: ["there is also one [cyst]"]
      no_match: ["there is also one polyp"]
