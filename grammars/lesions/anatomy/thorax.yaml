version: 1
rules:
  - id: site.lungs
    role: site
    why: The lobes of a lung exclude each other, and the airways and the subpleural zone cross all of them.
    terms:
      lung: {words: [lung, pulmonary, intrapulmonary, pulmonic, bronchopulmonary, lung field],
        within: [thoracic cavity], mesh: D008168}
      upper lobe: {words: [upper lobe, superior lobe, "upper pulmonary|lung lobe"], within: [lung]}
      middle lobe: {words: [middle lobe, mid lobe, "middle pulmonary|lung lobe"], within: [lung], side: right}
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
        interlobar], within: [pleura]}
      costophrenic angle: {words: [costophrenic angle, costophrenic, "costophrenic sulcus|recess",
        costodiaphragmatic recess], within: [thoracic cavity]}
      retrocardiac: {words: [retrocardiac, retro cardiac], within: [thoracic cavity]}
      paracardiac: {words: [paracardiac, paracardial, para cardiac], within: [thoracic cavity]}
      # Shared parts, which keep two overlapping sites from being disjoint.
      airway at pharynx: {words: [], within: [airway, pharynx]}
      bronchiole at lower lobe: {words: [], within: [bronchiole, lower lobe]}
      bronchiole at middle lobe: {words: [], within: [bronchiole, middle lobe]}
      bronchiole at upper lobe: {words: [], within: [bronchiole, upper lobe]}
      bronchus at lingula: {words: [], within: [bronchus, lingula]}
      costophrenic angle at lower lobe: {words: [], within: [costophrenic angle, lower lobe]}
      costophrenic angle at subpleural: {words: [], within: [costophrenic angle, subpleural]}
      lingula at upper lobe: {words: [], within: [lingula, upper lobe]}
      paracardiac at lingula: {words: [], within: [paracardiac, lingula]}
      paracardiac at lower lobe: {words: [], within: [paracardiac, lower lobe]}
      paracardiac at middle lobe: {words: [], within: [paracardiac, middle lobe]}
      paracardiac at pericardium: {words: [], within: [paracardiac, pericardium]}
      peribronchovascular at bronchus: {words: [], within: [peribronchovascular, bronchus]}
      peribronchovascular at lingula: {words: [], within: [peribronchovascular, lingula]}
      peribronchovascular at lower lobe: {words: [], within: [peribronchovascular, lower lobe]}
      peribronchovascular at middle lobe: {words: [], within: [peribronchovascular, middle lobe]}
      peribronchovascular at upper lobe: {words: [], within: [peribronchovascular, upper lobe]}
      perifissural at lingula: {words: [], within: [perifissural, lingula]}
      perifissural at lower lobe: {words: [], within: [perifissural, lower lobe]}
      perifissural at middle lobe: {words: [], within: [perifissural, middle lobe]}
      perifissural at subpleural: {words: [], within: [perifissural, subpleural]}
      perifissural at upper lobe: {words: [], within: [perifissural, upper lobe]}
      pleura at costophrenic angle: {words: [], within: [pleura, costophrenic angle]}
      retrocardiac at esophagus: {words: [], within: [retrocardiac, esophagus]}
      retrocardiac at lower lobe: {words: [], within: [retrocardiac, lower lobe]}
      retrocardiac at mediastinum: {words: [], within: [retrocardiac, mediastinum]}
      subpleural at lingula: {words: [], within: [subpleural, lingula]}
      subpleural at lower lobe: {words: [], within: [subpleural, lower lobe]}
      subpleural at middle lobe: {words: [], within: [subpleural, middle lobe]}
      subpleural at upper lobe: {words: [], within: [subpleural, upper lobe]}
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
        aortopulmonary], within: [mediastinum]}
      cardiophrenic angle: {words: [cardiophrenic angle, cardiophrenic, pericardiophrenic, epiphrenic],
        within: [mediastinum]}
      azygoesophageal recess: {words: [azygoesophageal recess], within: [mediastinum]}
      thoracic duct: {words: [thoracic duct], within: [duct, mediastinum], mesh: D013897}
      diaphragm: {words: [diaphragm, diaphragmatic, hemidiaphragm, hemi diaphragm, phrenic, "diaphragmatic crus|crura"],
        within: [torso], mesh: D003964}
      retrocrural: {words: [retrocrural, retro crural], within: [torso]}
      # Shared parts, which keep two overlapping sites from being disjoint.
      cardiophrenic angle at paracardiac: {words: [], within: [cardiophrenic angle, paracardiac]}
      cardiophrenic angle at pericardium: {words: [], within: [cardiophrenic angle, pericardium]}
      diaphragm at muscle: {words: [], within: [diaphragm, muscle]}
      diaphragm at peritoneum: {words: [], within: [diaphragm, peritoneum]}
      diaphragm at pleura: {words: [], within: [diaphragm, pleura]}
      paratracheal at mediastinum: {words: [], within: [paratracheal, mediastinum]}
      paratracheal at neck: {words: [], within: [paratracheal, neck]}
      retrocrural at mediastinum: {words: [], within: [retrocrural, mediastinum]}
      retrocrural at retroperitoneum: {words: [], within: [retrocrural, retroperitoneum]}
      retrosternal at prevascular: {words: [], within: [retrosternal, prevascular]}
      retrosternal at thymus: {words: [], within: [retrosternal, thymus]}
      retrosternal at thyroid: {words: [], within: [retrosternal, thyroid]}
      thymus at prevascular: {words: [], within: [thymus, prevascular]}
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
      # Shared parts, which keep two overlapping sites from being disjoint.
      aortic valve at aortic root: {words: [], within: [aortic valve, aortic root]}
      aortic valve at outflow tract: {words: [], within: [aortic valve, outflow tract]}
      atrioventricular groove at atrium: {words: [], within: [atrioventricular groove, atrium]}
      atrioventricular groove at coronary artery: {words: [], within: [atrioventricular groove, coronary artery]}
      atrioventricular groove at epicardium: {words: [], within: [atrioventricular groove, epicardium]}
      atrioventricular groove at ventricle: {words: [], within: [atrioventricular groove, ventricle]}
      chordae tendineae at mitral valve: {words: [], within: [chordae tendineae, mitral valve]}
      chordae tendineae at tricuspid valve: {words: [], within: [chordae tendineae, tricuspid valve]}
      chordae tendineae at ventricle: {words: [], within: [chordae tendineae, ventricle]}
      endocardium at atrium: {words: [], within: [endocardium, atrium]}
      endocardium at heart valve: {words: [], within: [endocardium, heart valve]}
      endocardium at myocardium: {words: [], within: [endocardium, myocardium]}
      endocardium at ventricle: {words: [], within: [endocardium, ventricle]}
      epicardium at atrium: {words: [], within: [epicardium, atrium]}
      epicardium at myocardium: {words: [], within: [epicardium, myocardium]}
      epicardium at ventricle: {words: [], within: [epicardium, ventricle]}
      intraventricular at ventricle: {words: [], within: [intraventricular, ventricle]}
      mitral valve at atrium: {words: [], within: [mitral valve, atrium]}
      mitral valve at ventricle: {words: [], within: [mitral valve, ventricle]}
      myocardium at atrium: {words: [], within: [myocardium, atrium]}
      myocardium at interventricular septum: {words: [], within: [myocardium, interventricular septum]}
      pulmonary valve at outflow tract: {words: [], within: [pulmonary valve, outflow tract]}
      pulmonary valve at pulmonary artery: {words: [], within: [pulmonary valve, pulmonary artery]}
      tricuspid valve at atrium: {words: [], within: [tricuspid valve, atrium]}
      tricuspid valve at ventricle: {words: [], within: [tricuspid valve, ventricle]}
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
      # Shared parts, which keep two overlapping sites from being disjoint.
      axilla at shoulder: {words: [], within: [axilla, shoulder]}
      axillary tail at axilla: {words: [], within: [axillary tail, axilla]}
      breast at chest wall: {words: [], within: [breast, chest wall]}
      intercostal space at pleura: {words: [], within: [intercostal space, pleura]}
      intercostal space at rib: {words: [], within: [intercostal space, rib]}
      parasternal at breast: {words: [], within: [parasternal, breast]}
      parasternal at chest wall: {words: [], within: [parasternal, chest wall]}
      parasternal at mediastinum: {words: [], within: [parasternal, mediastinum]}
      retroareolar at nipple: {words: [], within: [retroareolar, nipple]}
    examples:
      match: ["a [mammary] cyst => breast", "the [chest wall] => chest wall"]
      no_match: ["a firm lump"]
