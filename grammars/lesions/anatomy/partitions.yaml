# Sites may overlap unless a partition puts them in different cells. A cell is a site, or a list of the sites that
# reach into it. A site that a partition does not name lies where its nearest named wholes do.
version: 2
partitions:
  regions:
    - [head, head and neck, central nervous system, pharynx, nasopharynx, parapharyngeal space, carotid space,
      submental, submandibular space, lingual artery, vagus nerve, hypoglossal nerve, airway, intraventricular, tonsil,
      vallecula]
    - [neck, head and neck, central nervous system, pharynx, nasopharynx, parapharyngeal space, carotid space,
      submental, submandibular space, lingual artery, vagus nerve, hypoglossal nerve, airway, tonsil, vallecula,
      tracheobronchial tree, paratracheal, parathyroid, retrosternal, supraclavicular, suprasternal, cervicothoracic,
      esophagus, gastrointestinal tract, spinal region, paraspinal, prevertebral, brachial plexus, subclavian artery,
      subclavian vein, trapezius muscle, back]
    - [thorax, torso, central nervous system, airway, tracheobronchial tree, paratracheal, parathyroid, retrosternal,
      supraclavicular, suprasternal, cervicothoracic, esophagus, gastrointestinal tract, spinal region, paraspinal,
      prevertebral, brachial plexus, subclavian artery, subclavian vein, trapezius muscle, back, intraventricular,
      axilla, scapula, acromioclavicular joint]
    - [abdomen and pelvis, torso, central nervous system, esophagus, gastrointestinal tract, spinal region, paraspinal,
      prevertebral, back, lumbar region, lumbosacral, genitalia, groin, hip, buttock, sciatic nerve, femoral nerve,
      iliopsoas muscle, femur]
    - [upper limb, limb, axilla, scapula, acromioclavicular joint, brachial plexus, subclavian artery, subclavian vein,
      trapezius muscle]
    - [lower limb, limb, groin, hip, buttock, sciatic nerve, femoral nerve, iliopsoas muscle, femur]

  organs:
    - [brain, white matter, gray matter]
    - [spinal cord, white matter, gray matter]
    - eye
    - [tongue, pharynx, airway]
    - [larynx, pharynx, subglottis, airway]
    - parotid gland
    - submandibular gland
    - thyroid
    - parathyroid
    - [trachea, subglottis, airway]
    - [lung, airway]
    - [pleura, diaphragm]
    - [heart, pericardium, aorta]
    - thymus
    - breast
    - [esophagus, gastrointestinal tract, cardia]
    - [stomach, gastrointestinal tract, cardia]
    - [small intestine, bowel, gastrointestinal tract, ampulla of vater]
    - [large intestine, bowel, gastrointestinal tract]
    - [liver, biliary tract, porta hepatis, periportal]
    - [gallbladder, biliary tract, porta hepatis, periportal]
    - [pancreas, biliary tract, porta hepatis, periportal, ampulla of vater]
    - spleen
    - adrenal gland
    - kidney
    - ureter
    - bladder
    - uterus
    - adnexa
    - vagina
    - vulva
    - prostate
    - seminal vesicle
    - scrotum
    - penis

  # A level of the spine also names what lies in the canal there, so bones stand apart from the other organs only.
  bones and viscera:
    - [skull, jaw]
    - [spinal region, spine, sacrum, coccyx]
    - [pelvic bone, sacrum, coccyx]
    - rib
    - sternum
    - clavicle
    - scapula
    - humerus
    - radius
    - ulna
    - carpal bone
    - metacarpal
    - phalanx
    - femur
    - patella
    - tibia
    - fibula
    - tarsal bone
    - metatarsal
    - [cerebrum, cerebellum, brainstem, thalamus, eye, tongue, larynx, thyroid, airway, lung, pleura, mediastinum,
      aorta, vena cava, pulmonary artery, diaphragm, breast, gastrointestinal tract, liver, biliary tract, pancreas,
      spleen, adrenal gland, urinary tract, uterus, adnexa, prostate, scrotum, peritoneum]

  # The neck and the shoulder border on the chest, and the hip on the pelvis, but they hold none of these organs.
  trunk organs:
    - [head and neck, limb, hip, buttock, axilla, spinal region, lumbar region, abdominal wall, chest wall,
      central nervous system]
    - [lung, heart, pericardium, thoracic aorta, pulmonary artery, stomach, small intestine, colon, liver,
      biliary tract, pancreas, spleen, adrenal gland, kidney, bladder, uterus, ovary, prostate]

  brain and face: [brain, [face, scalp, ear, neck]]
  neck and eyes: [neck, [orbit, nose, paranasal sinus, tooth]]

  head:
    - brain
    - orbit
    - [nose, sinonasal]
    - oral cavity
    - scalp

  brain:
    - [cerebrum, thalamus, hypothalamus, lateral ventricle, third ventricle]
    - cerebellum
    - brainstem
    - pituitary gland
    - [pineal gland, third ventricle]

  above the tentorium:
    - [supratentorial, periventricular]
    - [cerebellum, cerebellar peduncle, pons, medulla oblongata, fourth ventricle, cerebellopontine angle]

  below the tentorium: [posterior fossa, [cerebrum, thalamus, lateral ventricle, sellar region]]

  cerebral lobes:
    - [frontal lobe, frontoparietal, frontotemporal, frontotemporoparietal, perirolandic]
    - [parietal lobe, frontoparietal, temporoparietal, parietooccipital, frontotemporoparietal,
      temporoparietooccipital, perirolandic]
    - [temporal lobe, frontotemporal, temporoparietal, temporooccipital, frontotemporoparietal, temporoparietooccipital]
    - [occipital lobe, parietooccipital, temporooccipital, temporoparietooccipital]
    - [insula, frontotemporal, frontotemporoparietal]
    - [basal ganglia, thalamus, internal capsule]
    - corpus callosum

  deep nuclei: [caudate nucleus, putamen, globus pallidus, thalamus]
  brainstem: [midbrain, pons, medulla oblongata]
  cerebellum: [cerebellar hemisphere, vermis]
  ventricles and cisterns: [lateral ventricle, third ventricle, cerebral aqueduct, fourth ventricle,
    cerebellopontine angle]
  meningeal spaces: [epidural space, subdural space, subarachnoid space]
  brain or its coverings: [intraaxial, extraaxial]
  spinal compartments: [spinal cord, [intradural extramedullary, spinal epidural space]]

  head arteries:
    - [anterior cerebral artery, anterior communicating artery]
    - middle cerebral artery
    - [posterior cerebral artery, vertebrobasilar]
    - [basilar artery, superior cerebellar artery, anterior inferior cerebellar artery, vertebrobasilar]
    - [vertebral artery, posterior inferior cerebellar artery, vertebrobasilar]
    - [internal carotid artery, posterior communicating artery, carotid bifurcation]
    - [external carotid artery, carotid bifurcation]
    - [common carotid artery, carotid bifurcation]

  skull bones: [frontal bone, parietal bone, temporal bone, occipital bone, sphenoid bone, zygoma, nasal bone,
    mandible, maxilla]
  paranasal sinuses: [maxillary sinus, frontal sinus, ethmoid sinus, sphenoid sinus]
  eye: [cornea, iris, crystalline lens, vitreous, retina]
  ear: [external ear, middle ear, inner ear]
  mouth: [lip, tongue, [palate, jaw]]
  neck: [[submandibular space, submental], larynx, supraclavicular]
  teeth: [incisor, canine, premolar, molar]
  pharynx: [nasopharynx, oropharynx, hypopharynx]
  larynx: [supraglottis, glottis, subglottis]

  head and chest: [[head, larynx, pharynx, salivary gland, internal carotid artery, cervical spine], thorax]

  chest:
    - lung
    - [pleura, intercostal space]
    - [mediastinum, pulmonary trunk, paratracheal]
    - [chest wall, intercostal space, breast, axilla, upper limb]

  lung lobes: [[upper lobe, lingula], middle lobe, lower lobe]
  airways: [trachea, main bronchus, bronchus intermedius, bronchiole]
  mediastinal stations: [[prevascular, thymus], paratracheal, aortopulmonary window, subcarinal, [heart,
    cardiophrenic angle]]

  heart:
    - [atrium, mitral valve, tricuspid valve]
    - [ventricle, mitral valve, tricuspid valve, aortic valve, pulmonary valve]
    - [aorta, aortic valve]
    - [pulmonary artery, pulmonary valve]
    - vena cava

  heart valves: [mitral valve, tricuspid valve, aortic valve, pulmonary valve]
  valves and coronary arteries: [heart valve, coronary artery]
  coronary arteries: [main coronary artery, anterior descending artery, circumflex artery, posterior descending artery]
  aorta: [ascending aorta, aortic arch, descending thoracic aorta, abdominal aorta]

  vessels:
    - aorta
    - coronary artery
    - pulmonary artery
    - carotid artery
    - vertebrobasilar
    - subclavian artery
    - celiac artery
    - hepatic artery
    - splenic artery
    - gastroduodenal artery
    - superior mesenteric artery
    - inferior mesenteric artery
    - renal artery
    - iliac artery
    - femoral artery
    - popliteal artery
    - superior vena cava
    - inferior vena cava
    - pulmonary vein
    - jugular vein
    - subclavian vein
    - portal vein
    - hepatic vein
    - renal vein
    - iliac vein
    - femoral vein
    - popliteal vein

  great vessels and organs:
    - [aorta, vena cava, carotid artery, jugular vein]
    - [pleura, lung, breast, airway, gastrointestinal tract, biliary tract, pancreas, spleen, adrenal gland,
      urinary tract, uterus, adnexa, prostate]

  upper abdomen and pelvis:
    - [liver, biliary tract, spleen, pancreas, stomach, duodenum, hepatic flexure, splenic flexure, adrenal gland,
      diaphragm, epigastrium, hypochondrium]
    - [pelvis, genitalia, hip, lower limb]

  peritoneum and organs: [[peritoneum, abdominal wall], [kidney, adrenal gland, pancreas, spleen, prostate]]
  retroperitoneum: [retroperitoneum, [liver, gallbladder, spleen, stomach, jejunum, ileum, omentum, uterus]]
  abdominal cavity and wall: [omentum, mesentery, abdominal wall, liver]
  abdomen and limbs: [[abdominal cavity, abdominal wall], [femur, hip joint, thigh]]
  liver segments: [segment 1, segment 2, segment 3, segment 4, segment 5, segment 6, segment 7, segment 8]
  segment 4: [segment 4a, segment 4b]
  biliary tract: [gallbladder, cystic duct, [liver, common hepatic duct], common bile duct]
  stomach: [cardia, pylorus]
  small intestine: [duodenum, jejunum, ileum]

  large intestine:
    - [cecum, appendix]
    - [ascending colon, hepatic flexure]
    - [transverse colon, hepatic flexure, splenic flexure]
    - [descending colon, splenic flexure]
    - [sigmoid colon, rectosigmoid]
    - [rectum, rectosigmoid, anorectal]
    - [anus, anorectal]

  uterus: [[endometrium, uterine cavity], myometrium, cervix]
  adnexa: [ovary, fallopian tube]
  prostate: [peripheral zone, transition zone]
  scrotum: [testis, epididymis]

  spine: [cervical spine, thoracic spine, lumbar spine, sacrum, coccyx]
  vertebrae: [c1, c2, c3, c4, c5, c6, c7, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12, l1, l2, l3, l4, l5]
  pelvic bones: [ilium, ischium, pubis, sacrum]
  carpal bones: [scaphoid, lunate, triquetrum, pisiform, trapezium, capitate, hamate]
  tarsal bones: [talus, calcaneus, navicular, cuboid, cuneiform]
  fingers: [thumb, index finger, middle finger, ring finger, little finger]

  # A joint reaches into the segments on both sides of it.
  limb segments:
    - [shoulder, humerus, upper arm]
    - [upper arm, humerus, elbow]
    - [forearm, elbow, wrist]
    - [hand, wrist]
    - [hip, buttock, groin, femur, thigh]
    - [thigh, femur, knee]
    - [lower leg, tibia, fibula, knee, ankle]
    - [foot, ankle]
