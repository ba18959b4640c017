version: 1
rules:
  - id: type.tumors
    role: lesion
    why: A tumor may be benign or malignant; a cancer and a metastasis are malignant tumors.
    terms:
      tumor: {words: [tumor, neoplasm, neoformation, neoplasia, "tumoral|neoplastic process|growth", new growth],
        is_a: [lesion], mesh: D009369}
      cancer: {words: [cancer, malignancy, "malignant tumor|neoplasm|neoplasia"], is_a: [tumor], implies: [malignant],
        mesh: D009369}
      metastasis: {words: [metastasis, met, "metastatic deposit|implant", secondary deposit, secondaries,
        "tumor deposit|implant"], is_a: [tumor, cancer], implies: [metastatic], mesh: D009362}
      micrometastasis: {words: [micrometastasis], is_a: [metastasis], mesh: D061206}
      krukenberg tumor: {words: [krukenberg tumor], is_a: [metastasis], site: ovary, mesh: D007725}
      prostatic intraepithelial neoplasia: {words: [prostatic intraepithelial neoplasia, hgpin, lgpin], is_a: [tumor],
        site: prostate, mesh: D019048}
    examples:
      match: ["a renal [neoplasm] => tumor", "three liver [metastases] => metastasis"]
      no_match: ["a simple cyst"]

  - id: type.carcinomas
    role: lesion
    why: A carcinoma is a cancer of epithelium.
    terms:
      carcinoma: {words: [carcinoma], is_a: [cancer], mesh: D002277}
      microcarcinoma: {words: [microcarcinoma], is_a: [carcinoma]}
      adenocarcinoma: {words: [adenocarcinoma, adeno carcinoma], is_a: [carcinoma], mesh: D000230}
      squamous cell carcinoma: {words: ["squamous cell? carcinoma|cancer", epidermoid carcinoma, scc, oscc, hnscc],
        is_a: [carcinoma], mesh: D002294}
      basal cell carcinoma: {words: [basal cell carcinoma, bcc, basalioma], is_a: [carcinoma], site: skin,
        mesh: D002280}
      hepatocellular carcinoma: {words: [hepatocellular carcinoma, hcc, hepatoma, hepatocarcinoma,
        hepatocellular cancer, liver cell carcinoma], is_a: [carcinoma], site: liver, mesh: D006528}
      cholangiocarcinoma: {words: [cholangiocarcinoma, cholangiocellular carcinoma], is_a: [adenocarcinoma],
        mesh: D018281}
      klatskin tumor: {words: [klatskin tumor], is_a: [cholangiocarcinoma], mesh: D018285}
      renal cell carcinoma: {words: [renal cell carcinoma, rcc, ccrcc, renal cell cancer, hypernephroma],
        is_a: [carcinoma], site: kidney, mesh: D002292}
      urothelial carcinoma: {words: [urothelial carcinoma, "transitional cell carcinoma|cancer", urothelial cancer,
        urothelial cell carcinoma, tcc], is_a: [carcinoma], site: urinary tract, mesh: D002295}
      non small cell lung cancer: {words: [non small cell lung cancer, nsclc, non small cell lung carcinoma,
        non small cell carcinoma, "nonsmall cell lung cancer|carcinoma"], is_a: [carcinoma], site: lung, mesh: D002289}
      small cell carcinoma: {words: [small cell carcinoma, small cell cancer], is_a: [carcinoma], mesh: D018288}
      small cell lung cancer: {words: [small cell lung cancer, sclc, small cell lung carcinoma],
        is_a: [small cell carcinoma], site: lung, mesh: D055752}
      large cell carcinoma: {words: [large cell carcinoma], is_a: [carcinoma], mesh: D018287}
      bronchogenic carcinoma: {words: [bronchogenic carcinoma, bronchogenic cancer], is_a: [carcinoma], site: lung,
        mesh: D002283}
      bronchioloalveolar carcinoma: {words: [bronchioloalveolar carcinoma, bronchoalveolar carcinoma],
        is_a: [adenocarcinoma], site: lung, mesh: D002282}
      pancoast tumor: {words: [pancoast tumor, superior sulcus tumor], is_a: [cancer], site: lung, mesh: D010178}
      ductal carcinoma: {words: [ductal carcinoma, idc], is_a: [carcinoma], mesh: D044584}
      ductal carcinoma in situ: {words: [ductal carcinoma in situ, dcis], is_a: [ductal carcinoma], site: breast,
        mesh: D002285}
      lobular carcinoma: {words: [lobular carcinoma, ilc, lcis], is_a: [carcinoma], site: breast, mesh: D018275}
      ductal adenocarcinoma: {words: [ductal adenocarcinoma], is_a: [adenocarcinoma, ductal carcinoma]}
      pancreatic ductal adenocarcinoma: {words: [pancreatic ductal adenocarcinoma, pdac],
        is_a: [ductal adenocarcinoma], site: pancreas}
      colorectal cancer: {words: [colorectal cancer, crc], is_a: [cancer], site: large intestine, mesh: D015179}
      cervical cancer: {words: [cervical cancer, cervical carcinoma], is_a: [cancer], site: cervix, mesh: D002583}
      papillary thyroid carcinoma: {words: [papillary thyroid carcinoma, "papillary thyroid cancer|microcarcinoma",
        ptmc], is_a: [carcinoma], site: thyroid, mesh: D000077273}
      medullary carcinoma: {words: [medullary carcinoma], is_a: [carcinoma], mesh: D018276}
      adenoid cystic carcinoma: {words: [adenoid cystic carcinoma], is_a: [carcinoma], mesh: D003528}
      mucoepidermoid carcinoma: {words: [mucoepidermoid carcinoma], is_a: [carcinoma], mesh: D018277}
      acinar cell carcinoma: {words: [acinar cell carcinoma, acinic cell carcinoma], is_a: [carcinoma], mesh: D018267}
      clear cell carcinoma: {words: [clear cell carcinoma], is_a: [carcinoma]}
      signet ring cell carcinoma: {words: ["signet ring cell? carcinoma|adenocarcinoma"], is_a: [adenocarcinoma],
        mesh: D018279}
      adrenocortical carcinoma: {words: [adrenocortical carcinoma, adrenal cortical carcinoma], is_a: [carcinoma],
        site: adrenal gland, mesh: D018268}
      merkel cell carcinoma: {words: [merkel cell carcinoma], is_a: [neuroendocrine carcinoma], mesh: D015266}
      neuroendocrine carcinoma: {words: [neuroendocrine carcinoma], is_a: [carcinoma, neuroendocrine tumor],
        mesh: D018278}
      adenosquamous carcinoma: {words: [adenosquamous carcinoma], is_a: [carcinoma], mesh: D018196}
      cystadenocarcinoma: {words: [cystadenocarcinoma], is_a: [adenocarcinoma], implies: [cystic], mesh: D003536}
      choriocarcinoma: {words: [choriocarcinoma], is_a: [carcinoma], mesh: D002822}
      carcinosarcoma: {words: [carcinosarcoma], is_a: [carcinoma, sarcoma], mesh: D002296}
    examples:
      match: ["a small [HCC] => hepatocellular carcinoma", "a [squamous cell carcinoma] => squamous cell carcinoma"]
      no_match: ["a benign adenoma"]

  - id: type.sarcomas
    role: lesion
    why: A sarcoma is a cancer of bone, muscle, fat or other connective tissue.
    terms:
      sarcoma: {words: [sarcoma], is_a: [cancer], mesh: D012509}
      osteosarcoma: {words: [osteosarcoma, osteogenic sarcoma], is_a: [sarcoma], mesh: D012516}
      chondrosarcoma: {words: [chondrosarcoma], is_a: [sarcoma], mesh: D002813}
      ewing sarcoma: {words: ["ewing s? sarcoma|tumor"], is_a: [sarcoma], mesh: D012512}
      liposarcoma: {words: [liposarcoma], is_a: [sarcoma], mesh: D008080}
      leiomyosarcoma: {words: [leiomyosarcoma], is_a: [sarcoma], mesh: D007890}
      rhabdomyosarcoma: {words: [rhabdomyosarcoma], is_a: [sarcoma], mesh: D012208}
      angiosarcoma: {words: [angiosarcoma, hemangiosarcoma], is_a: [sarcoma], mesh: D006394}
      fibrosarcoma: {words: [fibrosarcoma], is_a: [sarcoma], mesh: D005354}
      myxofibrosarcoma: {words: [myxofibrosarcoma], is_a: [sarcoma]}
      dermatofibrosarcoma: {words: [dermatofibrosarcoma, dermatofibrosarcoma protuberans, dfsp], is_a: [sarcoma],
        mesh: D018223}
      synovial sarcoma: {words: [synovial sarcoma], is_a: [sarcoma], mesh: D013584}
      kaposi sarcoma: {words: [kaposi sarcoma, kaposi s sarcoma], is_a: [sarcoma], mesh: D012514}
      gliosarcoma: {words: [gliosarcoma], is_a: [sarcoma, glioma], mesh: D018316}
      myeloid sarcoma: {words: [myeloid sarcoma, granulocytic sarcoma, chloroma], is_a: [cancer], mesh: D023981}
      undifferentiated pleomorphic sarcoma: {words: [undifferentiated pleomorphic sarcoma,
        malignant fibrous histiocytoma, mfh], is_a: [sarcoma], mesh: D051677}
      malignant peripheral nerve sheath tumor: {words: [malignant peripheral nerve sheath tumor, mpnst,
        neurofibrosarcoma], is_a: [sarcoma, nerve sheath tumor], mesh: D018319}
    examples:
      match: ["a pelvic [liposarcoma] => liposarcoma", "an [osteogenic sarcoma] => osteosarcoma"]
      no_match: ["a lipoma of the thigh"]

  - id: type.other_cancers
    role: lesion
    why: These tumors are malignant although their names do not say so.
    terms:
      lymphoma: {words: [lymphoma, lymphosarcoma], is_a: [cancer], mesh: D008223}
      hodgkin lymphoma: {words: [hodgkin lymphoma, hodgkin s lymphoma], is_a: [lymphoma], mesh: D006689}
      non hodgkin lymphoma: {words: [non hodgkin lymphoma, non hodgkin s lymphoma, nhl], is_a: [lymphoma],
        mesh: D008228}
      diffuse large b cell lymphoma: {words: [diffuse large b cell lymphoma, dlbcl], is_a: [non hodgkin lymphoma],
        mesh: D016403}
      burkitt lymphoma: {words: [burkitt lymphoma, burkitt s lymphoma], is_a: [non hodgkin lymphoma], mesh: D002051}
      melanoma: {words: [melanoma], is_a: [cancer], mesh: D008545}
      myeloma: {words: [myeloma, multiple myeloma], is_a: [cancer]}
      plasmacytoma: {words: [plasmacytoma, plasmocytoma], is_a: [cancer], mesh: D010954}
      mesothelioma: {words: [mesothelioma], is_a: [cancer], mesh: D008654}
      chordoma: {words: [chordoma], is_a: [cancer], mesh: D002817}
      neuroblastoma: {words: [neuroblastoma], is_a: [cancer], mesh: D009447}
      ganglioneuroblastoma: {words: [ganglioneuroblastoma], is_a: [cancer], mesh: D018305}
      esthesioneuroblastoma: {words: [esthesioneuroblastoma, olfactory neuroblastoma], is_a: [cancer], mesh: D018304}
      retinoblastoma: {words: [retinoblastoma], is_a: [cancer], site: eye, mesh: D012175}
      hepatoblastoma: {words: [hepatoblastoma], is_a: [cancer], site: liver, mesh: D018197}
      pancreatoblastoma: {words: [pancreatoblastoma], is_a: [cancer], site: pancreas}
      wilms tumor: {words: [wilms tumor, nephroblastoma], is_a: [cancer], site: kidney, mesh: D009396}
      adamantinoma: {words: [adamantinoma], is_a: [cancer], mesh: D050398}
    examples:
      match: ["a choroidal [melanoma] => melanoma", "a [Wilms tumor] => wilms tumor"]
      no_match: ["a meningioma"]

  - id: type.nervous_system
    role: lesion
    why: Tumors of the brain, its coverings and the nerves.
    terms:
      glioma: {words: [glioma, glial tumor], is_a: [tumor], mesh: D005910}
      astrocytoma: {words: [astrocytoma], is_a: [glioma], mesh: D001254}
      pilocytic astrocytoma: {words: [pilocytic astrocytoma], is_a: [astrocytoma]}
      subependymal giant cell astrocytoma: {words: [subependymal giant cell astrocytoma, sega], is_a: [astrocytoma]}
      xanthoastrocytoma: {words: [xanthoastrocytoma], is_a: [astrocytoma]}
      glioblastoma: {words: [glioblastoma, glioblastoma multiforme, gbm], is_a: [astrocytoma, cancer], mesh: D005909}
      oligodendroglioma: {words: [oligodendroglioma], is_a: [glioma], mesh: D009837}
      oligoastrocytoma: {words: [oligoastrocytoma], is_a: [glioma]}
      ependymoma: {words: [ependymoma], is_a: [glioma], mesh: D004806}
      subependymoma: {words: [subependymoma], is_a: [glioma], mesh: D018315}
      ganglioglioma: {words: [ganglioglioma], is_a: [tumor], mesh: D018303}
      medulloblastoma: {words: [medulloblastoma], is_a: [cancer], mesh: D008527}
      pineoblastoma: {words: [pineoblastoma], is_a: [cancer], site: pineal gland, mesh: D010871}
      pineocytoma: {words: [pineocytoma], is_a: [tumor], site: pineal gland, mesh: D010871}
      neurocytoma: {words: [neurocytoma], is_a: [tumor], mesh: D018306}
      dysembryoplastic neuroepithelial tumor: {words: [dysembryoplastic neuroepithelial tumor, dnet], is_a: [tumor]}
      primitive neuroectodermal tumor: {words: [primitive neuroectodermal tumor], is_a: [cancer], mesh: D018242}
      meningioma: {words: [meningioma], is_a: [tumor], mesh: D008579}
      craniopharyngioma: {words: [craniopharyngioma], is_a: [tumor], mesh: D003397}
      hemangioblastoma: {words: [hemangioblastoma], is_a: [tumor], mesh: D018325}
      nerve sheath tumor: {words: [nerve sheath tumor, peripheral nerve sheath tumor], is_a: [tumor], mesh: D018317}
      schwannoma: {words: [schwannoma, neurilemmoma, neurilemoma, neurinoma], is_a: [nerve sheath tumor],
        mesh: D009442}
      vestibular schwannoma: {words: [vestibular schwannoma, "acoustic neuroma|schwannoma|neurinoma"],
        is_a: [schwannoma, neuroma], site: head, mesh: D009464}
      neurofibroma: {words: [neurofibroma], is_a: [nerve sheath tumor], mesh: D009455}
      neuroma: {words: [neuroma], is_a: [tumor], mesh: D009463}
      ganglioneuroma: {words: [ganglioneuroma], is_a: [tumor], mesh: D005729}
    examples:
      match: ["a frontal [glioma] => glioma", "an [acoustic neuroma] => vestibular schwannoma"]
      no_match: ["a frontal infarct"]

  - id: type.glandular
    role: lesion
    why: Tumors of glands and of hormone-secreting cells.
    terms:
      adenoma: {words: [adenoma], is_a: [tumor], implies: [benign], mesh: D000236}
      microadenoma: {words: [microadenoma], is_a: [adenoma]}
      macroadenoma: {words: [macroadenoma], is_a: [adenoma]}
      prolactinoma: {words: [prolactinoma], is_a: [adenoma], site: pituitary gland, mesh: D015175}
      pleomorphic adenoma: {words: [pleomorphic adenoma, benign mixed tumor], is_a: [adenoma], mesh: D008949}
      cystadenoma: {words: [cystadenoma], is_a: [adenoma], implies: [cystic], mesh: D003537}
      cystadenofibroma: {words: [cystadenofibroma], is_a: [tumor], implies: [cystic], mesh: D062625}
      fibroadenoma: {words: [fibroadenoma], is_a: [tumor], site: breast, implies: [benign], mesh: D018226}
      phyllodes tumor: {words: [phyllodes tumor, phylloides tumor, cystosarcoma phyllodes], is_a: [tumor],
        mesh: D003557}
      papilloma: {words: [papilloma], is_a: [tumor], mesh: D010212}
      oncocytoma: {words: [oncocytoma], is_a: [tumor], mesh: D018249}
      warthin tumor: {words: [warthin tumor, warthin s tumor, adenolymphoma], is_a: [tumor], implies: [benign],
        mesh: D000235}
      incidentaloma: {words: [incidentaloma], is_a: [lesion]}
      neuroendocrine tumor: {words: [neuroendocrine tumor, neuroendocrine neoplasm, pnet, pannet], is_a: [tumor],
        mesh: D018358}
      carcinoid: {words: [carcinoid, carcinoid tumor], is_a: [neuroendocrine tumor], mesh: D002276}
      insulinoma: {words: [insulinoma], is_a: [neuroendocrine tumor], mesh: D007340}
      gastrinoma: {words: [gastrinoma], is_a: [neuroendocrine tumor], mesh: D015408}
      glucagonoma: {words: [glucagonoma], is_a: [neuroendocrine tumor], mesh: D005935}
      pheochromocytoma: {words: [pheochromocytoma, phaeochromocytoma], is_a: [tumor], mesh: D010673}
      paraganglioma: {words: [paraganglioma, chemodectoma], is_a: [tumor], mesh: D010235}
      carotid body tumor: {words: [carotid body tumor], is_a: [paraganglioma], site: neck, mesh: D002345}
      glomus tumor: {words: [glomus tumor, glomangioma], is_a: [tumor], mesh: D005918}
      thymoma: {words: [thymoma], is_a: [tumor], site: thymus, mesh: D013945}
      intraductal papillary mucinous neoplasm: {words: [intraductal papillary mucinous neoplasm, ipmn, ipmt,
        intraductal papillary mucinous tumor], is_a: [tumor], site: pancreas}
      mucinous cystic neoplasm: {words: [mucinous cystic neoplasm, mcn, mucinous cystic tumor], is_a: [tumor],
        implies: [cystic]}
      solid pseudopapillary tumor: {words: [solid pseudopapillary tumor, solid pseudopapillary neoplasm],
        is_a: [tumor], site: pancreas}
    examples:
      match: ["an adrenal [adenoma] => adenoma", "a [carcinoid] of the ileum => carcinoid"]
      no_match: ["an adrenal cyst"]

  - id: type.soft_tissue
    role: lesion
    why: Tumors of fat, muscle, vessels and fibrous tissue.
    terms:
      lipoma: {words: [lipoma], is_a: [tumor], implies: [benign, fatty], mesh: D008067}
      fibrolipoma: {words: [fibrolipoma], is_a: [lipoma]}
      angiolipoma: {words: [angiolipoma], is_a: [lipoma], mesh: D018206}
      lipoblastoma: {words: [lipoblastoma], is_a: [tumor], mesh: D062689}
      hibernoma: {words: [hibernoma], is_a: [tumor]}
      myelolipoma: {words: [myelolipoma], is_a: [tumor], implies: [benign], mesh: D018209}
      angiomyolipoma: {words: [angiomyolipoma], is_a: [tumor], mesh: D018207}
      leiomyoma: {words: [leiomyoma, fibroid, myoma, fibromyoma, fibroid tumor], is_a: [tumor], implies: [benign],
        mesh: D007889}
      adenomyoma: {words: [adenomyoma], is_a: [tumor], mesh: D018194}
      rhabdomyoma: {words: [rhabdomyoma], is_a: [tumor], implies: [benign], mesh: D012207}
      fibroma: {words: [fibroma], is_a: [tumor], implies: [benign], mesh: D005350}
      dermatofibroma: {words: [dermatofibroma], is_a: [fibroma], mesh: D018219}
      elastofibroma: {words: [elastofibroma], is_a: [fibroma]}
      fibroelastoma: {words: [fibroelastoma, papillary fibroelastoma], is_a: [tumor], site: heart, implies: [benign],
        mesh: D000084122}
      myxoma: {words: [myxoma], is_a: [tumor], mesh: D009232}
      angiomyxoma: {words: [angiomyxoma], is_a: [tumor]}
      desmoid tumor: {words: [desmoid tumor, desmoid], is_a: [tumor], mesh: D018222}
      solitary fibrous tumor: {words: [solitary fibrous tumor, sft], is_a: [tumor], mesh: D054364}
      inflammatory myofibroblastic tumor: {words: [inflammatory myofibroblastic tumor], is_a: [tumor]}
      gastrointestinal stromal tumor: {words: [gastrointestinal stromal tumor, gist], is_a: [tumor], mesh: D046152}
      granular cell tumor: {words: [granular cell tumor], is_a: [tumor], mesh: D016586}
      perivascular epithelioid cell tumor: {words: [perivascular epithelioid cell tumor, pecoma], is_a: [tumor],
        mesh: D054973}
      hamartoma: {words: [hamartoma], is_a: [tumor], implies: [benign], mesh: D006222}
      angioma: {words: [angioma], is_a: [tumor], implies: [benign], mesh: D006391}
      hemangioma: {words: [hemangioma], is_a: [angioma], mesh: D006391}
      cavernoma: {words: [cavernoma, "cavernous hemangioma|angioma|malformation"], is_a: [hemangioma], mesh: D006392}
      lymphangioma: {words: [lymphangioma], is_a: [tumor], implies: [benign], mesh: D008202}
      cystic hygroma: {words: [cystic hygroma, cystic lymphangioma], is_a: [lymphangioma], implies: [cystic],
        mesh: D018191}
      hemangioendothelioma: {words: [hemangioendothelioma], is_a: [tumor], mesh: D006390}
      hemangiopericytoma: {words: [hemangiopericytoma], is_a: [tumor], mesh: D006393}
      angiofibroma: {words: [angiofibroma], is_a: [tumor], mesh: D018322}
      pilomatricoma: {words: [pilomatricoma, pilomatrixoma], is_a: [tumor], mesh: D018296}
    examples:
      match: ["two uterine [fibroids] => leiomyoma", "a gastric [GIST] => gastrointestinal stromal tumor"]
      no_match: ["a uterine polyp"]

  - id: type.bone_and_jaw
    role: lesion
    why: Tumors of bone, cartilage and the tooth-forming tissues.
    terms:
      osteoma: {words: [osteoma], is_a: [tumor], implies: [benign], mesh: D010016}
      osteoid osteoma: {words: [osteoid osteoma], is_a: [osteoma], site: bone, mesh: D010017}
      osteoblastoma: {words: [osteoblastoma], is_a: [tumor], site: bone, mesh: D018215}
      osteochondroma: {words: [osteochondroma, exostosis], is_a: [tumor], site: bone, implies: [benign], mesh: D015831}
      chondroma: {words: [chondroma], is_a: [tumor], implies: [benign], mesh: D002812}
      enchondroma: {words: [enchondroma], is_a: [chondroma], site: bone, mesh: D002812}
      chondroblastoma: {words: [chondroblastoma], is_a: [tumor], site: bone, mesh: D002804}
      giant cell tumor: {words: [giant cell tumor, osteoclastoma, gct], is_a: [tumor], mesh: D005870}
      brown tumor: {words: [brown tumor], is_a: [tumor], site: bone}
      ossifying fibroma: {words: [ossifying fibroma, cemento ossifying fibroma], is_a: [fibroma], mesh: D018214}
      non ossifying fibroma: {words: [non ossifying fibroma, nonossifying fibroma, fibrous cortical defect],
        is_a: [fibroma], site: bone}
      ameloblastoma: {words: [ameloblastoma], is_a: [tumor], site: jaw, mesh: D000564}
      odontoma: {words: [odontoma, odontome], is_a: [tumor], site: jaw, implies: [benign], mesh: D009810}
      cementoblastoma: {words: [cementoblastoma, cementoma], is_a: [tumor], site: jaw, mesh: D002485}
    examples:
      match: ["an [osteoid osteoma] => osteoid osteoma", "two [exostoses] => osteochondroma"]
      no_match: ["an osteophyte"]

  - id: type.germ_cell
    role: lesion
    why: Tumors of germ cells and of the gonadal stroma.
    terms:
      germ cell tumor: {words: [germ cell tumor], is_a: [tumor], mesh: D009373}
      teratoma: {words: [teratoma], is_a: [germ cell tumor], mesh: D013724}
      seminoma: {words: [seminoma], is_a: [germ cell tumor, cancer], mesh: D018239}
      germinoma: {words: [germinoma], is_a: [germ cell tumor, cancer], mesh: D018237}
      dysgerminoma: {words: [dysgerminoma], is_a: [germ cell tumor, cancer], mesh: D004407}
      yolk sac tumor: {words: [yolk sac tumor, endodermal sinus tumor], is_a: [germ cell tumor, cancer], mesh: D018240}
      granulosa cell tumor: {words: [granulosa cell tumor], is_a: [tumor], mesh: D006106}
      leydig cell tumor: {words: [leydig cell tumor], is_a: [tumor], mesh: D007984}
      sertoli cell tumor: {words: [sertoli cell tumor], is_a: [tumor], mesh: D012707}
      brenner tumor: {words: [brenner tumor], is_a: [tumor], mesh: D001948}
      thecoma: {words: [thecoma, fibrothecoma], is_a: [tumor], mesh: D013798}
    examples:
      match: ["an ovarian [teratoma] => teratoma", "a [yolk sac tumor] => yolk sac tumor"]
      no_match: ["a normal yolk sac"]
