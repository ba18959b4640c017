# Descriptor ids, names and tree numbers are from MeSH 2024, courtesy of the U.S. National Library of Medicine.
version: 1
rules:
  - id: mesh.lungs
    role: heading
    why: Reports name these lung findings by an adjective, by their place or by a short form.
    terms:
      Lung: {mesh: D008168, trees: [A04.411], words: ["upper|middle|lower lobe", lingula, lingular, midlung]}
      Pulmonary Atelectasis: {mesh: D001261, trees: [C08.381.730], words: [atelectasis, atelectatic, microatelectasis,
        "lobar|lobe|segmental|subsegmental|lingular|pulmonary collapse", collapsed lung]}
      Pulmonary Edema: {mesh: D011654, trees: [C08.381.742], words: ["pulmonary|lung|alveolar|perihilar edema",
        "pulmonary interstitial edema"]}
      Pneumonia: {mesh: D011014, trees: [C01.748.610, C08.381.677, C08.730.610], words: [pneumonia, pneumonic,
        pneumonitis]}
      "Pulmonary Disease, Chronic Obstructive": {mesh: D029424, trees: [C08.381.495.389, C23.550.291.500.875],
        words: [copd, "chronic obstructive lung|pulmonary|airway|airways disease"]}
      Pulmonary Emphysema: {mesh: D011656, trees: [C08.381.495.389.750, C23.550.291.500.875.875],
        words: ["pulmonary|bullous|centrilobular|paraseptal|panlobular emphysema", emphysematous lung]}
      Subcutaneous Emphysema: {mesh: D013352, trees: [C23.550.325.500], words: ["subcutaneous emphysema|air|gas",
        surgical emphysema]}
      Pulmonary Fibrosis: {mesh: D011658, trees: [C08.381.483.652, C23.550.355.644], words: ["pulmonary|lung fibrosis"]}
      "Lung Diseases, Interstitial": {mesh: D017563, trees: [C08.381.483], words: [interstitial lung disease, ild]}
      Solitary Pulmonary Nodule: {mesh: D003074, trees: [C08.381.884], words: ["solitary? pulmonary|lung nodule"]}
      Multiple Pulmonary Nodules: {mesh: D055613, trees: [C04.588.894.797.520.237, C08.381.540.148, C08.785.520.148],
        words: ["pulmonary|lung nodules"]}
      Pulmonary Embolism: {mesh: D011655, trees: [C08.381.746, C14.907.355.350.700],
        words: ["pulmonary artery|arterial? embolism|embolus|thromboembolism"]}
    examples:
      match: ["[atelectatic] bands => Pulmonary Atelectasis", "basal [segmental collapse] => Pulmonary Atelectasis",
        "two [lung nodules] => Multiple Pulmonary Nodules", "a [lung nodule] => Solitary Pulmonary Nodule"]
      no_match: ["vertebral collapse", "ankle edema"]

  - id: mesh.pleura
    role: heading
    why: Fluid or air in the pleural space is an effusion or a pneumothorax.
    terms:
      Pleural Effusion: {mesh: D010996, trees: [C08.528.652], words: ["pleural effusion|fluid",
        "pleural fluid? collection", "parapneumonic|subpulmonic effusion", "fluid in|within the pleural space|cavity"]}
      Pneumothorax: {mesh: D011030, trees: [C08.528.778], words: [pneumothorax, pneumothoraces, ptx,
        "pleural air|gas collection?", "air|gas in|within the pleural space|cavity"]}
    examples:
      match: ["loculated [pleural fluid] => Pleural Effusion", "a [pleural air collection] => Pneumothorax"]
      no_match: ["pleural thickening"]

  - id: mesh.understood_in_the_chest
    role: heading
    why: A text about the chest leaves "pleural" and "pulmonary" unsaid, unless its sentence speaks of another cavity.
    terms:
      Pleural Effusion: {mesh: D010996, words: [effusion],
        needs: [chest, thorax, hemithorax, lung, pulmonary, cardiopulmonary, pleura, pleural, costophrenic, basilar,
          bibasilar, pneumothorax, atelectasis, consolidation, infiltrate, airspace],
        unless: [joint, articular, knee, suprapatellar, hip, ankle, elbow, glenohumeral, bursa, pericardium, mastoid,
          ear, subdural, peritoneal]}
      Pulmonary Edema: {mesh: D011654, words: [interstitial edema],
        needs: [chest, lung, pulmonary, cardiopulmonary, pleural, perihilar, cardiomegaly, heart, pneumothorax, kerley],
        unless: [brain, periventricular, pancreas, myocardium, myocardial]}
    examples:
      match: ["clear lungs and a small [effusion] => Pleural Effusion"]
      no_match: ["a small effusion", "The lungs are clear. The knee has an effusion.", "lungs; pericardial effusion"]

  - id: mesh.heart_and_vessels
    role: heading
    why: Reports name these findings of the heart and the vessels in words that MeSH does not list.
    terms:
      Cardiomegaly: {mesh: D006332, trees: [C14.280.195, C23.300.775.250], words: [cardiomegaly,
        "increased|raised cardiothoracic ratio", "increased heart|cardiac size", "increase in the? heart|cardiac size"]}
      Heart Failure: {mesh: D006333, trees: [C14.280.434], words: ["congestive? heart|cardiac failure", chf]}
      Pericardial Effusion: {mesh: D010490, trees: [C14.280.695], words: ["pericardial effusion|fluid",
        hemopericardium]}
      Atherosclerosis: {mesh: D050197, trees: [C14.907.137.126.307], words: [atherosclerosis, atherosclerotic,
        atheromatous, atheromatosis]}
      "Hypertension, Pulmonary": {mesh: D006976, trees: [C08.381.423, C14.907.489.556],
        words: ["pulmonary artery|arterial|venous? hypertension"]}
    examples:
      match: ["an [atherosclerotic] aorta => Atherosclerosis", "early [CHF] => Heart Failure"]
      no_match: ["a tortuous aorta"]

  - id: mesh.bones
    role: heading
    why: Reports name these findings of the skeleton by an adjective or a compound.
    terms:
      Scoliosis: {mesh: D012600, trees: [C05.116.900.800.875], words: [scoliosis, scoliotic, dextroscoliosis,
        levoscoliosis, rotoscoliosis, kyphoscoliosis, dextroscoliotic, levoscoliotic, dextrocurvature, levocurvature,
        "dextro|levo|dextroconvex|levoconvex curvature|curve"]}
      Kyphosis: {mesh: D007738, trees: [C05.116.900.800.500], words: [kyphosis, "kyphotic curvature?"]}
      Osteophyte: {mesh: D054850, trees: [C05.116.540.310.800], words: [osteophyte, osteophytic, osteophytosis,
        spondylophyte, spurring, "bone|bony? spur"]}
      "Bone Diseases, Metabolic": {mesh: D001851, trees: [C05.116.198, C18.452.104], words: [osteopenia, osteopenic,
        demineralization, demineralized]}
      Funnel Chest: {mesh: D005660, trees: [C05.116.099.386, C05.660.386, C16.131.621.386], words: [pectus excavatum]}
    examples:
      match: ["slight [levocurvature] => Scoliosis", "endplate [spurring] => Osteophyte"]
      no_match: ["the greater curvature of the stomach"]

  - id: mesh.fractures
    role: heading
    why: MeSH splits fractures by bone and by kind, while a report's label is the fracture, whichever bone it is in.
    terms:
      "Fractures, Bone": {mesh: D050723, trees: [C26.404], words: [fracture, fractured], nested: true}
    examples:
      match: ["a [fractured] clavicle => Fractures, Bone"]
      no_match: ["a fractured wire"]

  - id: mesh.soft_tissue
    role: heading
    why: Reports name scars, hernias and a few other findings in words that MeSH lacks or files elsewhere.
    terms:
      Cicatrix: {mesh: D002921, trees: [A10.165.450.300, C23.550.355.274], words: [cicatrix, scar, scarring, scarred,
        cicatricial]}
      Hernia: {mesh: D006547, trees: [C23.300.707], words: [hernia]}
      "Hernia, Hiatal": {mesh: D006551, trees: [C23.300.707.960.500.467],
        words: ["hiatal|hiatus|paraesophageal hernia", intrathoracic stomach]}
      Diaphragmatic Eventration: {mesh: D003965, trees: [C06.198.257, C16.131.314.244], words: [eventration]}
      Liver Cirrhosis: {mesh: D008103, trees: [C06.552.630, C23.550.355.412], words: [cirrhosis, cirrhotic liver]}
    examples:
      match: ["a [scarred] apex => Cicatrix", "an [intrathoracic stomach] => Hernia, Hiatal"]
      no_match: ["a distended stomach"]

  - id: mesh.heart_size
    role: statement
    why: A heart or a heart shadow that is said to be large is cardiomegaly.
    terms:
      Cardiomegaly: {mesh: D006332, words: [enlarged, enlargement, large, increased in size],
        of: ["heart size|shadow|silhouette|contour?", cardiac, "cardiac size|shadow|silhouette|contour|outline",
          "cardiopericardial silhouette"]}
    examples:
      match: ["the [heart is mildly enlarged] => Cardiomegaly",
        "[enlargement of the cardiac silhouette] => Cardiomegaly"]
      no_match: ["The heart is normal and the hila are enlarged", "a large cardiac tumor",
        "the heart with large vessels"]

  - id: mesh.heart_size_borderline
    role: statement
    why: A heart of borderline size may be enlarged.
    terms:
      Cardiomegaly: {mesh: D006332, status: uncertain, words: [borderline], of: ["heart size?",
        "cardiac size|silhouette"]}
    examples:
      match: ["[borderline heart size] => Cardiomegaly"]
      no_match: ["a borderline tumor"]

  - id: mesh.heart_size_normal
    role: statement
    why: A heart of normal size is not enlarged.
    terms:
      Cardiomegaly: {mesh: D006332, status: absent, words: [normal, within normal limits], of: ["heart|cardiac size"]}
    examples:
      match: ["[heart size is normal] => Cardiomegaly"]
      no_match: ["heart rate is normal"]

  - id: mesh.organ_size
    role: statement
    why: MeSH has one word for each of these enlarged organs.
    terms:
      Hepatomegaly: {mesh: D006529, trees: [C06.552.416, C23.300.775.525], words: [enlarged, enlargement],
        of: [liver, hepatic]}
      Splenomegaly: {mesh: D013163, trees: [C23.300.775.750], words: [enlarged, enlargement], of: [spleen, splenic]}
      Goiter: {mesh: D006042, trees: [C19.874.283], words: [enlarged, enlargement], of: ["thyroid gland?"]}
      Lymphadenopathy: {mesh: D000072281, trees: [C15.604.338], words: [enlarged, enlargement], of: [lymph node, nodal]}
    examples:
      match: ["the [spleen is enlarged] => Splenomegaly", "[enlarged lymph nodes] => Lymphadenopathy"]
      no_match: ["an enlarged splenic artery"]

  - id: mesh.states
    role: statement
    why: The word for the state means this finding only when it is said of this part.
    terms:
      Pulmonary Atelectasis: {mesh: D001261, words: [collapse, collapsed],
        of: [lung, "upper|middle|lower lobe", lingula]}
      Scoliosis: {mesh: D012600, words: ["lateral|rightward|leftward|sigmoid curvature|curve", "s shaped curvature?"],
        of: ["thoracic|lumbar|thoracolumbar? spine|spinal"]}
      "Fractures, Bone": {mesh: D050723, words: [broken], of: [bone, rib, clavicle, sternum, humerus, femur, hip,
        wrist]}
      Vascular Calcification: {mesh: D061205, trees: [C18.452.174.130.780], words: [calcified, calcification],
        of: ["thoracic|abdominal? aorta", "aortic arch|knob|wall?", vascular, arterial, "coronary? artery"]}
    examples:
      match: ["[collapse of the left lung] => Pulmonary Atelectasis",
        "the [aorta is calcified] => Vascular Calcification"]
      no_match: ["collapse of a vertebra", "a calcified aortic valve"]

  - id: mesh.spinal_curve
    role: statement
    why: A curvature of the spine that a report does not call normal, kyphotic or lordotic is most often a scoliosis.
    terms:
      Scoliosis: {mesh: D012600, status: uncertain, words: [curvature], of: ["thoracic|lumbar|thoracolumbar? spine"],
        unless: [normal, physiologic, physiological, kyphotic, kyphosis, lordotic, lordosis, straightening, reversal]}
    examples:
      match: ["slight [curvature of the lumbar spine] => Scoliosis"]
      no_match: ["normal curvature of the spine"]

  - id: mesh.broken_hardware
    role: statement
    why: A fracture of a device is no fracture of a bone.
    terms:
      hardware: {words: [fracture, fractured], of: [wire, screw, rod, lead, catheter, stent, hardware, suture, needle]}
    examples:
      match: ["the upper [wire is fractured]", "a [fracture of the catheter]"]
      no_match: ["a fracture fixed with a screw"]

  - id: mesh.false_friends
    role: decoy
    why: Alone in a report, these words often mean something other than the descriptor that they are filed under.
    words: [tear, pica, lead, frontal, cervical, tail, "back to", "on the other hand", "right|left hand side",
      "in the face of", "iliac fossa", deformity]
    examples:
      match: ["a meniscal [tear]", "[on the other hand]"]
      no_match: ["the left hand"]
