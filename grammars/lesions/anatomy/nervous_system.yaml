version: 2
rules:
  - id: site.brain
    role: site
    why: The lobes of the brain exclude each other, and a compound such as frontoparietal overlaps both of its parts.
    terms:
      central nervous system: {words: [central nervous system, cns, neuraxis], within: [body], mesh: D002490}
      intracranial: {words: [intracranial, intra cranial, intracranially, "cranial cavity|fossa", endocranial],
        within: [head, central nervous system]}
      supratentorial: {words: [supratentorial, supra tentorial], within: [intracranial]}
      posterior fossa: {words: [posterior fossa, infratentorial, infra tentorial, posterior cranial fossa],
        within: [intracranial], mesh: D003388}
      anterior cranial fossa: {words: [anterior cranial fossa, anterior fossa, subfrontal], within: [supratentorial],
        mesh: D035262}
      middle cranial fossa: {words: [middle cranial fossa, middle fossa], within: [supratentorial], mesh: D035301}
      brain: {words: [brain, cerebral, intracerebral, encephalic], within: [intracranial],
        mesh: D001921}
      cerebrum: {words: [cerebrum, cerebral hemisphere, telencephalon], within: [brain, supratentorial], mesh: D054022}
      frontal lobe: {words: [frontal lobe, frontal, prefrontal, orbitofrontal, frontobasal, frontal gyrus,
        gyrus rectus, supplementary motor area], within: [cerebrum], mesh: D005625}
      precentral gyrus: {words: [precentral gyrus, precentral, "motor cortex|strip"], within: [frontal lobe],
        mesh: D009044}
      parietal lobe: {words: [parietal lobe, parietal, biparietal, precuneus, "angular|supramarginal gyrus"],
        within: [cerebrum], mesh: D010296}
      postcentral gyrus: {words: [postcentral gyrus, postcentral], within: [parietal lobe], mesh: D013003}
      temporal lobe: {words: [temporal lobe, temporal, bitemporal, mesiotemporal, temporomesial,
        "temporal|fusiform gyrus", uncus, uncal], within: [cerebrum], mesh: D013702}
      hippocampus: {words: [hippocampus, hippocampal, dentate gyrus, subiculum], within: [temporal lobe], mesh: D006624}
      parahippocampal gyrus: {words: [parahippocampal gyrus, parahippocampal], within: [temporal lobe], mesh: D020534}
      amygdala: {words: [amygdala], within: [temporal lobe], mesh: D000679}
      occipital lobe: {words: [occipital lobe, occipital, bioccipital, cuneus, calcarine, lingual gyrus, visual cortex],
        within: [cerebrum], mesh: D009778}
      insula: {words: [insula, insular, insular lobe, subinsular], within: [cerebrum]}
      operculum: {words: [operculum, opercular, perisylvian], within: [cerebrum]}
      cingulate gyrus: {words: [cingulate gyrus, cingulate, cingulum], within: [cerebrum], mesh: D006179}
      perirolandic: {words: [perirolandic, rolandic, central sulcus, paracentral lobule], within: [cerebrum]}
      frontoparietal: {words: [frontoparietal, fronto parietal, parietofrontal, parieto frontal, frontal parietal], within: [cerebrum]}
      frontotemporal: {words: [frontotemporal, fronto temporal, temporofrontal, temporo frontal, frontal temporal], within: [cerebrum]}
      temporoparietal: {words: [temporoparietal, temporo parietal, parietotemporal, parieto temporal, temporal parietal],
        within: [cerebrum]}
      parietooccipital: {words: [parietooccipital, parieto occipital, occipitoparietal, occipito parietal, parietal occipital],
        within: [cerebrum]}
      temporooccipital: {words: [temporooccipital, temporo occipital, occipitotemporal, occipito temporal],
        within: [cerebrum]}
      frontotemporoparietal: {words: [frontotemporoparietal, fronto temporo parietal, fronto temporoparietal,
        frontoparietotemporal, fronto parieto temporal], within: [cerebrum]}
      temporoparietooccipital: {words: [temporoparietooccipital, temporo parieto occipital, parieto temporo occipital],
        within: [cerebrum]}
      white matter: {words: [white matter], within: [central nervous system], mesh: D066127}
      gray matter: {words: [gray matter, grey matter], within: [central nervous system], mesh: D066128}
      subcortical: {words: [subcortical, sub cortical, juxtacortical white matter, corticosubcortical,
        cortico subcortical, "gray|grey white matter? junction"], within: [brain]}
      periventricular: {words: [periventricular, peri ventricular, paraventricular], within: [brain]}
      centrum semiovale: {words: [centrum semiovale, semioval center, centra semiovale, centrum semi ovale],
        within: [white matter, cerebrum]}
      corona radiata: {words: [corona radiata], within: [white matter, cerebrum]}
      corpus callosum: {words: [corpus callosum, callosal], within: [white matter, cerebrum], mesh: D003337}
      splenium: {words: [splenium, splenial], within: [corpus callosum]}
      internal capsule: {words: [internal capsule, capsular region], within: [white matter, cerebrum], mesh: D020772}
      external capsule: {words: [external capsule, extreme capsule], within: [white matter, cerebrum], mesh: D066271}
      deep gray matter: {words: [deep gray matter, deep grey matter, "deep gray|grey nucleus"],
        within: [gray matter, brain]}
      basal ganglia: {words: [basal ganglia, "basal ganglion|ganglial|nucleus", gangliocapsular, capsuloganglionic],
        within: [deep gray matter, cerebrum], mesh: D001479}
      striatum: {words: [striatum, striatal, corpus striatum], within: [basal ganglia], mesh: D003342}
      caudate nucleus: {words: [caudate nucleus, caudate head, nucleus caudatus], within: [striatum], mesh: D002421}
      nucleus accumbens: {words: [nucleus accumbens], within: [striatum], mesh: D009714}
      subthalamic nucleus: {words: [subthalamic nucleus], within: [deep gray matter], mesh: D020531}
      corticospinal tract: {words: [corticospinal tract, pyramidal tract], within: [white matter], mesh: D011712}
      lentiform nucleus: {words: [lentiform nucleus, lenticular nucleus], within: [basal ganglia]}
      putamen: {words: [putamen, putaminal, putamina], within: [lentiform nucleus], mesh: D011699}
      globus pallidus: {words: [globus pallidus, pallidum, pallidal, globi pallidi], within: [lentiform nucleus],
        mesh: D005917}
      thalamus: {words: [thalamus, thalamic, bithalamic, pulvinar], within: [deep gray matter, supratentorial],
        mesh: D013788}
      hypothalamus: {words: [hypothalamus, hypothalamic, tuber cinereum, "mammillary|mamillary body"],
        within: [brain, supratentorial], mesh: D007031}
      brainstem: {words: [brainstem, brain stem], within: [brain, posterior fossa], mesh: D001933}
      midbrain: {words: [midbrain, mid brain, mesencephalon, mesencephalic, cerebral peduncle, substantia nigra,
        red nucleus], within: [brainstem], mesh: D008636}
      tectum: {words: [tectum, tectal, "tectal|quadrigeminal plate", colliculus], within: [midbrain], mesh: D003336}
      pons: {words: [pons, pontine], within: [brainstem], mesh: D011149}
      medulla oblongata: {words: [medulla oblongata, area postrema], within: [brainstem], mesh: D008526}
      pontomedullary: {words: [pontomedullary, ponto medullary], within: [brainstem]}
      pontomesencephalic: {words: [pontomesencephalic, ponto mesencephalic], within: [brainstem]}
      cervicomedullary: {words: [cervicomedullary, cervico medullary], within: [central nervous system]}
      cerebellum: {words: [cerebellum, cerebellar], within: [brain, posterior fossa], mesh: D002531}
      cerebellar hemisphere: {words: [cerebellar hemisphere], within: [cerebellum]}
      vermis: {words: [vermis, vermian, cerebellar vermis], within: [cerebellum], mesh: D065814}
      cerebellar tonsil: {words: [cerebellar tonsil], within: [cerebellum]}
      dentate nucleus: {words: [dentate nucleus], within: [cerebellar hemisphere], mesh: D002529}
      cerebellar peduncle: {words: [cerebellar peduncle, brachium pontis], within: [brain, posterior fossa]}
    examples:
      match: ["a [cerebral] abscess => brain", "a [frontoparietal] mass => frontoparietal"]
      no_match: ["an enhancing mass"]

  - id: site.ventricles
    role: site
    why: The ventricles and the sellar and pineal regions lie in the midline of the skull.
    terms:
      cerebral ventricle: {words: [cerebral ventricle, ventricular system, brain ventricle],
        within: [intraventricular, brain], mesh: D002552}
      lateral ventricle: {words: [lateral ventricle, lateral ventricular, "frontal|occipital|temporal horn",
        "ventricular trigone|atrium"], within: [cerebral ventricle, supratentorial], mesh: D020547}
      third ventricle: {words: ["anterior|posterior|superior|inferior? third ventricle", 3rd ventricle,
        "a? third ventricular", a third ventricle],
        within: [cerebral ventricle, supratentorial], mesh: D020542}
      fourth ventricle: {words: ["a? fourth ventricle|ventricular", 4th ventricle, "foramen of luschka|magendie"],
        within: [cerebral ventricle, posterior fossa], mesh: D020546}
      foramen of monro: {words: [foramen of monro, "foramen|foramina of? monro|monroe", interventricular foramen],
        within: [cerebral ventricle]}
      cerebral aqueduct: {words: [cerebral aqueduct, aqueduct, aqueductal, aqueduct of sylvius],
        within: [cerebral ventricle], mesh: D002535}
      choroid plexus: {words: [choroid plexus], within: [cerebral ventricle], mesh: D002831}
      septum pellucidum: {words: [septum pellucidum], within: [brain, supratentorial], mesh: D012688}
      subependymal: {words: [subependymal, ependymal, ependyma, sub ependymal, germinal matrix, caudothalamic groove],
        within: [brain]}
      sellar region: {words: [sellar region, sellar suprasellar, sellosuprasellar], within: [intracranial]}
      sella: {words: [sella, sellar, sella turcica, intrasellar, pituitary fossa], within: [sellar region],
        mesh: D012658}
      pituitary gland: {words: [pituitary gland, pituitary, hypophysis, hypophyseal, adenohypophysis, neurohypophysis],
        within: [sella, brain], mesh: D010902}
      pituitary stalk: {words: [pituitary stalk, infundibular stalk, pituitary infundibulum],
        within: [pituitary gland, suprasellar]}
      suprasellar: {words: [suprasellar, supra sellar, suprasellar cistern, tuberculum sellae], within: [sellar region]}
      parasellar: {words: [parasellar, para sellar], within: [sellar region]}
      pineal region: {words: [pineal region], within: [brain, supratentorial]}
      pineal gland: {words: [pineal gland, pineal, pineal body], within: [pineal region], mesh: D010870}
    examples:
      match: ["the [fourth ventricle] => fourth ventricle", "a [pituitary] adenoma => pituitary gland"]
      no_match: ["a colloid cyst"]

  - id: site.meninges
    role: site
    why: The meninges and their spaces surround both the brain and the spinal cord.
    terms:
      extraaxial: {words: [extraaxial, extra axial, extracerebral], within: [intracranial]}
      intraaxial: {words: [intraaxial, intra axial], within: [brain]}
      meninges: {words: [meninges, meningeal, meninx], within: [central nervous system], mesh: D008578}
      dura: {words: [dura, dural, dura mater, pachymeningeal, pachymeninges, "dural|dura based"], within: [meninges],
        mesh: D004388}
      falx: {words: [falx, falx cerebri, falcine, parafalcine, interhemispheric, interhemispheric fissure],
        within: [dura, supratentorial]}
      tentorium: {words: [tentorium, tentorial, tentorium cerebelli], within: [dura, intracranial]}
      leptomeninges: {words: [leptomeninges, leptomeningeal, pia, pia mater, pial, arachnoid], within: [meninges]}
      epidural space: {words: [epidural space, epidural, extradural, "epi|extra dural"],
        within: [central nervous system], mesh: D004824}
      subdural space: {words: [subdural space, subdural, sub dural], within: [central nervous system], mesh: D013355}
      subarachnoid space: {words: [subarachnoid space, subarachnoid, sub arachnoid], within: [central nervous system],
        mesh: D013346}
      cistern: {words: [cistern, cisternal, "basal|ambient|quadrigeminal|interpeduncular cistern"],
        within: [subarachnoid space, intracranial]}
      prepontine cistern: {words: [prepontine cistern, prepontine], within: [cistern, posterior fossa]}
      cisterna magna: {words: [cisterna magna, retrocerebellar], within: [cistern, posterior fossa], mesh: D002946}
      sylvian fissure: {words: [sylvian fissure, sylvian, sylvian cistern], within: [cistern, supratentorial]}
      cerebellopontine angle: {words: [cerebellopontine angle, cerebellopontine, "cerebello pontine angle?", cpa,
        cp angle, pontocerebellar angle], within: [posterior fossa, brain], mesh: D002530}
      meckel cave: {words: [meckel cave, meckel s cave], within: [intracranial]}
    examples:
      match: ["a [subdural] mass => subdural space", "a [dural] mass => dura"]
      no_match: ["an acute hematoma"]

  - id: site.spinal_cord
    role: site
    why: The spinal canal holds the cord and its coverings.
    terms:
      spinal canal: {words: [spinal canal, intraspinal, vertebral canal],
        within: [spinal region, central nervous system], mesh: D013115}
      intradural: {words: [intradural, intra dural], within: [central nervous system]}
      thecal sac: {words: [thecal sac, dural sac, intrathecal, thecal], within: [intradural, spinal canal]}
      intradural extramedullary: {words: [intradural extramedullary, extramedullary intradural,
        intradural extra medullary], within: [thecal sac]}
      spinal cord: {words: [spinal cord, cord, myelon, medulla spinalis], within: [thecal sac], mesh: D013116}
      cervical cord: {words: [cervical cord, cervical spinal cord], within: [spinal cord, cervical spinal region],
        mesh: D066193}
      thoracic cord: {words: [thoracic cord, "thoracic|dorsal spinal cord", dorsal cord],
        within: [spinal cord, thoracic spinal region]}
      conus medullaris: {words: [conus medullaris, conus], within: [spinal cord]}
      cauda equina: {words: [cauda equina, filum terminale, filum], within: [intradural extramedullary], mesh: D002420}
    examples:
      match: ["the [spinal cord] => spinal cord", "an [intraspinal] mass => spinal canal"]
      no_match: ["the vocal cord"]

  - id: site.nerves
    role: site
    why: A named nerve lies in the regions that it passes through.
    terms:
      cranial nerve: {words: [cranial nerve], within: [nerve, head and neck], mesh: D003391}
      optic pathway: {words: [optic pathway, visual pathway, optic tract], within: [head]}
      optic nerve: {words: [optic nerve, optic nerve sheath], within: [cranial nerve, optic pathway], mesh: D009900}
      optic chiasm: {words: [optic chiasm, chiasm, chiasma, chiasmatic, chiasmal, optic chiasma],
        within: [optic pathway, suprasellar], mesh: D009897}
      oculomotor nerve: {words: [oculomotor nerve, "third cranial? nerve"], within: [cranial nerve, head],
        mesh: D009802}
      trigeminal nerve: {words: [trigeminal nerve, trigeminal, "fifth cranial? nerve", gasserian ganglion],
        within: [cranial nerve, head], mesh: D014276}
      facial nerve: {words: [facial nerve, "seventh cranial? nerve", geniculate ganglion],
        within: [cranial nerve, head], mesh: D005154}
      vestibulocochlear nerve: {words: [vestibulocochlear nerve, "vestibular|cochlear|acoustic nerve",
        "eighth cranial? nerve"], within: [cranial nerve, head], mesh: D000159}
      vagus nerve: {words: [vagus nerve, vagus, vagal], within: [cranial nerve], mesh: D014630}
      hypoglossal nerve: {words: [hypoglossal nerve], within: [cranial nerve], mesh: D007002}
      inferior alveolar nerve: {words: [inferior alveolar nerve, mandibular canal, "inferior alveolar nerve? canal",
        mental foramen], within: [nerve, mandible]}
      brachial plexus: {words: [brachial plexus], within: [nerve, body], mesh: D001917}
      lumbosacral plexus: {words: [lumbosacral plexus, "sacral|lumbar plexus"], within: [nerve, abdomen and pelvis],
        mesh: D008160}
      sciatic nerve: {words: [sciatic nerve, sciatic], within: [nerve, body], mesh: D012584}
      median nerve: {words: [median nerve], within: [nerve, upper limb], mesh: D008475}
      ulnar nerve: {words: [ulnar nerve], within: [nerve, upper limb], mesh: D014459}
      radial nerve: {words: [radial nerve, posterior interosseous nerve], within: [nerve, upper limb], mesh: D011826}
      obturator nerve: {words: [obturator nerve], within: [nerve, pelvis], mesh: D009776}
      intercostal nerve: {words: [intercostal nerve], within: [nerve, intercostal space], mesh: D007367}
      femoral nerve: {words: [femoral nerve], within: [nerve, body], mesh: D005267}
      tibial nerve: {words: [tibial nerve], within: [nerve, lower limb], mesh: D013979}
      peroneal nerve: {words: [peroneal nerve, fibular nerve, common peroneal nerve], within: [nerve, lower limb],
        mesh: D010543}
    examples:
      match: ["the [optic nerve] => optic nerve", "the [sciatic nerve] => sciatic nerve"]
      no_match: ["a nerve sheath tumor"]
