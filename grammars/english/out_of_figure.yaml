version: 1
rules:
  - id: cue.person
    role: cue
    why: An image does not show who the patient is.
    terms:
      age: {words: ["# year|years|yr|yrs|month|months|week|weeks|day|days old",
        "# year|years|month|months|week|weeks|day|days of age", "# yo", "# y / o", "age|aged of? #", elderly, young,
        middle aged, child, children, infant, neonate, newborn, adolescent, teenager, adult, pediatric]}
      identity: {words: ["patient|case no|number? .? #"]}
      sex: {words: [man, men, woman, women, girl, boy, lady, gentleman, male, female]}
    examples:
      match: ["a [7-year-old] child => age", "in a [woman] => sex"]
      no_match: ["a 7 mm cyst"]

  - id: cue.history
    role: cue
    why: An image does not show the patient's story or complaints.
    terms:
      history: {words: ["discovered|found|detected|noticed when", history, known, "presented|presenting|presents with",
        complained, complaining, complaint, complaints, symptom, symptoms, symptomatic, asymptomatic, pain, painful,
        painless, tender, fever, cough, dyspnea, headache, headaches, hematuria, hemoptysis, seizure, seizures,
        jaundice, weight loss, smoker, smoking, admitted, admission, referred, died, death, survived, survival,
        palpable, palpated, palpation, clinically, pregnant, incidental, incidentally, by chance, check up, checkup,
        suffered, suffering, hereditary, inherited, missed, overlooked, etiology]}
    examples:
      match: ["a [history] of colitis => history"]
      no_match: ["a cyst in the liver"]

  - id: cue.time
    role: cue
    why: One image shows one moment, not a date or a course.
    terms:
      time: {words: ["# year|years|yr|yrs|month|months|week|weeks|day|days|decades", "a year|month|week|day",
        "year|years|month|months|week|weeks|day|days|hours later|earlier|ago|after|before|prior", "day|week|month #",
        follow up, followup, initial, initially, previous, previously, prior, earlier, later, subsequent, subsequently,
        since, eventually, in retrospect, over time, interval, new, newly, january, february, april, june, july,
        august, september, october, november, december, "at presentation|diagnosis", "last year|month|week"]}
      course: {words: [been growing, "first appeared|detected|seen|noted|found|identified|discovered",
        "appeared within|after|during|over|since", grew, grown, growth,
        shrank, shrunk, shrunken, shrinkage, regressed, regression, progressed, progression, recurred, recurrence,
        recurrent, relapsed, relapse, developed, stable, unchanged, doubled, responded, response, healed, improved,
        worsened, resolved, resolution of, disappeared, disappearance,
        "increase|increased|increasing|decrease|decreased|decreasing|reduction|reduced|change|changed in size|number|volume|diameter",
        "has|have|had enlarged|increased|decreased", metastasized, declined]}
    examples:
      match: ["[two years] after surgery => time", "the mass [grew] => course"]
      no_match: ["two cysts"]

  - id: cue.treatment
    role: cue
    why: An image does not show what was done about a lesion.
    terms:
      treatment: {words: [treated, treatment, treatments, therapy, chemotherapy, radiotherapy, chemoradiotherapy,
        chemoradiation, immunotherapy, brachytherapy, radiosurgery, radiation, irradiated, irradiation, surgery,
        surgical, surgically, operation, operated, operative, preoperative, postoperative, intraoperative,
        preoperatively, postoperatively, intraoperatively, pretreatment, posttreatment, "pre|post op", resected,
        resection, resections, removed, removal, excised, excision, extracted, extraction, enucleated, evacuated,
        ablated, ablation, embolized, embolization, chemoembolization, tace, rfa, anesthesia, sedation, drained,
        drainage, aspirated, clipped, coiled, stented, repaired, repair, managed, management, monitored, underwent,
        undergone, undergoing, received, required, requiring, scheduled, recommended, transplantation, lithotripsy,
        curettage, curetted, antibiotic, antibiotics, steroid, steroids, corticosteroids, medication, drug, cured,
        retrieved, snared, laparotomy, thoracotomy, craniotomy, hepatectomy, lobectomy, nephrectomy, mastectomy,
        gastrectomy, colectomy, polypectomy, cholecystectomy, thyroidectomy, hysterectomy, splenectomy, pancreatectomy,
        prostatectomy, lumpectomy]}
    examples:
      match: ["two lesions were [resected] => treatment"]
      no_match: ["two lesions enhance"]

  - id: cue.laboratory
    role: cue
    why: An image does not show what a pathologist or a laboratory found.
    terms:
      pathology: {words: [biopsy, biopsies, biopsied, pathology, pathologically, pathologist,
        "pathologic|pathological examination|diagnosis|analysis|report|result|results|findings|evaluation|confirmation",
        histology, histologic, histological, histologically, histopathology, histopathologic, histopathological,
        histopathologically, cytology, cytologic, cytological, cytologically, immunohistochemistry,
        immunohistochemical, autopsy, necropsy, frozen section, fine needle, fna, fnac, sampled, sampling, proved,
        proven, turned out, diagnosed, diagnosis, gleason, graded, staged]}
      laboratory: {words: [laboratory, serum, serology, "blood test|tests|count|work", culture, cultures, cultured,
        mutation, mutations, genetic, sequenced, sequencing, tested, testing, psa, afp, cea, "tumor marker|markers",
        western blot, pcr, expression, expressed]}
    examples:
      match: ["both were [biopsied] => pathology", "a raised [serum] level => laboratory"]
      no_match: ["both enhance"]

  - id: cue.cohort
    role: cue
    why: One figure does not show a study's subjects or statistics.
    terms:
      cohort: {words: [patients, subjects, participants, cases, controls, cohort, mouse, mice, rat, rats, rabbit,
        rabbits, animal, animals, xenograft, xenografts, enrolled, analyzed, analysed, on average, mean,
        "median size|diameter|age", prevalence, incidence, frequency, statistically, "p <|=", trial, per patient,
        "in our series|study"]}
    examples:
      match: ["in 7 of 14 [patients] => cohort"]
      no_match: ["in this patient"]

  - id: cue.measurement
    role: cue
    why: These values come from a workstation or a report, and the image does not display them.
    terms:
      measurement: {words: [suv, suvmax, standardized uptake value, hounsfield, hu, "adc value|values", bi rads,
        birads, pi rads, pirads, li rads, ti rads, tirads, score, scored, scores, weighing]}
    examples:
      match: ["an [SUVmax] of 8 => measurement"]
      no_match: ["a hot spot"]

  - id: cue.elsewhere
    role: cue
    why: Another figure or a table is not this figure.
    terms:
      elsewhere: {words: ["table|tables", supplementary, supplemental, "another|previous|next|other figure",
        "in|with|to|see figure|fig|figures|figs .? #"]}
    examples:
      match: ["listed in [Table] 3 => elsewhere"]
      no_match: ["in this figure"]
