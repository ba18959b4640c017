version: 1
rules:
  - id: modality.tomography
    role: modality
    why: CT and MRI, with the words that belong to their names.
    terms:
      ct: {words: [ct, "computed|computerized|computer axial? tomography|tomogram|tomographic",
        computed axial tomography, cat scan, ct scanning, tomodensitometry, tdm, cect, ncct, nect, mdct, msct, dect,
        ldct, ctscan, "enhanced|nonenhanced ct|mdct", "enhanced|nonenhanced computed tomography", non enhanced ct,
        non enhanced computed tomography, "whole|total body ct"], mesh: D014057}
      hrct: {words: [hrct, high resolution ct, "high resolution computed|computerized tomography"], is_a: [ct]}
      cone beam ct: {words: [cone beam ct, cbct, "cone beam computed|computerized tomography"], is_a: [ct],
        mesh: D054893}
      micro ct: {words: [micro ct, microct, microtomography, micro computed tomography], is_a: [ct], mesh: D055114}
      ct angiography: {words: [ct angiography, cta, ctpa, "ct angiogram|angio|arteriography|venography|venogram",
        angio ct, angioct, "ct pulmonary angiography|angiogram",
        "computed|computerized tomography|tomographic angiography|angiogram"], is_a: [ct, angiography],
        mesh: D000072226}
      coronary ct angiography: {words: [coronary ct angiography, ccta, ctca, "ct coronary angiography|angiogram"],
        is_a: [ct angiography], site: heart}
      ct colonography: {words: [ct colonography, virtual colonoscopy], is_a: [ct], mesh: D023881}
      ct urography: {words: [ct urography, ctu, ct urogram], is_a: [ct]}
      ct enterography: {words: [ct enterography, ct enteroclysis], is_a: [ct]}
      tomography: {words: [tomography, tomogram, tomographic], mesh: D014054}
      mri: {words: [mri, mr, nmr, "magnetic resonance imaging|tomography?", mr imaging, nuclear magnetic resonance, irm,
        fmri, mpmri, cemri, "enhanced|nonenhanced mri|mr", "enhanced magnetic resonance imaging?",
        "non enhanced mri|mr", "whole body mri|mr"], mesh: D008279}
      cardiac mri: {words: [cmr, cmri], is_a: [mri], site: heart}
      mr angiography: {words: [mr angiography, mra, mrv, "mr angiogram|venography|venogram",
        "magnetic resonance angiography|angiogram|venography|venogram", "angio mri|mr"], is_a: [mri, angiography],
        mesh: D018810}
      mrcp: {words: [mrcp, "mr cholangiopancreatography|cholangiography|cholangiogram",
        "magnetic resonance cholangiopancreatography|cholangiopancreatogram|cholangiography"], is_a: [mri],
        mesh: D049448}
      mr enterography: {words: [mr enterography, magnetic resonance enterography], is_a: [mri]}
      mr spectroscopy: {words: [mr spectroscopy, magnetic resonance spectroscopy], is_a: [mri]}
    examples:
      match: ["an [enhanced CT] of the liver => ct", "[magnetic resonance imaging] shows a cyst => mri"]
      no_match: ["an enhancing mass"]

  - id: modality.radiography
    role: modality
    why: A projection before the name of a radiograph is part of that name and gives no site or position.
    terms:
      radiograph: {words: [radiograph, radiography, radiographic, radiographically, radiogram, x ray, xray,
        x radiograph, roentgenogram, roentgenography, roentgenograph, skiagram, plain film, scout film, scanogram,
        topogram,
        "ap|pa|anteroposterior|posteroanterior|lateral|frontal|oblique|supine|erect|upright plain? radiograph",
        "ap|pa|anteroposterior|posteroanterior|lateral|frontal|oblique|supine|erect|upright radiography",
        "ap|pa|anteroposterior|posteroanterior|lateral|frontal|oblique|supine|erect|upright plain? x ray",
        "ap|pa|anteroposterior|posteroanterior|lateral|frontal|oblique|supine|erect|upright xray|film",
        "ap|pa|anteroposterior|posteroanterior|lateral|frontal|oblique|supine|erect|upright roentgenogram",
        "antero|postero posterior|anterior radiograph|radiography", "antero|postero posterior|anterior x ray",
        "ap|anteroposterior|pa|posteroanterior|frontal and lateral radiograph",
        "ap|anteroposterior|pa|posteroanterior|frontal and lateral x ray"], mesh: D011859}
      chest radiograph: {words: [cxr,
        "ap|pa|anteroposterior|posteroanterior|lateral|frontal|oblique|supine|erect|upright cxr",
        "frontal|lateral chest radiograph|radiography|xray|film", "frontal|lateral chest x ray"], is_a: [radiograph],
        site: thorax, mesh: D013902}
      abdominal radiograph: {words: [axr, kub], is_a: [radiograph]}
      panoramic radiograph: {words: [panoramic radiograph, "panoramic radiography|xray", panoramic x ray,
        orthopantomogram, orthopantomograph, orthopantomography, orthopantogram, pantomogram, pantomograph, panorex,
        opg], is_a: [radiograph], site: jaw, mesh: D011862}
      dental radiograph: {words: ["periapical|occlusal|bitewing|intraoral radiograph|radiography",
        "periapical|occlusal|bitewing|intraoral x ray", intraoral periapical radiograph, iopa, bitewing,
        radiovisiography], is_a: [radiograph], site: jaw, mesh: D011861}
      cephalogram: {words: [cephalogram, cephalometric radiograph, lateral cephalogram,
        lateral cephalometric radiograph], is_a: [radiograph]}
      mammography: {words: [mammography, mammogram, mammograph, mammographic, mammographically, tomosynthesis, dbt],
        is_a: [radiograph], site: breast, mesh: D008327}
      fluoroscopy: {words: [fluoroscopy, fluoroscopic, fluorogram, c arm, image intensifier], mesh: D005471}
      densitometry: {words: [densitometry, dexa, dxa, absorptiometry]}
    examples:
      match: ["a [lateral radiograph] of the knee => radiograph", "a chest [X-ray] => radiograph",
        "the [mammogram] => mammography"]
      no_match: ["the lateral ventricle"]

  - id: modality.contrast_studies
    role: modality
    why: A vessel, a duct or a hollow organ is filled with contrast and named in the study.
    terms:
      angiography: {words: [angiography, angiogram, angiograph, angiographic, angiographically, angio, arteriography,
        arteriogram, dsa, "digital subtraction angiography|angiogram"], mesh: D000792}
      aortography: {words: [aortography, aortogram], is_a: [angiography], mesh: D001027}
      venography: {words: [venography, venogram, phlebography, phlebogram, portography, portogram, cavography,
        cavogram], is_a: [angiography], mesh: D010690}
      coronary angiography: {words: [coronarography, coronarogram, cag], is_a: [angiography], site: heart,
        mesh: D017023}
      ventriculography: {words: [ventriculography, ventriculogram]}
      lymphangiography: {words: [lymphangiography, lymphangiogram, lymphography], mesh: D008220}
      cholangiography: {words: [cholangiography, cholangiogram, cholangiographic, cholangiopancreatography,
        cholangiopancreatogram], mesh: D002758}
      ercp: {words: [ercp,
        "endoscopic retrograde cholangiopancreatography|cholangiopancreatogram|cholangiography|cholangiogram"],
        is_a: [cholangiography], mesh: D002760}
      pancreatography: {words: [pancreatography, pancreatogram]}
      urography: {words: [urography, urogram, pyelography, pyelogram, ivu, ivp, nephrostogram, ureterogram,
        ureterography], mesh: D014567}
      cystography: {words: [cystography, cystogram, cystourethrography, cystourethrogram, vcug, mcug], mesh: D000070621}
      urethrography: {words: [urethrography, urethrogram]}
      hysterosalpingography: {words: [hysterosalpingography, hysterosalpingogram, hsg], mesh: D007047}
      barium study: {words: [barium study, "barium|gastrografin|contrast swallow|meal|enema", esophagography,
        esophagogram, esophagram, enteroclysis, "barium? follow through", "upper gi|gastrointestinal series",
        small bowel series, small bowel follow through, defecography]}
      myelography: {words: [myelography, myelogram], mesh: D009192}
      arthrography: {words: [arthrography, arthrogram], mesh: D001175}
      sialography: {words: [sialography, sialogram], mesh: D012796}
      fistulography: {words: [fistulography, fistulogram, sinogram, sinography]}
      galactography: {words: [galactography, galactogram, ductography, ductogram], site: breast}
    examples:
      match: ["the [angiogram] shows an aneurysm => angiography", "[ERCP] shows two stones => ercp"]
      no_match: ["an angioma"]

  - id: modality.ultrasound
    role: modality
    why: Ultrasound is named by its route or its organ; bare US is left out, since it is also a pronoun.
    terms:
      ultrasound: {words: [ultrasound, ultrasonography, ultrasonogram, ultrasonograph, ultrasonographic, ultrasonic,
        ultra sound, sonography, sonogram, sonographic, sonographically, echography, echogram, echographic, usg, uss,
        ceus, pocus, "enhanced ultrasound|ultrasonography|sonography|us", "us image|imaging|scan|examination|finding",
        "doppler|transabdominal|grayscale us", tvs, tvus, trus, b scan], mesh: D014463}
      endoscopic ultrasound: {words: [endoscopic ultrasound, eus, ebus, endosonography, endosonographic,
        "endoscopic ultrasonography|sonography|us", "endobronchial ultrasound|ultrasonography"], is_a: [ultrasound],
        mesh: D019160}
      intravascular ultrasound: {words: [intravascular ultrasound, ivus, intravascular ultrasonography],
        is_a: [ultrasound]}
      ultrasound biomicroscopy: {words: [ultrasound biomicroscopy, ubm], is_a: [ultrasound], site: eye, mesh: D033401}
      elastography: {words: [elastography, elastogram, sonoelastography], mesh: D054459}
      echocardiography: {words: [echocardiography, echocardiogram, echocardiograph, echocardiographic,
        "2d|3d|doppler echo"], is_a: [ultrasound], site: heart, mesh: D004452}
      transthoracic echocardiography: {words: [transthoracic echocardiography, tte,
        "transthoracic echocardiogram|echocardiographic|echo", "trans thoracic echocardiography|echocardiogram|echo"],
        is_a: [echocardiography], site: heart, mesh: D004452}
      transesophageal echocardiography: {words: [transesophageal echocardiography, tee,
        "transesophageal echocardiogram|echocardiographic|echo",
        "trans esophageal echocardiography|echocardiogram|echo"], is_a: [echocardiography], site: heart, mesh: D017548}
    examples:
      match: ["[sonography] shows a cyst => ultrasound", "the [echocardiogram] => echocardiography"]
      no_match: ["a hypoechoic nodule"]

  - id: modality.nuclear
    role: modality
    why: These images map a radioactive tracer, alone or fused with CT or MRI.
    terms:
      pet: {words: [pet, "positron emission tomography|tomogram|tomographic", whole body pet], mesh: D049268}
      pet ct: {words: [pet ct, pet / ct, petct, ct pet, pet computed tomography, positron emission tomography ct,
        "positron emission tomography? computed tomography", whole body pet ct], is_a: [pet, ct], mesh: D000072078}
      pet mri: {words: [pet mri, pet mr], is_a: [pet, mri]}
      scintigraphy: {words: [scintigraphy, scintigram, scintigraphic, scintiscan,
        "radionuclide|isotope|nuclear scan|imaging", nuclear medicine, gamma camera, octreoscan, lymphoscintigraphy,
        cholescintigraphy, hida, renogram, "whole body scan|scintigraphy"], mesh: D011877}
      bone scintigraphy: {words: [bone scintigraphy, "bone scan|scintigram|scintiscan"], is_a: [scintigraphy],
        site: bone}
      spect: {words: [spect, "single photon emission computed? tomography"], is_a: [scintigraphy], mesh: D015899}
      spect ct: {words: [spect ct, spectct], is_a: [spect, ct], mesh: D000072098}
    examples:
      match: ["[PET/CT] shows two foci => pet ct", "a [bone scan] => bone scintigraphy"]
      no_match: ["a bone cyst"]

  - id: modality.endoscopy
    role: modality
    why: An endoscope is named after the organ that it enters; one that passes several organs gives no site.
    terms:
      endoscopy: {words: [endoscopy, endoscopic, endoscopically, videoendoscopy, chromoendoscopy, endophotograph],
        mesh: D004724}
      gastroscopy: {words: [gastroscopy, gastroscopic, esophagogastroduodenoscopy, gastroduodenoscopy, egd, ogd,
        "upper gi|gastrointestinal? endoscopy"], is_a: [endoscopy], mesh: D005773}
      esophagoscopy: {words: [esophagoscopy], is_a: [endoscopy], site: esophagus, mesh: D004945}
      duodenoscopy: {words: [duodenoscopy, duodenoscopic], is_a: [endoscopy], mesh: D004384}
      enteroscopy: {words: [enteroscopy, enteroscopic, "single|double? balloon enteroscopy"], is_a: [endoscopy]}
      capsule endoscopy: {words: [capsule endoscopy], is_a: [endoscopy], mesh: D053704}
      colonoscopy: {words: [colonoscopy, colonoscopic, ileocolonoscopy, "lower gi|gastrointestinal endoscopy"],
        is_a: [endoscopy], site: large intestine, mesh: D003113}
      sigmoidoscopy: {words: [sigmoidoscopy, rectosigmoidoscopy, proctoscopy, rectoscopy, anoscopy], is_a: [endoscopy],
        site: large intestine, mesh: D012812}
      cholangioscopy: {words: [cholangioscopy, cholangioscopic, choledochoscopy], is_a: [endoscopy]}
      bronchoscopy: {words: [bronchoscopy, bronchoscopic, fibrobronchoscopy], is_a: [endoscopy], mesh: D001999}
      laryngoscopy: {words: [laryngoscopy, laryngoscopic, videolaryngoscopy, stroboscopy, nasopharyngoscopy],
        is_a: [endoscopy], mesh: D007828}
      rhinoscopy: {words: [rhinoscopy, nasoendoscopy, nasendoscopy], is_a: [endoscopy]}
      otoscopy: {words: [otoscopy, otoscopic, otoendoscopy], is_a: [endoscopy], site: ear, mesh: D038781}
      cystoscopy: {words: [cystoscopy, cystoscopic, cystourethroscopy], is_a: [endoscopy], site: urinary tract,
        mesh: D003558}
      ureteroscopy: {words: [ureteroscopy, ureteroscopic, ureterorenoscopy, nephroscopy], is_a: [endoscopy],
        site: urinary tract, mesh: D018666}
      hysteroscopy: {words: [hysteroscopy, hysteroscopic], is_a: [endoscopy], site: uterus, mesh: D015907}
      colposcopy: {words: [colposcopy, colposcopic], is_a: [endoscopy], mesh: D003127}
      laparoscopy: {words: [laparoscopy, laparoscopic], is_a: [endoscopy], mesh: D010535}
      thoracoscopy: {words: [thoracoscopy, thoracoscopic, pleuroscopy, mediastinoscopy, vats], is_a: [endoscopy],
        site: thorax, mesh: D013906}
      arthroscopy: {words: [arthroscopy, arthroscopic], is_a: [endoscopy], mesh: D001182}
    examples:
      match: ["[colonoscopy] shows three polyps => colonoscopy", "an [endoscopic] view => endoscopy"]
      no_match: ["a colonic polyp"]

  - id: modality.light
    role: modality
    why: These images are made with light, through a camera or a microscope.
    terms:
      oct: {words: [oct, "optical coherence tomography|tomogram|tomographic", "sd|ss oct", spectral domain oct,
        anterior segment oct, anterior segment optical coherence tomography], mesh: D041623}
      oct angiography: {words: [oct angiography, octa, optical coherence tomography angiography], is_a: [oct],
        site: eye}
      photograph: {words: [photograph, photography, photo, photographic], mesh: D010781}
      fundus photograph: {words: [fundus photograph,
        "fundus photography|photo|image|picture|examination|autofluorescence", fundoscopy, funduscopy, fundoscopic,
        funduscopic, ophthalmoscopy, ophthalmoscopic, retinography], is_a: [photograph], site: eye}
      fluorescein angiography: {words: [fluorescein angiography, fluorescein angiogram,
        "fundus fluorescein angiography|angiogram", ffa, icga, "indocyanine green angiography|angiogram"],
        is_a: [angiography], site: eye, mesh: D005451}
      slit lamp: {words: [slit lamp, slitlamp, biomicroscopy, gonioscopy], site: eye, mesh: D000072776}
      dermoscopy: {words: [dermoscopy, dermoscopic, dermatoscopy, dermatoscopic], site: skin, mesh: D046169}
      thermography: {words: [thermography, thermogram], mesh: D013817}
      microscopy: {words: [microscopy, micrograph, photomicrograph, microphotograph, photomicrography], mesh: D008853}
      electron microscopy: {words: [electron microscopy, "scanning|transmission? electron micrograph|microscopy", sem,
        tem, hrtem], is_a: [microscopy], mesh: D008854}
      histology: {words: [histology, histopathology, histologic, histological, histopathologic, histopathological,
        "hematoxylin and? eosin", "h and? e stain|staining", immunohistochemistry, immunohistochemical, immunostaining,
        immunofluorescence, ihc, immunostain, immunostained, immunoperoxidase, in situ hybridization],
        is_a: [microscopy]}
      cytology: {words: [cytology, cytopathology, cytologic, cytological, immunocytochemistry], is_a: [microscopy]}
    examples:
      match: ["[OCT] shows two cysts => oct", "a [fundus photograph] => fundus photograph"]
      no_match: ["the gastric fundus"]

  - id: technique.planes
    role: technique
    why: The plane of an image says nothing of where a lesion lies.
    words: [axial, transaxial, coronal, sagittal, midsagittal, mid sagittal, paracoronal, oblique, longitudinal,
      transverse, transversal, orthogonal, multiplanar, multi planar, cross sectional, tangential, en face,
      "short|long axis",
      "transverse|horizontal|parasagittal|frontal view|plane|section|image|scan|slice|cut|reconstruction"]
    examples:
      match: ["an [axial] image", "a [transverse view] of the liver"]
      no_match: ["the transverse colon"]

  - id: technique.projections
    role: technique
    why: A projection or a posture names the view, though its words look like sites, sides and positions.
    words: [ap, pa, anteroposterior, posteroanterior, antero posterior, postero anterior, mediolateral,
      medio lateral oblique, craniocaudal, cranio caudal, caudocranial, dorsoventral, ventrodorsal, dorsoplantar, mlo,
      lao, rao, "cc view|projection",
      "lateral|anterior|posterior|superior|inferior|medial|dorsal|ventral|cranial|caudal view|projection",
      frontal projection, "left|right anterior|posterior oblique", lateral oblique,
      "frontal and lateral view|projection", "ap|pa|anteroposterior|posteroanterior and lateral view|projection?",
      "apical|subcostal|suprasternal|subxiphoid|axillary|occlusal|periapical|lordotic|profile view",
      "apical? two|three|four|five|2|3|4|5 chamber view", "apical two|three|four|five|2|3|4|5 chamber",
      "four|4 chamber", "parasternal long|short axis", parasternal view, midesophageal, mid esophageal view,
      transgastric view, plax, psax, a4c, panoramic, supine, prone, erect, upright, recumbent, decubitus,
      "left|right? lateral decubitus", weight bearing, frog leg, "spot compression|magnification", inspiratory,
      expiratory]
    examples:
      match: ["a [lateral view] of the chest", "the [apical four-chamber view]"]
      no_match: ["the frontal lobe"]

  - id: technique.sequences
    role: technique
    why: These words name an MRI sequence; the signal of a lesion is a descriptor.
    words: [t1, t2, "t1|t2 weighted|weighting|w|wi", "t 1|2 weighted", t1w, t2w, t1wi, t2wi, t2 star, weighted, flair,
      "fluid attenuated|attenuation inversion recovery", inversion recovery, stir, "short tau|ti inversion recovery",
      tirm, spir, spair, dwi, dw, "diffusion weighted|tensor", "diffusion image|imaging|sequence|map", dti,
      tractography, adc, apparent diffusion coefficient, b value, swi, "susceptibility|perfusion weighted", pwi,
      proton density, pd weighted, pdw, gre, "gradient recalled? echo", "fast|turbo? spin echo", fse, tse, ssfse, haste,
      ssfp, bssfp, steady state free precession, fiesta, ciss, truefisp, spgr, fspgr, mprage, mp rage, vibe, dixon,
      echo planar, tof, time of flight, phase contrast, cine, black blood, chemical shift, "in|opposed phase",
      out of phase, "fat suppressed|saturated|suppression|saturation|sat", fatsat, fs]
    examples:
      match: ["a [T2-weighted] image", "a [fat-suppressed] image"]
      no_match: ["a fat-containing mass"]

  - id: technique.contrast
    role: technique
    why: Contrast and its timing belong to the examination; enhancement belongs to the lesion.
    words: [contrast, contrasted, "contrast|gadolinium|gd enhanced", "non contrast enhanced?", "noncontrast enhanced?",
      unenhanced, un enhanced, "pre|post contrast|gadolinium|gd", precontrast, postcontrast, postgadolinium,
      post contrast enhanced, "enhanced|nonenhanced scan|image|imaging|study|phase",
      "non enhanced scan|image|study|phase", "enhanced axial|coronal|sagittal|t1|t1wi",
      "intravenous|iv|oral|rectal|iodinated contrast", "contrast agent|medium|media|material|injection|administration",
      gadolinium, gd, dtpa, eob, gadoxetic acid, gadoxetate, barium, gastrografin, fluorescein, indocyanine green, dce,
      ce, "early|late? arterial|portal|venous|delayed phase", "hepatic arterial|venous phase",
      "portal|porto venous phase", "portovenous phase?",
      "early|late|equilibrium|hepatobiliary|hepatocyte|pancreatic|parenchymal|capillary phase",
      "nephrographic|nephrogenic|corticomedullary|excretory phase", nephrographic, "dual|triple|multi phase", biphasic,
      triphasic, multiphasic, multiphase, phase, dynamic, gadobenate, dimeglumine, uncontrasted]
    examples:
      match: ["a [contrast-enhanced] scan", "the [portal venous phase]"]
      no_match: ["a ring-enhancing lesion", "the portal vein"]

  - id: technique.display
    role: technique
    why: A window or a reconstruction is a way to display the same data.
    words: ["lung|pulmonary|bone|bony|mediastinal|mediastinum|parenchymal|brain|liver|abdominal window setting?",
      "soft tissue window setting?", "bone|lung algorithm|kernel|setting", mip, minip,
      "maximum|maximal|minimum intensity projection", mpr, reconstructed, reformatted,
      "volume|surface rendered|rendering", rendering, vrt, 2d, 3d, 4d, "2|3 d",
      "two|three|four|2|3|4 dimensional", subtraction, subtracted, fused, magnified, magnification, zoomed, close up,
      "enlarged view|image", "low|high power", "low|high|higher magnification", gray scale, grayscale, color coded]
    examples:
      match: ["the [lung window]", "a [maximum intensity projection]"]
      no_match: ["a nodule in the lung"]

  - id: technique.acquisition
    role: technique
    why: These words name the scanner, its mode or the route of the probe.
    words: [doppler, "color|power|spectral|pulsed|duplex doppler", color flow, duplex, "b|m mode", real time,
      shear wave, transabdominal, transvaginal, endovaginal, transrectal, endorectal, transperineal, transcranial,
      transthoracic, transesophageal, plain, scout, portable, bedside, digital, conventional, helical, spiral,
      multidetector, "multi detector|slice", multislice, multiparametric, "dual energy|source", "high|low resolution",
      low dose, "thin section|slice|cut", "ecg? gated", planar, selective, superselective, retrograde, antegrade,
      narrow band, nbi, white light, infrared, autofluorescence, confocal]
    examples:
      match: ["a [color Doppler] image", "a [transvaginal] scan"]
      no_match: ["a vaginal mass"]

  - id: technique.dyes
    role: technique
    why: A dye or a blot belongs to the whole specimen, and describes no lesion in it.
    words: [stain, counterstain, counterstained, hematoxylin, eosin, giemsa, dapi, diaminobenzidine, chromogen, tunel,
      western blot, immunoblot]
    examples:
      match: ["a [Giemsa] stain", "nuclei [counterstained] blue"]
      no_match: ["a hyperchromatic nodule"]

  - id: technique.tracers
    role: technique
    why: A tracer names the examination; its uptake describes the lesion.
    words: [fdg, 18f, 18fdg, f18, 18 f, f 18, fluorine 18, fluorodeoxyglucose, fluoro deoxyglucose, tracer,
      radiotracer, radionuclide, radioisotope, technetium, "technetium|tc 99m", 99mtc, 99m tc, tc99m, pertechnetate,
      sestamibi, mibi, mdp, dmsa, mibg, octreotide, gallium, "gallium|ga 67|68", 68ga, 67ga, psma, dotatate, dotatoc,
      dotanoc, thallium, radioiodine, "iodine|i 123|131", 131i, 123i, 111in, 11c, fluorocholine, tetrofosmin, myoview,
      cardiolite]
    examples:
      match: ["an [FDG] study", "a [technetium] scan"]
      no_match: ["a hypermetabolic nodule"]
