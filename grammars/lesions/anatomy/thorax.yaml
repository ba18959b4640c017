version: 2
rules:
  - id: site.lungs
    role: site
    why: The lobes of a lung exclude each other, and the airways and the subpleural zone cross all of them.
    terms:
      lung: {words: [lung, pulmonary, intrapulmonary, pulmonic, bronchopulmonary, lung field],
        within: [thoracic cavity], mesh: D008168}
      upper lobe: {words: [upper lobe, superior lobe, "upper pulmonary|lung lobe"], within: [lung]}
      middle lobe: {words: [middle lobe, "middle pulmonary|lung lobe"], within: [lung], side: right}
      lower lobe: {words: [lower lobe, inferior lobe, "lower pulmonary|lung lobe"], within: [lung]}
      lingula: {words: [lingula, lingular, "lingular lobe|segment"], within: [lung], side: left}
      apicoposterior segment: {words: [apicoposterior segment, apicoposterior, apico posterior], within: [upper lobe]}
      azygos lobe: {words: [azygos lobe], within: [upper lobe]}
      subpleural: {words: [subpleural, sub pleural, juxtapleural, juxta pleural], within: [lung]}
      perifissural: {words: [perifissural, peri fissural], within: [lung]}
      peribronchovascular: {words: [peribronchovascular, bronchovascular, bronchovascular bundle], within: [lung]}
      airway: {words: [airway, respiratory tract], within: [body]}
      tracheobronchial tree: {words: [tracheobronchial tree, tracheobronchial], within: [airway]}
      trachea: {words: [trachea, tracheal], within: [tracheobronchial tree], mesh: D014132}
      carina: {words: [carina, carinal], within: [trachea, mediastinum]}
      bronchus: {words: [bronchus, bronchial, endobronchial, bronchial tree], within: [tracheobronchial tree, lung],
        mesh: D001980}
      main bronchus: {words: [main bronchus, "mainstem|principal bronchus", main stem bronchus, mainstem],
        within: [bronchus]}
      bronchus intermedius: {words: [bronchus intermedius, intermediate bronchus], within: [bronchus]}
      bronchiole: {words: [bronchiole, bronchiolar], within: [bronchus], mesh: D055745}
      pleura: {words: [pleura, pleural, "pleural cavity|space",
        "visceral|parietal|mediastinal|diaphragmatic|costal pleura"], within: [thoracic cavity], mesh: D010994}
      pulmonary fissure: {words: [pulmonary fissure, "major|minor|oblique|horizontal|interlobar fissure", fissural,
        "fissural face|surface", interlobar], within: [pleura]}
      costophrenic angle: {words: [costophrenic angle, costophrenic, "costophrenic sulcus|recess",
        costodiaphragmatic recess], within: [thoracic cavity]}
      retrocardiac: {words: [retrocardiac, retro cardiac], within: [thoracic cavity]}
      paracardiac: {words: [paracardiac, paracardial, para cardiac], within: [thoracic cavity]}
      pleuroparenchymal: {words: [pleuroparenchymal, pleuropulmonary], within: [thoracic cavity]}
      interlobular septum: {words: [interlobular septum, interlobular septal], within: [lung, septum]}
    examples:
      match: ["a [pulmonary] nodule => lung", "the right [upper lobe] => upper lobe"]
      no_match: ["a simple cyst"]

  - id: site.mediastinum
    role: site
    why: The mediastinum holds the heart, the thymus and the nodal stations between the lungs.
    terms:
      mediastinum: {words: [mediastinum, mediastinal], within: [thoracic cavity], mesh: D008482}
      thymus: {words: [thymus, thymic], within: [mediastinum], mesh: D013950}
      prevascular: {words: [prevascular, pre vascular], within: [mediastinum]}
      retrosternal: {words: [retrosternal, substernal, retro sternal], within: [mediastinum]}
      subcarinal: {words: [subcarinal, infracarinal, sub carinal, station 7], within: [mediastinum]}
      paratracheal: {words: [paratracheal, pretracheal, "para|pre tracheal", precarinal], within: [body]}
      aortopulmonary window: {words: [aortopulmonary window, "aorticopulmonary|ap window", aorto pulmonary window,
        aortopulmonary, aorticopulmonary], within: [mediastinum]}
      cardiophrenic angle: {words: [cardiophrenic angle, cardiophrenic, pericardiophrenic, epiphrenic],
        within: [mediastinum]}
      azygoesophageal recess: {words: [azygoesophageal recess], within: [mediastinum]}
      thoracic duct: {words: [thoracic duct], within: [duct, mediastinum], mesh: D013897}
      diaphragm: {words: [diaphragm, diaphragmatic, hemidiaphragm, hemi diaphragm, phrenic, "diaphragmatic crus|crura"],
        within: [torso], mesh: D003964}
      retrocrural: {words: [retrocrural, retro crural], within: [torso]}
    examples:
      match: ["a [mediastinal] mass => mediastinum", "a [subcarinal] mass => subcarinal"]
      no_match: ["a calcified mass"]

  - id: site.heart
    role: site
    why: Chambers and valves are parts of the heart; a bare ventricle is most often the heart's.
    terms:
      heart: {words: [heart, cardiac, intracardiac, "cardiac|heart chamber|cavity"], within: [mediastinum],
        mesh: D006321}
      ventricle: {words: [ventricle, ventricular, ventricular cavity, "heart|cardiac ventricle", biventricular],
        within: [heart], mesh: D006352}
      intraventricular: {words: [intraventricular, intra ventricular], within: [body]}
      outflow tract: {words: [outflow tract, "ventricular outflow tract?"], within: [ventricle]}
      atrium: {words: [atrium, atrial, biatrial, atrial cavity], within: [heart], mesh: D006325}
      atrial appendage: {words: [atrial appendage], within: [atrium], mesh: D020517}
      interatrial septum: {words: [interatrial septum, atrial septum, interatrial, inter atrial septum, fossa ovalis,
        foramen ovale], within: [atrium, septum], mesh: D054087}
      crista terminalis: {words: [crista terminalis], within: [atrium]}
      interventricular septum: {words: [interventricular septum, ventricular septum, interventricular,
        inter ventricular septum], within: [ventricle, septum], mesh: D054088}
      papillary muscle: {words: [papillary muscle], within: [ventricle, myocardium], mesh: D010210}
      myocardium: {words: [myocardium, myocardial, "heart|cardiac muscle"], within: [heart], mesh: D009206}
      endocardium: {words: [endocardium, endocardial, subendocardial], within: [heart], mesh: D004699}
      pericardium: {words: [pericardium, pericardial, "pericardial cavity|sac|space"], within: [mediastinum],
        mesh: D010496}
      epicardium: {words: [epicardium, epicardial, subepicardial], within: [heart, pericardium]}
      atrioventricular groove: {words: [atrioventricular groove, atrioventricular, av groove], within: [heart]}
      heart valve: {words: [heart valve, cardiac valve], within: [valve, heart], mesh: D006351}
      mitral valve: {words: [mitral valve, mitral, "mitral valve? leaflet|annulus"], within: [heart valve],
        mesh: D008943}
      tricuspid valve: {words: [tricuspid valve, tricuspid, "tricuspid valve? leaflet|annulus"], within: [heart valve],
        mesh: D014261}
      aortic valve: {words: [aortic valve, "aortic valve? leaflet|cusp|annulus", "coronary|noncoronary cusp",
        non coronary cusp], within: [heart valve], mesh: D001021}
      pulmonary valve: {words: [pulmonary valve, pulmonic valve], within: [heart valve], mesh: D011664}
      chordae tendineae: {words: [chordae tendineae, chorda, chordal], within: [heart], mesh: D002815}
    examples:
      match: ["a left [atrial] mass => atrium", "the [mitral valve] => mitral valve"]
      no_match: ["a mobile mass"]

  - id: site.chest_wall
    role: site
    why: The chest wall and the breast lie outside the thoracic cavity.
    terms:
      chest wall: {words: [chest wall, "thoracic wall|cage", rib cage, ribcage], within: [thorax], mesh: D035441}
      intercostal space: {words: [intercostal space, intercostal], within: [chest wall]}
      parasternal: {words: [parasternal, presternal], within: [thorax]}
      breast: {words: [breast, mammary, intramammary, mammary gland], within: [thorax], mesh: D001940}
      nipple: {words: [nipple, areola, areolar, "nipple areola|areolar complex"], within: [breast], mesh: D009558}
      retroareolar: {words: [retroareolar, subareolar, periareolar, "retro|sub|peri areolar"], within: [breast]}
      axillary tail: {words: [axillary tail, tail of spence], within: [breast]}
      axilla: {words: [axilla, axillary, armpit, axillary fossa], within: [body], mesh: D001365}
      precordium: {words: [precordium, precordial], within: [thorax]}
    examples:
      match: ["a [mammary] cyst => breast", "the [chest wall] => chest wall"]
      no_match: ["a firm lump"]
