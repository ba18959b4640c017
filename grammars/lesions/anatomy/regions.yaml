version: 2
rules:
  - id: site.regions
    role: site
    why: The body divides into regions, and every site with a place of its own lies within it.
    terms:
      body: {words: [whole body]}
      head and neck: {words: [head and neck, cervicofacial, craniocervical, cervicocranial], within: [body]}
      head: {words: [cranial, craniofacial], within: [head and neck], mostly: brain, mesh: D006257}
      neck: {words: [cervical, nuchal, nape, laterocervical, latero cervical], within: [head and neck], mesh: D009333}
      torso: {words: [torso, truncal], within: [body], mesh: D060726}
      thorax: {words: [thorax, chest, thoracic, thoraces, hemithorax, hemithoraces, hemi thorax], within: [torso],
        mostly: lung, mesh: D013909}
      thoracic cavity: {words: [thoracic cavity, intrathoracic, intra thoracic, chest cavity], within: [thorax],
        mesh: D035423}
      abdomen and pelvis: {words: [abdomen and pelvis, abdominopelvic, abdomino pelvic, pelviabdominal, pelvi abdominal,
        abdominopelvic cavity, pelvoabdominal], within: [torso]}
      abdomen: {words: [abdomen, abdominal, hemiabdomen], within: [abdomen and pelvis], mesh: D000005}
      abdominal cavity: {words: [abdominal cavity, intraabdominal, intra abdominal], within: [abdomen], mesh: D034841}
      pelvis: {words: [pelvis, pelvic, hemipelvis], within: [abdomen and pelvis], mesh: D010388}
      pelvic cavity: {words: [pelvic cavity, intrapelvic, "true|lesser|small pelvis"], within: [pelvis], mesh: D057892}
      back: {words: [back, lower back, upper back, interscapular], within: [torso], mesh: D001415}
      thoracoabdominal: {words: [thoracoabdominal, thoraco abdominal], within: [torso]}
      cervicothoracic: {words: [cervicothoracic, cervico thoracic, "thoracic inlet|outlet", cervicomediastinal],
        within: [body]}
      limb: {words: [limb, extremity], within: [body], mesh: D005121}
      upper limb: {words: [upper limb, upper extremity, arm], within: [limb], mesh: D034941}
      lower limb: {words: [lower limb, lower extremity, leg], within: [limb], mesh: D035002}
    examples:
      match: ["a [thoracic] mass => thorax", "a cyst in the [abdomen] => abdomen"]
      no_match: ["a simple cyst"]

  - id: site.tissues
    role: site
    why: These occur all over the body, so they have no path to it, and exclude only the organs that lack them.
    terms:
      bone: {words: [bone, osseous, bony, skeleton, skeletal, intraosseous, intrabony], mesh: D001842,
        absent_from: [brain, thyroid, breast, lung, mediastinum, liver, spleen, pancreas, gallbladder, stomach, colon,
          urinary tract, adrenal gland, ovary, uterus, prostate]}
      bone marrow: {words: [bone marrow, marrow, "medullary cavity|canal"], within: [bone], mesh: D001853}
      periosteum: {words: [periosteum, periosteal, parosteal], within: [bone], mesh: D010521}
      growth plate: {words: [growth plate, physis, physeal, epiphyseal plate], within: [bone], mesh: D006132}
      cartilage: {words: [cartilage, chondral], mesh: D002356}
      joint: {words: [joint, articular, articulation, "joint space|cavity|capsule", intraarticular], mesh: D007596}
      synovium: {words: [synovium, synovial, synovial membrane], within: [joint], mesh: D013583}
      soft tissue: {words: [soft tissue, softtissue]}
      muscle: {words: [muscle, muscular, musculature, intramuscular, muscle belly], within: [soft tissue],
        mesh: D009132}
      tendon: {words: [tendon, tendinous, tendon sheath, tenosynovial], within: [soft tissue], mesh: D013710}
      ligament: {words: [ligament, ligamentous], mesh: D008022}
      fascia: {words: [fascia, fascial, aponeurosis, retinaculum], within: [soft tissue], mesh: D005205}
      bursa: {words: [bursa, bursal], mesh: D002061}
      fat: {words: ["adipose|fatty|fat tissue", fat pad], mesh: D000273}
      skin: {words: [skin, cutaneous, cutis], mesh: D012867}
      dermis: {words: [dermis, dermal], within: [skin], mesh: D020405}
      epidermis: {words: [epidermis, epidermal], within: [skin], mesh: D004817}
      subcutaneous tissue: {words: [subcutaneous tissue, subcutaneous, subcutaneously, subcutis, hypodermis,
        "subcutaneous fat|layer|plane", "subcutaneous soft|fatty|adipose|fat tissue"], within: [soft tissue],
        mesh: D040521}
      mucosa: {words: [mucosa, mucosal, mucous membrane], mesh: D009092}
      submucosa: {words: [submucosa, submucosal, submucous, subepithelial]}
      muscularis: {words: [muscularis, "muscularis propria|mucosa", "muscle|muscular layer"]}
      serosa: {words: [serosa, serosal], mesh: D012704}
      vessel: {words: [vessel, blood vessel, vasculature, intravascular], mesh: D001808}
      artery: {words: [artery, arterial, arteriole], within: [vessel], mesh: D001158}
      vein: {words: [vein, venous, venule], within: [vessel], mesh: D014680}
      nerve: {words: [nerve, neural, nerve sheath], mesh: D010525}
      nerve root: {words: [nerve root, radicular], within: [nerve], mesh: D013126}
      lymph node: {words: [lymph node, lymphnode, node, lymph gland, nodal, intranodal, lymphonodal], mesh: D008198}
      lymphatic vessel: {words: [lymphatic vessel], within: [vessel], mesh: D042601}
      duct: {words: [duct, ductal, intraductal]}
      sinus: {words: [sinus]}
      valve: {words: [valve, valvular, valvar, leaflet, cusp]}
      septum: {words: [septum, septal]}
      viscus: {words: [viscus, viscera, visceral]}
      epithelium: {words: [epithelium], mesh: D004848}
      lamina propria: {words: [lamina propria], within: [mucosa]}
      endothelium: {words: [endothelium], mesh: D004727}
      intima: {words: [intima, tunica intima], within: [vessel], mesh: D017539}
      adventitia: {words: [adventitia, tunica adventitia], mesh: D063194}
      interstitium: {words: [interstitium]}
      perivascular: {words: [perivascular, perivascular space]}
    examples:
      match: ["an [osseous] lesion => bone", "a [subcutaneous] nodule => subcutaneous tissue"]
      no_match: ["a small nodule"]
