version: 1
rules:
  - id: host.biology
    role: host
    why: A cell, a molecule or a product of a lesion is not the lesion.
    words: [cell, cell line, stem cell, cell nest, cell cluster, marker, biomarker, antigen, gene, genome, dna, rna,
      protein, suppressor, necrosis factor, microenvironment, biology, lysis, lysate, sphere, spheroid, organoid,
      xenograft model, vaccine, immunity, thrombus, thrombosis, embolus, embolism, emboli, bone formation]
    examples:
      match: ["two tumor [cells]", "a raised tumor [marker]"]
      no_match: ["two tumors in the liver"]

  - id: host.care
    role: host
    why: The lesion noun names the field of a person, a service or a study.
    words: [patient, survivor, subject, case, cohort, group, population, family, former, bearing, screening,
      surveillance, prevention, risk, incidence, prevalence, mortality, death, survival, history, registry, research,
      institute, hospital, clinic, board, society, program, protocol, trial, model, phantom, care, therapy, treatment,
      management, drug, chemotherapy, radiotherapy, immunotherapy, pain, syndrome, predisposition, susceptibility,
      workup, work up, staging system, classification system, detection rate, conference, specialist,
      regression grade, disorder, class, category]
    examples:
      match: ["4 cancer [patients]", "lung cancer [screening]"]
      no_match: ["a cancer of the lung"]

  - id: host.devices
    role: host
    why: A tool is named after the lesion that it treats.
    words: [basket, clip, coil, extractor, retriever, retrieval basket, "extraction|retrieval balloon|device|net",
      forceps, snare, trap, needle, catheter, stent, prosthesis, endoprosthesis, device, brachytherapy, applicator]
    examples:
      match: ["a stone [basket]", "an aneurysm [clip]"]
      no_match: ["a stone in the ureter"]

  - id: host.removal
    role: host
    why: After these nouns the lesion is being removed or is gone, so the figure need not show it.
    words: [bed, resection, "resection cavity|margin|site|bed", removal, excision, extirpation, enucleation, extraction,
      retrieval, evacuation, ablation, debulking, surgery, operation, repair, clipping, coiling, exclusion,
      obliteration, eradication, clearance, passage, expulsion, disappearance, resolution, remission, curettage,
      marsupialization, fenestration, lithotripsy]
    examples:
      match: ["the tumor [bed]", "after stone [extraction]"]
      no_match: ["a tumor in the pelvis"]

  - id: host.compounds
    role: host
    why: These words turn the lesion noun into an adjective for something else.
    words: [like, free, feeding, feeder, "supplying artery|vessel|branch", specific, induced, derived, prone, negative,
      related, directed, targeted, "associated macrophage|antigen|fibroblast|epilepsy|thrombosis",
      infiltrating lymphocyte, mimic, mimicker, forming, "to background|normal|muscle|liver ratio"]
    examples:
      match: ["a tumor-[like] swelling", "tumor-[free] margins", "two tumor-[feeding] arteries"]
      no_match: ["a tumor of the kidney"]

  - id: host.other_senses
    role: host
    why: In these compounds the first noun names no lesion at all.
    words: [effect, impression, spectrometry, spectrometer, spectroscopy, spectrum, index, ratio, fraction, transfer, flow rate,
      balance, media, casualty, production, preparation, assay, forming unit, score, scoring, age, tool]
    examples:
      match: ["mass [spectrometry]", "mass [effect] on the pons"]
      no_match: ["a mass in the pons"]

  - id: aspect.parts
    role: aspect
    why: A part of a lesion shows that the lesion is there.
    words: [margin, border, boundary, edge, rim, contour, outline, surface, periphery, wall, capsule, pseudocapsule,
      membrane, lining, septum, core, center, interior, lumen, cavity, sac, neck, dome, base, apex, tip, head, body,
      fundus, stalk, pedicle, orifice, ostium, opening, mouth, crater, floor, roof, cap, shoulder, nidus, matrix,
      stroma, parenchyma, tissue, component, portion, part, content, fluid, fragment, remnant, residue, bulk, interface,
      vessel, vasculature, shadow]
    examples:
      match: ["the cyst [wall]", "the aneurysm [neck]"]
      no_match: ["a cyst in the kidney"]

  - id: aspect.measures
    role: aspect
    why: A measure or the place of a lesion shows that the lesion is there.
    words: [size, volume, diameter, radius, dimension, length, width, height, depth, thickness, circumference,
      perimeter, area, extent, burden, load, weight, measurement, location, localization, position, site, region, level,
      side, origin, distribution, orientation, stage, staging, grade, type, subtype]
    examples:
      match: ["the lesion [size]", "the tumor [volume]"]
      no_match: ["a lesion of 3 cm"]

  - id: aspect.appearance
    role: aspect
    why: These nouns say how a lesion looks.
    words: [appearance, shape, morphology, configuration, architecture, structure, texture, echotexture, pattern,
      feature, characteristic, composition, consistency, density, attenuation, intensity, signal, signal intensity,
      echogenicity, enhancement, blush, stain, staining, opacification, uptake, activity, metabolism, perfusion,
      vascularity, vascularization, neovascularity, neovascularization, "blood supply|flow", heterogeneity, homogeneity,
      stiffness, elasticity, conspicuity, visibility, mobility, motion, movement, necrosis, calcification, cavitation,
      ulceration, hemorrhage]
    examples:
      match: ["the mass [enhancement]", "a tumor [blush]"]
      no_match: ["an enhancing mass"]

  - id: aspect.behavior
    role: aspect
    why: These nouns say what a lesion does or how it changes.
    words: [invasion, infiltration, extension, involvement, encasement, compression, obstruction, protrusion, ingrowth,
      overgrowth, spread, dissemination, seeding, growth, regrowth, enlargement, expansion, progression, development,
      recurrence, relapse, persistence, regression, shrinkage, reduction, response, rupture, perforation,
      leakage, erosion, impaction, migration, attachment, adhesion, recanalization, filling]
    examples:
      match: ["tumor [invasion] of the chest wall", "tumor [shrinkage]"]
      no_match: ["an invasive tumor"]

  - id: aspect.instances
    role: aspect
    why: In the plural, these nouns count the lesions that the noun before them names.
    terms:
      instance: {words: [formation]}
    examples:
      match: ["bulla [formations] => instance"]
      no_match: ["a malformation"]

  - id: aspect.examination
    role: aspect
    why: A lesion that is outlined or sampled is there to be seen.
    words: [segmentation, delineation, contouring, visualization, detection, identification, characterization,
      evaluation, assessment, biopsy, puncture, aspiration, drainage, embolization, specimen, sample]
    examples:
      match: ["the tumor [segmentation]", "a nodule [biopsy]"]
      no_match: ["a nodule in the thyroid"]
