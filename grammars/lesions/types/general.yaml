version: 1
rules:
  - id: type.appearances
    role: lesion
    why: These nouns name a focal abnormality by its look and leave the diagnosis open.
    terms:
      lesion: {words: [lesion, focal lesion, focal abnormality, "space occupying lesion|process", lesion area],
        generic: true}
      nodule: {component: true, words: [nodule,
        "nodular lesion|opacity|density|shadow|focus|formation|structure|opacification",
        "nodule like lesion|opacity", nodulus, coin lesion], is_a: [lesion], generic: true}
      micronodule: {words: [micronodule, micro nodule], is_a: [nodule], generic: true}
      macronodule: {words: [macronodule], is_a: [nodule], generic: true}
      ground glass nodule: {words: [ggn, pggn], is_a: [nodule], implies: [ground glass], generic: true}
      mass: {words: [mass, "mass lesion|formation|shadow", lump, "mass like lesion|opacity|structure|density|area",
        "masslike lesion|opacity|structure|density|area"], is_a: [lesion], generic: true}
      focus: {component: true, words: [focus, "focal area|spot|uptake", punctate spot], is_a: [lesion], generic: true}
      hot spot: {words: [hot spot, hotspot], is_a: [focus], implies: [hypermetabolic], generic: true}
      cold spot: {words: [cold spot, photopenic defect], is_a: [focus], implies: [hypometabolic], generic: true}
      opacity: {component: true, words: [opacity, "focal opacity|shadow|density", "round|rounded|oval opacity|shadow"],
        is_a: [lesion],
        generic: true}
      cavity: {words: [cavity, cavitation, cavern], is_a: [lesion], implies: [cavitary], as_descriptor: cavitary, generic: true,
        component: true, only_in: [lung, bone]}
      filling defect: {words: [filling defect], is_a: [lesion], generic: true}
      collection: {words: [collection, "fluid|liquid collection"], is_a: [lesion], generic: true}
      radiolucency: {component: true, words: [radiolucency, lucency], is_a: [lesion], implies: [radiolucent],
        as_descriptor: radiolucent, generic: true}
      radiopacity: {words: [radiopacity, radio opacity, radioopacity], is_a: [opacity], implies: [radiopaque],
        as_descriptor: radiopaque, generic: true}
      focal hypodensity: {words: [focal hypodensity], is_a: [focus], implies: [hypodense], generic: true}
      focal hyperdensity: {words: [focal hyperdensity], is_a: [focus], implies: [hyperdense], generic: true}
      focal hypointensity: {words: [focal hypointensity], is_a: [focus], implies: [hypointense], generic: true}
      focal hyperintensity: {words: [focal hyperintensity], is_a: [focus], implies: [hyperintense], generic: true}
      papule: {words: [papule], is_a: [lesion], generic: true}
      macule: {words: [macule], is_a: [lesion], generic: true}
      pustule: {words: [pustule], is_a: [lesion], generic: true}
    examples:
      match: ["two [nodules] in the lung => nodule", "a [mass lesion] of the pons => mass"]
      no_match: ["a mass effect on the pons", "fluid in the peritoneal cavity"]

  - id: type.cysts
    role: lesion
    why: A cyst is a closed sac of fluid; many kinds have names of their own.
    terms:
      cyst: {words: [cyst], component: true, is_a: [lesion], implies: [cystic], mesh: D003560}
      microcyst: {words: [microcyst], is_a: [cyst]}
      macrocyst: {words: [macrocyst], is_a: [cyst]}
      pseudocyst: {words: [pseudocyst, "pseudo|false cyst"], is_a: [cyst]}
      daughter cyst: {words: [daughter cyst, daughter vesicle], is_a: [cyst]}
      hydatid cyst: {words: [hydatidoma], is_a: [cyst], implies: [hydatid], mesh: D004443}
      arachnoid cyst: {words: [arachnoid cyst, "arachnoidal|leptomeningeal cyst"], is_a: [cyst], mesh: D016080}
      dermoid cyst: {words: [dermoid cyst, dermoid, "mature? cystic teratoma"], is_a: [cyst, teratoma], mesh: D003884}
      epidermoid cyst: {words: [epidermoid cyst, epidermoid, "epidermal|sebaceous cyst",
        "epidermal|epidermoid inclusion cyst", epidermoid tumor], is_a: [cyst], mesh: D004814}
      colloid cyst: {words: [colloid cyst], is_a: [cyst], mesh: D056364}
      bronchogenic cyst: {words: [bronchogenic cyst], is_a: [cyst], mesh: D001994}
      duplication cyst: {words: [duplication cyst, "enteric|foregut duplication? cyst"], is_a: [cyst]}
      choledochal cyst: {words: [choledochal cyst, choledochocele, choledochus cyst], is_a: [cyst], site: bile duct,
        mesh: D015529}
      branchial cleft cyst: {words: [branchial cleft cyst, branchial cyst], is_a: [cyst], site: head and neck,
        mesh: D001935}
      thyroglossal cyst: {words: [thyroglossal cyst, thyroglossal duct cyst], is_a: [cyst], site: head and neck,
        mesh: D013955}
      rathke cleft cyst: {words: ["rathke s? cleft? cyst"], is_a: [cyst]}
      baker cyst: {words: [baker cyst, baker s cyst, popliteal cyst], is_a: [cyst], site: popliteal fossa,
        mesh: D011151}
      ganglion cyst: {words: [ganglion cyst], is_a: [cyst], mesh: D045888}
      tarlov cyst: {words: [tarlov cyst, perineural cyst], is_a: [cyst], mesh: D052958}
      nabothian cyst: {words: [nabothian cyst], is_a: [cyst], site: cervix}
      corpus luteum cyst: {words: [corpus luteum cyst, luteal cyst, corpus luteal cyst], is_a: [cyst], site: ovary}
      endometrioma: {words: [endometrioma, "chocolate|endometriotic cyst"], is_a: [cyst], mesh: D004715}
      dentigerous cyst: {words: [dentigerous cyst], is_a: [cyst], site: jaw, mesh: D003803}
      radicular cyst: {words: [radicular cyst, periapical cyst], is_a: [cyst], site: jaw, mesh: D011842}
      keratocyst: {words: [keratocyst, odontogenic keratocyst, okc, kcot, keratocystic odontogenic tumor],
        is_a: [cyst], site: jaw}
      aneurysmal bone cyst: {words: [aneurysmal bone cyst], is_a: [cyst], site: bone, mesh: D017824}
      unicameral bone cyst: {words: [unicameral bone cyst, simple bone cyst], is_a: [cyst], site: bone}
      cysticercus: {words: [cysticercus, "cysticercal cyst|lesion"], is_a: [cyst]}
      mucocele: {words: [mucocele, "mucous|mucus retention? cyst", retention cyst], is_a: [cyst], mesh: D009078}
      mucopyocele: {words: [mucopyocele, pyocele], is_a: [mucocele]}
      ranula: {words: [ranula], is_a: [cyst], mesh: D011900}
      lymphocele: {words: [lymphocele, lymphocyst], is_a: [cyst, collection], mesh: D008210}
      pneumatocele: {words: [pneumatocele, pneumocele], is_a: [cyst], site: lung}
      bulla: {words: [bulla], is_a: [lesion]}
      galactocele: {words: [galactocele], is_a: [cyst], site: breast}
      spermatocele: {words: [spermatocele], is_a: [cyst], site: scrotum, mesh: D013088}
      ureterocele: {words: [ureterocele], is_a: [cyst], site: urinary tract, mesh: D014518}
      laryngocele: {words: [laryngocele, laryngopyocele], is_a: [cyst], site: neck, mesh: D059608}
      sialocele: {words: [sialocele], is_a: [cyst]}
      dacryocystocele: {words: [dacryocystocele, dacryocele], is_a: [cyst]}
      bronchocele: {words: [bronchocele], is_a: [lesion], site: lung}
      syringocele: {words: [syringocele], is_a: [cyst]}
      meningocele: {words: [meningocele], is_a: [cyst], mesh: D008588}
      pseudomeningocele: {words: [pseudomeningocele], is_a: [cyst, collection]}
    examples:
      match: ["a renal [cyst] => cyst", "two [pseudocysts] => pseudocyst"]
      no_match: ["a stone in the cystic duct"]

  - id: type.collections
    role: lesion
    why: Pus, blood and other fluids that pool in one place are counted like any lesion.
    terms:
      abscess: {words: [abscess, "abscess cavity|collection|formation", "pus|purulent collection"], is_a: [collection],
        mesh: D000038}
      microabscess: {words: [microabscess, micro abscess], is_a: [abscess]}
      phlegmon: {words: [phlegmon], is_a: [lesion]}
      hematoma: {words: [hematoma, blood collection, hematoma formation], is_a: [collection], mesh: D006406}
      subdural hematoma: {by_site: true, words: [subdural hematoma, sdh, csdh], is_a: [hematoma], site: subdural space,
        mesh: D006408}
      epidural hematoma: {by_site: true, words: [epidural hematoma, extradural hematoma, edh], is_a: [hematoma],
        site: epidural space}
      cephalohematoma: {words: [cephalohematoma, cephalhematoma], is_a: [hematoma], site: head}
      seroma: {words: [seroma], is_a: [collection], mesh: D049291}
      biloma: {words: [biloma, bilioma, bile collection], is_a: [collection]}
      urinoma: {words: [urinoma], is_a: [collection], mesh: D053584}
      hygroma: {words: [hygroma], is_a: [collection]}
      walled off necrosis: {words: [walled off necrosis, walled off pancreatic necrosis, wopn], is_a: [collection]}
    examples:
      match: ["a liver [abscess] => abscess", "two [haematomas] => hematoma"]
      no_match: ["a pleural effusion"]

  - id: type.aneurysms
    role: lesion
    why: Captions count a false aneurysm among the aneurysms.
    terms:
      aneurysm: {words: [aneurysm, aneurism, "aneurysmal sac|sack|dome", aneurysm formation,
        "aneurysmal|aneurysmatic dilatation|dilation"], is_a: [lesion], mesh: D000783}
      pseudoaneurysm: {words: [pseudoaneurysm, "false|pseudo aneurysm", pseudoaneurysmal sac], is_a: [aneurysm],
        mesh: D017541}
      basilar aneurysm: {by_site: true, words: [basilar aneurysm], is_a: [aneurysm], site: basilar artery}
      microaneurysm: {words: [microaneurysm, micro aneurysm], is_a: [aneurysm], mesh: D000071071}
      abdominal aortic aneurysm: {by_site: true, words: [abdominal aortic aneurysm, aaa], is_a: [aneurysm],
        site: abdominal aorta,
        mesh: D017544}
    examples:
      match: ["a saccular [aneurysm] => aneurysm", "a [false aneurysm] => pseudoaneurysm"]
      no_match: ["an aneurysmal bone cyst"]

  - id: type.surface
    role: lesion
    why: Polyps, ulcers and plaques are focal changes of a lining or a wall.
    terms:
      polyp: {words: [polyp], is_a: [lesion], mesh: D011127}
      pseudopolyp: {words: [pseudopolyp], is_a: [polyp]}
      adenomatous polyp: {words: [adenomatous polyp], is_a: [polyp, adenoma], mesh: D018256}
      ulcer: {component: true, words: [ulcer, ulceration, "ulcer crater|niche"], is_a: [lesion],
        as_descriptor: ulcerated,
        mesh: D014456}
      plaque: {words: [plaque], is_a: [lesion], material: true}
      atheroma: {words: [atheroma, "atheromatous|atherosclerotic plaque", fibroatheroma], is_a: [plaque],
        mesh: D058226}
      wart: {words: [wart, verruca, condyloma], is_a: [lesion], mesh: D014860}
      actinic keratosis: {words: ["actinic|solar keratosis"], is_a: [lesion], site: skin, mesh: D055623}
      seborrheic keratosis: {words: [seborrheic keratosis], is_a: [lesion], site: skin, mesh: D017492}
    examples:
      match: ["three [polyps] => polyp", "a gastric [ulcer] => ulcer"]
      no_match: ["diffuse mucosal edema"]

  - id: type.stones
    role: lesion
    why: A stone is a calculus, and many are named after the place where they form.
    terms:
      calculus: {words: [calculus, macrocalculus, stone, concretion, concrement], is_a: [lesion], mesh: D002137}
      gallstone: {by_site: true, words: [gallstone, gall stone, cholelith], is_a: [calculus], site: biliary tract,
        mesh: D042882}
      choledocholith: {by_site: true, words: [choledocholith], is_a: [gallstone], site: common bile duct}
      hepatolith: {by_site: true, words: [hepatolith], is_a: [calculus], site: liver}
      staghorn calculus: {words: [staghorn calculus, staghorn stone, "staghorn renal|kidney calculus|stone"],
        is_a: [calculus], site: kidney, mesh: D000069856}
      nephrolith: {by_site: true, words: [nephrolith], is_a: [calculus], site: kidney, mesh: D007669}
      ureterolith: {by_site: true, words: [ureterolith], is_a: [calculus], site: ureter}
      urolith: {by_site: true, words: [urolith], is_a: [calculus], site: urinary tract}
      cystolith: {by_site: true, words: [cystolith], is_a: [calculus], site: bladder, mesh: D001744}
      sialolith: {by_site: true, words: [sialolith], is_a: [calculus], site: salivary gland, mesh: D015494}
      appendicolith: {words: [appendicolith], is_a: [fecalith], site: appendix}
      fecalith: {words: [fecalith, fecolith, coprolith, stercolith], is_a: [calculus], mesh: D005244}
      enterolith: {words: [enterolith], is_a: [calculus]}
      pancreatolith: {by_site: true, words: [pancreatolith], is_a: [calculus], site: pancreas}
      broncholith: {by_site: true, words: [broncholith], is_a: [calculus], site: bronchus}
      rhinolith: {by_site: true, words: [rhinolith], is_a: [calculus], site: nose}
      antrolith: {by_site: true, words: [antrolith], is_a: [calculus], site: maxillary sinus}
      tonsillolith: {by_site: true, words: [tonsillolith], is_a: [calculus], site: tonsil}
      dacryolith: {words: [dacryolith], is_a: [calculus]}
      microlith: {words: [microlith, microcalculus], is_a: [calculus]}
    examples:
      match: ["two ureteral [stones] => calculus", "a [gallstone] => gallstone"]
      no_match: ["a history of urolithiasis"]

  - id: type.calcifications
    role: lesion
    why: A deposit of calcium is counted by itself, or describes the lesion that holds it.
    terms:
      calcification: {component: true, words: [calcification, "calcium|calcific deposit"], is_a: [lesion],
        implies: [calcified], material: true,
        as_descriptor: calcified, mesh: D002114}
      microcalcification: {words: [microcalcification, micro calcification], is_a: [calcification],
        as_descriptor: calcified, mesh: D002114}
      macrocalcification: {words: [macrocalcification], is_a: [calcification], as_descriptor: calcified}
      phlebolith: {words: [phlebolith], is_a: [calcification]}
    examples:
      match: ["coarse [calcifications] => calcification", "a pelvic [phlebolith] => phlebolith"]
      no_match: ["a calcified mass"]

  - id: type.non_neoplastic
    role: lesion
    why: These focal lesions are no neoplasms, though most of their names end in -oma.
    terms:
      granuloma: {words: [granuloma], is_a: [lesion], mesh: D006099}
      tuberculoma: {words: [tuberculoma], is_a: [granuloma], mesh: D014375}
      aspergilloma: {words: [aspergilloma, "fungus|fungal ball"], is_a: [mycetoma]}
      mycetoma: {words: [mycetoma], is_a: [lesion], mesh: D008271}
      cryptococcoma: {words: [cryptococcoma], is_a: [lesion]}
      histoplasmoma: {words: [histoplasmoma], is_a: [granuloma]}
      toxoplasmoma: {words: [toxoplasmoma], is_a: [lesion]}
      ameboma: {words: [ameboma], is_a: [lesion], mesh: D000562}
      gumma: {words: [gumma], is_a: [granuloma]}
      tophus: {words: [tophus], is_a: [lesion]}
      xanthoma: {words: [xanthoma, xanthelasma], is_a: [lesion], mesh: D014973}
      xanthogranuloma: {words: [xanthogranuloma], is_a: [granuloma]}
      cholesteatoma: {words: [cholesteatoma], is_a: [lesion], mesh: D002781}
      gossypiboma: {words: [gossypiboma, textiloma, gauzoma], is_a: [lesion], mesh: D005547}
      fecaloma: {words: [fecaloma], is_a: [lesion]}
      amyloidoma: {words: [amyloidoma], is_a: [lesion]}
      splenule: {words: [splenule, splenunculus], is_a: [lesion]}
      pseudotumor: {words: [pseudotumor, pseudo tumor, pseudomass, pseudolesion], is_a: [lesion]}
      focal nodular hyperplasia: {words: [focal nodular hyperplasia, fnh], is_a: [lesion], site: liver,
        implies: [benign], mesh: D020518}
      nevus: {words: [nevus], is_a: [lesion], implies: [benign], mesh: D009506}
      bone island: {words: [bone island, enostosis], is_a: [lesion], site: bone, implies: [benign, sclerotic]}
    examples:
      match: ["a calcified [granuloma] => granuloma", "a [fungus ball] => aspergilloma"]
      no_match: ["a hepatic adenoma"]

  - id: type.lymph_nodes
    role: lesion
    why: A lymph node is normal anatomy until it is called enlarged or diseased.
    terms:
      enlarged lymph node: {words: ["enlarged|swollen|pathologic|pathological|bulky|hypertrophic lymph? node",
        "enlarged|swollen lymphnode|ln", enlarged lymph gland, "nodal mass|conglomerate"], is_a: [lesion]}
      metastatic lymph node: {words: ["metastatic|malignant lymph? node", "metastatic lymphnode|ln"],
        is_a: [enlarged lymph node, metastasis], site: lymph node}
    examples:
      match: ["two [enlarged lymph nodes] => enlarged lymph node", "a [metastatic node] => metastatic lymph node"]
      no_match: ["a normal lymph node"]
