version: 2
rules:
  - id: site.skull
    role: site
    why: The skull has a vault and a base, and several of its bones belong to both.
    terms:
      skull: {words: [skull, cranium, "cranial|skull bone"], within: [bone, head], mesh: D012886}
      calvarium: {words: [calvarium, calvaria, calvarial, "cranial|skull vault", diploe, diploic, intradiploic,
        "inner|outer table"], within: [skull]}
      skull base: {words: [skull base, "base of the? skull", cranial base, basicranium], within: [skull], mesh: D019291}
      frontal bone: {words: [frontal bone], within: [skull], mesh: D005624}
      parietal bone: {words: [parietal bone], within: [calvarium], mesh: D010294}
      occipital bone: {words: [occipital bone, occiput], within: [skull], mesh: D009777}
      temporal bone: {words: [temporal bone], within: [skull], mesh: D013701}
      petrous bone: {words: [petrous bone, petrous, petrosal, petrous temporal bone],
        within: [temporal bone, skull base], mesh: D010579}
      mastoid: {words: [mastoid, "mastoid air? cell", "mastoid process|bone|antrum"], within: [temporal bone],
        mesh: D008416}
      sphenoid bone: {words: [sphenoid bone, sphenoid, sphenoidal, clinoid, "clinoid|pterygoid process"],
        within: [skull base], mesh: D013100}
      sphenoid wing: {words: [sphenoid wing, "sphenoid|sphenoidal ridge", planum sphenoidale], within: [sphenoid bone]}
      ethmoid bone: {words: [ethmoid bone, cribriform plate, lamina papyracea, crista galli], within: [skull],
        mesh: D005004}
      olfactory groove: {words: [olfactory groove], within: [anterior cranial fossa]}
      clivus: {words: [clivus, clival], within: [skull base]}
      petroclival: {words: [petroclival], within: [skull base]}
      jugular foramen: {words: [jugular foramen, "jugular fossa|bulb"], within: [skull base], mesh: D000080869}
      foramen magnum: {words: [foramen magnum], within: [skull base], mesh: D005539}
      zygoma: {words: [zygoma, zygomatic, "zygomatic arch|bone"], within: [skull, face], mesh: D015050}
      nasal bone: {words: [nasal bone], within: [skull, nose], mesh: D009295}
    examples:
      match: ["a [calvarial] lesion => calvarium", "the [frontal bone] => frontal bone"]
      no_match: ["the frontal lobe"]

  - id: site.spine
    role: site
    why: The spine runs from the neck to the pelvis, and its parts cross the canal and the tissues around it.
    terms:
      spinal region: {words: [spinal], within: [body], mostly: spine}
      cervical spinal region: {words: [cervical spinal region, cervical spinal], within: [spinal region, neck]}
      thoracic spinal region: {words: [thoracic spinal region, "thoracic|dorsal spinal"],
        within: [spinal region, thorax]}
      lumbar region: {words: [lumbar region, lumbar], within: [back], mesh: D008161}
      spine: {words: [spine, "vertebral|spinal column", backbone, rachis], within: [bone, spinal region], mesh: D013131}
      cervical spine: {words: [cervical spine, c spine, cervical vertebra, "cervical vertebral body?"],
        within: [spine, cervical spinal region], mesh: D002574}
      thoracic spine: {words: [thoracic spine, dorsal spine, t spine, "thoracic|dorsal vertebra",
        "thoracic|dorsal vertebral body?"], within: [spine, thoracic spinal region], mesh: D013904}
      lumbar spine: {words: [lumbar spine, l spine, lumbar vertebra, "lumbar vertebral body?"],
        within: [spine, lumbar region], mesh: D008159}
      craniovertebral junction: {words: [craniovertebral junction, "craniocervical|cervicocranial junction",
        craniovertebral, atlantoaxial], within: [head and neck]}
      thoracolumbar: {words: [thoracolumbar, thoraco lumbar, dorsolumbar, dorso lumbar], within: [torso]}
      lumbosacral: {words: ["l5 s1", "l5 / s1",
        lumbosacral, lumbo sacral], within: [torso]}
      sacrococcygeal: {words: [sacrococcygeal, sacro coccygeal], within: [pelvis]}
      sacrum: {words: [sacrum, sacral, "sacral ala|bone|vertebra", "s1|s2|s3|s4|s5 vertebra"],
        within: [spine, pelvic bone], mesh: D012447}
      coccyx: {words: [coccyx, coccygeal], within: [spine, pelvic bone], mesh: D003050}
      vertebra: {words: [vertebra, vertebral], within: [spine], mesh: D013131}
      vertebral body: {words: [vertebral body, endplate, end plate, vertebral endplate], within: [vertebra],
        mesh: D000083442}
      posterior element: {words: [posterior element], within: [vertebra]}
      pedicle: {words: [pedicle, pedicular]}
      vertebral arch: {words: [vertebral arch, neural arch, pars interarticularis, vertebral lamina],
        within: [posterior element]}
      spinous process: {words: [spinous process], within: [posterior element]}
      transverse process: {words: [transverse process], within: [posterior element]}
      facet joint: {words: [facet joint, facet, zygapophyseal joint], within: [joint, spine], mesh: D021801}
      intervertebral disc: {words: [intervertebral disc, "intervertebral disk?", "disc|disk space", discal,
        intradiscal], within: [spinal region], mesh: D007403}
      neural foramen: {words: [neural foramen, "neural|intervertebral foramina", intervertebral foramen, neuroforamen,
        neuroforamina, neuroforaminal, foraminal], within: [spinal region]}
      spinal epidural space: {words: [spinal epidural space, "spinal epidural|extradural"],
        within: [epidural space, spinal canal]}
      ligamentum flavum: {words: [ligamentum flavum], within: [ligament, spinal canal], mesh: D017843}
      paraspinal: {words: [paraspinal, paravertebral, "para spinal|vertebral", paraspinous], within: [body]}
      prevertebral: {words: [prevertebral, pre vertebral], within: [body]}
      uncovertebral joint: {words: ["uncovertebral joint?"], within: [joint, cervical spine]}
    examples:
      match: ["a [vertebral] lesion => vertebra", "the [lumbar spine] => lumbar spine"]
      no_match: ["the vertebral artery"]

  - id: site.vertebral_levels
    role: site
    why: A level names a vertebra and whatever lies at its height; bare T1 and T2 are MRI sequences.
    terms:
      c1: {words: [c1, c1 vertebra, atlas], within: [cervical spine, vertebra]}
      c2: {words: [c2, c2 vertebra, "odontoid process?", dens, axis vertebra], within: [cervical spine, vertebra]}
      c3: {words: [c3, c3 vertebra], within: [cervical spine, vertebra]}
      c4: {words: [c4, c4 vertebra], within: [cervical spine, vertebra]}
      c5: {words: [c5, c5 vertebra], within: [cervical spine, vertebra]}
      c6: {words: [c6, c6 vertebra], within: [cervical spine, vertebra]}
      c7: {words: [c7, c7 vertebra], within: [cervical spine, vertebra]}
      t1: {words: [t1 vertebra, t1 level, "t1 vertebral body?", th1], within: [thoracic spine, vertebra]}
      t2: {words: [t2 vertebra, t2 level, "t2 vertebral body?", th2], within: [thoracic spine, vertebra]}
      t3: {words: [t3, t3 vertebra, th3, d3 vertebra], within: [thoracic spine, vertebra]}
      t4: {words: [t4, t4 vertebra, th4, d4 vertebra], within: [thoracic spine, vertebra]}
      t5: {words: [t5, t5 vertebra, th5, d5 vertebra], within: [thoracic spine, vertebra]}
      t6: {words: [t6, t6 vertebra, th6, d6 vertebra], within: [thoracic spine, vertebra]}
      t7: {words: [t7, t7 vertebra, th7, d7 vertebra], within: [thoracic spine, vertebra]}
      t8: {words: [t8, t8 vertebra, th8, d8 vertebra], within: [thoracic spine, vertebra]}
      t9: {words: [t9, t9 vertebra, th9, d9 vertebra], within: [thoracic spine, vertebra]}
      t10: {words: [t10, t10 vertebra, th10, d10 vertebra], within: [thoracic spine, vertebra]}
      t11: {words: [t11, t11 vertebra, th11, d11 vertebra], within: [thoracic spine, vertebra]}
      t12: {words: [t12, t12 vertebra, th12, d12 vertebra], within: [thoracic spine, vertebra]}
      l1: {words: [l1, l1 vertebra], within: [lumbar spine, vertebra]}
      l2: {words: [l2, l2 vertebra], within: [lumbar spine, vertebra]}
      l3: {words: [l3, l3 vertebra], within: [lumbar spine, vertebra]}
      l4: {words: [l4, l4 vertebra], within: [lumbar spine, vertebra]}
      l5: {words: [l5, l5 vertebra], within: [lumbar spine, vertebra]}
    examples:
      match: ["a lesion of [L4] => l4", "the [T1 vertebra] => t1"]
      no_match: ["a T2 hyperintense lesion"]

  - id: site.trunk_bones
    role: site
    why: These bones belong to the wall of the chest or of the pelvis.
    terms:
      rib: {words: [rib, "rib #", costal, costochondral, costal cartilage, costovertebral], within: [bone, chest wall],
        mesh: D012272}
      sternum: {words: [sternum, sternal, "xiphoid process?"], within: [bone, chest wall], mesh: D013249}
      manubrium: {words: [manubrium, manubrial, manubrium sterni], within: [sternum], mesh: D008371}
      clavicle: {words: [clavicle, clavicular], within: [bone, chest wall], mesh: D002968}
      sternoclavicular joint: {words: [sternoclavicular joint, sternoclavicular], within: [joint, chest wall],
        mesh: D013247}
      scapula: {words: [scapula, scapular, shoulder blade, "coracoid process?"], within: [bone, shoulder],
        mesh: D012540}
      glenoid: {words: [glenoid, glenoid cavity], within: [scapula], mesh: D061165}
      acromion: {words: [acromion, acromial], within: [scapula], mesh: D000174}
      pelvic bone: {words: [pelvic bone, bony pelvis, "pelvic girdle|ring", "innominate|hip bone"],
        within: [bone, pelvis], mesh: D010384}
      iliac region: {words: [iliac region, iliac], within: [pelvis]}
      ilium: {words: [ilium, "iliac bone|wing|crest|blade|spine"], within: [pelvic bone, iliac region], mesh: D007085}
      ischium: {words: [ischium, ischial, ischial tuberosity], within: [pelvic bone], mesh: D007512}
      pubis: {words: [pubis, pubic, "pubic bone|symphysis", symphysis pubis, ischiopubic], within: [pelvic bone],
        mesh: D011630}
      acetabulum: {words: [acetabulum, acetabular], within: [pelvic bone, hip], mesh: D000077}
      sacroiliac joint: {words: [sacroiliac joint, sacroiliac, "sacro iliac joint?", si joint], within: [joint, pelvis],
        mesh: D012446}
    examples:
      match: ["a [rib] lesion => rib", "the [iliac wing] => ilium"]
      no_match: ["the iliac artery"]

  - id: site.limb_bones
    role: site
    why: A long bone reaches into the joints at both of its ends.
    terms:
      long bone: {words: [long bone], within: [bone, limb]}
      humerus: {words: [humerus, humeral], within: [long bone, upper limb], mesh: D006811}
      radius: {words: [radius, "radial head|neck|shaft|styloid|bone|tuberosity|metaphysis|diaphysis"],
        within: [long bone, forearm], mesh: D011884}
      ulna: {words: [ulna, ulnar], within: [long bone, forearm], mesh: D014457}
      olecranon: {words: [olecranon], within: [ulna, elbow], mesh: D056740}
      carpal bone: {words: [carpal bone, carpus, carpal], within: [bone, wrist], mesh: D002348}
      scaphoid: {words: [scaphoid], within: [carpal bone], mesh: D021361}
      lunate: {words: [lunate], within: [carpal bone], mesh: D012667}
      triquetrum: {words: [triquetrum, triquetral], within: [carpal bone], mesh: D051221}
      pisiform: {words: [pisiform], within: [carpal bone], mesh: D051220}
      trapezium: {words: [trapezium], within: [carpal bone], mesh: D051222}
      capitate: {words: [capitate], within: [carpal bone], mesh: D051224}
      hamate: {words: [hamate], within: [carpal bone], mesh: D051225}
      metacarpal: {words: [metacarpal, metacarpal bone, metacarpus], within: [bone, hand], mesh: D050279}
      phalanx: {words: [phalanx, phalanges, phalangeal], within: [bone, digit]}
      femur: {words: [femur, femoral, femora], within: [long bone, lower limb], mesh: D005269}
      trochanter: {words: [trochanter, trochanteric, "greater|lesser trochanter", intertrochanteric, subtrochanteric],
        within: [femur, hip]}
      patella: {words: [patella, patellar], within: [bone, knee], mesh: D010329}
      tibia: {words: [tibia, tibial], within: [long bone, lower limb], mesh: D013977}
      tibial plateau: {words: [tibial plateau], within: [tibia, knee]}
      fibula: {words: [fibula, fibular], within: [long bone, lower limb], mesh: D005360}
      malleolus: {words: [malleolus, malleolar], within: [bone, ankle]}
      tarsal bone: {words: [tarsal bone, tarsus, tarsal], within: [bone, foot], mesh: D013639}
      talus: {words: [talus, talar, astragalus], within: [tarsal bone, ankle], mesh: D013628}
      calcaneus: {words: [calcaneus, calcaneal, calcaneum, os calcis], within: [tarsal bone, heel], mesh: D002111}
      navicular: {words: [navicular], within: [tarsal bone]}
      cuboid: {words: [cuboid], within: [tarsal bone]}
      cuneiform: {words: [cuneiform], within: [tarsal bone]}
      metatarsal: {words: [metatarsal, metatarsal bone, metatarsus], within: [bone, foot], mesh: D008682}
    examples:
      match: ["a [tibial] lesion => tibia", "the [humerus] => humerus"]
      no_match: ["the tibial nerve"]
