version: 1
rules:
  - id: noun.panels
    role: panel
    why: A letter after one of these nouns names a panel.
    words: [panel, subfigure, image, figure, fig, part, picture]
    examples:
      match: ["in [panel] B"]
      no_match: ["hepatitis B"]

  - id: noun.placed_panels
    role: panel
    why: A panel may be named by where it stands. Which lesions it holds is not read, so the verdict is undecided.
    terms:
      placed: {words: ["left|right|upper|lower|top|bottom|middle hand? panel|image|picture|figure|photograph|row|column",
        "panel|image|picture|figure|photograph on|at the left|right|top|bottom"]}
    examples:
      match: ["the [left panel] => placed"]
      no_match: ["the left kidney"]

  - id: word.determiners
    role: determiner
    why: A determiner tells new lesions from ones that were spoken of.
    terms:
      a: {words: [a, an]}
      the: {words: [the, this, these, those, its, their, his, her, said, aforementioned, the same, the latter,
        the former]}
      another: {words: [another, "a second|third|fourth|fifth|sixth|seventh|further", an eighth, an additional, yet another]}
      other: {words: [other, additional, further, second, third, fourth, fifth, sixth, more, extra]}
      all: {words: [all, "all of? the|these", "the entire|whole", entire, whole]}
      each: {words: [each, every, either, per, each and every, "every single|last", apiece]}
      any: {words: [any]}
      only: {words: [only, alone, just, exactly, precisely, merely, solely]}
      total: {words: [in total, in all, altogether, "a? grand|combined|overall? total of", as a whole, total, overall, taken together, all told, in sum,
        combined, "a? sum of"]}
      most: {words: [most, the majority, "the greater|larger|major part", "nearly|almost all"]}
      also: {words: [also, in addition, additionally, furthermore, moreover, too, as well]}
    examples:
      match: ["[the] mass => the", "[another] cyst => another", "[just] one => only"]
      no_match: ["two cysts"]

  - id: word.pronouns
    role: pronoun
    why: A pronoun stands for lesions that were spoken of.
    terms:
      it: {words: [it]}
      they: {words: [they, them]}
      there: {words: [there]}
      others: {words: [others, the rest, "the? remainder", the balance, the last 1, ones]}
      largest: {words: [largest, biggest, smallest]}
    examples:
      match: ["[it] enhances => it", "the [others] are solid => others"]
      no_match: ["the cyst"]

  - id: word.links
    role: link
    why: Links join phrases and part clauses.
    terms:
      and: {words: [and, "&", "and / or", but also, as well as]}
      or: {words: [or]}
      comma: {words: [","]}
      slash: {words: ["/"]}
      colon: {words: [":", "="]}
      break: {words: [";", but, while, whilst, whereas, although, though, however, because, when, yet, where, so that,
        therefore, thus]}
      which: {words: [which, that, who, whose, "of|in|among which"]}
      including: {words: [including, namely, includes, include, included, such as, "e . g .?", for example, among them,
        notably, particularly, especially]}
      plus: {words: [plus, "along|together with", in addition to, accompanied by, associated with, in association with,
        besides, "coexisting|combined with", followed by, joined by]}
      made of: {words: ["composed|consisting|consists|consist|comprised|made of", made up of, comprising, comprises,
        formed by]}
    examples:
      match: ["a mass [and] a cyst => and", "a mass [but] no cyst => break"]
      no_match: ["a solid mass"]

  - id: word.sides
    role: side
    why: The side of the body.
    terms:
      left: {words: [left, "left sided|side", left hand side, lt, leftward]}
      right: {words: [right, "right sided|side", right hand side, rt, rightward]}
      bilateral: {words: [bilateral, bilaterally, both sides, "each|either|per side", bilobar, biapical, bifrontal]}
      opposite: {words: [contralateral, contralaterally, opposite, other side, opposite side]}
      same: {words: [ipsilateral, ipsilaterally, same side]}
    examples:
      match: ["a [left] renal cyst => left", "[bilateral] masses => bilateral"]
      no_match: ["a renal cyst"]

  - id: verb.showing
    role: verb
    why: With these verbs a figure presents its lesions.
    terms:
      show: {words: [show, shows, showed, demonstrate, demonstrates, demonstrated, reveal, reveals, revealed, depict,
        depicts, depicted, display, displays, displayed, illustrate, illustrates, illustrated, indicate, indicates,
        indicated, disclose, discloses, disclosed, exhibit, exhibits, exhibited, identify, identifies, detect, detects,
        confirm, confirms, confirmed, highlight, highlights, highlighted, outline, outlines, outlined, delineate,
        delineates, delineated, "point|points|pointed to|at|out", mark, marks, denote, denotes, note, notice, see,
        observe, find, finds, visualizes, uncovers, "picks up|out", "turns|turned up", "brings|brought out",
        captures, documents, presents, evidenced, depicts]}
      showing: {words: [showing, demonstrating, revealing, depicting, displaying, illustrating, indicating, disclosing,
        exhibiting, identifying, detecting, confirming, highlighting, outlining, delineating, "pointing to|at|out?",
        marking, documenting, evidencing, visualizing]}
    examples:
      match: ["CT [shows] a mass => show", "CT [revealing] a mass => showing"]
      no_match: ["a CT scan"]

  - id: verb.presence
    role: verb
    why: These say no more of a lesion than that it is there.
    terms:
      seen: {words: [seen, shown, visible, present, evident, apparent, noted, noticed, observed, found, identified,
        detected, visualized, appreciated, discovered, recognized, documented, encountered, captured, imaged, pictured,
        marked, labeled, labelled, circled, encircled, arrowed, annotated, mapped, counted, made out, picked up,
        described, reported, discerned, distinguished, detectable, discernible, identifiable, demonstrable,
        appreciable, located, situated, localized, positioned, lodged, embedded, distributed, scattering, centered, seated, lie,
        lies, fall, falls, photographed, opacified, lying, lay, sit, sits, sitting, exist, exists, existed, appear, appears, appeared, appearing, remain,
        remains, remained, accompany, accompanies, coexist, coexists, persist, persists, persisted, occur, occurs,
        "stand|stands out", "light|lights up", on display, recorded, tallied, enumerated,
        formed, project, projects, projecting, projected]}
      be: {words: [is, are, be, been, being, "has|have been", do, does, can, could, may, might, will, would, should,
        must, become, becomes, became, "has|have become|got|gotten", "got|gets|get", seem, seems, look, looks, "come|comes|amount|amounts|sum|sums|run|runs to",
        "stand|stands|stood at", "rank|ranks as", "add|adds up to",
        "make|makes up?", "account|accounts for", constitute, constitutes]}
      contain: {words: [contain, contains, contained, containing, has, have, having, harbor, harbors, harbored,
        harboring, hold, holds, bear, bears, bearing, carry, carries, house, houses, host, hosts,
        "give|gives|giving rise to", "studded|riddled|filled|packed with", "studded|riddled by", "occupied|affected|involved|replaced by",
        "is|are the site|seat of", "is|are home to", "dotted|peppered|lined|strewn with", "filled|distorted by"]}
      other: {words: [measure, measures, measuring, measured, span, spans, spanning, sized, obtained, performed, taken, acquired, done, made, used,
        using, underwent, undergo, received, led to, leads to, cause, causes, caused,
        produces, produced, resulted in]}
    examples:
      match: ["a mass is [seen] => seen", "the liver [contains] a cyst => contain"]
      no_match: ["a hepatic mass"]

  - id: verb.past
    role: verb
    why: A caption describes its figure in the present; the past tense reports on the case.
    terms:
      be: {words: [was, were, had been, did]}
      contain: {words: [had, possessed]}
      seen: {words: [occurred]}
    examples:
      match: ["two nodules [were] found => be"]
      no_match: ["two nodules are seen"]

  - id: preposition.inside
    role: preposition
    why: A site after one of these is where the lesion is.
    terms:
      in: {words: [in, within, inside, at, throughout, across, along, over, from, through,
        "in|at the region|level|area of", "confined|limited|attached|localized to", among, amid]}
      of: {words: [of]}
      "on": {words: ["on", upon, onto]}
    examples:
      match: ["a cyst [in] the liver => in"]
      no_match: ["a hepatic cyst"]

  - id: verb.inside
    role: relation
    why: These verbs place their subject in their object.
    terms:
      in: {words: [involve, involves, involving, involved, occupy, occupies, occupying, occupied, fill, fills, filling,
        affect, affects, affecting, replace, replaces, replacing,
        "arise|arises|arising|arose|originate|originates|originating|originated|emanating|emanates|stems|growing|grows from|in|within|at?",
        "coming|comes|arising|growing out of", "coming|comes from", cover, covers, covered, covering, stud, studding,
        studs, dotting, crowd, crowds, pepper, peppers, "belong|belongs to", "line|lines|dot|dots the",
        "dotted|scattered about|around", "cluster|clusters|clustered in|within",
        expands, expanding the]}
    examples:
      match: ["a mass [occupies] the pelvis => in"]
      no_match: ["a pelvic mass"]

  - id: preposition.beside
    role: preposition
    why: A site after one of these is a landmark, and the lesion is not in it.
    terms:
      near: {words: [near, nearby, beside, behind, above, below, beneath, under, underneath, around, between, outside,
        beyond, against, alongside, toward, towards, "next|close|adjacent|adherent|proximity to", in front of,
        "in|into contact with",
        "anterior|posterior|superior|inferior|medial|lateral|proximal|distal|cranial|caudal|ventral|dorsal|deep|superficial|cephalad|temporal|nasal|parallel|relative to",
        "anteriorly|posteriorly|superiorly|inferiorly|medially|laterally to",
        "contiguous|continuous|communicating|continuity with", in the vicinity of,
        "inseparable|separate|separated|distinct|away from", "left|right of", "on either|each|both side|sides of",
        "supplied|fed by"]}
    examples:
      match: ["a mass [behind] the bladder => near"]
      no_match: ["a mass in the bladder"]

  - id: verb.beside
    role: relation
    why: These verbs relate a lesion to a site beside it.
    terms:
      near: {words: [abut, abuts, abutting, compress, compresses, compressed, compressing the, displace, displaces,
        displaced, displacing, encase, encases, encasing, encircle, encircles, encircling, surround, surrounds,
        surrounding, surrounded by, border, "borders on?", bordering, touch, touches, touching, indent, indents,
        indenting, push, pushes, pushing, "press|presses|pressing on|against?", overlie, overlies, overlying, adjoin,
        adjoins, adjoining, "impinging|impinges on?", effacing, effaces, deviating, narrows, narrowing the, obstructs,
        occludes, occluding, blocks, blocking, sparing, spares, distorting, elevating]}
    examples:
      match: ["a mass [compresses] the trachea => near"]
      no_match: ["a tracheal mass"]

  - id: verb.reach
    role: relation
    why: A lesion that grows into a site is partly in it.
    terms:
      into: {words: [into,
        "extend|extends|extending|extended|extension|spreads|spreading|protrude|protrudes|protruding|bulging|bulges|prolapsing to|into|through|along|from?",
        "projecting|projects|growing|grows into|through", invade, invades, invading, invaded,
        "invasion|infiltration|involvement|destruction|erosion of|into", "infiltrates|infiltrating the", erodes,
        eroding, destroys, destroying, reaching, reaches, crossing, crosses]}
    examples:
      match: ["a mass [invading] the chest wall => into"]
      no_match: ["a mass in the chest wall"]

  - id: preposition.others
    role: preposition
    why: These open a phrase that does not place the lesion.
    terms:
      with: {words: [with, "w /", characterized by]}
      except: {words: [except, except for, "apart|aside from", other than, save for]}
      as: {words: [as]}
      by: {words: [by]}
      other: {words: [for, to, after, before, during, following, since, until, despite, via, than,
        "due|owing|secondary|prior|according|compared|related to", because of, "compared|comparison with",
        in contrast to, caused by, causing, "resulting in|from", leading to, producing, exerting, based on, regarding,
        if, once]}
    examples:
      match: ["a mass [with] calcification => with", "[after] surgery => other"]
      no_match: ["a calcified mass"]

  - id: word.fillers
    role: filler
    why: These words bear on no count and no scope.
    words: [again, still, now, then, here, already, currently, well, best, better, easily, readily, simultaneously,
      respectively, together, such, so, even, definitely, certainly, indeed, actually, we, you, s, each other,
      "1 another", "any longer|more", anymore, at all, anywhere, somewhere, everywhere, elsewhere, otherwise, in contrast,
      in particular, in situ, in place, in number, in size, in diameter, in nature, at least, approximately, about,
      "the|an? typical|characteristic? appearance of", like, etc, please, example of, first of all, first, same, different, given]
    examples:
      match: ["a mass is [still] seen"]
      no_match: ["a mass"]

  - id: noun.pictures
    role: picture
    why: These nouns name the figure, so a site beside one is the field of view.
    words: [image, specimen, imaging, scan, scanning, view, picture, figure, film, slice, section, study, exam,
      examination, series, sequence, projection, reconstruction, reformat, reformation, frame, map, panel, window,
      plane, cut, inset, illustration, diagram, montage, collage, finding, "left|right hand image|panel|picture|figure"]
    examples:
      match: ["an axial [image]", "two [views]"]
      no_match: ["a mass"]

  - id: noun.pointers
    role: pointer
    why: These are marks drawn on the figure.
    words: [arrow, arrowhead, arrow head, asterisk, asterix, star, circle, caliper, calliper, cursor, marker, box,
      rectangle, square, triangle, "dashed|dotted line|outline", crosshair, "*",
      "white|black|red|blue|green|yellow|orange|open|closed|solid|thin|thick|long|short|curved|straight|small|large|double|single|dashed|dotted|upper|lower|left|right|block|hollow|bold arrow|arrowhead|asterisk|star|circle"]
    examples:
      match: ["a mass ([arrow])", "[white arrows] mark it"]
      no_match: ["a mass"]

  - id: noun.people
    role: person
    why: A disease that a person is said to have is background.
    words: [patient, woman, women, man, men, girl, boy, lady, gentleman, male, female, child, children, infant, baby,
      neonate, newborn, adolescent, adult, person, people, subject, participant, volunteer, he, she, case, middle aged]
    examples:
      match: ["a [patient] with cancer"]
      no_match: ["a mass"]

  - id: noun.features
    role: feature
    why: These name an aspect of a lesion, and are no further finding.
    words: [size, diameter, dimension, length, width, volume, shape, margin, contour, edge, rim, appearance,
      aspect ratio, morphology, character, characteristic, feature, pattern, nature, component, content, texture,
      echotexture, signal, intensity, signal intensity, density, attenuation, echogenicity, location, position, extent,
      distribution, number]
    examples:
      match: ["an irregular [margin]"]
      no_match: ["an irregular mass"]
