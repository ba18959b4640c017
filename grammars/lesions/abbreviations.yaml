version: 1
rules:
  - id: abbreviation.sides
    role: abbreviation
    why: Short forms of the sides.
    terms:
      right: {words: [rt]}
      left: {words: [lt]}
      bilateral: {words: [bilat]}
    examples:
      match: ["the [Rt] kidney => right", "the [Lt] ovary => left"]
      no_match: ["the right kidney"]

  - id: abbreviation.lungs
    role: abbreviation
    why: A lobe or a bronchus is abbreviated together with its side, and an opacity with its density.
    terms:
      right upper lobe: {words: [rul]}
      right middle lobe: {words: [rml]}
      right lower lobe: {words: [rll]}
      left upper lobe: {words: [lul]}
      left lower lobe: {words: [lll]}
      right main bronchus: {words: [rmb, rmsb]}
      left main bronchus: {words: [lmb, lmsb]}
      ground glass opacity: {words: [ggo]}
      ground glass opacities: {words: [ggos]}
    examples:
      match: ["a nodule in the [RUL] => right upper lobe", "an [LLL] mass => left lower lobe"]
      no_match: ["a nodule in the upper lobe"]

  - id: abbreviation.regions
    role: abbreviation
    why: Quadrants of the abdomen and the breast, and the limbs.
    terms:
      right upper quadrant: {words: [ruq]}
      right lower quadrant: {words: [rlq]}
      left upper quadrant: {words: [luq]}
      left lower quadrant: {words: [llq]}
      right iliac fossa: {words: [rif]}
      left iliac fossa: {words: [lif]}
      upper outer quadrant: {words: [uoq]}
      upper inner quadrant: {words: [uiq]}
      lower inner quadrant: {words: [liq]}
      right upper extremity: {words: [rue]}
      left upper extremity: {words: [lue]}
      right lower extremity: {words: [rle]}
      left lower extremity: {words: [lle]}
    examples:
      match: ["a mass in the [RUQ] => right upper quadrant", "a mass in the [UOQ] => upper outer quadrant"]
      no_match: ["a mass in the abdomen"]

  - id: abbreviation.heart
    role: abbreviation
    why: Chambers, coronary arteries and pulmonary veins are abbreviated together with their side.
    terms:
      left ventricle: {words: [lv]}
      right ventricle: {words: [rv]}
      left atrium: {words: [la]}
      right atrium: {words: [ra]}
      left atrial appendage: {words: [laa]}
      left ventricular outflow tract: {words: [lvot]}
      right ventricular outflow tract: {words: [rvot]}
      right coronary artery: {words: [rca]}
      left anterior descending artery: {words: [lad]}
      left circumflex artery: {words: [lcx]}
      right pulmonary artery: {words: [rpa]}
      left pulmonary artery: {words: [lpa]}
      right superior pulmonary vein: {words: [rspv, rupv]}
      right inferior pulmonary vein: {words: [ripv, rlpv]}
      left superior pulmonary vein: {words: [lspv, lupv]}
      left inferior pulmonary vein: {words: [lipv, llpv]}
    examples:
      match: ["a mass in the [LV] => left ventricle", "an aneurysm of the [RCA] => right coronary artery"]
      no_match: ["a mass in the ventricle"]

  - id: abbreviation.vessels
    role: abbreviation
    why: A paired vessel or duct takes R or L before its usual abbreviation.
    terms:
      right internal carotid artery: {words: [rica]}
      left internal carotid artery: {words: [lica]}
      right external carotid artery: {words: [reca]}
      left external carotid artery: {words: [leca]}
      right common carotid artery: {words: [rcca]}
      left common carotid artery: {words: [lcca]}
      right middle cerebral artery: {words: [rmca]}
      right subclavian artery: {words: [rsca]}
      left subclavian artery: {words: [lsca]}
      left internal mammary artery: {words: [lima]}
      right internal jugular vein: {words: [rijv]}
      left internal jugular vein: {words: [lijv]}
      right hepatic artery: {words: [rha]}
      left hepatic artery: {words: [lha]}
      right hepatic vein: {words: [rhv]}
      left hepatic vein: {words: [lhv]}
      left gastric artery: {words: [lga]}
      right renal artery: {words: [rra]}
      left renal artery: {words: [lra]}
      right renal vein: {words: [rrv]}
      left renal vein: {words: [lrv]}
      right common iliac artery: {words: [rcia]}
      left common iliac artery: {words: [lcia]}
    examples:
      match: ["an aneurysm of the [LICA] => left internal carotid artery", "the [RMCA] => right middle cerebral artery"]
      no_match: ["an aneurysm of the ICA"]
