version: 1
rules:
  - id: number.words
    role: numeral
    why: A number means the same in words as in digits.
    terms:
      "0": {words: [zero]}
      "1": {words: [one]}
      "2": {words: [two]}
      "3": {words: [three]}
      "4": {words: [four]}
      "5": {words: [five]}
      "6": {words: [six]}
      "7": {words: [seven]}
      "8": {words: [eight]}
      "9": {words: [nine]}
      "10": {words: [ten]}
      "11": {words: [eleven]}
      "12": {words: [twelve, dozen]}
      "13": {words: [thirteen]}
      "14": {words: [fourteen]}
      "15": {words: [fifteen]}
      "16": {words: [sixteen]}
      "17": {words: [seventeen]}
      "18": {words: [eighteen]}
      "19": {words: [nineteen]}
      "20": {words: [twenty]}
      "30": {words: [thirty]}
      "40": {words: [forty]}
      "50": {words: [fifty]}
      "60": {words: [sixty]}
      "70": {words: [seventy]}
      "80": {words: [eighty]}
      "90": {words: [ninety]}
      "100": {words: [hundred]}
      "1000": {words: [thousand]}
    examples:
      match: ["[two] cysts => 2", "[twelve] polyps => 12"]
      no_match: ["the second cyst"]

  - id: number.ordinals
    role: ordinal
    why: To speak of a third lesion is to claim that there are at least three.
    terms:
      "2": {words: [second, another, additional, further]}
      "3": {words: [third]}
      "4": {words: [fourth]}
      "5": {words: [fifth]}
      "6": {words: [sixth]}
      "7": {words: [seventh]}
      "8": {words: [eighth]}
    examples:
      match: ["a [third] cyst => 3"]
      no_match: ["three cysts"]

  - id: quantifier.exact
    role: quantifier
    why: Some words give a number without being a numeral.
    terms:
      single: {words: ["a|1? single|solitary|lone|sole", unifocal, "a|1? single solitary"], min: 1, max: 1}
      pair: {words: ["a? pair of", "a? pair", twin, paired, bifocal], min: 2, max: 2}
      both: {words: [both], min: 2, max: 2, definite: true}
      trio: {words: ["a trio of?"], min: 3, max: 3}
      quartet: {words: ["a quartet of?"], min: 4, max: 4}
      half dozen: {words: [half 12, a half 12], min: 6, max: 6}
    examples:
      match: ["[a single] cyst => single", "[a pair of] nodules => pair"]
      no_match: ["an isolated cyst"]

  - id: quantifier.vague
    role: quantifier
    why: A vague plural says that there are at least two, and no more than that.
    terms:
      several: {words: [multiple, several, "a? few", numerous, many, innumerable, countless, multifocal, multi focal,
        multicentric, various, myriad, uncountable, a couple of, a handful of, a multitude of,
        "dozens|hundreds|thousands|lots|plenty of", "a large|small|great? number of",
        "a? cluster|group|chain|string|conglomerate of", "clusters|groups of"], min: 2}
      some: {words: [some], min: 1}
    examples:
      match: ["[several] cysts => several", "[a few] stones => several"]
      no_match: ["a patient with multiple myeloma"]

  - id: bound.comparatives
    role: bound
    why: A bound before a number opens the count, or the size, on one side.
    terms:
      at least: {words: [at least, "no|not fewer|less|smaller than", "a? minimum of", "≥", "> =",
        "greater|more|larger than or equal to"]}
      more than: {words: ["more|greater|larger|bigger|wider|longer|higher than", over, in excess of, exceeding, "upward|upwards of", ">",
        above, beyond]}
      at most: {words: [at most, at the most, up to, upto, "no|not more|greater|larger|bigger than", "a? maximum of",
        "≤", "< =", not exceeding, "less|fewer|smaller than or equal to"]}
      fewer than: {words: ["fewer|less|smaller|shorter|narrower|lower than", under, "<", below]}
      about: {words: [about, approximately, "approx .?", around, roughly, nearly, almost, circa, "~", "≈"]}
      between: {words: [between]}
      n is: {words: ["n ="]}
    examples:
      match: ["[at least] 3 cysts => at least", "[no more than] two => at most", "([n =] 3) => n is"]
      no_match: ["no cysts"]

  - id: bound.open_ends
    role: open_end
    why: The bound may also follow the number.
    terms:
      or more: {words: ["or more|greater|larger|bigger|higher|over|above", "and more|above|higher", "+"]}
      or fewer: {words: ["or fewer|less|smaller|lower|under|below"]}
    examples:
      match: ["three [or more] cysts => or more"]
      no_match: ["three or four cysts"]

  - id: number.joiners
    role: joiner
    why: Numbers that are joined make one size, one range or one list.
    terms:
      times: {words: [x, "×", "*", by, "±", "+ /"]}
      range: {words: [to, or]}
      list: {words: [and, ",", ", and", "/"]}
    examples:
      match: ["2 [x] 3 cm => times", "two [or] three => range"]
      no_match: ["two 5 mm cysts"]

  - id: unit.lengths
    role: unit
    why: A number with a unit of length is a size.
    terms:
      mm: {words: [mm, mms, millimeter, millimeters], mm: 1}
      cm: {words: [cm, cms, centimeter, centimeters], mm: 10}
      meter: {words: [meter, meters], mm: 1000}
      nanometer: {words: [nm, nanometer, nanometers], mm: 0.000001}
      inch: {words: [inch, inches], mm: 25.4}
      micrometer: {words: ["μm", um, mum, microm, micron, microns, micrometer, micrometers], mm: 0.001}
    examples:
      match: ["a 3 [cm] mass => cm"]
      no_match: ["3 masses"]

  - id: unit.values
    role: unit
    why: A volume or a percentage is a value that a text can state of a lesion.
    terms:
      ml: {words: [ml, cc, cm3, milliliter, milliliters, "cubic centimeter|centimeters|cm"], ml: 1}
      liter: {words: [liter, liters], ml: 1000}
      microliter: {words: [ul, "μl"], ml: 0.001}
      mm3: {words: [mm3, "cubic millimeter|millimeters|mm"], ml: 0.001}
      percent: {words: ["%", percent, per cent], percent: 1}
    examples:
      match: ["12 [mL] => ml", "40 [%] => percent"]
      no_match: ["12 mm"]

  - id: number.fractions
    role: fraction
    why: These name equal parts of a whole.
    terms:
      "2": {words: [half]}
      "3": {words: [third]}
      "4": {words: [quarter, fourth]}
      "5": {words: [fifth]}
      "6": {words: [sixth]}
      "8": {words: [eighth]}
      "10": {words: [tenth]}
    examples:
      match: ["two [thirds] of them => 3"]
      no_match: ["three cysts"]

  - id: number.roman
    role: roman
    why: A grade may be written in Roman numerals.
    terms:
      "1": {words: [i]}
      "2": {words: [ii]}
      "3": {words: [iii]}
      "4": {words: [iv]}
      "5": {words: [v]}
    examples:
      match: ["grade [III] => 3"]
      no_match: ["grade 3"]

  - id: unit.others
    role: unit
    why: A number with any other unit is a measure, never a count.
    terms:
      age: {words: ["year|years|yr|yrs|y|month|months|week|weeks|day|days old",
        "year|years|month|months|week|weeks|day|days of age", yo, "y / o", "y . o .?"]}
      time: {words: [year, years, yr, yrs, month, months, mo, week, weeks, wk, wks, day, days, hour, hours, h, hr, hrs,
        minute, minutes, min, mins, seconds, sec, ms, msec, decade, decades, times, cycle, cycles, course, courses,
        session, sessions]}
      amount: {words: [cm2, mm2, mg, kg, g, gram, grams, hu, hounsfield, gy,
        cgy, mbq, mci, mmhg, mhz, hz, kv, kvp, kev, tesla, fr, french, gauge, "°", "˚", degree, degrees, ng, pg, iu,
        mmol, kpa, fold, bpm, lbs]}
      part: {words: [o clock, oclock, dimensional]}
    examples:
      match: ["a 7-[year-old] girl => age", "40 [HU] => amount"]
      no_match: ["two second primary tumors"]

  - id: label.numbered
    role: label
    why: A number after one of these nouns names one of a series.
    terms:
      figure: {words: [figure, fig, table, video, movie, appendix, additional file]}
      segment: {words: [segment, seg]}
      series: {words: [case, patient, subject, animal, "no", number, image, panel, slice, section, series, scan, frame,
        row, column, day, week, month, year, cycle, visit, group, level, stage, type, class, category, score,
        area, zone, station, pattern, phase, step, tooth, rads, who, age, aged, t, chromosome, reader, observer, slide, block, lane,
        serial]}
      rib: {words: [rib]}
    examples:
      match: ["[Figure] 2 nodules => figure", "[segments] 7 and 8 => segment"]
      no_match: ["two nodules"]

  - id: label.grades
    role: label
    why: A number after one of these is a grade or a score, which two lesions may share.
    terms:
      grade: {words: ["who|histologic|histological|nuclear? grade :|of?"], graded: true}
      BI-RADS: {words: ["bi rads category|categories|score|scores? :|of?", "birads category|categories|score|scores? :|of?"], graded: true}
      PI-RADS: {words: ["pi rads category|categories|score|scores? :|of?", "pirads category|categories|score|scores? :|of?"], graded: true}
      LI-RADS: {words: ["li rads category|categories|score|scores? :|of?", "lirads category|categories|score|scores? :|of?", lr], graded: true}
      TI-RADS: {words: ["ti rads category|categories|score|scores? :|of?", "tirads category|categories|score|scores? :|of?"], graded: true}
      Lung-RADS: {words: ["lung rads category|categories|score|scores? :|of?"], graded: true}
      O-RADS: {words: ["o rads category|categories|score|scores? :|of?", "orads category|categories|score|scores? :|of?"], graded: true}
      Deauville: {words: ["deauville score? :|of?"], graded: true}
      Bosniak: {words: ["bosniak category|class|type?"], graded: true}
      Gleason: {words: ["gleason score|scores? :|of?"], graded: true}
      SUV: {words: ["maximum|peak? suv|suvs|suvmax value|values? of|=|:|is?",
        "suv max value|values? of|=|:|is?"], graded: true}
    examples:
      match: ["a [BI-RADS] 4 mass => BI-RADS", "an [SUV of] 8 => SUV"]
      no_match: ["a segment 4 mass"]
