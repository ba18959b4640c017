version: 2
rules:
  - id: site.female_pelvis
    role: site
    why: The ovary and the tube make up the adnexa, which lie beside the uterus.
    terms:
      uterus: {words: [uterus, uterine, womb], within: [pelvic cavity], mesh: D014599}
      uterine cavity: {words: [uterine cavity, "endometrial cavity|canal", intrauterine, intra uterine],
        within: [uterus]}
      endometrium: {words: [endometrium, endometrial], within: [uterus], mesh: D004717}
      myometrium: {words: [myometrium, myometrial, junctional zone], within: [uterus], mesh: D009215}
      cervix: {words: [cervix, uterine cervix, cervix uteri, endocervix, endocervical, ectocervix, endocervical canal,
        cervical os], within: [uterus], mesh: D002584}
      adnexa: {words: [adnexa, adnexal, adnexum, uterine adnexa, tubo ovarian, tuboovarian], within: [pelvic cavity],
        mesh: D000290}
      ovary: {words: [ovary, ovarian, ovaric, ovarial], within: [adnexa], mesh: D010053}
      fallopian tube: {words: [fallopian tube, tubal, uterine tube, salpinx, oviduct, fimbria], within: [adnexa],
        mesh: D005187}
      broad ligament: {words: [broad ligament, mesosalpinx, paraovarian, paratubal], within: [adnexa], mesh: D001956}
      parametrium: {words: [parametrium, parametrial, uterosacral ligament], within: [pelvic cavity]}
      round ligament: {words: [round ligament], within: [pelvis], mesh: D000069590}
      vagina: {words: [vagina, vaginal, "vaginal vault|cuff|fornix|cavity"], within: [pelvic cavity], mesh: D014621}
      vulva: {words: [vulva, vulvar, vulval, "labium majus|minus", "labia majora|minora", labia, clitoris,
        "bartholin s? gland"], within: [perineum], mesh: D014844}
      gestational sac: {words: [gestational sac], mesh: D058746}
      placenta: {words: [placenta, placental, chorion, chorionic], within: [uterus], mesh: D010920}
      umbilical cord: {words: [umbilical cord], within: [uterus], mesh: D014470}
    examples:
      match: ["an [ovarian] cyst => ovary", "the [uterine cavity] => uterine cavity"]
      no_match: ["a simple cyst"]

  - id: site.male_pelvis
    role: site
    why: The prostate lies in the pelvic cavity, and the testis and epididymis in the scrotum.
    terms:
      prostate: {words: [prostate, prostatic, prostate gland], within: [pelvic cavity], mesh: D011467}
      peripheral zone: {words: [peripheral zone, pz], within: [prostate]}
      transition zone: {words: [transition zone, transitional zone, tz], within: [prostate]}
      seminal vesicle: {words: [seminal vesicle, ejaculatory duct], within: [pelvic cavity], mesh: D012669}
      genitalia: {words: [genitalia, genital, genital tract], within: [body], mesh: D005835}
      scrotum: {words: [scrotum, scrotal, hemiscrotum, scrotal sac], within: [genitalia], mesh: D012611}
      testis: {words: [testis, testicle, testicular, "rete|mediastinum testis", tunica albuginea], within: [scrotum],
        mesh: D013737}
      epididymis: {words: [epididymis, epididymal, epididymides], within: [scrotum], mesh: D004822}
      tunica vaginalis: {words: [tunica vaginalis], within: [scrotum]}
      spermatic cord: {words: [spermatic cord, vas deferens], within: [genitalia], mesh: D013085}
      penis: {words: [penis, penile, glans, "corpus cavernosum|spongiosum", corpora cavernosa, prepuce, foreskin],
        within: [genitalia], mesh: D010413}
    examples:
      match: ["a [testicular] mass => testis", "a [prostatic] cyst => prostate"]
      no_match: ["a solid mass"]

  - id: site.pelvic_spaces
    role: site
    why: These spaces and walls lie between and around the pelvic organs.
    terms:
      rectouterine pouch: {words: [rectouterine pouch, pouch of douglas, "douglas s? pouch", douglas, cul de sac,
        rectouterine, "rectovesical pouch?"], within: [peritoneum, pelvic cavity], mesh: D004312}
      rectovaginal septum: {words: [rectovaginal septum, rectovaginal], within: [pelvic cavity]}
      presacral space: {words: [presacral space, presacral, pre sacral, retrorectal, precoccygeal],
        within: [pelvic cavity]}
      mesorectum: {words: [mesorectum, mesorectal, "mesorectal fat|fascia"], within: [pelvic cavity]}
      retropubic space: {words: [retropubic space, retropubic, prevesical, space of retzius], within: [pelvic cavity]}
      pelvic wall: {words: [pelvic wall, pelvic sidewall, pelvic side wall, obturator, "obturator fossa|foramen"],
        within: [pelvis]}
      pelvic floor: {words: [pelvic floor, levator ani], within: [pelvis], mesh: D017773}
      perineum: {words: [perineum, perineal], within: [pelvis], mesh: D010502}
      ischiorectal fossa: {words: [ischiorectal fossa, ischiorectal, ischioanal, ischioanal fossa], within: [perineum]}
      groin: {words: [groin, inguinal, inguinoscrotal], within: [body], mesh: D006119}
      inguinal canal: {words: [inguinal canal, canal of nuck], within: [groin], mesh: D007264}
    examples:
      match: ["a [presacral] mass => presacral space"]
      no_match: ["a large mass"]
