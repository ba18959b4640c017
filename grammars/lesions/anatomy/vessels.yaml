version: 2
rules:
  - id: site.aorta
    role: site
    why: The aorta runs through the thorax and the abdomen.
    terms:
      aorta: {words: [aorta, aortic], within: [artery, torso], mesh: D001011}
      thoracic aorta: {words: [thoracic aorta, thoracic aortic], within: [aorta, mediastinum], mesh: D001013}
      ascending aorta: {words: [ascending aorta, ascending aortic, "ascending thoracic aorta|aortic"],
        within: [thoracic aorta], mesh: D001013}
      aortic root: {words: [aortic root], within: [ascending aorta]}
      sinus of valsalva: {words: [sinus of valsalva, "aortic|valsalva sinus", sinuses of valsalva, noncoronary sinus,
        non coronary sinus], within: [aortic root], mesh: D012850}
      aortic arch: {words: [aortic arch, "arch of the? aorta", "aortic knob|knuckle|isthmus"], within: [thoracic aorta],
        mesh: D001013}
      descending aorta: {words: [descending aorta, descending aortic], within: [aorta], mesh: D001013}
      descending thoracic aorta: {words: [descending thoracic aorta, descending thoracic aortic,
        thoracic descending aorta], within: [descending aorta, thoracic aorta]}
      abdominal aorta: {words: [abdominal aorta, abdominal aortic], within: [aorta, retroperitoneum], mesh: D001012}
      infrarenal aorta: {words: [infrarenal aorta, "infrarenal abdominal? aorta|aortic",
        "infra renal abdominal? aorta|aortic"], within: [abdominal aorta]}
      suprarenal aorta: {words: [suprarenal aorta, "suprarenal abdominal? aorta|aortic"], within: [abdominal aorta]}
      thoracoabdominal aorta: {words: [thoracoabdominal aorta, thoracoabdominal aortic,
        "thoraco abdominal aorta|aortic"], within: [aorta, thoracoabdominal]}
      aortoiliac: {words: [aortoiliac, aorto iliac], within: [artery, abdomen and pelvis]}
      ductus arteriosus: {words: [ductus arteriosus], within: [artery, mediastinum], mesh: D004373}
    examples:
      match: ["an [aortic] aneurysm => aorta", "the [aortic arch] => aortic arch"]
      no_match: ["a saccular aneurysm"]

  - id: site.head_arteries
    role: site
    why: The arteries of the brain count as cerebral; the carotid and vertebral arteries begin in the neck.
    terms:
      carotid artery: {words: [carotid artery, carotid], within: [artery, head and neck], mesh: D002339}
      common carotid artery: {words: [common carotid artery, common carotid, cca], within: [carotid artery, neck],
        mesh: D017536}
      carotid bifurcation: {words: [carotid bifurcation, "carotid bulb|sinus", carotid artery bifurcation],
        within: [carotid artery, neck]}
      internal carotid artery: {words: [internal carotid artery, internal carotid, ica], within: [carotid artery],
        mesh: D002343}
      intracranial carotid artery: {words: [intracranial carotid artery, "carotid siphon|terminus", supraclinoid,
        paraclinoid, paraophthalmic, "cavernous carotid artery?"], within: [internal carotid artery, cerebral artery]}
      external carotid artery: {words: [external carotid artery, external carotid, eca], within: [carotid artery],
        mesh: D002342}
      cerebral artery: {words: [cerebral artery, intracranial artery], within: [artery, brain], mesh: D002536}
      circle of willis: {words: [circle of willis], within: [cerebral artery], mesh: D002941}
      anterior cerebral artery: {words: [anterior cerebral artery, aca, anterior cerebral], within: [cerebral artery],
        mesh: D020771}
      pericallosal artery: {words: [pericallosal artery, callosomarginal artery], within: [anterior cerebral artery]}
      middle cerebral artery: {words: [middle cerebral artery, mca, middle cerebral], within: [cerebral artery],
        mesh: D020768}
      lenticulostriate artery: {words: [lenticulostriate artery, lenticulostriate], within: [cerebral artery]}
      posterior cerebral artery: {words: [posterior cerebral artery, pca, posterior cerebral],
        within: [cerebral artery], mesh: D020769}
      anterior communicating artery: {words: [anterior communicating artery, anterior communicating,
        "acom|acoa|acoma|acomm artery?"], within: [circle of willis]}
      posterior communicating artery: {words: [posterior communicating artery, posterior communicating,
        "pcom|pcoa|pcoma|pcomm artery?"], within: [circle of willis]}
      anterior choroidal artery: {words: [anterior choroidal artery], within: [cerebral artery]}
      ophthalmic artery: {words: [ophthalmic artery], within: [artery, head], mesh: D009880}
      vertebrobasilar: {words: [vertebrobasilar, vertebro basilar, vertebrobasilar artery, posterior circulation],
        within: [artery, head and neck]}
      vertebral artery: {words: [vertebral artery], within: [vertebrobasilar], mesh: D014711}
      basilar artery: {words: [basilar artery, "basilar tip|trunk|apex|top|bifurcation"],
        within: [vertebrobasilar, cerebral artery, posterior fossa], mesh: D001488}
      cerebellar artery: {words: [cerebellar artery], within: [cerebral artery, posterior fossa]}
      superior cerebellar artery: {words: [superior cerebellar artery], within: [cerebellar artery]}
      anterior inferior cerebellar artery: {words: [anterior inferior cerebellar artery, aica,
        anteroinferior cerebellar artery], within: [cerebellar artery]}
      posterior inferior cerebellar artery: {words: [posterior inferior cerebellar artery, pica,
        posteroinferior cerebellar artery], within: [cerebellar artery]}
      middle meningeal artery: {words: [middle meningeal artery, meningeal artery], within: [artery, head],
        mesh: D008576}
      temporal artery: {words: [temporal artery, superficial temporal artery], within: [artery, scalp], mesh: D013699}
      occipital artery: {words: [occipital artery], within: [artery, scalp]}
      facial artery: {words: [facial artery], within: [artery, face]}
      maxillary artery: {words: [maxillary artery, internal maxillary artery], within: [artery, face], mesh: D008438}
      lingual artery: {words: [lingual artery], within: [artery, head and neck]}
      thyroid artery: {words: [thyroid artery, thyrocervical trunk], within: [artery, neck]}
      spinal artery: {words: [spinal artery, artery of adamkiewicz], within: [artery, spinal canal]}
    examples:
      match: ["an [MCA] aneurysm => middle cerebral artery", "a [carotid] plaque => carotid artery"]
      no_match: ["a wide necked aneurysm"]

  - id: site.trunk_arteries
    role: site
    why: An artery is apart from the organ that it feeds, except for its branches inside the organ.
    terms:
      coronary artery: {words: [coronary artery, coronary], within: [artery, heart], mesh: D003331}
      main coronary artery: {words: [main coronary artery, lmca, main coronary, main stem coronary artery],
        within: [coronary artery]}
      anterior descending artery: {words: [anterior descending artery, anterior descending,
        "anterior descending coronary artery?", "diagonal branch|artery"], within: [coronary artery]}
      circumflex artery: {words: [circumflex artery, circumflex, "circumflex coronary artery?", obtuse marginal],
        within: [coronary artery]}
      posterior descending artery: {words: [posterior descending artery], within: [coronary artery]}
      pulmonary artery: {words: [pulmonary artery, pulmonary arterial], within: [artery, thoracic cavity],
        mesh: D011651}
      pulmonary trunk: {words: [pulmonary trunk, main pulmonary artery], within: [pulmonary artery]}
      bronchial artery: {words: [bronchial artery], within: [artery, thoracic cavity], mesh: D001981}
      brachiocephalic artery: {words: [brachiocephalic artery, innominate artery, brachiocephalic trunk],
        within: [artery, mediastinum], mesh: D016122}
      subclavian artery: {words: [subclavian artery, subclavian], within: [artery, body], mesh: D013348}
      internal mammary: {words: [internal mammary, internal thoracic], within: [thorax]}
      internal mammary artery: {words: [internal mammary artery, internal thoracic artery, mammary artery],
        within: [artery, internal mammary], mesh: D008323}
      intercostal artery: {words: [intercostal artery], within: [artery, intercostal space]}
      visceral artery: {words: [visceral artery, splanchnic artery], within: [artery, abdominal cavity]}
      celiac: {words: [celiac], within: [abdominal cavity]}
      celiac artery: {words: [celiac artery, "celiac trunk|axis"], within: [visceral artery, celiac], mesh: D002445}
      hepatic artery: {words: [hepatic artery, "common|proper hepatic artery"], within: [visceral artery],
        mesh: D006499}
      cystic artery: {words: [cystic artery], within: [visceral artery]}
      splenic artery: {words: [splenic artery], within: [visceral artery], mesh: D013157}
      gastric artery: {words: [gastric artery], within: [visceral artery], mesh: D000077426}
      gastroduodenal artery: {words: [gastroduodenal artery, gda], within: [visceral artery]}
      gastroepiploic artery: {words: [gastroepiploic artery], within: [visceral artery], mesh: D024405}
      pancreaticoduodenal artery: {words: [pancreaticoduodenal artery, pancreaticoduodenal arcade],
        within: [visceral artery]}
      mesenteric artery: {words: [mesenteric artery, "jejunal|ileal|ileocolic|colic artery"], within: [visceral artery],
        mesh: D008638}
      superior mesenteric artery: {words: [superior mesenteric artery, sma], within: [mesenteric artery], mesh: D017538}
      inferior mesenteric artery: {words: [inferior mesenteric artery], within: [mesenteric artery], mesh: D017537}
      renal artery: {words: [renal artery], within: [visceral artery, retroperitoneum], mesh: D012077}
      lumbar artery: {words: [lumbar artery], within: [artery, retroperitoneum]}
      phrenic artery: {words: [phrenic artery], within: [artery, torso]}
      epigastric artery: {words: [epigastric artery], within: [artery, abdominal wall], mesh: D019074}
      iliac artery: {words: [iliac artery], within: [artery, iliac region], mesh: D007083}
      common iliac artery: {words: [common iliac artery, common iliac], within: [iliac artery]}
      internal iliac artery: {words: [internal iliac artery, internal iliac, hypogastric artery],
        within: [iliac artery]}
      external iliac artery: {words: [external iliac artery, external iliac], within: [iliac artery]}
      uterine artery: {words: [uterine artery], within: [artery, pelvic cavity], mesh: D055988}
      ovarian artery: {words: [ovarian artery, gonadal artery], within: [artery, abdomen and pelvis]}
      gluteal artery: {words: [gluteal artery], within: [artery, buttock]}
      pudendal artery: {words: [pudendal artery], within: [artery, pelvis]}
    examples:
      match: ["a [splenic artery] aneurysm => splenic artery", "the [SMA] => superior mesenteric artery"]
      no_match: ["a splenic cyst"]

  - id: site.limb_arteries
    role: site
    why: The arteries of a limb lie in its stretches.
    terms:
      axillary artery: {words: [axillary artery], within: [artery, axilla], mesh: D001366}
      brachial artery: {words: [brachial artery], within: [artery, upper limb], mesh: D001916}
      radial artery: {words: [radial artery], within: [artery, upper limb], mesh: D017534}
      ulnar artery: {words: [ulnar artery], within: [artery, upper limb], mesh: D017535}
      femoral artery: {words: [femoral artery], within: [artery, lower limb], mesh: D005263}
      common femoral artery: {words: [common femoral artery, cfa], within: [femoral artery, groin]}
      superficial femoral artery: {words: [superficial femoral artery, sfa], within: [femoral artery, thigh]}
      deep femoral artery: {words: [deep femoral artery, "profunda femoris artery?", profunda femoral artery],
        within: [femoral artery, thigh]}
      popliteal artery: {words: [popliteal artery], within: [artery, popliteal fossa], mesh: D011150}
      tibial artery: {words: [tibial artery, tibioperoneal trunk], within: [artery, lower limb], mesh: D016909}
      peroneal artery: {words: [peroneal artery, fibular artery], within: [artery, lower leg]}
      genicular artery: {words: [genicular artery, geniculate artery], within: [artery, knee]}
      palmar arch: {words: [palmar arch], within: [artery, hand]}
      dorsalis pedis artery: {words: [dorsalis pedis artery, dorsalis pedis], within: [artery, foot]}
    examples:
      match: ["a [popliteal artery] aneurysm => popliteal artery"]
      no_match: ["a popliteal mass"]

  - id: site.veins
    role: site
    why: A named vein lies in the regions that it drains or passes through.
    terms:
      vena cava: {words: [vena cava, caval, venae cavae, cava], within: [vein, torso], mesh: D014684}
      superior vena cava: {words: [superior vena cava, svc, vena cava superior], within: [vena cava, mediastinum],
        mesh: D014683}
      inferior vena cava: {words: [inferior vena cava, ivc, vena cava inferior], within: [vena cava], mesh: D014682}
      portal vein: {words: [portal vein, "portal trunk|branch"], within: [vein, abdominal cavity], mesh: D011169}
      hepatic vein: {words: [hepatic vein, suprahepatic vein], within: [vein, liver], mesh: D006503}
      splenic vein: {words: [splenic vein], within: [vein, abdominal cavity], mesh: D013162}
      mesenteric vein: {words: [mesenteric vein, smv], within: [vein, abdominal cavity], mesh: D008642}
      renal vein: {words: [renal vein], within: [vein, retroperitoneum], mesh: D012082}
      adrenal vein: {words: [adrenal vein], within: [vein, retroperitoneum]}
      gonadal vein: {words: [gonadal vein, "ovarian|testicular|spermatic vein"], within: [vein, abdomen and pelvis]}
      iliac vein: {words: [iliac vein, "common|external|internal iliac vein"], within: [vein, iliac region],
        mesh: D007084}
      umbilical artery: {words: [umbilical artery], within: [artery], mesh: D014469}
      umbilical vein: {words: [umbilical vein, paraumbilical vein], within: [vein], mesh: D014471}
      pulmonary vein: {words: [pulmonary vein], within: [vein, thoracic cavity], mesh: D011667}
      azygos vein: {words: [azygos vein, azygos, "azygous vein?", "hemiazygos vein?"], within: [vein, mediastinum],
        mesh: D001401}
      coronary sinus: {words: [coronary sinus], within: [vein, heart], mesh: D054326}
      brachiocephalic vein: {words: [brachiocephalic vein, innominate vein], within: [vein, mediastinum], mesh: D016121}
      subclavian vein: {words: [subclavian vein], within: [vein, body], mesh: D013350}
      jugular vein: {words: [jugular vein, jugular, "internal|external jugular vein?", ijv], within: [vein, neck],
        mesh: D007601}
      axillary vein: {words: [axillary vein], within: [vein, axilla], mesh: D001367}
      cephalic vein: {words: [cephalic vein], within: [vein, upper limb]}
      basilic vein: {words: [basilic vein, brachial vein], within: [vein, upper limb]}
      femoral vein: {words: [femoral vein], within: [vein, lower limb], mesh: D005268}
      popliteal vein: {words: [popliteal vein], within: [vein, popliteal fossa], mesh: D011152}
      saphenous vein: {words: [saphenous vein, saphenous, "great|small|long|short saphenous vein"],
        within: [vein, lower limb], mesh: D012501}
      cerebral vein: {words: [cerebral vein, vein of galen, cortical vein], within: [vein, brain], mesh: D002550}
      dural sinus: {words: [dural sinus, venous sinus, "dural|cerebral venous sinus"],
        within: [vein, sinus, intracranial], mesh: D003392}
      cavernous sinus: {words: [cavernous sinus], within: [dural sinus], mesh: D002426}
      superior sagittal sinus: {words: [superior sagittal sinus, sagittal sinus], within: [dural sinus], mesh: D054063}
      transverse sinus: {words: [transverse sinus, lateral sinus], within: [dural sinus], mesh: D054064}
      sigmoid sinus: {words: [sigmoid sinus], within: [dural sinus]}
      straight sinus: {words: [straight sinus, torcula, "torcular herophili?"], within: [dural sinus]}
    examples:
      match: ["the [IVC] => inferior vena cava", "the [portal vein] => portal vein"]
      no_match: ["the portal venous phase"]
