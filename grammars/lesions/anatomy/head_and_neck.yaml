version: 2
rules:
  - id: site.face
    role: site
    why: The scalp and the face are the outside of the head.
    terms:
      scalp: {words: [scalp, subgaleal, galea, epicranial], within: [head], mesh: D012535}
      face: {words: [face, facial, maxillofacial, midface, orofacial, hemiface], within: [head], mesh: D005145}
      forehead: {words: [forehead, glabella, eyebrow], within: [face], mesh: D005546}
      cheek: {words: [cheek, malar, buccal, buccal space, nasolabial, nasolabial fold], within: [face], mesh: D002610}
      chin: {words: [chin], within: [face], mesh: D002680}
      nose: {words: [nose, nasal], within: [face], mesh: D009666}
      sinonasal: {words: [sinonasal, "sinonasal tract|cavity", sino nasal], within: [face]}
      nasal cavity: {words: [nasal cavity, "nasal fossa|passage|vestibule", nostril, intranasal, choana, choanal,
        "middle|inferior meatus"], within: [nose, sinonasal], mesh: D009296}
      nasal septum: {words: [nasal septum], within: [nasal cavity, septum], mesh: D009300}
      turbinate: {words: [turbinate, concha, "nasal concha|turbinate"], within: [nasal cavity], mesh: D014420}
      paranasal sinus: {words: [paranasal sinus, paranasal], within: [sinus, sinonasal], mesh: D010256}
      maxillary sinus: {words: [maxillary sinus, maxillary antrum], within: [paranasal sinus], mesh: D008443}
      frontal sinus: {words: [frontal sinus], within: [paranasal sinus], mesh: D005626}
      ethmoid sinus: {words: [ethmoid sinus, ethmoid, ethmoidal, ethmoidal sinus, "ethmoid|ethmoidal air? cell"],
        within: [paranasal sinus], mesh: D005005}
      sphenoid sinus: {words: [sphenoid sinus, sphenoidal sinus], within: [paranasal sinus], mesh: D013101}
      frontoethmoidal: {words: [frontoethmoidal, fronto ethmoidal, frontoethmoid], within: [paranasal sinus]}
    examples:
      match: ["a [scalp] lump => scalp", "a [facial] mass => face"]
      no_match: ["a firm lump"]

  - id: site.eye
    role: site
    why: The eye lies in the orbit, and its coats and chambers are its parts.
    terms:
      orbit: {words: [orbit, orbital, orbital cavity, intraorbital], within: [face], mesh: D009915}
      intraconal: {words: [intraconal, intra conal], within: [orbit]}
      extraconal: {words: [extraconal, extra conal], within: [orbit]}
      retrobulbar: {words: [retrobulbar, retro bulbar, retroorbital, "retro orbital|ocular", retroocular],
        within: [orbit]}
      extraocular muscle: {words: [extraocular muscle, extra ocular muscle,
        "medial|lateral|superior|inferior rectus muscle?"], within: [orbit, muscle], mesh: D009801}
      lacrimal gland: {words: [lacrimal gland, lacrimal], within: [orbit], mesh: D007765}
      lacrimal sac: {words: [lacrimal sac, nasolacrimal, "nasolacrimal|lacrimal duct"], within: [orbit], mesh: D009301}
      supraorbital: {words: [supraorbital, supra orbital], within: [face]}
      eyelid: {words: [eyelid, palpebral, lid, canthus, canthal], within: [face], mesh: D005143}
      eye: {words: [eye, ocular, globe, eyeball, intraocular, "eye ball|globe", "ocular fundus|globe"], within: [orbit],
        mesh: D005123}
      conjunctiva: {words: [conjunctiva, conjunctival, subconjunctival], within: [eye], mesh: D003228}
      cornea: {words: [cornea, corneal], within: [eye], mesh: D003315}
      limbus: {words: [limbus, limbal], within: [eye], mesh: D016850}
      sclera: {words: [sclera, scleral, episcleral], within: [eye], mesh: D012590}
      anterior chamber: {words: [anterior chamber], within: [eye], mesh: D000867}
      uvea: {words: [uvea, uveal], within: [eye], mesh: D014602}
      iris: {words: [iris, pupil, pupillary], within: [uvea], mesh: D007498}
      ciliary body: {words: [ciliary body], within: [uvea], mesh: D002924}
      choroid: {words: [choroid, choroidal], within: [uvea], mesh: D002829}
      crystalline lens: {words: [crystalline lens, lens], within: [eye], mesh: D007908}
      vitreous: {words: [vitreous, "vitreous body|cavity|chamber", vitreal, intravitreal], within: [eye], mesh: D014822}
      retina: {words: [retina, retinal, subretinal, intraretinal, retinal pigment epithelium], within: [eye],
        mesh: D012160}
      chorioretinal: {words: [chorioretinal, retinochoroidal], within: [eye]}
      macula: {words: [macula, macular], within: [retina], mesh: D008266}
      fovea: {words: [fovea, foveal, subfoveal], within: [macula], mesh: D005584}
      optic disc: {words: [optic disc, optic disk, optic nerve head, peripapillary, juxtapapillary], within: [retina],
        mesh: D009898}
    examples:
      match: ["a [choroidal] mass => choroid", "an [orbital] mass => orbit"]
      no_match: ["the choroid plexus"]

  - id: site.ear
    role: site
    why: The ear has an outer, a middle and an inner part, the last two in the temporal bone.
    terms:
      ear: {words: [ear, aural, otic], within: [head], mesh: D004423}
      external ear: {words: [external ear, outer ear, pinna, earlobe, ear lobe], within: [ear], mesh: D004431}
      external auditory canal: {words: [external auditory canal, ear canal, "external auditory|acoustic meatus",
        "external acoustic|ear canal", eac], within: [external ear], mesh: D004424}
      middle ear: {words: [middle ear, "middle ear cavity|cleft", tympanic, "tympanic cavity|membrane", tympanum,
        epitympanum, mesotympanum, hypotympanum, ossicular chain, malleus, incus, stapes], within: [ear, temporal bone],
        mesh: D004432}
      inner ear: {words: [inner ear, labyrinth, labyrinthine, semicircular canal, endolymphatic sac],
        within: [ear, temporal bone], mesh: D007758}
      eustachian tube: {words: [eustachian tube, auditory tube], within: [head], mesh: D005064}
      cochlea: {words: [cochlea, cochlear], within: [inner ear], mesh: D003051}
      internal auditory canal: {words: [internal auditory canal, "internal auditory|acoustic meatus",
        internal acoustic canal, iac, intracanalicular], within: [temporal bone]}
      preauricular: {words: [preauricular, pre auricular], within: [face]}
      postauricular: {words: [postauricular, retroauricular, "post|retro auricular"], within: [head]}
    examples:
      match: ["the [middle ear] => middle ear"]
      no_match: ["a soft mass"]

  - id: site.mouth
    role: site
    why: The jaws carry the teeth, and each kind of tooth is found in both jaws.
    terms:
      oral cavity: {words: [oral cavity, oral, mouth, intraoral, buccal cavity], within: [face], mesh: D009055}
      lip: {words: [lip], within: [oral cavity], mesh: D008046}
      tongue: {words: [tongue, lingual], within: [oral cavity], mesh: D014059}
      tongue base: {words: [tongue base, "base of the? tongue", lingual tonsil], within: [tongue, oropharynx]}
      floor of mouth: {words: [floor of mouth, floor of the mouth, mouth floor, sublingual, sublingual space],
        within: [oral cavity], mesh: D009060}
      palate: {words: [palate, palatal], within: [oral cavity], mesh: D010159}
      hard palate: {words: [hard palate], within: [palate], mesh: D021362}
      soft palate: {words: [soft palate, uvula], within: [palate, oropharynx], mesh: D010160}
      buccal mucosa: {words: [buccal mucosa], within: [oral cavity, mucosa], mesh: D009061}
      gingiva: {words: [gingiva, gingival, gum], within: [oral cavity], mesh: D005881}
      retromolar trigone: {words: [retromolar trigone, retromolar], within: [oral cavity]}
      jaw: {words: [jaw, jawbone, jaw bone, gnathic, maxillomandibular], within: [bone, face], mesh: D007568}
      mandible: {words: [mandible, mandibular, lower jaw, hemimandible, "mandibular bone|symphysis", parasymphysis,
        parasymphyseal], within: [jaw], mesh: D008334}
      maxilla: {words: [maxilla, maxillary, upper jaw, maxillary bone, premaxilla], within: [jaw], mesh: D008437}
      alveolar process: {words: [alveolar process, "alveolar bone|ridge|crest"], within: [jaw], mesh: D000539}
      tooth: {words: [tooth, teeth, dental, dentition, root canal, pulp chamber], within: [jaw, oral cavity],
        mesh: D014070}
      molar: {words: [molar, "molar tooth|teeth", "wisdom tooth|teeth"], within: [tooth], mesh: D008963}
      premolar: {words: [premolar, "premolar tooth|teeth"], within: [tooth], mesh: D001641}
      canine: {words: [canine, "canine tooth|teeth", cuspid], within: [tooth], mesh: D003481}
      incisor: {words: [incisor, "incisor tooth|teeth"], within: [tooth], mesh: D007180}
      periapical: {words: [periapical, periradicular, peri apical, periodontal, pericoronal], within: [jaw],
        mesh: D010486}
      temporomandibular joint: {words: [temporomandibular joint, tmj, temporomandibular, temporo mandibular joint],
        within: [joint, face], mesh: D013704}
      salivary gland: {words: [salivary gland, salivary], within: [head and neck], mesh: D012469}
      parotid gland: {words: [parotid gland, parotid, "parotid duct|space", "stensen s? duct"],
        within: [salivary gland], mesh: D010306}
      submandibular space: {words: [submandibular space, submandibular, sub mandibular, submaxillary], within: [neck]}
      submandibular gland: {words: [submandibular gland, "submandibular|submaxillary salivary gland",
        submaxillary gland], within: [salivary gland, submandibular space], mesh: D013363}
      submandibular duct: {words: [submandibular duct, "wharton s? duct"], within: [submandibular gland, duct]}
      sublingual gland: {words: [sublingual gland, sublingual salivary gland], within: [salivary gland, floor of mouth],
        mesh: D013361}
    examples:
      match: ["a [mandibular] cyst => mandible", "the [oral cavity] => oral cavity"]
      no_match: ["a thick walled cavity"]

  - id: site.neck
    role: site
    why: The throat, the glands and the deep spaces make up the neck.
    terms:
      pharynx: {words: [pharynx, pharyngeal, throat], within: [head and neck], mesh: D010614}
      nasopharynx: {words: [nasopharynx, nasopharyngeal, rhinopharynx, cavum, fossa of rosenmuller,
        "adenoid pad|tissue"], within: [pharynx, head], mesh: D009305}
      oropharynx: {words: [oropharynx, oropharyngeal], within: [pharynx], mesh: D009960}
      tonsil: {words: [tonsil, tonsillar, palatine tonsil], within: [oropharynx], mesh: D014066}
      vallecula: {words: [vallecula, vallecular], within: [oropharynx, neck]}
      hypopharynx: {words: [hypopharynx, hypopharyngeal, laryngopharynx, postcricoid], within: [pharynx, neck],
        mesh: D007013}
      pyriform sinus: {words: [pyriform sinus, piriform sinus, "pyriform|piriform fossa|recess"], within: [hypopharynx],
        mesh: D056144}
      larynx: {words: [larynx, laryngeal, laryngeal ventricle, paraglottic], within: [neck], mesh: D007830}
      supraglottis: {words: [supraglottis, supraglottic, aryepiglottic, aryepiglottic fold, "false vocal? cord|fold",
        arytenoid], within: [larynx]}
      epiglottis: {words: [epiglottis, epiglottic], within: [supraglottis], mesh: D004825}
      glottis: {words: [glottis, glottic], within: [larynx], mesh: D005931}
      vocal cord: {words: [vocal cord, vocal fold], within: [glottis], mesh: D014827}
      subglottis: {words: [subglottis, subglottic], within: [larynx]}
      thyroid cartilage: {words: [thyroid cartilage], within: [larynx, cartilage], mesh: D013957}
      cricoid cartilage: {words: [cricoid cartilage, cricoid], within: [larynx, cartilage], mesh: D003413}
      hyoid bone: {words: [hyoid bone, hyoid], within: [bone, neck], mesh: D006928}
      thyroid: {words: [thyroid, thyroid gland, thyroidal], within: [neck], mesh: D013961}
      parathyroid: {words: [parathyroid, parathyroid gland], within: [neck], mesh: D010280}
      parapharyngeal space: {words: [parapharyngeal space, parapharyngeal], within: [neck], mesh: D000080886}
      retropharyngeal space: {words: [retropharyngeal space, retropharyngeal], within: [neck]}
      carotid space: {words: [carotid space, "carotid sheath|triangle"], within: [neck]}
      carotid body: {words: [carotid body], within: [carotid space], mesh: D002344}
      masticator space: {words: [masticator space, masticator], within: [face]}
      infratemporal fossa: {words: [infratemporal fossa, infratemporal], within: [head], mesh: D000080884}
      pterygopalatine fossa: {words: [pterygopalatine fossa, pterygopalatine, pterygomaxillary], within: [head],
        mesh: D056739}
      submental: {words: [submental], within: [neck]}
      posterior triangle: {words: [posterior triangle, "posterior cervical triangle|space"], within: [neck]}
      supraclavicular: {words: [supraclavicular, supra clavicular], within: [neck]}
      infraclavicular: {words: [infraclavicular, subclavicular, infra clavicular, subpectoral], within: [chest wall]}
      suprasternal: {words: [suprasternal, suprasternal notch], within: [neck]}
      jugulodigastric: {words: [jugulodigastric], within: [neck]}
    examples:
      match: ["a [thyroid] nodule => thyroid", "a [vallecular] cyst => vallecula"]
      no_match: ["a solid nodule"]
