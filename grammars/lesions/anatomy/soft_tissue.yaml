version: 2
rules:
  - id: site.limbs
    role: site
    why: A limb divides into stretches and joints, each with its bones and soft tissues.
    terms:
      shoulder: {words: [shoulder, shoulder girdle, subacromial, subdeltoid, spinoglenoid notch, suprascapular],
        within: [upper limb], mesh: D012782}
      shoulder joint: {words: [shoulder joint, "glenohumeral joint?"], within: [joint, shoulder], mesh: D012785}
      acromioclavicular joint: {words: [acromioclavicular joint, acromioclavicular], within: [joint, shoulder],
        mesh: D000173}
      upper arm: {words: [upper arm, brachium], within: [upper limb], mesh: D001132}
      elbow: {words: [elbow, cubital, antecubital, cubital tunnel, epitrochlear], within: [upper limb], mesh: D004550}
      elbow joint: {words: [elbow joint], within: [joint, elbow], mesh: D004551}
      forearm: {words: [forearm], within: [upper limb], mesh: D005542}
      wrist: {words: [wrist], within: [upper limb], mesh: D014953}
      wrist joint: {words: [wrist joint, "radiocarpal joint?"], within: [joint, wrist], mesh: D014955}
      carpal tunnel: {words: [carpal tunnel, "guyon s? canal"], within: [wrist]}
      hand: {words: [hand], within: [upper limb], mesh: D006225}
      palm: {words: [palm, thenar, hypothenar], within: [hand]}
      digit: {words: [digit, "interphalangeal joint?", subungual, nail bed], within: [limb]}
      finger: {words: [finger, fingertip, "metacarpophalangeal joint?"], within: [digit, hand], mesh: D005385}
      thumb: {words: [thumb], within: [finger], mesh: D013933}
      index finger: {words: [index finger, second finger], within: [finger]}
      middle finger: {words: [middle finger, "third|long finger"], within: [finger]}
      ring finger: {words: [ring finger, fourth finger], within: [finger]}
      little finger: {words: [little finger, "fifth|small finger"], within: [finger]}
      hip: {words: [hip], within: [body], mesh: D006615}
      hip joint: {words: [hip joint, "coxofemoral joint?"], within: [joint, hip], mesh: D006621}
      buttock: {words: [buttock, gluteal], within: [body], mesh: D002081}
      thigh: {words: [thigh], within: [lower limb], mesh: D013848}
      knee: {words: [knee, "intercondylar notch?", suprapatellar, prepatellar], within: [lower limb], mesh: D007717}
      knee joint: {words: [knee joint, "patellofemoral joint?", "tibiofemoral joint?"], within: [joint, knee],
        mesh: D007719}
      popliteal fossa: {words: [popliteal fossa, popliteal], within: [knee]}
      meniscus: {words: [meniscus, meniscal], within: [knee joint], mesh: D000072600}
      cruciate ligament: {words: [cruciate ligament, acl, pcl, cruciate], within: [ligament, knee joint]}
      infrapatellar fat pad: {words: [infrapatellar fat pad, "hoffa s? fat? pad", infrapatellar], within: [knee, fat]}
      lower leg: {words: [lower leg, shin, pretibial], within: [lower limb], mesh: D007866}
      calf: {words: [calf, calves], within: [lower leg]}
      ankle: {words: [ankle, tarsal tunnel], within: [lower limb], mesh: D000842}
      ankle joint: {words: [ankle joint, "tibiotalar joint?"], within: [joint, ankle], mesh: D000843}
      foot: {words: [foot, feet, midfoot, "subtalar joint?", sinus tarsi], within: [lower limb], mesh: D005528}
      heel: {words: [heel, hindfoot], within: [foot], mesh: D006365}
      forefoot: {words: [forefoot, intermetatarsal, "metatarsophalangeal joint?"], within: [foot], mesh: D005545}
      toe: {words: [toe], within: [digit, forefoot], mesh: D014034}
      great toe: {words: [great toe, hallux, "big|first toe"], within: [toe], mesh: D006214}
      plantar fascia: {words: [plantar fascia, plantar aponeurosis], within: [fascia, foot]}
      labrum: {words: [labrum, labral, paralabral]}
      collateral ligament: {words: [collateral ligament], within: [ligament], mesh: D017885}
      coracoacromial ligament: {words: ["coracoacromial ligament?"], within: [ligament, shoulder]}
      coracoclavicular ligament: {words: ["coracoclavicular ligament?"], within: [ligament, shoulder]}
      coracohumeral ligament: {words: ["coracohumeral ligament?"], within: [ligament, shoulder]}
      bicipital groove: {words: ["bicipital|intertubercular groove"], within: [shoulder]}
      tibiofibular joint: {words: ["tibiofibular joint|syndesmosis?"], within: [joint, lower limb]}
      talonavicular joint: {words: ["talonavicular joint?"], within: [joint, foot]}
      calcaneocuboid joint: {words: ["calcaneocuboid joint?"], within: [joint, foot]}
      iliotibial band: {words: ["iliotibial band|tract"], within: [fascia, lower limb]}
    examples:
      match: ["a [thigh] mass => thigh", "the [popliteal fossa] => popliteal fossa"]
      no_match: ["a soft mass"]

  - id: site.muscles
    role: site
    why: A named muscle or tendon is both a tissue and a part of its region.
    terms:
      masseter muscle: {words: [masseter muscle, masseter, masseteric], within: [muscle, masticator space],
        mesh: D008406}
      temporalis muscle: {words: [temporalis muscle, temporalis, temporal muscle], within: [muscle, head],
        mesh: D013703}
      pterygoid muscle: {words: [pterygoid muscle, pterygoid], within: [muscle, masticator space], mesh: D011626}
      mylohyoid muscle: {words: [mylohyoid muscle, mylohyoid, geniohyoid], within: [muscle, floor of mouth]}
      sternocleidomastoid muscle: {words: [sternocleidomastoid muscle, sternocleidomastoid, sternomastoid, scm],
        within: [muscle, neck]}
      scalene muscle: {words: [scalene muscle, scalene, scalenus], within: [muscle, neck]}
      strap muscle: {words: [strap muscle, sternohyoid, sternothyroid], within: [muscle, neck]}
      longus colli muscle: {words: [longus colli muscle, longus colli], within: [muscle, neck, prevertebral]}
      trapezius muscle: {words: [trapezius muscle, trapezius], within: [muscle, body]}
      pectoral muscle: {words: [pectoral muscle, pectoral, "pectoralis major|minor? muscle?"],
        within: [muscle, chest wall], mesh: D010369}
      intercostal muscle: {words: [intercostal muscle], within: [muscle, intercostal space], mesh: D007366}
      serratus muscle: {words: [serratus muscle, "serratus anterior? muscle?"], within: [muscle, chest wall]}
      latissimus dorsi muscle: {words: [latissimus dorsi muscle, "latissimus dorsi?"], within: [muscle, back]}
      paraspinal muscle: {words: [paraspinal muscle, paravertebral muscle, "erector spinae muscle?", multifidus],
        within: [muscle, paraspinal], mesh: D064170}
      rectus abdominis muscle: {words: [rectus abdominis muscle, "rectus abdominis|abdominus|sheath"],
        within: [muscle, abdominal wall], mesh: D017568}
      abdominal oblique muscle: {words: [abdominal oblique muscle, "external|internal oblique muscle",
        transversus abdominis], within: [muscle, abdominal wall], mesh: D000071596}
      quadratus lumborum muscle: {words: [quadratus lumborum muscle, quadratus lumborum],
        within: [muscle, abdominal wall]}
      iliopsoas muscle: {words: [iliopsoas muscle, iliopsoas, ilio psoas], within: [muscle, body]}
      psoas muscle: {words: [psoas muscle, psoas, psoas major], within: [iliopsoas muscle, retroperitoneum],
        mesh: D016658}
      iliacus muscle: {words: [iliacus muscle, iliacus, iliac muscle], within: [iliopsoas muscle, pelvis]}
      piriformis muscle: {words: [piriformis muscle, piriformis], within: [muscle, pelvis]}
      obturator muscle: {words: [obturator muscle, "obturator internus|externus muscle?"],
        within: [muscle, pelvic wall]}
      gluteal muscle: {words: [gluteal muscle, "gluteus maximus|medius|minimus? muscle?"], within: [muscle, buttock]}
      deltoid muscle: {words: [deltoid muscle, deltoid], within: [muscle, shoulder], mesh: D057645}
      rotator cuff: {words: [rotator cuff], within: [soft tissue, shoulder], mesh: D017006}
      supraspinatus: {words: [supraspinatus, "supraspinatus muscle|tendon"], within: [rotator cuff]}
      infraspinatus: {words: [infraspinatus, "infraspinatus muscle|tendon"], within: [rotator cuff]}
      subscapularis: {words: [subscapularis, "subscapularis muscle|tendon"], within: [rotator cuff]}
      biceps: {words: [biceps, biceps muscle], within: [muscle, limb]}
      biceps brachii: {words: [biceps brachii, brachial biceps], within: [biceps, upper arm]}
      triceps: {words: [triceps, "triceps brachii|muscle"], within: [muscle, upper arm]}
      brachialis: {words: [brachialis, brachialis muscle], within: [muscle, upper arm]}
      brachioradialis: {words: [brachioradialis, brachioradialis muscle], within: [muscle, forearm]}
      quadriceps: {words: [quadriceps, "quadriceps femoris|muscle"], within: [muscle, thigh], mesh: D052097}
      rectus femoris: {words: [rectus femoris], within: [quadriceps]}
      vastus: {words: [vastus, "vastus lateralis|medialis|intermedius"], within: [quadriceps]}
      sartorius: {words: [sartorius], within: [muscle, thigh]}
      adductor muscle: {words: [adductor muscle, adductor, "adductor magnus|longus|brevis", gracilis, pectineus],
        within: [muscle, thigh]}
      hamstring: {words: [hamstring, semimembranosus, semitendinosus], within: [muscle, thigh], mesh: D000070633}
      biceps femoris: {words: [biceps femoris], within: [hamstring, biceps]}
      popliteus: {words: [popliteus], within: [muscle, knee]}
      gastrocnemius: {words: [gastrocnemius, gastrocnemius muscle], within: [muscle, calf]}
      soleus: {words: [soleus, soleus muscle], within: [muscle, calf]}
      tibialis: {words: [tibialis, "tibialis anterior|posterior"], within: [muscle, lower leg]}
      peroneus: {words: [peroneus, "peroneus longus|brevis", peroneal muscle], within: [muscle, lower leg]}
      patellar tendon: {words: [patellar tendon, patellar ligament, patella tendon], within: [tendon, knee],
        mesh: D017847}
      achilles tendon: {words: [achilles tendon, achilles, calcaneal tendon], within: [tendon, lower limb],
        mesh: D000125}
      teres minor: {words: ["teres minor muscle?"], within: [rotator cuff]}
      teres major: {words: ["teres major muscle?"], within: [muscle, shoulder]}
      flexor tendon: {words: [flexor tendon], within: [tendon, limb]}
      extensor tendon: {words: [extensor tendon], within: [tendon, limb]}
    examples:
      match: ["a [psoas] abscess => psoas muscle", "the [deltoid] => deltoid muscle"]
      no_match: ["a large abscess"]
