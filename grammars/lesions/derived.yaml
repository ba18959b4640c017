version: 1
rules:
  - id: type.by_suffix
    role: suffix
    why: An unlisted word with one of these endings is a lesion of that kind.
    terms:
      tumor: {words: [oma]}
      no lesion: {words: [soma, stoma]}
      carcinoma: {words: [carcinoma]}
      sarcoma: {words: [sarcoma]}
      cancer: {words: [blastoma]}
      adenoma: {words: [adenoma]}
      lymphoma: {words: [lymphoma]}
      granuloma: {words: [granuloma]}
      hematoma: {words: [hematoma]}
      calculus: {words: [lith]}
      cyst: {words: [cyst]}
    examples:
      match: ["a myopericyt[oma] => tumor", "an angioleiomyo[sarcoma] => sarcoma"]
      no_match: ["a mass"]

  - id: cue.procedures
    role: suffix
    why: A word with one of these endings names an operation or a treatment.
    terms:
      procedure: {words: [ectomy, otomy, ostomy, plasty, therapy, pexy, centesis]}
    examples:
      match: ["a [segmentectomy] => procedure"]
      no_match: ["a segment"]

  - id: type.not_by_suffix
    role: finding
    why: These end like a tumor and are none.
    terms:
      other finding: {words: [neostoma, tracheostoma,
        lymphomatosis, blastocyst, sporocyst, otolith, diploma, oklahoma, sonoma, symptoma]}
    examples:
      match: ["[tracheostoma] => other finding"]
      no_match: ["a lipoma"]

  - id: thing.geometry
    role: thing
    why: A count of these is a count of marks or measurements.
    words: [point, line, axis, direction, loop, band, end, track, channel, chamber, set]
    examples:
      match: ["two [points]", "three [loops]"]
      no_match: ["two cysts"]

  - id: thing.charts
    role: thing
    why: A figure with one of these sums up a study, and shows none of the lesions that it speaks of.
    words: [plot, boxplot, scatterplot, "box|scatter|forest|waterfall plot", "bar|line graph|chart", histogram, heat map,
      heatmap, flowchart, "flow chart|diagram", nomogram, kaplan meier, "survival|roc|growth curve",
      "overall|free|specific survival", survival of, "hazard|odds ratio", confidence interval, error bar, "p <|=",
      "western|northern blot|blotting", immunoblot, "correlation between", "proportion|percentage|number of patients",
      "gene|mrna expression", "mean ±", fold change, probability of, prediction of, study design, randomized,
      "rt|real pcr"]
    examples:
      match: ["a [box plot] of tumor volume"]
      no_match: ["a CT scan"]
  - id: type.not_lesions
    role: finding
    why: These hold a lesion noun, and name gas, a vertebra's part, an artifact or what surgery left.
    terms:
      lateral mass: {words: ["lateral mass of the? atlas|axis|c1|c2", "c1|c2|atlas|left|right lateral mass",
        "lateral mass screw|fracture|fixation"]}
      body weight: {words: ["lean body|leg|muscle|tissue? mass", "fat body|free|pad? mass", "molecular|wet|dry|peak mass",
        skeletal muscle mass, "mass ( g|kg|mg )", "mass flow|concentration|fraction"]}
      phage plaque: {words: ["phage|viral|bacteriophage plaque"]}
      accessory spleen: {words: [accessory spleen]}
      focal point: {words: ["geometric|acoustic|transducer focus", out of focus]}
      flow void: {words: ["flow|signal void"]}
      gas pocket: {words: ["focus|foci|collection|collections|locule|locules|pocket|pockets of free? air|gas",
        "air|gas focus|collection|locule|pocket"]}
      surgical cavity: {words: ["surgical|resection|postoperative|operative|lumpectomy|pneumonectomy|access cavity"]}
    examples:
      match: ["[foci of air] => gas pocket", "the [resection cavity] => surgical cavity"]
      no_match: ["foci of calcification"]

  - id: descriptor.brightness
    role: descriptor
    why: Bright and dark say in plain words what each modality has a term for.
    terms:
      bright: {words: [bright]}
      dark: {words: [dark]}
    examples:
      match: ["a [bright] lesion => bright"]
      no_match: ["a hyperintense lesion"]

  - id: adjective.incidental
    role: adjective
    why: These tell how lesions came to notice or how they lie, and put none out of a claim's reach.
    words: [diffuse, diffusely, symmetrical, symmetric, isolated, new, known, palpable, painless, painful, adjacent,
      neighboring, generalized, regional, local, sporadic, original, initial, previous, preexisting, stable, unchanged,
      target, index, resolving, improving, reduced, increased, decreased, expanding, enlarging, shrunken,
      untreated, treated, great, unilateral, ectopic, aggressive, heavy, mixed, very, real, actual, countable,
      intratumoral, intralesional]
    examples:
      match: ["a [new] nodule", "an [isolated] cyst"]
      no_match: ["a calcified nodule"]

  - id: technique.levels
    role: technique
    why: A section that lies higher or lower places no lesion.
    words: [
        "more cranial|caudal|superior|inferior|anterior|posterior|cephalad section|slice|image|level|cut|plane|view",
      "caudal|higher|lower section|slice|cut"]
    examples:
      match: ["a [more cranial section]"]
      no_match: ["a cranial lesion"]

  - id: technique.stains
    role: technique
    why: A stain names the preparation, and its letters name no panel.
    words: ["h & e", h and e]
    examples:
      match: ["an [H&E] section"]
      no_match: ["panel H"]

  - id: type.diseased_nodes
    role: node
    why: A lymph node is a lesion when it is said to be diseased.
    terms:
      node: {words: ["lymph? node", lymphnode, lymph gland, ln]}
      disease: {words: [lymphadenopathy, adenopathy, lymphadenomegaly]}
      diseased: {words: [enlarged, swollen, pathologic, pathological, pathologically, abnormal, bulky, large, prominent, metastatic,
        malignant, suspicious, necrotic, hypermetabolic, avid, positive, involved, matted, conglomerate, enlargement]}
    examples:
      match: ["an [enlarged] left iliac lymph node => diseased", "a hilar [lymph node] => node"]
      no_match: ["a nodule"]
