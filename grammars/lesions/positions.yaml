version: 1
rules:
  - id: position.directions
    role: position
    why: Opposite directions exclude each other within one site.
    terms:
      upper: {words: [upper, superior, superiorly, cranially, cephalad, cephalic, rostral, uppermost,
        "upper|superior|cranial pole|third|half", supero], axis: vertical}
      middle: {words: [middle, mid, midportion, interpolar, midpole, "mid|middle pole|third"], axis: vertical}
      lower: {words: [lower, inferior, inferiorly, caudal, caudally, caudad, lowermost,
        "lower|inferior|caudal pole|third|half", infero], axis: vertical}
      anterior: {words: [anterior, anteriorly, ventral, ventrally, antero], axis: depth}
      posterior: {words: [posterior, posteriorly, dorsal, dorsally, dorsum, postero], axis: depth}
      proximal: {words: [proximal, proximally], axis: length}
      distal: {words: [distal, distally], axis: length}
      medial: {words: [medial, medially, mesial, mesially, "inner side|aspect"], axis: width}
      lateral: {words: [lateral, laterally, "outer side|aspect"], axis: width}
      inner: {words: [inner, internal], axis: layer}
      outer: {words: [outer, external], axis: layer}
      central: {words: [central, centrally, center, centrally located], axis: radius}
      peripheral: {words: [peripheral, peripherally, periphery, peripherally located], axis: radius}
      deep: {words: [deep, deep seated], axis: surface}
      superficial: {words: [superficial, superficially], axis: surface}
      ascending: {words: [ascending], axis: course}
      descending: {words: [descending], axis: course}
      palmar: {words: [palmar, volar]}
      plantar: {words: [plantar]}
      midline: {words: [midline, median], median: true}
      paramedian: {words: [paramedian, parasagittal, paramidline]}
    examples:
      match: ["the [superior] part of the spleen => upper", "the [dorsal] pons => posterior"]
      no_match: ["the superior vena cava"]

  - id: position.oblique_directions
    role: position
    why: A compound direction lies between two plain ones and excludes only its own kind.
    terms:
      anterolateral: {words: [anterolateral, antero lateral, ventrolateral, anterolaterally], axis: horizontal corner}
      anteromedial: {words: [anteromedial, antero medial, ventromedial, anteromedially], axis: horizontal corner}
      posterolateral: {words: [posterolateral, postero lateral, dorsolateral, posterolaterally],
        axis: horizontal corner}
      posteromedial: {words: [posteromedial, postero medial, dorsomedial, posteromedially], axis: horizontal corner}
      anterosuperior: {words: [anterosuperior, antero superior, superoanterior], axis: sagittal corner}
      anteroinferior: {words: [anteroinferior, antero inferior, inferoanterior], axis: sagittal corner}
      posterosuperior: {words: [posterosuperior, postero superior, superoposterior], axis: sagittal corner}
      posteroinferior: {words: [posteroinferior, postero inferior, inferoposterior], axis: sagittal corner}
      superolateral: {words: [superolateral, supero lateral, upper outer, superotemporal], axis: coronal corner}
      superomedial: {words: [superomedial, supero medial, upper inner, superonasal], axis: coronal corner}
      inferolateral: {words: [inferolateral, infero lateral, lower outer, inferotemporal], axis: coronal corner}
      inferomedial: {words: [inferomedial, infero medial, lower inner, inferonasal], axis: coronal corner}
      anteroseptal: {words: [anteroseptal]}
      inferoseptal: {words: [inferoseptal]}
      posterobasal: {words: [posterobasal]}
      anterobasal: {words: [anterobasal, anteromediobasal]}
      laterobasal: {words: [laterobasal]}
      mediobasal: {words: [mediobasal]}
    examples:
      match: ["the [posterolateral] wall => posterolateral", "an [anterosuperior] nodule => anterosuperior"]
      no_match: ["the lateral wall"]

  - id: position.parts
    role: position
    why: Many organs and bones have a head, a neck, a body or a tail; alone, head and neck are body regions.
    terms:
      head: {words: [head], axis: part, alone: head}
      neck: {words: [neck], axis: part, alone: neck}
      body: {words: [body, corpus], axis: part}
      tail: {words: [tail], axis: part}
      fundus: {words: [fundus, fundic, fundal], axis: part}
      uncinate: {words: [uncinate, uncinate process, uncinated process], axis: part}
      isthmus: {words: [isthmus, isthmic], axis: part, median: true}
      antrum: {words: [antrum, antral], axis: part}
      apex: {words: [apex, apical, apically, tip], axis: end}
      base: {words: [base, basal, basally, basilar, bibasal, bibasilar], axis: end}
      dome: {words: [dome]}
      hilum: {words: [hilum, hilus, hilar, perihilar, parahilar]}
      root: {words: [root]}
      bifurcation: {words: [bifurcation]}
      origin: {words: [origin, ostium, ostial, orifice]}
      shaft: {words: [shaft, diaphysis, diaphyseal, midshaft], axis: bone part}
      metaphysis: {words: [metaphysis, metaphyseal], axis: bone part}
      epiphysis: {words: [epiphysis, epiphyseal], axis: bone part}
      metadiaphysis: {words: [metadiaphysis, metadiaphyseal, diametaphyseal]}
      condyle: {words: [condyle, condylar]}
      ramus: {words: [ramus]}
      horn: {words: [horn, cornu, cornual]}
      roof: {words: [roof], axis: boundary}
      floor: {words: [floor], axis: boundary}
      cortex: {words: [cortex, cortical, intracortical], axis: tissue layer}
      medulla: {words: [medulla, medullary, intramedullary], axis: tissue layer}
      subcapsular: {words: [subcapsular]}
      subchondral: {words: [subchondral, subarticular]}
      convexity: {words: [convexity]}
    examples:
      match: ["the pancreatic [tail] => tail", "the [apex] of the lung => apex"]
      no_match: ["the pancreatic duct"]

  - id: position.broad
    role: position
    why: These words name some piece of a site and say nothing of which piece.
    terms:
      region: {words: [region], broad: true}
      area: {words: [area], broad: true}
      aspect: {words: [aspect], broad: true}
      portion: {words: [portion], broad: true}
      part: {words: [part], broad: true}
      side: {words: [side], broad: true}
      lobe: {words: [lobe, lobar], broad: true}
      segment: {words: [segment, segmental, subsegment, subsegmental], broad: true}
      level: {words: [level], broad: true}
      zone: {words: [zone], broad: true}
      wall: {words: [wall], broad: true}
      lumen: {words: [lumen, lumina, luminal, intraluminal, endoluminal], broad: true}
      parenchyma: {words: [parenchyma, parenchymal, intraparenchymal], broad: true}
      gland: {words: [gland], broad: true}
      territory: {words: [territory], broad: true}
      surface: {words: [surface], broad: true}
      hemisphere: {words: [hemisphere, hemispheric], broad: true}
      field: {words: [field], broad: true}
      space: {words: [space], broad: true}
      compartment: {words: [compartment], broad: true}
      quadrant: {words: [quadrant], broad: true}
      pole: {words: [pole], broad: true}
      fossa: {words: [fossa], broad: true}
      tissue: {words: [tissue], broad: true}
      organ: {words: [organ], broad: true}
      lobule: {words: [lobule], broad: true}
      junction: {words: [junction], broad: true}
      angle: {words: [angle], broad: true}
      tract: {words: [tract], broad: true}
      trunk: {words: [trunk], alone: torso}
      canal: {words: [canal], broad: true}
      arch: {words: [arch], broad: true}
      recess: {words: [recess], broad: true}
      remnant: {words: [remnant, stump], broad: true}
    examples:
      match: ["the frontal [region] => region", "the bladder [wall] => wall"]
      no_match: ["the chest wall"]
