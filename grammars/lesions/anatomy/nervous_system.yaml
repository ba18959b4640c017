version: 1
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
      brain: {words: [brain, cerebral, intracerebral, encephalic, intraaxial, intra axial], within: [intracranial],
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
      frontoparietal: {words: [frontoparietal, fronto parietal, parietofrontal, parieto frontal], within: [cerebrum]}
      frontotemporal: {words: [frontotemporal, fronto temporal, temporofrontal, temporo frontal], within: [cerebrum]}
      temporoparietal: {words: [temporoparietal, temporo parietal, parietotemporal, parieto temporal],
        within: [cerebrum]}
      parietooccipital: {words: [parietooccipital, parieto occipital, occipitoparietal, occipito parietal,
        parietoccipital], within: [cerebrum]}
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
      basal ganglia: {words: [basal ganglia, "basal ganglion|nucleus", gangliocapsular, capsuloganglionic],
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
      # Shared parts, which keep two overlapping sites from being disjoint.
      anterior cranial fossa at frontal lobe: {words: [], within: [anterior cranial fossa, frontal lobe]}
      centrum semiovale at frontal lobe: {words: [],
        within: [centrum semiovale, frontal lobe, subcortical, periventricular]}
      centrum semiovale at parietal lobe: {words: [], within: [centrum semiovale, parietal lobe]}
      cerebellar peduncle at cerebellar hemisphere: {words: [],
        within: [cerebellar peduncle, cerebellar hemisphere, white matter]}
      cerebellar peduncle at pons: {words: [], within: [cerebellar peduncle, pons]}
      cerebellar tonsil at cerebellar hemisphere: {words: [], within: [cerebellar tonsil, cerebellar hemisphere]}
      cervicomedullary at cervical cord: {words: [], within: [cervicomedullary, cervical cord]}
      cervicomedullary at foramen magnum: {words: [], within: [cervicomedullary, foramen magnum]}
      cervicomedullary at medulla oblongata: {words: [], within: [cervicomedullary, medulla oblongata]}
      cingulate gyrus at frontal lobe: {words: [], within: [cingulate gyrus, frontal lobe]}
      cingulate gyrus at parietal lobe: {words: [], within: [cingulate gyrus, parietal lobe]}
      corona radiata at frontal lobe: {words: [], within: [corona radiata, frontal lobe]}
      corona radiata at parietal lobe: {words: [], within: [corona radiata, parietal lobe]}
      corona radiata at subcortical: {words: [], within: [corona radiata, subcortical]}
      corticospinal tract at brainstem: {words: [], within: [corticospinal tract, brainstem]}
      corticospinal tract at corona radiata: {words: [], within: [corticospinal tract, corona radiata]}
      corticospinal tract at internal capsule: {words: [], within: [corticospinal tract, internal capsule]}
      corticospinal tract at spinal cord: {words: [], within: [corticospinal tract, spinal cord]}
      external capsule at basal ganglia: {words: [], within: [external capsule, basal ganglia]}
      external capsule at insula: {words: [], within: [external capsule, insula]}
      frontal lobe at dura: {words: [], within: [frontal lobe, dura, extraaxial, leptomeninges]}
      frontal lobe at epidural space: {words: [], within: [frontal lobe, epidural space]}
      frontal lobe at subdural space: {words: [], within: [frontal lobe, subdural space]}
      frontoparietal at dura: {words: [], within: [frontoparietal, dura, extraaxial]}
      frontoparietal at epidural space: {words: [], within: [frontoparietal, epidural space]}
      frontoparietal at frontal lobe: {words: [], within: [frontoparietal, frontal lobe, subcortical, white matter]}
      frontoparietal at parietal lobe: {words: [], within: [frontoparietal, parietal lobe, subcortical, white matter]}
      frontoparietal at subdural space: {words: [], within: [frontoparietal, subdural space]}
      frontotemporal at dura: {words: [], within: [frontotemporal, dura, extraaxial]}
      frontotemporal at epidural space: {words: [], within: [frontotemporal, epidural space]}
      frontotemporal at frontal lobe: {words: [], within: [frontotemporal, frontal lobe, subcortical, white matter]}
      frontotemporal at insula: {words: [], within: [frontotemporal, insula]}
      frontotemporal at subdural space: {words: [], within: [frontotemporal, subdural space]}
      frontotemporal at temporal lobe: {words: [], within: [frontotemporal, temporal lobe, subcortical, white matter]}
      frontotemporoparietal at dura: {words: [], within: [frontotemporoparietal, dura, extraaxial]}
      frontotemporoparietal at epidural space: {words: [], within: [frontotemporoparietal, epidural space]}
      frontotemporoparietal at frontal lobe: {words: [],
        within: [frontotemporoparietal, frontal lobe, frontoparietal, frontotemporal]}
      frontotemporoparietal at parietal lobe: {words: [],
        within: [frontotemporoparietal, parietal lobe, temporoparietal]}
      frontotemporoparietal at subdural space: {words: [], within: [frontotemporoparietal, subdural space]}
      frontotemporoparietal at temporal lobe: {words: [], within: [frontotemporoparietal, temporal lobe]}
      gray matter at cerebellum: {words: [], within: [gray matter, cerebellum]}
      gray matter at frontal lobe: {words: [], within: [gray matter, frontal lobe]}
      gray matter at insula: {words: [], within: [gray matter, insula]}
      gray matter at occipital lobe: {words: [], within: [gray matter, occipital lobe]}
      gray matter at parietal lobe: {words: [], within: [gray matter, parietal lobe]}
      gray matter at spinal cord: {words: [], within: [gray matter, spinal cord]}
      gray matter at temporal lobe: {words: [], within: [gray matter, temporal lobe]}
      hypothalamus at third ventricle: {words: [], within: [hypothalamus, third ventricle]}
      insula at subcortical: {words: [], within: [insula, subcortical]}
      internal capsule at basal ganglia: {words: [], within: [internal capsule, basal ganglia]}
      middle cranial fossa at cavernous sinus: {words: [], within: [middle cranial fossa, cavernous sinus]}
      middle cranial fossa at temporal lobe: {words: [], within: [middle cranial fossa, temporal lobe]}
      occipital lobe at dura: {words: [], within: [occipital lobe, dura, extraaxial, leptomeninges]}
      occipital lobe at epidural space: {words: [], within: [occipital lobe, epidural space]}
      occipital lobe at subdural space: {words: [], within: [occipital lobe, subdural space]}
      occipital lobe at white matter: {words: [], within: [occipital lobe, white matter, subcortical, periventricular]}
      operculum at frontal lobe: {words: [], within: [operculum, frontal lobe]}
      operculum at insula: {words: [], within: [operculum, insula]}
      operculum at parietal lobe: {words: [], within: [operculum, parietal lobe]}
      operculum at temporal lobe: {words: [], within: [operculum, temporal lobe]}
      parietal lobe at dura: {words: [], within: [parietal lobe, dura, extraaxial, leptomeninges]}
      parietal lobe at epidural space: {words: [], within: [parietal lobe, epidural space]}
      parietal lobe at subdural space: {words: [], within: [parietal lobe, subdural space]}
      parietal lobe at white matter: {words: [], within: [parietal lobe, white matter, subcortical, periventricular]}
      parietooccipital at dura: {words: [], within: [parietooccipital, dura, extraaxial]}
      parietooccipital at epidural space: {words: [], within: [parietooccipital, epidural space]}
      parietooccipital at occipital lobe: {words: [],
        within: [parietooccipital, occipital lobe, subcortical, white matter]}
      parietooccipital at parietal lobe: {words: [],
        within: [parietooccipital, parietal lobe, subcortical, white matter]}
      parietooccipital at subdural space: {words: [], within: [parietooccipital, subdural space]}
      perirolandic at postcentral gyrus: {words: [], within: [perirolandic, postcentral gyrus]}
      perirolandic at precentral gyrus: {words: [], within: [perirolandic, precentral gyrus]}
      periventricular at caudate nucleus: {words: [], within: [periventricular, caudate nucleus]}
      periventricular at corona radiata: {words: [], within: [periventricular, corona radiata]}
      periventricular at corpus callosum: {words: [], within: [periventricular, corpus callosum]}
      periventricular at subependymal: {words: [], within: [periventricular, subependymal]}
      periventricular at thalamus: {words: [], within: [periventricular, thalamus]}
      pontomedullary at medulla oblongata: {words: [], within: [pontomedullary, medulla oblongata]}
      pontomedullary at pons: {words: [], within: [pontomedullary, pons]}
      pontomesencephalic at midbrain: {words: [], within: [pontomesencephalic, midbrain]}
      pontomesencephalic at pons: {words: [], within: [pontomesencephalic, pons]}
      postcentral gyrus at subcortical: {words: [], within: [postcentral gyrus, subcortical]}
      posterior fossa at dura: {words: [], within: [posterior fossa, dura, subdural space, leptomeninges]}
      posterior fossa at epidural space: {words: [], within: [posterior fossa, epidural space]}
      precentral gyrus at subcortical: {words: [], within: [precentral gyrus, subcortical]}
      striatum at putamen: {words: [], within: [striatum, putamen]}
      subcortical at basal ganglia: {words: [], within: [subcortical, basal ganglia]}
      subcortical at thalamus: {words: [], within: [subcortical, thalamus]}
      subthalamic nucleus at basal ganglia: {words: [], within: [subthalamic nucleus, basal ganglia]}
      supratentorial at dura: {words: [], within: [supratentorial, dura, subdural space, leptomeninges]}
      tectum at pineal region: {words: [], within: [tectum, pineal region]}
      temporal lobe at dura: {words: [], within: [temporal lobe, dura, extraaxial, leptomeninges]}
      temporal lobe at epidural space: {words: [], within: [temporal lobe, epidural space]}
      temporal lobe at subdural space: {words: [], within: [temporal lobe, subdural space]}
      temporal lobe at white matter: {words: [], within: [temporal lobe, white matter, subcortical, periventricular]}
      temporooccipital at dura: {words: [], within: [temporooccipital, dura, extraaxial]}
      temporooccipital at epidural space: {words: [], within: [temporooccipital, epidural space]}
      temporooccipital at occipital lobe: {words: [],
        within: [temporooccipital, occipital lobe, subcortical, white matter]}
      temporooccipital at subdural space: {words: [], within: [temporooccipital, subdural space]}
      temporooccipital at temporal lobe: {words: [],
        within: [temporooccipital, temporal lobe, subcortical, white matter]}
      temporoparietal at dura: {words: [], within: [temporoparietal, dura, extraaxial]}
      temporoparietal at epidural space: {words: [], within: [temporoparietal, epidural space]}
      temporoparietal at parietal lobe: {words: [], within: [temporoparietal, parietal lobe, subcortical, white matter]}
      temporoparietal at subdural space: {words: [], within: [temporoparietal, subdural space]}
      temporoparietal at temporal lobe: {words: [], within: [temporoparietal, temporal lobe, subcortical, white matter]}
      temporoparietooccipital at occipital lobe: {words: [], within: [temporoparietooccipital, occipital lobe]}
      temporoparietooccipital at parietal lobe: {words: [],
        within: [temporoparietooccipital, parietal lobe, parietooccipital]}
      temporoparietooccipital at temporal lobe: {words: [],
        within: [temporoparietooccipital, temporal lobe, temporoparietal, temporooccipital]}
      thalamus at basal ganglia: {words: [], within: [thalamus, basal ganglia]}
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
      third ventricle: {words: [third ventricle, 3rd ventricle, third ventricular],
        within: [cerebral ventricle, supratentorial], mesh: D020542}
      fourth ventricle: {words: [fourth ventricle, 4th ventricle, fourth ventricular, "foramen of luschka|magendie"],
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
      # Shared parts, which keep two overlapping sites from being disjoint.
      cerebral aqueduct at midbrain: {words: [], within: [cerebral aqueduct, midbrain]}
      choroid plexus at fourth ventricle: {words: [], within: [choroid plexus, fourth ventricle]}
      choroid plexus at lateral ventricle: {words: [], within: [choroid plexus, lateral ventricle]}
      choroid plexus at third ventricle: {words: [], within: [choroid plexus, third ventricle]}
      foramen of monro at lateral ventricle: {words: [], within: [foramen of monro, lateral ventricle]}
      foramen of monro at third ventricle: {words: [], within: [foramen of monro, third ventricle]}
      lateral ventricle at cerebrum: {words: [], within: [lateral ventricle, cerebrum]}
      parasellar at cavernous sinus: {words: [], within: [parasellar, cavernous sinus]}
      parasellar at sella: {words: [], within: [parasellar, sella]}
      parasellar at suprasellar: {words: [], within: [parasellar, suprasellar]}
      pineal gland at third ventricle: {words: [], within: [pineal gland, third ventricle]}
      sella at sphenoid bone: {words: [], within: [sella, sphenoid bone]}
      septum pellucidum at lateral ventricle: {words: [], within: [septum pellucidum, lateral ventricle]}
      subependymal at foramen of monro: {words: [], within: [subependymal, foramen of monro]}
      subependymal at fourth ventricle: {words: [], within: [subependymal, fourth ventricle]}
      subependymal at lateral ventricle: {words: [], within: [subependymal, lateral ventricle]}
      subependymal at third ventricle: {words: [], within: [subependymal, third ventricle]}
      third ventricle at suprasellar: {words: [], within: [third ventricle, suprasellar]}
    examples:
      match: ["the [fourth ventricle] => fourth ventricle", "a [pituitary] adenoma => pituitary gland"]
      no_match: ["a colloid cyst"]

  - id: site.meninges
    role: site
    why: The meninges and their spaces surround both the brain and the spinal cord.
    terms:
      extraaxial: {words: [extraaxial, extra axial, extracerebral], within: [intracranial]}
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
      # Shared parts, which keep two overlapping sites from being disjoint.
      cerebellopontine angle at cistern: {words: [], within: [cerebellopontine angle, cistern, extraaxial]}
      cistern at pineal region: {words: [], within: [cistern, pineal region]}
      cistern at suprasellar: {words: [], within: [cistern, suprasellar]}
      extraaxial at brainstem: {words: [], within: [extraaxial, brainstem]}
      extraaxial at cerebellum: {words: [], within: [extraaxial, cerebellum]}
      extraaxial at epidural space: {words: [], within: [extraaxial, epidural space]}
      extraaxial at falx: {words: [], within: [extraaxial, falx]}
      extraaxial at subdural space: {words: [], within: [extraaxial, subdural space]}
      extraaxial at suprasellar: {words: [], within: [extraaxial, suprasellar]}
      extraaxial at tentorium: {words: [], within: [extraaxial, tentorium]}
      falx at frontal lobe: {words: [], within: [falx, frontal lobe]}
      falx at occipital lobe: {words: [], within: [falx, occipital lobe]}
      falx at parietal lobe: {words: [], within: [falx, parietal lobe]}
      falx at subdural space: {words: [], within: [falx, subdural space]}
      leptomeninges at cerebellum: {words: [], within: [leptomeninges, cerebellum]}
      leptomeninges at spinal cord: {words: [], within: [leptomeninges, spinal cord]}
      leptomeninges at subarachnoid space: {words: [], within: [leptomeninges, subarachnoid space]}
      meckel cave at middle cranial fossa: {words: [], within: [meckel cave, middle cranial fossa]}
      meckel cave at parasellar: {words: [], within: [meckel cave, parasellar]}
      meckel cave at trigeminal nerve: {words: [], within: [meckel cave, trigeminal nerve]}
      subarachnoid space at intradural extramedullary: {words: [],
        within: [subarachnoid space, intradural extramedullary]}
      subdural space at spinal canal: {words: [], within: [subdural space, spinal canal]}
      sylvian fissure at frontal lobe: {words: [], within: [sylvian fissure, frontal lobe]}
      sylvian fissure at insula: {words: [], within: [sylvian fissure, insula]}
      sylvian fissure at middle cerebral artery: {words: [], within: [sylvian fissure, middle cerebral artery]}
      sylvian fissure at middle cranial fossa: {words: [], within: [sylvian fissure, middle cranial fossa]}
      sylvian fissure at temporal lobe: {words: [], within: [sylvian fissure, temporal lobe]}
      tentorium at posterior fossa: {words: [], within: [tentorium, posterior fossa]}
      tentorium at subdural space: {words: [], within: [tentorium, subdural space]}
      tentorium at supratentorial: {words: [], within: [tentorium, supratentorial]}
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
      # Shared parts, which keep two overlapping sites from being disjoint.
      cauda equina at nerve root: {words: [], within: [cauda equina, nerve root]}
      conus medullaris at l1: {words: [], within: [conus medullaris, l1]}
      conus medullaris at l2: {words: [], within: [conus medullaris, l2]}
      conus medullaris at t12: {words: [], within: [conus medullaris, t12]}
      conus medullaris at thoracic cord: {words: [], within: [conus medullaris, thoracic cord]}
      intradural at intracranial: {words: [], within: [intradural, intracranial]}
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
      # Shared parts, which keep two overlapping sites from being disjoint.
      brachial plexus at axilla: {words: [], within: [brachial plexus, axilla]}
      brachial plexus at supraclavicular: {words: [], within: [brachial plexus, supraclavicular]}
      cranial nerve at extraaxial: {words: [], within: [cranial nerve, extraaxial]}
      facial nerve at internal auditory canal: {words: [],
        within: [facial nerve, internal auditory canal, cerebellopontine angle]}
      facial nerve at middle ear: {words: [], within: [facial nerve, middle ear]}
      facial nerve at parotid gland: {words: [], within: [facial nerve, parotid gland]}
      femoral nerve at groin: {words: [], within: [femoral nerve, groin]}
      femoral nerve at pelvis: {words: [], within: [femoral nerve, pelvis]}
      femoral nerve at thigh: {words: [], within: [femoral nerve, thigh]}
      hypoglossal nerve at neck: {words: [], within: [hypoglossal nerve, neck]}
      hypoglossal nerve at posterior fossa: {words: [], within: [hypoglossal nerve, posterior fossa]}
      hypoglossal nerve at skull base: {words: [], within: [hypoglossal nerve, skull base]}
      lumbosacral plexus at presacral space: {words: [], within: [lumbosacral plexus, presacral space]}
      lumbosacral plexus at psoas muscle: {words: [], within: [lumbosacral plexus, psoas muscle]}
      median nerve at carpal tunnel: {words: [], within: [median nerve, carpal tunnel]}
      median nerve at elbow: {words: [], within: [median nerve, elbow]}
      median nerve at forearm: {words: [], within: [median nerve, forearm]}
      median nerve at hand: {words: [], within: [median nerve, hand]}
      median nerve at upper arm: {words: [], within: [median nerve, upper arm]}
      obturator nerve at pelvic wall: {words: [], within: [obturator nerve, pelvic wall]}
      oculomotor nerve at cavernous sinus: {words: [], within: [oculomotor nerve, cavernous sinus]}
      oculomotor nerve at cistern: {words: [], within: [oculomotor nerve, cistern]}
      oculomotor nerve at orbit: {words: [], within: [oculomotor nerve, orbit]}
      optic chiasm at hypothalamus: {words: [], within: [optic chiasm, hypothalamus]}
      optic nerve at intraconal: {words: [], within: [optic nerve, intraconal]}
      optic nerve at intracranial: {words: [], within: [optic nerve, intracranial]}
      optic nerve at optic disc: {words: [], within: [optic nerve, optic disc]}
      peroneal nerve at knee: {words: [], within: [peroneal nerve, knee]}
      peroneal nerve at lower leg: {words: [], within: [peroneal nerve, lower leg]}
      radial nerve at elbow: {words: [], within: [radial nerve, elbow]}
      radial nerve at forearm: {words: [], within: [radial nerve, forearm]}
      radial nerve at upper arm: {words: [], within: [radial nerve, upper arm]}
      sciatic nerve at buttock: {words: [], within: [sciatic nerve, buttock]}
      sciatic nerve at pelvis: {words: [], within: [sciatic nerve, pelvis]}
      sciatic nerve at thigh: {words: [], within: [sciatic nerve, thigh]}
      tibial nerve at ankle: {words: [], within: [tibial nerve, ankle]}
      tibial nerve at lower leg: {words: [], within: [tibial nerve, lower leg]}
      tibial nerve at popliteal fossa: {words: [], within: [tibial nerve, popliteal fossa]}
      trigeminal nerve at cavernous sinus: {words: [], within: [trigeminal nerve, cavernous sinus]}
      trigeminal nerve at cerebellopontine angle: {words: [], within: [trigeminal nerve, cerebellopontine angle]}
      trigeminal nerve at face: {words: [], within: [trigeminal nerve, face]}
      ulnar nerve at elbow: {words: [], within: [ulnar nerve, elbow]}
      ulnar nerve at forearm: {words: [], within: [ulnar nerve, forearm]}
      ulnar nerve at hand: {words: [], within: [ulnar nerve, hand]}
      ulnar nerve at upper arm: {words: [], within: [ulnar nerve, upper arm]}
      ulnar nerve at wrist: {words: [], within: [ulnar nerve, wrist]}
      vagus nerve at carotid space: {words: [], within: [vagus nerve, carotid space]}
      vagus nerve at jugular foramen: {words: [], within: [vagus nerve, jugular foramen]}
      vestibulocochlear nerve at internal auditory canal: {words: [],
        within: [vestibulocochlear nerve, internal auditory canal, cerebellopontine angle]}
    examples:
      match: ["the [optic nerve] => optic nerve", "the [sciatic nerve] => sciatic nerve"]
      no_match: ["a nerve sheath tumor"]
