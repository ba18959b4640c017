version: 1
rules:
  - id: descriptor.density
    role: descriptor
    why: On CT a lesion is darker than, equal to or brighter than the tissue around it.
    terms:
      hypodense: {words: [hypodense, hypodensity, hypoattenuating, hypoattenuated, hypoattenuation,
        "hypo dense|density|attenuating|attenuated|attenuation",
        "low|lower|decreased|reduced density|attenuation|attenuating|attenuated|dense"], axis: density, is_a: [dark]}
      isodense: {words: [isodense, isodensity, isoattenuating, isoattenuated, isoattenuation,
        "iso dense|density|attenuating|attenuated|attenuation"], axis: density}
      hyperdense: {words: [hyperdense, hyperdensity, hyperattenuating, hyperattenuated, hyperattenuation, dense,
        "hyper dense|density|attenuating|attenuated|attenuation",
        "high|higher|increased density|attenuation|attenuating|attenuated"], axis: density, is_a: [bright]}
      mixed density: {words: [mixed density, mixed attenuation]}
      ground glass: {words: [ground glass, groundglass, "ground glass attenuation|density|appearance",
        pure ground glass], lacks: solid}
    examples:
      match: ["a [low-attenuation] lesion => hypodense", "a [hyperdense] mass => hyperdense"]
      no_match: ["a hypoechoic mass"]

  - id: descriptor.signal
    role: descriptor
    why: On MRI a lesion gives less, the same or more signal than the tissue around it.
    terms:
      hypointense: {words: [hypointense, hypointensity, hyposignal, "hypo intense|intensity|signal",
        "hypointense signal intensity?", "low|lower|decreased|reduced signal intensity?",
        "low|decreased intensity|intense|si", "t1|t2|flair dark",
        "low|decreased t1|t2|flair signal intensity?"], axis: signal, is_a: [dark]}
      isointense: {words: [isointense, isointensity, isosignal, "iso intense|intensity|signal",
        "isointense|intermediate signal intensity?", intermediate intensity], axis: signal}
      hyperintense: {words: [hyperintense, hyperintensity, hypersignal, "hyper intense|intensity|signal",
        "hyperintense signal intensity?", "high|higher|increased|bright signal intensity?",
        "high|increased intensity|intense|si", "t1|t2|flair|dwi bright",
        "high|increased t1|t2|flair signal intensity?"], axis: signal,
        is_a: [bright]}
      mixed signal: {words: [mixed signal, "mixed signal? intensity"]}
      diffusion restricting: {words: [diffusion restricting, "restricted|reduced|impeded diffusion",
        "diffusion restriction|restricted"]}
      blooming: {words: [blooming, "blooming|susceptibility artifact"]}
    examples:
      match: ["a [high signal] focus => hyperintense", "a [hypointense] nodule => hypointense"]
      no_match: ["a hypodense nodule"]

  - id: descriptor.echo
    role: descriptor
    why: On ultrasound a lesion returns no, fewer, equal or more echoes than the tissue around it.
    terms:
      anechoic: {words: [anechoic, anechogenic, echo free, echolucent, sonolucent, transonic], axis: echogenicity}
      hypoechoic: {words: [hypoechoic, hypoechogenic, hypoechogenicity, "hypo echoic|echogenic",
        echo poor, "low echoic|echo", "low|decreased|reduced echogenicity"], axis: echogenicity, is_a: [dark]}
      isoechoic: {words: [isoechoic, isoechogenic, isoechogenicity, "iso echoic|echogenic"], axis: echogenicity}
      hyperechoic: {words: [hyperechoic, hyperechogenic, hyperechogenicity, echogenic, echodense,
        "hyper echoic|echogenic", "echo dense|rich", "high echoic|echo", "high|increased echogenicity"],
        axis: echogenicity, is_a: [bright]}
      mixed echogenicity: {words: [mixed echogenicity, heteroechoic, heteroechogenic, "mixed echoic|echogenic|echo"]}
      shadowing: {words: [shadowing, "posterior? acoustic shadow|shadowing", posterior shadowing]}
      through transmission: {words: [through transmission, "posterior? acoustic enhancement"]}
    examples:
      match: ["an [echogenic] focus => hyperechoic", "an [echo-free] lesion => anechoic"]
      no_match: ["a hyperintense focus"]

  - id: descriptor.light
    role: descriptor
    why: In the eye a lesion is described by how it reflects light or takes up a dye.
    terms:
      hyperreflective: {words: [hyperreflective, hyper reflective, hyperreflectivity], axis: reflectivity}
      hyporeflective: {words: [hyporeflective, hypo reflective, hyporeflectivity], axis: reflectivity}
      hyperfluorescent: {words: [hyperfluorescent, hyper fluorescent, hyperfluorescence, hyperautofluorescent],
        axis: fluorescence}
      hypofluorescent: {words: [hypofluorescent, hypo fluorescent, hypofluorescence, hypoautofluorescent],
        axis: fluorescence}
    examples:
      match: ["two [hyperreflective] foci => hyperreflective", "a [hypofluorescent] lesion => hypofluorescent"]
      no_match: ["a hypodense lesion"]

  - id: descriptor.lucency
    role: descriptor
    why: Lucent and opaque exclude each other; one bone lesion may be both lytic and sclerotic.
    terms:
      radiolucent: {words: [radiolucent, lucent, radio lucent, radiotransparent, translucent], axis: lucency}
      radiopaque: {words: [radiopaque, opaque, "radio opaque|dense", radioopaque, radiodense], axis: lucency}
      lytic: {words: [lytic, osteolytic, osteo lytic]}
      punched out: {words: [punched out], is_a: [lytic]}
      sclerotic: {words: [sclerotic, osteosclerotic, osteoblastic, blastic, osteocondensing]}
      expansile: {words: [expansile, expansive]}
      destructive: {words: [destructive, erosive]}
      permeative: {words: [permeative, moth eaten]}
    examples:
      match: ["an [osteolytic] lesion => lytic", "a [radio-opaque] stone => radiopaque"]
      no_match: ["a cystic lesion"]

  - id: descriptor.enhancement
    role: descriptor
    why: A lesion enhances when it takes up contrast; each pattern is a kind of enhancing.
    terms:
      enhancing: {words: [enhancing, enhancement, enhance, enhances, enhanced, contrast uptake,
        "take|takes|taking up contrast",
        "contrast|gadolinium enhancing|enhancement", gadolinium uptake]}
      ring enhancing:
        {words: ["ring|rim|peripheral|peripherally|annular|marginal|ringlike enhancing|enhancement|enhanced",
        "ring|rim like enhancing|enhancement", "ring|rim|peripheral contrast enhancement",
        "peripheral ring|rim enhancing|enhancement", "enhancing rim|ring",
        "enhance|enhances|enhancing|enhanced peripherally"], is_a: [enhancing]}
      hyperenhancing: {words: [hyperenhancing, hyperenhancement, hyperenhanced,
        "hyper enhancing|enhancement|enhanced"], is_a: [enhancing], axis: enhancement}
      isoenhancing: {words: [isoenhancing, isoenhancement, "iso enhancing|enhancement"], is_a: [enhancing],
        axis: enhancement}
      hypoenhancing: {words: [hypoenhancing, hypoenhancement, hypoenhanced, "hypo enhancing|enhancement|enhanced",
        "poorly enhancing|enhanced"], axis: enhancement}
      washout: {words: [washout, wash out, contrast washout]}
    examples:
      match: ["a [ring-enhancing] lesion => ring enhancing", "the mass shows [contrast uptake] => enhancing"]
      no_match: ["a contrast-enhanced scan"]

  - id: descriptor.vascularity
    role: descriptor
    why: A lesion has a rich, a poor or no blood supply.
    terms:
      vascular: {words: [vascular, vascularized, vascularity, vascularization, "internal vascularity|flow",
        blood flow]}
      hypervascular: {words: ["high|rich|intense|marked vascularity", hypervascular, hypervascularity,
        hypervascularized, hypervascularization, hyper vascular,
        "highly|richly vascular|vascularized", "increased|rich vascularity"], is_a: [vascular], axis: vascularity}
      hypovascular: {words: [hypovascular, hypovascularity, hypovascularized, hypo vascular, poorly vascularized],
        axis: vascularity}
      avascular: {words: [avascular], lacks: vascular}
      thrombosed: {words: ["complete|partial|total thrombosis", thrombosed]}
      patent: {words: [patent]}
    examples:
      match: ["a [hypervascular] tumor => hypervascular", "an [avascular] mass => avascular"]
      no_match: ["a hyperdense tumor"]

  - id: descriptor.uptake
    role: descriptor
    why: On PET and scintigraphy an active lesion takes up more tracer than its surroundings.
    terms:
      hypermetabolic: {words: [hypermetabolic, hypermetabolism, hyper metabolic, avid, avidity, hot, uptake,
        metabolically active, "increased|high|elevated maximal|maximum? suv|suvmax",
        "increased|high|elevated maximal|maximum? standardized uptake value", "take|takes|taking up fdg|tracer",
         "fdg|pet|psma|tracer|radiotracer|dotatate|mibg|iodine|gallium avid|avidity|positive",
        "increased|high|elevated? fdg|tracer|radiotracer|glucose|radionuclide|isotope|psma|fluorodeoxyglucose uptake|accumulation",
        "increased|high|elevated uptake|metabolism", "increased|high? metabolic activity", hyperfunctioning],
        axis: metabolism}
      hypometabolic: {words: [hypometabolic, hypometabolism, cold, photopenic, photopenia,
        "decreased|reduced fdg|tracer|radiotracer? uptake"], axis: metabolism}
    examples:
      match: ["two [FDG-avid] nodules => hypermetabolic", "a [cold] nodule => hypometabolic"]
      no_match: ["an enhancing nodule"]

  - id: descriptor.margins
    role: descriptor
    why: A margin is sharp or blurred, and smooth or uneven.
    terms:
      well defined: {words: [circumscribed, demarcated, welldefined, well margination,
        "well|sharply|clearly defined|circumscribed|demarcated|marginated|delineated|delimited|limited|outlined|bordered",
        "sharp|clear|distinct margin|border|boundary"], axis: definition}
      ill defined: {words: [illdefined, indistinct,
        "ill|poorly defined|circumscribed|demarcated|marginated|delineated|delimited",
        "unclear|blurred margin|border|boundary"], axis: definition}
      smooth: {words: [smooth, "smoothly marginated|outlined", regular], axis: contour}
      irregular: {words: [irregular, "irregularly shaped|marginated|circumscribed|bordered|contoured", irregular shaped], axis: contour}
      spiculated: {words: [spiculated, spiculation, spicular, spiculate, spicula, spicule, stellate], is_a: [irregular]}
      lobulated: {words: [lobulated, lobulation, lobular, lobulate, multilobulated, multilobular, polylobulated,
        polylobed, multilobed, "multi lobulated|lobular|lobed", lobed, macrolobulated]}
      microlobulated: {words: [microlobulated], is_a: [lobulated]}
      bilobed: {words: [bilobed, bilobulated, bi lobed, "dumbbell shaped?"], is_a: [lobulated]}
      encapsulated: {words: [encapsulated, capsulated, well encapsulated, encysted]}
      corticated: {words: [corticated, well corticated]}
      halo: {words: [halo, halo sign]}
    examples:
      match: ["a [well-circumscribed] mass => well defined", "a [spiculated] nodule => spiculated"]
      no_match: ["a large mass"]

  - id: descriptor.shape
    role: descriptor
    why: Shapes shade into each other, so only the paired technical ones exclude each other.
    terms:
      round: {words: [round, rounded, roundish, spherical, circular, globular, round shaped]}
      oval: {words: [oval, ovoid, ovoidal, elliptical, ellipsoid, oblong, "oval|egg shaped"]}
      linear: {words: [linear, curvilinear, band like, bandlike, cord like]}
      tubular: {words: [tubular, elongated, sausage shaped]}
      wedge shaped: {words: [wedge shaped, triangular]}
      crescentic: {words: [crescentic, crescent shaped, semilunar]}
      biconvex: {words: [biconvex, lentiform, lenticular, lens shaped]}
      annular: {words: [annular, "ring shaped|like", circumferential]}
      serpiginous: {words: [serpiginous, serpentine]}
      punctate: {words: [punctate, punctiform, dot like, pinpoint, stippled]}
      coarse: {words: [coarse, "popcorn like?"]}
      saccular: {words: [saccular, sacciform, berry], axis: sac shape}
      fusiform: {words: [fusiform, spindle shaped], axis: sac shape}
      wide necked: {words: [wide necked, "wide|broad neck", broad necked]}
      pedunculated: {words: [pedunculated, stalked, pediculated, pedicled], axis: attachment}
      sessile: {words: [sessile, broad based], axis: attachment}
      polypoid: {words: [polypoid, polypoidal, polyp like]}
      papillary: {words: [papillary]}
      villous: {words: [villous]}
      fungating: {words: [fungating, cauliflower like]}
      flat: {words: [flat], axis: relief}
      elevated: {words: [elevated, raised, protruded, protuberant], axis: relief}
      depressed: {words: [depressed], axis: relief}
      targetoid: {words: [targetoid, target like, bull s eye]}
      nodular: {words: [nodular, nodularity, nodule like], type: nodule}
      multinodular: {words: [multinodular, multi nodular]}
      micronodular: {words: [micronodular], is_a: [nodular], type: micronodule}
      miliary: {words: [miliary]}
      confluent: {words: [confluent, coalescent, coalescing, conglomerate, conglomerated, matted]}
    examples:
      match: ["an [ovoid] mass => oval", "a [stalked] polyp => pedunculated"]
      no_match: ["a calcified polyp"]

  - id: descriptor.content
    role: descriptor
    why: What a lesion is made of; one lesion may be both solid and cystic.
    terms:
      solid: {words: [solid], axis: consistency}
      cystic: {words: [cystic, "fluid filled|containing|density|attenuation", cyst like, cystlike,
        "cystic change|degeneration", "water density|attenuation"], axis: consistency}
      multicystic: {words: [multicystic, multi cystic, polycystic], is_a: [cystic]}
      microcystic: {words: [microcystic], is_a: [cystic]}
      unicystic: {words: [unicystic], is_a: [cystic]}
      solid and cystic: {words: [solid and cystic, solid cystic, "cystic and? solid", solidocystic],
        is_a: [solid, cystic]}
      subsolid: {words: [subsolid, sub solid], lacks: solid}
      part solid: {words: [part solid, "partly|partially|semi solid", semisolid, mixed ground glass], is_a: [subsolid]}
      calcified: {words: [calcified, calcific, calcifying, calcareous, mineralized, calcium containing]}
      ossified: {words: [ossified, ossifying, ossific]}
      cavitary: {words: [cavitary, cavitating, cavitated, cavitatory, excavated]}
      fatty: {words: ["macroscopic|internal|intralesional fat", presence of fat, fatty,
        "contain|contains|containing macroscopic? fat", lipomatous, adipose,
        "fat containing|density|attenuation", "lipid rich|containing",
        macroscopic fat]}
      bleeding: {words: ["actively? bleeding", "actively? oozing", active bleeding]}
      gas containing: {words: [gas containing, "contain|contains|containing gas|air", "air containing|filled", "gas filled|forming"]}
      fluid level: {words: [fluid level, "air|gas|fluid fluid level"]}
      necrotic: {words: [necrotic, necrosis, necrotizing, necrosed, necrotized]}
      centrally necrotic: {words: [centrally necrotic, central necrosis], is_a: [necrotic]}
      central scar: {words: [central scar, central stellate scar]}
      hemorrhagic: {words: [hemorrhagic, blood filled]}
      mucinous: {words: [mucinous, mucoid, mucin producing]}
      serous: {words: [serous]}
      myxoid: {words: [myxoid, myxomatous]}
      fibrous: {words: [fibrous, fibrotic]}
      cartilaginous: {words: [cartilaginous, chondroid]}
      proteinaceous: {words: [proteinaceous]}
      caseating: {words: [caseating, caseous]}
      ulcerated: {words: [ulcerated, ulcerating, ulcerative]}
    examples:
      match: ["a [fluid-filled] mass => cystic", "a [fat-containing] nodule => fatty"]
      no_match: ["a round nodule"]

  - id: descriptor.structure
    role: descriptor
    why: The inside of a lesion is even or uneven, and has one chamber or several.
    terms:
      homogeneous: {words: [homogeneous, homogenous, homogeneously, homogenously, homogeneity, uniform, uniformly],
        axis: texture}
      heterogeneous: {words: [heterogeneous, heterogenous, heterogeneously, heterogenously, heterogeneity,
        heterogenic, inhomogeneous, inhomogenous, inhomogeneously], axis: texture}
      unilocular: {words: [unilocular, uniloculated, uni locular, monolocular], axis: chambers}
      multilocular: {words: [multilocular, multiloculated, "multi locular|loculated|septated|septate", septated, septae,

        septate, multiseptated, multiseptate, septation, "internal septum|septation", bilocular, biloculated,
        multivesicular], axis: chambers}
      loculated: {words: [loculated, loculation]}
      simple: {words: [simple], axis: complexity}
      complex: {words: [complex, complicated], axis: complexity}
      thin walled: {words: [thin walled, thin wall], axis: wall}
      thick walled: {words: [thick walled, "thick|thickened wall"], axis: wall}
    examples:
      match: ["a [septated] cyst => multilocular", "an [inhomogeneous] mass => heterogeneous"]
      no_match: ["a renal cyst"]

  - id: descriptor.nature
    role: descriptor
    why: Benign and malignant exclude each other; some adjectives name the type of the lesion.
    terms:
      benign: {words: [benign], axis: behavior}
      malignant: {words: [malignant, cancerous], axis: behavior, type: cancer}
      premalignant: {words: [premalignant, precancerous, dysplastic]}
      metastatic: {words: [metastatic, metastasized], is_a: [malignant], axis: origin, type: metastasis}
      primary: {words: [primary], axis: origin}
      neoplastic: {words: [neoplastic], type: tumor}
      tumoral: {words: [tumoral, tumorous], type: tumor}
      carcinomatous: {words: [carcinomatous], is_a: [malignant], type: carcinoma}
      sarcomatous: {words: [sarcomatous], is_a: [malignant], type: sarcoma}
      lymphomatous: {words: [lymphomatous], is_a: [malignant], type: lymphoma}
      adenomatous: {words: [adenomatous], type: adenoma}
      hamartomatous: {words: [hamartomatous], type: hamartoma}
      aneurysmal: {words: [aneurysmal, aneurismal, aneurysmatic], type: aneurysm}
      granulomatous: {words: [granulomatous], type: granuloma}
      hyperplastic: {words: [hyperplastic]}
      regenerative: {words: [regenerative]}
      juxtacortical: {words: [juxtacortical, juxta cortical]}
      distant: {words: [distant, remote]}
      satellite: {words: [satellite]}
      high grade: {words: [high grade], axis: grade}
      low grade: {words: [low grade], axis: grade}
      well differentiated: {words: [well differentiated], axis: differentiation}
      moderately differentiated: {words: [moderately differentiated], axis: differentiation}
      poorly differentiated: {words: [poorly differentiated], axis: differentiation}
    examples:
      match: ["a [cancerous] mass => malignant", "two [metastatic] nodules => metastatic"]
      no_match: ["a solid mass"]

  - id: descriptor.cause
    role: descriptor
    why: A lesion may be named by what caused it.
    terms:
      inflammatory: {words: [inflammatory, inflamed]}
      infectious: {words: [infectious, infected, infective, septic]}
      hydatid: {words: [hydatid, echinococcal, hydatic, echinococcus], is_a: [parasitic]}
      parasitic: {words: [parasitic], is_a: [infectious]}
      amebic: {words: [amebic], is_a: [parasitic]}
      pyogenic: {words: [pyogenic, bacterial, purulent, suppurative], is_a: [infectious]}
      tuberculous: {words: [tuberculous, tubercular], is_a: [infectious]}
      fungal: {words: [fungal, mycotic], is_a: [infectious]}
      demyelinating: {words: [demyelinating]}
      ischemic: {words: [ischemic]}
      traumatic: {words: [traumatic, posttraumatic, post traumatic]}
      congenital: {words: [congenital]}
      atherosclerotic: {words: [atherosclerotic, atheromatous]}
      odontogenic: {words: [odontogenic]}
      endometriotic: {words: [endometriotic]}
      rheumatoid: {words: [rheumatoid]}
      follicular: {words: [follicular]}
      carious: {words: [carious]}
    examples:
      match: ["an [echinococcal] cyst => hydatid", "a [tubercular] abscess => tuberculous"]
      no_match: ["a thick-walled abscess"]

  - id: descriptor.behavior
    role: descriptor
    why: What a lesion does to the tissue around it, and how it sits there.
    terms:
      obstructing: {words: [obstructing, obstructive, occlusive]}
      stenosing: {words: [stenosing, stenotic, constricting]}
      infiltrative: {words: [infiltrative, infiltrating, invasive]}
      compressive: {words: [compressive]}
      ruptured: {words: [ruptured, leaking]}
      perforated: {words: [perforated, perforating]}
      penetrating: {words: [penetrating]}
      dissecting: {words: [dissecting]}
      impacted: {words: [impacted]}
      mobile: {words: [mobile, floating, free floating]}
      exophytic: {words: [exophytic], axis: growth}
      endophytic: {words: [endophytic], axis: growth}
      mural: {words: [mural]}
      intramural: {words: [intramural]}
      subserosal: {words: [subserosal, subserous]}
      eccentric: {words: [eccentric, eccentrically]}
      centrilobular: {words: [centrilobular]}
    examples:
      match: ["an [obstructive] stone => obstructing", "a [ruptured] aneurysm => ruptured"]
      no_match: ["a small stone"]

  - id: descriptor.color
    role: descriptor
    why: The eye and the endoscope see color; plain color words are left out, since they mostly describe arrows.
    terms:
      whitish: {words: [whitish]}
      yellowish: {words: [yellowish]}
      reddish: {words: [reddish, erythematous]}
      bluish: {words: [bluish, violaceous, purplish]}
      pigmented: {words: [pigmented, hyperpigmented, melanotic, brownish, blackish]}
      amelanotic: {words: [amelanotic], lacks: pigmented}
    examples:
      match: ["a [whitish] plaque => whitish", "a [pigmented] lesion => pigmented"]
      no_match: ["a white arrow"]
