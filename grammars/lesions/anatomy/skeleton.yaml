version: 1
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
      # Shared parts, which keep two overlapping sites from being disjoint.
      clivus at posterior fossa: {words: [], within: [clivus, posterior fossa]}
      clivus at sphenoid bone: {words: [], within: [clivus, sphenoid bone]}
      ethmoid bone at skull base: {words: [], within: [ethmoid bone, skull base]}
      foramen magnum at posterior fossa: {words: [], within: [foramen magnum, posterior fossa]}
      frontal bone at calvarium: {words: [], within: [frontal bone, calvarium]}
      frontal bone at orbit: {words: [], within: [frontal bone, orbit]}
      jugular foramen at posterior fossa: {words: [], within: [jugular foramen, posterior fossa]}
      jugular foramen at temporal bone: {words: [], within: [jugular foramen, temporal bone]}
      mastoid at middle ear: {words: [], within: [mastoid, middle ear]}
      occipital bone at calvarium: {words: [], within: [occipital bone, calvarium]}
      occipital bone at clivus: {words: [], within: [occipital bone, clivus]}
      occipital bone at foramen magnum: {words: [], within: [occipital bone, foramen magnum]}
      olfactory groove at skull base: {words: [], within: [olfactory groove, skull base, dura, extraaxial]}
      petroclival at cerebellopontine angle: {words: [], within: [petroclival, cerebellopontine angle, dura]}
      petroclival at clivus: {words: [], within: [petroclival, clivus]}
      petroclival at petrous bone: {words: [], within: [petroclival, petrous bone]}
      petrous bone at inner ear: {words: [], within: [petrous bone, inner ear]}
      petrous bone at internal auditory canal: {words: [], within: [petrous bone, internal auditory canal]}
      petrous bone at middle ear: {words: [], within: [petrous bone, middle ear]}
      skull at jaw: {words: [], within: [skull, jaw]}
      sphenoid wing at dura: {words: [], within: [sphenoid wing, dura, extraaxial, middle cranial fossa]}
      sphenoid wing at orbit: {words: [], within: [sphenoid wing, orbit]}
      temporal bone at calvarium: {words: [], within: [temporal bone, calvarium]}
    examples:
      match: ["a [calvarial] lesion => calvarium", "the [frontal bone] => frontal bone"]
      no_match: ["the frontal lobe"]

  - id: site.spine
    role: site
    why: The spine runs from the neck to the pelvis, and its parts cross the canal and the tissues around it.
    terms:
      spinal region: {words: [spinal], within: [body]}
      cervical spinal region: {words: [cervical spinal region, cervical spinal], within: [spinal region, neck]}
      thoracic spinal region: {words: [thoracic spinal region, "thoracic|dorsal spinal"],
        within: [spinal region, thorax]}
      lumbar region: {words: [lumbar region, lumbar], within: [back], mesh: D008161}
      spine: {words: [spine, "vertebral|spinal column", backbone, rachis], within: [bone, spinal region], mesh: D013131}
      cervical spine: {words: [cervical spine, c spine, cervical vertebra], within: [spine, cervical spinal region],
        mesh: D002574}
      thoracic spine: {words: [thoracic spine, dorsal spine, t spine, "thoracic|dorsal vertebra"],
        within: [spine, thoracic spinal region], mesh: D013904}
      lumbar spine: {words: [lumbar spine, l spine, lumbar vertebra], within: [spine, lumbar region], mesh: D008159}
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
      # Shared parts, which keep two overlapping sites from being disjoint.
      craniovertebral junction at c1: {words: [], within: [craniovertebral junction, c1]}
      craniovertebral junction at c2: {words: [], within: [craniovertebral junction, c2]}
      craniovertebral junction at cervical cord: {words: [], within: [craniovertebral junction, cervical cord]}
      craniovertebral junction at foramen magnum: {words: [], within: [craniovertebral junction, foramen magnum]}
      ligamentum flavum at spinal epidural space: {words: [], within: [ligamentum flavum, spinal epidural space]}
      lumbar region at flank: {words: [], within: [lumbar region, flank]}
      lumbar spine at abdomen: {words: [], within: [lumbar spine, abdomen]}
      lumbosacral at cauda equina: {words: [], within: [lumbosacral, cauda equina]}
      lumbosacral at l3: {words: [], within: [lumbosacral, l3]}
      lumbosacral at l4: {words: [], within: [lumbosacral, l4]}
      lumbosacral at l5: {words: [], within: [lumbosacral, l5]}
      lumbosacral at paraspinal: {words: [], within: [lumbosacral, paraspinal]}
      lumbosacral at sacrum: {words: [], within: [lumbosacral, sacrum]}
      lumbosacral at spinal epidural space: {words: [], within: [lumbosacral, spinal epidural space]}
      lumbosacral at vertebral body: {words: [], within: [lumbosacral, vertebral body]}
      paraspinal at chest wall: {words: [], within: [paraspinal, chest wall]}
      paraspinal at mediastinum: {words: [], within: [paraspinal, mediastinum]}
      paraspinal at pleura: {words: [], within: [paraspinal, pleura]}
      paraspinal at psoas muscle: {words: [], within: [paraspinal, psoas muscle]}
      prevertebral at cervical spine: {words: [], within: [prevertebral, cervical spine]}
      prevertebral at mediastinum: {words: [], within: [prevertebral, mediastinum]}
      prevertebral at paraspinal: {words: [], within: [prevertebral, paraspinal]}
      prevertebral at retroperitoneum: {words: [], within: [prevertebral, retroperitoneum]}
      sacrococcygeal at coccyx: {words: [], within: [sacrococcygeal, coccyx]}
      sacrococcygeal at presacral space: {words: [], within: [sacrococcygeal, presacral space]}
      sacrococcygeal at sacrum: {words: [], within: [sacrococcygeal, sacrum]}
      sacrum at cauda equina: {words: [], within: [sacrum, cauda equina]}
      sacrum at neural foramen: {words: [], within: [sacrum, neural foramen, spinal epidural space]}
      sacrum at vertebral body: {words: [], within: [sacrum, vertebral body]}
      thoracic spinal region at back: {words: [], within: [thoracic spinal region, back]}
      thoracolumbar at l1: {words: [], within: [thoracolumbar, l1]}
      thoracolumbar at l2: {words: [], within: [thoracolumbar, l2]}
      thoracolumbar at l3: {words: [], within: [thoracolumbar, l3]}
      thoracolumbar at paraspinal: {words: [], within: [thoracolumbar, paraspinal]}
      thoracolumbar at spinal cord: {words: [], within: [thoracolumbar, spinal cord]}
      thoracolumbar at spinal epidural space: {words: [], within: [thoracolumbar, spinal epidural space]}
      thoracolumbar at t10: {words: [], within: [thoracolumbar, t10]}
      thoracolumbar at t11: {words: [], within: [thoracolumbar, t11]}
      thoracolumbar at t12: {words: [], within: [thoracolumbar, t12]}
      thoracolumbar at vertebral body: {words: [], within: [thoracolumbar, vertebral body]}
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
      # Shared parts, which keep two overlapping sites from being disjoint.
      c1 at cervical cord: {words: [], within: [c1, cervical cord]}
      c1 at neural foramen: {words: [],
        within: [c1, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      c1 at vertebral body: {words: [], within: [c1, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      c2 at cervical cord: {words: [], within: [c2, cervical cord]}
      c2 at neural foramen: {words: [],
        within: [c2, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      c2 at vertebral body: {words: [], within: [c2, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      c3 at cervical cord: {words: [], within: [c3, cervical cord]}
      c3 at neural foramen: {words: [],
        within: [c3, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      c3 at vertebral body: {words: [], within: [c3, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      c4 at cervical cord: {words: [], within: [c4, cervical cord]}
      c4 at neural foramen: {words: [],
        within: [c4, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      c4 at vertebral body: {words: [], within: [c4, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      c5 at cervical cord: {words: [], within: [c5, cervical cord]}
      c5 at neural foramen: {words: [],
        within: [c5, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      c5 at vertebral body: {words: [], within: [c5, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      c6 at cervical cord: {words: [], within: [c6, cervical cord]}
      c6 at neural foramen: {words: [],
        within: [c6, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      c6 at vertebral body: {words: [], within: [c6, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      c7 at cervical cord: {words: [], within: [c7, cervical cord]}
      c7 at neural foramen: {words: [],
        within: [c7, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      c7 at vertebral body: {words: [], within: [c7, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      l1 at cauda equina: {words: [], within: [l1, cauda equina]}
      l1 at neural foramen: {words: [],
        within: [l1, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      l1 at vertebral body: {words: [], within: [l1, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      l2 at cauda equina: {words: [], within: [l2, cauda equina]}
      l2 at neural foramen: {words: [],
        within: [l2, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      l2 at vertebral body: {words: [], within: [l2, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      l3 at cauda equina: {words: [], within: [l3, cauda equina]}
      l3 at neural foramen: {words: [],
        within: [l3, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      l3 at vertebral body: {words: [], within: [l3, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      l4 at cauda equina: {words: [], within: [l4, cauda equina]}
      l4 at neural foramen: {words: [],
        within: [l4, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      l4 at vertebral body: {words: [], within: [l4, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      l5 at cauda equina: {words: [], within: [l5, cauda equina]}
      l5 at neural foramen: {words: [],
        within: [l5, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      l5 at vertebral body: {words: [], within: [l5, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      t1 at neural foramen: {words: [],
        within: [t1, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      t1 at thoracic cord: {words: [], within: [t1, thoracic cord]}
      t1 at vertebral body: {words: [], within: [t1, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      t10 at neural foramen: {words: [],
        within: [t10, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      t10 at thoracic cord: {words: [], within: [t10, thoracic cord]}
      t10 at vertebral body: {words: [], within: [t10, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      t11 at neural foramen: {words: [],
        within: [t11, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      t11 at thoracic cord: {words: [], within: [t11, thoracic cord]}
      t11 at vertebral body: {words: [], within: [t11, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      t12 at neural foramen: {words: [],
        within: [t12, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      t12 at thoracic cord: {words: [], within: [t12, thoracic cord]}
      t12 at vertebral body: {words: [], within: [t12, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      t2 at neural foramen: {words: [],
        within: [t2, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      t2 at thoracic cord: {words: [], within: [t2, thoracic cord]}
      t2 at vertebral body: {words: [], within: [t2, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      t3 at neural foramen: {words: [],
        within: [t3, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      t3 at thoracic cord: {words: [], within: [t3, thoracic cord]}
      t3 at vertebral body: {words: [], within: [t3, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      t4 at neural foramen: {words: [],
        within: [t4, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      t4 at thoracic cord: {words: [], within: [t4, thoracic cord]}
      t4 at vertebral body: {words: [], within: [t4, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      t5 at neural foramen: {words: [],
        within: [t5, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      t5 at thoracic cord: {words: [], within: [t5, thoracic cord]}
      t5 at vertebral body: {words: [], within: [t5, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      t6 at neural foramen: {words: [],
        within: [t6, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      t6 at thoracic cord: {words: [], within: [t6, thoracic cord]}
      t6 at vertebral body: {words: [], within: [t6, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      t7 at neural foramen: {words: [],
        within: [t7, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      t7 at thoracic cord: {words: [], within: [t7, thoracic cord]}
      t7 at vertebral body: {words: [], within: [t7, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      t8 at neural foramen: {words: [],
        within: [t8, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      t8 at thoracic cord: {words: [], within: [t8, thoracic cord]}
      t8 at vertebral body: {words: [], within: [t8, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
      t9 at neural foramen: {words: [],
        within: [t9, neural foramen, spinal epidural space, intradural extramedullary, dura, paraspinal]}
      t9 at thoracic cord: {words: [], within: [t9, thoracic cord]}
      t9 at vertebral body: {words: [], within: [t9, vertebral body, pedicle, vertebral arch, spinous process,
        transverse process, facet joint, intervertebral disc]}
    examples:
      match: ["a lesion of [L4] => l4", "the [T1 vertebra] => t1"]
      no_match: ["a T2 hyperintense lesion"]

  - id: site.trunk_bones
    role: site
    why: These bones belong to the wall of the chest or of the pelvis.
    terms:
      rib: {words: [rib, costal, costochondral, costal cartilage, costovertebral], within: [bone, chest wall],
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
      # Shared parts, which keep two overlapping sites from being disjoint.
      acetabulum at hip joint: {words: [], within: [acetabulum, hip joint]}
      glenoid at shoulder joint: {words: [], within: [glenoid, shoulder joint]}
      iliac region at retroperitoneum: {words: [], within: [iliac region, retroperitoneum, pelvic cavity]}
      ilium at acetabulum: {words: [], within: [ilium, acetabulum]}
      ischium at acetabulum: {words: [], within: [ischium, acetabulum]}
      ischium at buttock: {words: [], within: [ischium, buttock]}
      pubis at acetabulum: {words: [], within: [pubis, acetabulum]}
      sacroiliac joint at ilium: {words: [], within: [sacroiliac joint, ilium]}
      sacroiliac joint at sacrum: {words: [], within: [sacroiliac joint, sacrum]}
      scapula at back: {words: [], within: [scapula, back]}
      scapula at chest wall: {words: [], within: [scapula, chest wall]}
      sternoclavicular joint at clavicle: {words: [], within: [sternoclavicular joint, clavicle]}
      sternoclavicular joint at manubrium: {words: [], within: [sternoclavicular joint, manubrium]}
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
      # Shared parts, which keep two overlapping sites from being disjoint.
      calcaneus at ankle: {words: [], within: [calcaneus, ankle]}
      femur at hip joint: {words: [], within: [femur, hip joint]}
      femur at knee joint: {words: [], within: [femur, knee joint]}
      femur at pelvis: {words: [], within: [femur, pelvis]}
      femur at thigh: {words: [], within: [femur, thigh]}
      fibula at knee: {words: [], within: [fibula, knee]}
      fibula at lower leg: {words: [], within: [fibula, lower leg]}
      fibula at malleolus: {words: [], within: [fibula, malleolus]}
      humerus at shoulder joint: {words: [], within: [humerus, shoulder joint]}
      humerus at upper arm: {words: [], within: [humerus, upper arm]}
      metacarpal at thumb: {words: [], within: [metacarpal, thumb]}
      metatarsal at forefoot: {words: [], within: [metatarsal, forefoot]}
      patella at knee joint: {words: [], within: [patella, knee joint]}
      phalanx at great toe: {words: [], within: [phalanx, great toe]}
      phalanx at index finger: {words: [], within: [phalanx, index finger]}
      phalanx at little finger: {words: [], within: [phalanx, little finger]}
      phalanx at middle finger: {words: [], within: [phalanx, middle finger]}
      phalanx at ring finger: {words: [], within: [phalanx, ring finger]}
      phalanx at thumb: {words: [], within: [phalanx, thumb]}
      tibia at knee joint: {words: [], within: [tibia, knee joint]}
      tibia at lower leg: {words: [], within: [tibia, lower leg]}
      tibia at malleolus: {words: [], within: [tibia, malleolus]}
    examples:
      match: ["a [tibial] lesion => tibia", "the [humerus] => humerus"]
      no_match: ["the tibial nerve"]
