version: 1
rules:
  - id: finding.fluid_and_air
    role: finding
    why: Fluid or air that spreads through a tissue or a space is a state and has no count.
    terms:
      edema: {words: [edema, edematous, anasarca], mesh: D004487}
      known cancer: {words: ["lung|breast|colon|rectum|gastric|stomach|prostate|bladder|ovarian|larynx|pancreas ca"]}
      schmorl node: {words: ["schmorl s? node|nodule"]}
      swelling: {words: [swelling, tumefaction, fullness]}
      effusion: {words: [effusion]}
      ascites: {words: [ascites, ascitic fluid], mesh: D001201}
      fluid: {words: [fluid, free fluid, fluid accumulation]}
      empyema: {words: [empyema, pyothorax], mesh: D004653}
      pus: {words: [pus]}
      hydrothorax: {words: [hydrothorax], mesh: D006876}
      chylothorax: {words: [chylothorax], mesh: D002916}
      hemothorax: {words: [hemothorax], mesh: D006491}
      hemopericardium: {words: [hemopericardium]}
      hemoperitoneum: {words: [hemoperitoneum], mesh: D006465}
      hemarthrosis: {words: [hemarthrosis], mesh: D006395}
      tamponade: {words: [tamponade]}
      hydrocephalus: {words: [hydrocephalus, ventriculomegaly], mesh: D006849}
      hydronephrosis: {words: [hydronephrosis, hydroureteronephrosis, ureterohydronephrosis, pelvicaliectasis,
        caliectasis, pyelectasis], mesh: D006869}
      hydroureter: {words: [hydroureter, megaureter]}
      pyonephrosis: {words: [pyonephrosis], mesh: D053018}
      hydrosalpinx: {words: [hydrosalpinx]}
      pyosalpinx: {words: [pyosalpinx]}
      hematosalpinx: {words: [hematosalpinx]}
      hematometra: {words: [hematometra, hematocolpos, hematometrocolpos], mesh: D006409}
      hydrometra: {words: [hydrometra, hydrocolpos, hydrometrocolpos]}
      pyometra: {words: [pyometra], mesh: D055112}
      hydrocele: {words: [hydrocele]}
      hematocele: {words: [hematocele], mesh: D006398}
      hydrops: {words: [hydrops]}
      polyhydramnios: {words: [polyhydramnios], mesh: D006831}
      oligohydramnios: {words: [oligohydramnios], mesh: D016104}
      syrinx: {words: [syrinx, syringomyelia, hydromyelia, syringohydromyelia], mesh: D013595}
      gas: {words: [gas, air, "free air|gas", "air|gas bubble|pocket|locule"]}
      pneumothorax: {words: [pneumothorax, pneumothoraces], mesh: D011030}
      hydropneumothorax: {words: [hydropneumothorax], mesh: D006872}
      hemopneumothorax: {words: [hemopneumothorax], mesh: D006468}
      pneumomediastinum: {words: [pneumomediastinum], mesh: D008478}
      pneumopericardium: {words: [pneumopericardium], mesh: D011026}
      pneumoperitoneum: {words: [pneumoperitoneum, pneumoretroperitoneum], mesh: D011027}
      pneumocephalus: {words: [pneumocephalus], mesh: D011007}
      pneumobilia: {words: [pneumobilia, aerobilia]}
      pneumatosis: {words: [pneumatosis, pneumatosis intestinalis]}
      extravasation: {words: [extravasation]}
      leak: {words: [leak, leakage]}
      endoleak: {words: [endoleak], mesh: D057867}
      sludge: {words: [sludge]}
      debris: {words: [debris]}
      congestion: {words: [congestion]}
      secretion: {words: [secretions, mucus]}
    examples:
      match: ["a pleural [effusion] => effusion", "surrounding [edema] => edema"]
      no_match: ["a simple cyst"]

  - id: finding.lungs
    role: finding
    why: These patterns fill or distort a stretch of lung.
    terms:
      consolidation: {words: [consolidation, condensation, airspace disease, air space disease]}
      atelectasis: {words: [atelectasis, atelectatic, fibroatelectasis, fibroatelectatic], mesh: D001261}
      collapse: {words: [collapse]}
      opacification: {words: [opacification, haziness, white out, veiling]}
      emphysema: {words: [emphysema, emphysematous change], mesh: D004646}
      bronchiectasis: {words: [bronchiectasis, bronchiolectasis, bronchiectatic], mesh: D001987}
      honeycombing: {words: [honeycombing, "honeycomb pattern|appearance"]}
      reticulation: {words: [reticulation, "reticular|reticulonodular|interstitial pattern|marking"]}
      air bronchogram: {words: [air bronchogram]}
      crazy paving: {words: [crazy paving]}
      tree in bud: {words: [tree in bud]}
      mosaic attenuation: {words: [mosaic attenuation, "mosaic perfusion|pattern"]}
      air trapping: {words: [air trapping]}
      hyperinflation: {words: [hyperinflation, hyperexpansion, overinflation, hyperaeration]}
      hypoinflation: {words: [hypoinflation, hypoventilation]}
      blunting: {words: [blunting]}
      mucus plugging: {words: [mucus plugging, "mucus|mucous plug", mucoid impaction]}
      pneumonia: {words: [pneumonia, bronchopneumonia], mesh: D011014}
      pneumonitis: {words: [pneumonitis]}
      sequestration: {words: [sequestration]}
      infiltrate: {words: [infiltrate]}
    examples:
      match: ["right lower lobe [consolidation] => consolidation", "basal [atelectasis] => atelectasis"]
      no_match: ["a lung nodule"]

  - id: finding.vessels
    role: finding
    why: Bleeding, clots and disorders of flow are not counted among the lesions.
    terms:
      hemorrhage: {words: [hemorrhage, bleeding, bleed], mesh: D006470}
      microhemorrhage: {words: [microhemorrhage, microbleed]}
      infarct: {words: [infarct, infarction], mesh: D007238}
      ischemia: {words: [ischemia], mesh: D007511}
      stroke: {words: [stroke], mesh: D020521}
      thrombus: {words: [thrombus, clot, blood clot, tumor thrombus], mesh: D013927}
      thrombosis: {words: [thrombosis, thrombophlebitis, dvt], mesh: D013927}
      embolism: {words: [embolism, embolus, thromboembolism, thromboembolus], mesh: D004617}
      vegetation: {words: [vegetation]}
      dissection: {words: [dissection, "intimal|dissection flap"], mesh: D000094665}
      atherosclerosis: {words: [atherosclerosis, arteriosclerosis, atheromatosis], made_of: atheroma, mesh: D050197}
      vasospasm: {words: [vasospasm, spasm]}
      varix: {words: [varix, varices, varicosity, varicose vein], mesh: D014648}
      varicocele: {words: [varicocele], mesh: D014646}
      collateral: {words: [collateral, "collateral vessel|circulation", collateralization]}
      arteriovenous malformation: {words: [arteriovenous malformation, avm], mesh: D001165}
      vascular malformation: {words: [vascular malformation, "venous|lymphatic|capillary malformation"], mesh: D054079}
      telangiectasia: {words: [telangiectasia, angiodysplasia, angioectasia], mesh: D013684}
      neovascularization: {words: [neovascularization, neovascularity], mesh: D009389}
      hyperemia: {words: [hyperemia], mesh: D006940}
      hypoperfusion: {words: [hypoperfusion, "perfusion defect|deficit"]}
      regurgitation: {words: [regurgitation, insufficiency]}
      reflux: {words: [reflux]}
      hypertension: {words: [hypertension], mesh: D006973}
      coarctation: {words: [coarctation]}
      tortuosity: {words: [tortuosity, kinking, unfolding]}
      cavernous transformation: {words: [cavernous transformation]}
      hypokinesis: {words: [hypokinesis, hypokinesia, akinesis, dyskinesis]}
      vasculopathy: {words: [vasculopathy, angiopathy]}
    examples:
      match: ["a [thrombus] in the portal vein => thrombus", "an acute [infarct] => infarct"]
      no_match: ["a subdural hematoma"]

  - id: finding.caliber_and_size
    role: finding
    why: An organ or a passage has become wider, narrower, thicker or thinner.
    terms:
      dilatation: {words: [dilatation, dilation, ectasia, distension, distention, widening], mesh: D004108}
      stenosis: {words: [stenosis, narrowing, stricture, constriction, restenosis], mesh: D003251}
      occlusion: {words: [occlusion]}
      obstruction: {words: [obstruction, blockage]}
      ileus: {words: [ileus], mesh: D045823}
      thickening: {words: [thickening]}
      thinning: {words: [thinning]}
      enlargement: {words: [enlargement]}
      hypertrophy: {words: [hypertrophy], mesh: D006984}
      hyperplasia: {words: [hyperplasia], mesh: D006965}
      atrophy: {words: [atrophy, volume loss], mesh: D001284}
      hypoplasia: {words: [hypoplasia]}
      agenesis: {words: [agenesis, aplasia]}
      atresia: {words: [atresia]}
      cardiomegaly: {words: [cardiomegaly], mesh: D006332}
      hepatomegaly: {words: [hepatomegaly], mesh: D006529}
      splenomegaly: {words: [splenomegaly], mesh: D013163}
      hepatosplenomegaly: {words: [hepatosplenomegaly]}
      organomegaly: {words: [organomegaly, nephromegaly]}
      goiter: {words: [goiter, thyromegaly], mesh: D006042}
      lymphadenopathy: {words: [lymphadenopathy, adenopathy, adenomegaly, lymphadenomegaly], mesh: D000072281}
      megacolon: {words: [megacolon], mesh: D008531}
      achalasia: {words: [achalasia], mesh: D004931}
      prominence: {words: [prominence]}
      benign prostatic hyperplasia: {words: [bph]}
    examples:
      match: ["wall [thickening] => thickening", "ductal [dilatation] => dilatation"]
      no_match: ["a thick-walled cyst"]

  - id: finding.displacement
    role: finding
    why: What a lesion does to its neighbors, and organs out of place, are no further lesions.
    terms:
      mass effect: {words: [mass effect]}
      midline shift: {words: [midline shift, midline deviation]}
      displacement: {words: [displacement, shift, deviation]}
      compression: {words: [compression, impingement, indentation]}
      effacement: {words: [effacement, obliteration]}
      invasion: {words: [invasion]}
      infiltration: {words: [infiltration]}
      encasement: {words: [encasement]}
      involvement: {words: [involvement]}
      distortion: {words: [distortion, architectural distortion]}
      retraction: {words: [retraction]}
      bulging: {words: [bulge]}
      protrusion: {words: [protrusion, extrusion]}
      elevation: {words: [elevation]}
      flattening: {words: [flattening]}
      scalloping: {words: [scalloping]}
      hernia: {words: [hernia], mesh: D006547}
      herniation: {words: [herniation]}
      eventration: {words: [eventration]}
      prolapse: {words: [prolapse], mesh: D011391}
      encephalocele: {words: [encephalocele, meningoencephalocele, cephalocele], mesh: D004677}
      myelomeningocele: {words: [myelomeningocele, meningomyelocele], mesh: D008591}
      omphalocele: {words: [omphalocele]}
      cystocele: {words: [cystocele], mesh: D052858}
      rectocele: {words: [rectocele], mesh: D020047}
      intussusception: {words: [intussusception, invagination], mesh: D007443}
      volvulus: {words: [volvulus], mesh: D045822}
      torsion: {words: [torsion]}
      malrotation: {words: [malrotation]}
      malposition: {words: [malposition]}
      impaction: {words: [impaction]}
      situs inversus: {words: [situs inversus], mesh: D012857}
      dextrocardia: {words: [dextrocardia], mesh: D003914}
      proptosis: {words: [proptosis, exophthalmos], mesh: D005094}
      asymmetry: {words: [asymmetry]}
      detachment: {words: [detachment]}
    examples:
      match: ["a tumor with [mass effect] => mass effect", "a hiatal [hernia] => hernia"]
      no_match: ["a mass in the pons"]

  - id: finding.breaches
    role: finding
    why: Breaks, tears and abnormal openings are injuries or defects, which the counts leave out.
    terms:
      fracture: {words: [fracture, microfracture, fracture line], mesh: D050723}
      dislocation: {words: [dislocation, luxation], mesh: D004204}
      subluxation: {words: [subluxation]}
      avulsion: {words: [avulsion]}
      nonunion: {words: [nonunion, non union, pseudarthrosis, pseudoarthrosis, malunion]}
      tear: {words: [tear]}
      rupture: {words: [rupture], mesh: D012421}
      perforation: {words: [perforation]}
      laceration: {words: [laceration], mesh: D022125}
      contusion: {words: [contusion, bruise], mesh: D003288}
      injury: {words: [injury, trauma, damage]}
      wound: {words: [wound]}
      disruption: {words: [disruption, discontinuity, dehiscence, diastasis]}
      defect: {words: [defect]}
      fistula: {words: [fistula, "fistulous tract|track|communication", sinus tract], mesh: D005402}
      diverticulum: {words: [diverticulum, outpouching, pseudodiverticulum], mesh: D004240}
      diverticulosis: {words: [diverticulosis], mesh: D004240}
      erosion: {words: [erosion]}
      adhesion: {words: [adhesion, synechia], mesh: D000267}
      malformation: {words: [malformation, anomaly]}
      deformity: {words: [deformity, deformation]}
      patent foramen ovale: {words: [patent foramen ovale, pfo], mesh: D054092}
      patent ductus arteriosus: {words: [patent ductus arteriosus], mesh: D004374}
      sprain: {words: [sprain]}
      fraying: {words: [fraying]}
    examples:
      match: ["two rib [fractures] => fracture", "a [fistula] to the skin => fistula"]
      no_match: ["a gastric ulcer"]

  - id: finding.bones
    role: finding
    why: These changes affect the substance or the alignment of bones and joints.
    terms:
      destruction: {words: [destruction]}
      osteolysis: {words: [osteolysis], mesh: D010014}
      resorption: {words: [resorption, bone loss]}
      sclerosis: {words: [sclerosis, osteosclerosis], mesh: D012598}
      osteopenia: {words: [osteopenia, demineralization, rarefaction, osteopenic]}
      osteoporosis: {words: [osteoporosis], mesh: D010024}
      osteonecrosis: {words: [osteonecrosis, "avascular|aseptic necrosis"], mesh: D010020}
      sequestrum: {words: [sequestrum]}
      periosteal reaction: {words: [periosteal reaction, periostitis, codman triangle]}
      callus: {words: [callus], mesh: D002146}
      ossification: {words: [ossification]}
      hyperostosis: {words: [hyperostosis], mesh: D015576}
      remodeling: {words: [remodeling]}
      osteophyte: {words: [osteophyte, spur, spurring, osteophytosis, enthesophyte, syndesmophyte, osteophytic],
        mesh: D054850}
      degeneration: {words: [degeneration, "degenerative change|disease", osteodegenerative change, desiccation]}
      osteoarthritis: {words: [osteoarthritis, arthrosis, osteoarthrosis], mesh: D010003}
      arthropathy: {words: [arthropathy], mesh: D007592}
      spondylosis: {words: [spondylosis], mesh: D055009}
      spondylolysis: {words: [spondylolysis], mesh: D013169}
      spondylolisthesis: {words: [spondylolisthesis, anterolisthesis, retrolisthesis, listhesis], mesh: D013168}
      scoliosis: {words: [scoliosis, dextroscoliosis, levoscoliosis, kyphoscoliosis], mesh: D012600}
      kyphosis: {words: [kyphosis], mesh: D007738}
      lordosis: {words: [lordosis], mesh: D008141}
      ankylosis: {words: [ankylosis], mesh: D000844}
      loosening: {words: [loosening]}
      dysplasia: {words: [dysplasia]}
      fibrous dysplasia: {words: [fibrous dysplasia]}
      caries: {words: [caries]}
      tendinopathy: {words: [tendinopathy, tendinosis], mesh: D052256}
      angulation: {words: [angulation]}
      laxity: {words: [laxity]}
    examples:
      match: ["cortical [destruction] => destruction", "a [periosteal reaction] => periosteal reaction"]
      no_match: ["a lytic lesion"]

  - id: finding.inflammation
    role: finding
    why: An inflammation or an infection is a disease of a whole organ or region.
    terms:
      inflammation: {words: [inflammation, inflammatory change], mesh: D007249}
      infection: {words: [infection]}
      stranding: {words: [stranding, fat stranding]}
      erythema: {words: [erythema, redness], mesh: D004890}
      exudate: {words: [exudate, exudation], mesh: D005122}
      gangrene: {words: [gangrene], mesh: D005734}
      tuberculosis: {words: [tuberculosis, tb], mesh: D014376}
      aspergillosis: {words: [aspergillosis], mesh: D001228}
      appendicitis: {words: [appendicitis], mesh: D001064}
      arteritis: {words: [arteritis], mesh: D001167}
      arthritis: {words: [arthritis], mesh: D001168}
      aortitis: {words: [aortitis], mesh: D001025}
      bronchiolitis: {words: [bronchiolitis], mesh: D001988}
      bronchitis: {words: [bronchitis], mesh: D001991}
      bursitis: {words: [bursitis], mesh: D002062}
      cellulitis: {words: [cellulitis], mesh: D002481}
      cerebritis: {words: [cerebritis]}
      cholangitis: {words: [cholangitis], mesh: D002761}
      cholecystitis: {words: [cholecystitis], mesh: D002764}
      colitis: {words: [colitis], mesh: D003092}
      cystitis: {words: [cystitis], mesh: D003556}
      dermatitis: {words: [dermatitis], mesh: D003872}
      discitis: {words: [discitis], mesh: D015299}
      diverticulitis: {words: [diverticulitis], mesh: D004238}
      duodenitis: {words: [duodenitis], mesh: D004382}
      encephalitis: {words: [encephalitis], mesh: D004660}
      endocarditis: {words: [endocarditis], mesh: D004696}
      endophthalmitis: {words: [endophthalmitis], mesh: D009877}
      enteritis: {words: [enteritis], mesh: D004751}
      enthesitis: {words: [enthesitis]}
      epididymitis: {words: [epididymitis], mesh: D004823}
      esophagitis: {words: [esophagitis], mesh: D004941}
      fasciitis: {words: [fasciitis], mesh: D005208}
      gastritis: {words: [gastritis], mesh: D005756}
      hepatitis: {words: [hepatitis], mesh: D006505}
      ileitis: {words: [ileitis], mesh: D007079}
      keratitis: {words: [keratitis], mesh: D007634}
      lymphadenitis: {words: [lymphadenitis], mesh: D008199}
      mastitis: {words: [mastitis], mesh: D008413}
      mastoiditis: {words: [mastoiditis], mesh: D008417}
      mediastinitis: {words: [mediastinitis], mesh: D008480}
      meningitis: {words: [meningitis], mesh: D008581}
      myelitis: {words: [myelitis], mesh: D009187}
      myocarditis: {words: [myocarditis], mesh: D009205}
      myositis: {words: [myositis], mesh: D009220}
      nephritis: {words: [nephritis], mesh: D009393}
      neuritis: {words: [neuritis], mesh: D009443}
      orchitis: {words: [orchitis], mesh: D009920}
      osteitis: {words: [osteitis], mesh: D010000}
      osteomyelitis: {words: [osteomyelitis], mesh: D010019}
      otitis: {words: [otitis], mesh: D010031}
      pancreatitis: {words: [pancreatitis], mesh: D010195}
      panniculitis: {words: [panniculitis], mesh: D015434}
      parotitis: {words: [parotitis], mesh: D010309}
      pericarditis: {words: [pericarditis], mesh: D010493}
      periodontitis: {words: [periodontitis], mesh: D010518}
      peritonitis: {words: [peritonitis], mesh: D010538}
      pleuritis: {words: [pleuritis], mesh: D010998}
      prostatitis: {words: [prostatitis], mesh: D011472}
      pyelonephritis: {words: [pyelonephritis], mesh: D011704}
      retinitis: {words: [retinitis], mesh: D012173}
      sacroiliitis: {words: [sacroiliitis], mesh: D058566}
      sialadenitis: {words: [sialadenitis], mesh: D012793}
      sinusitis: {words: [sinusitis], mesh: D012852}
      spondylitis: {words: [spondylitis], mesh: D013166}
      spondylodiscitis: {words: [spondylodiscitis], mesh: D015299}
      synovitis: {words: [synovitis], mesh: D013585}
      tendinitis: {words: [tendinitis], mesh: D052256}
      tenosynovitis: {words: [tenosynovitis], mesh: D013717}
      thyroiditis: {words: [thyroiditis], mesh: D013966}
      uveitis: {words: [uveitis], mesh: D014605}
      vasculitis: {words: [vasculitis], mesh: D014657}
      ventriculitis: {words: [ventriculitis]}
      covid 19: {words: [covid 19, covid, "coronavirus disease 2019?"]}
      leishmaniasis: {words: [leishmaniasis], mesh: D007896}
      epicondylitis: {words: [epicondylitis]}
    examples:
      match: ["acute [pancreatitis] => pancreatitis", "[fat stranding] => stranding"]
      no_match: ["a pancreatic abscess"]

  - id: finding.diffuse_disease
    role: finding
    why: These nouns name a disease or a change of tissue without saying how many lesions it makes.
    terms:
      disease: {words: [disease, disorder, syndrome], mesh: D004194}
      abnormality: {words: [abnormality]}
      irregularity: {words: [irregularity]}
      fibrosis: {words: [fibrosis], mesh: D005355}
      scar: {words: [scar, scarring, cicatrix], mesh: D002921}
      cirrhosis: {words: [cirrhosis], mesh: D008103}
      steatosis: {words: [steatosis, "fatty infiltration|change|degeneration", hepatosteatosis]}
      gliosis: {words: [gliosis], mesh: D005911}
      encephalomalacia: {words: [encephalomalacia, leukomalacia, myelomalacia], mesh: D004678}
      demyelination: {words: [demyelination], mesh: D003711}
      leukoaraiosis: {words: [leukoaraiosis], mesh: D049292}
      leukoencephalopathy: {words: [leukoencephalopathy], mesh: D056784}
      encephalopathy: {words: [encephalopathy], mesh: D001927}
      multiple sclerosis: {words: [multiple sclerosis], mesh: D009103}
      tuberous sclerosis: {words: [tuberous sclerosis], mesh: D014402}
      myelopathy: {words: [myelopathy], mesh: D013118}
      cardiomyopathy: {words: [cardiomyopathy], mesh: D009202}
      retinopathy: {words: [retinopathy]}
      papilledema: {words: [papilledema], mesh: D010211}
      cataract: {words: [cataract], mesh: D002386}
      sarcoidosis: {words: [sarcoidosis], mesh: D012507}
      amyloidosis: {words: [amyloidosis], mesh: D000686}
      endometriosis: {words: [endometriosis], mesh: D004715}
      adenomyosis: {words: [adenomyosis], mesh: D062788}
      adenomyomatosis: {words: [adenomyomatosis]}
      carcinomatosis: {words: [carcinomatosis]}
      omental cake: {words: [omental cake, omental caking]}
      lymphangitis: {words: [lymphangitis], mesh: D008205}
      pseudomyxoma: {words: [pseudomyxoma, pseudomyxoma peritonei]}
      leukemia: {words: [leukemia], mesh: D007938}
      polyposis: {words: [polyposis]}
      lipomatosis: {words: [lipomatosis], mesh: D008068}
      fibromatosis: {words: [fibromatosis]}
      neurofibromatosis: {words: [neurofibromatosis], mesh: D017253}
      chondromatosis: {words: [chondromatosis, osteochondromatosis], mesh: D018210}
      papillomatosis: {words: [papillomatosis]}
      calcinosis: {words: [calcinosis], mesh: D002114}
      nephrocalcinosis: {words: [nephrocalcinosis], mesh: D009397}
      lithiasis: {words: [lithiasis], made_of: calculus, mesh: D020347}
      cholelithiasis: {words: [cholelithiasis, cholecystolithiasis], made_of: gallstone, mesh: D002769}
      choledocholithiasis: {words: [choledocholithiasis], made_of: calculus, mesh: D042883}
      hepatolithiasis: {words: [hepatolithiasis]}
      urolithiasis: {words: [urolithiasis], made_of: urolith, mesh: D052878}
      nephrolithiasis: {words: [nephrolithiasis], made_of: nephrolith, mesh: D053040}
      ureterolithiasis: {words: [ureterolithiasis], made_of: ureterolith, mesh: D053039}
      sialolithiasis: {words: [sialolithiasis], made_of: sialolith, mesh: D015494}
      microlithiasis: {words: [microlithiasis]}
      hydatidosis: {words: [hydatidosis, echinococcosis], mesh: D004443}
      cysticercosis: {words: [cysticercosis, neurocysticercosis], mesh: D003551}
      gynecomastia: {words: [gynecomastia], mesh: D006177}
      pigmentation: {words: [pigmentation, hyperpigmentation], mesh: D017495}
      artifact: {words: [artifact, artefact]}
      sequela: {words: [sequela]}
      atypia: {words: [atypia, pleomorphism]}
      apoptosis: {words: [apoptosis]}
      neuropathy: {words: [neuropathy]}
    examples:
      match: ["liver [cirrhosis] => cirrhosis", "peritoneal [carcinomatosis] => carcinomatosis"]
      no_match: ["a liver metastasis"]

  - id: finding.false_tumors
    role: finding
    why: These words end in -oma and name no tumor.
    terms:
      glaucoma: {words: [glaucoma], mesh: D005901}
      stroma: {words: [stroma]}
      coma: {words: [coma], mesh: D003128}
      stoma: {words: [stoma]}
      scotoma: {words: [scotoma], mesh: D012607}
      coloboma: {words: [coloboma], mesh: D003103}
      trachoma: {words: [trachoma], mesh: D014141}
      staphyloma: {words: [staphyloma]}
      leukoma: {words: [leukoma]}
    examples:
      match: ["advanced [glaucoma] => glaucoma", "the corneal [stroma] => stroma"]
      no_match: ["a glioma"]

  - id: thing.devices
    role: thing
    why: Implants and instruments are often counted and are no lesions.
    words: [device, implant, prosthesis, endoprosthesis, hardware, stent, stent graft, endograft, graft, allograft,
      autograft, flap, shunt, bypass, conduit, catheter, microcatheter, picc, "central venous? line|catheter", cannula,
      introducer, tube, tubing, chest tube, drain, pigtail, port, trocar, wire, guidewire, k wire, cable, electrode,
      pacemaker, defibrillator, icd, generator, stimulator, pump, balloon, coil, microcoil, clip, hemoclip, endoclip,
      staple, suture, stitch, ligature, plug, occluder, filter, flow diverter, mesh, screw, plate, rod, nail, pin,
      anchor, cage, spacer, fixator, cerclage, cement, bracket, brace, splint, denture, needle, syringe, probe,
      transducer, endoscope, bronchoscope, colonoscope, laryngoscope, forceps, snare, basket, clamp, retractor,
      scalpel, drill, instrument, applicator, fiducial, seed, bead, microsphere, iud, intrauterine device, iol,
      intraocular lens, sensor, detector, camera, scanner, machine, microscope, phantom, laparoscope]
    examples:
      match: ["two [stents]", "three pedicle [screws]"]
      no_match: ["two stones"]

  - id: thing.foreign_bodies
    role: thing
    why: An object or a parasite in the body is no lesion.
    words: ["foreign body|object|material", loose body, object, bullet, pellet, shrapnel, projectile, fragment,
      splinter, coin, battery, magnet, "fish|chicken bone", fishbone, toothpick, gauze, sponge, bezoar, trichobezoar,
      phytobezoar, worm, larva, parasite, scolex, egg, bubble, particle, nanoparticle, crystal, granule, droplet,
      amastigote, promastigote]
    examples:
      match: ["a [foreign body] in the bronchus", "two [bullets]"]
      no_match: ["a mass in the pancreatic body"]

  - id: thing.people
    role: thing
    why: A number before one of these nouns counts people or animals.
    words: [donor, recipient, mother, father, sibling, brother, sister, fetus, embryo, radiologist, surgeon, physician,
      observer, reader, animal, mouse, mice, rat, rabbit, dog, cat, pig, sheep, horse, monkey, cadaver, son, rodent]
    examples:
      match: ["four [donors]", "three [mice]"]
      no_match: ["four lesions"]

  - id: thing.laboratory
    role: thing
    why: Cells and samples are counted under the microscope or on the bench.
    words: [cell, cell line, lymphocyte, macrophage, neutrophil, eosinophil, histiocyte, leukocyte, erythrocyte,
      platelet, fibroblast, hepatocyte, neuron, astrocyte, oocyte, mitosis, mitotic figure, nucleolus, mitochondrion,
      vacuole, psammoma body, inclusion body, bacterium, virus, hypha, spore, colony, gene, chromosome, protein,
      antibody, molecule, sample, nuclei, cytoplasm, monocyte, melanophage, corpora amylacea, clone, receptor, antigen,
      biomarker, primer, peptide, isoform, mutation, mrna, shrna, lysate, spheroid, smear, assay, microarray, lane, hpf]
    examples:
      match: ["two [cells]", "three [antibodies]"]
      no_match: ["a giant cell tumor"]

  - id: thing.abstract
    role: thing
    why: These nouns are counted in captions about methods and results.
    words: [group, cohort, model, method, technique, procedure, approach, step, attempt, session, cycle, dose,
      injection, trial, experiment, test, measurement, parameter, value, score, pixel, voxel, roi, region of interest,
      landmark, trajectory, beam, peak, curve, layer, column, row, episode, occasion, admission, visit, evaluation,
      analysis, determination, fraction, factor, category, criterion, variable, modality, dataset, scale bar, error bar]
    examples:
      match: ["two [measurements]", "five [voxels]"]
      no_match: ["five foci"]
