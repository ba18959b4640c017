# Places, and the noun phrases that name no lesion.
version: 1
rules:
  - id: place.names
    role: phrase
    why: A site may have modifiers, and a noun after it that the grammar lacks.
    terms:
      spot:
        words:
          - PLACE => $PLACE
          - PLACE|LANDMARK spot => and($PLACE, $spot)
          - QUALITY|LABEL|STATE|SIZE|REMOVED|RANK|OTHER|TECHNIQUE spot => $spot
          - (?<=A|THE) SEEN|OCCUPIES|ABUTS|INTO|VERB spot => $spot
          - (?!FINITE) WORD spot => and($WORD, $spot)
          - PLACE|LANDMARK (?!PAST|PARTICIPLE) WORD|LABEL => and($PLACE, $WORD)
          - PLACE SHARE => $PLACE
      place:
        words:
          - (?<!THE|A|MODIFIER) spot => $spot
          - THE|A|BOTH|EACH|ALL|NO|ANY|FIRST|REMAINING|ANOTHER THE2? spot => and($THE, $spot)
          - POSSESSIVE spot => $spot
          - (?<!COMMA|COLON|AND) COUNT spot => and($COUNT, $spot)
          - COUNT spot (?<=PLACES|WORD|LABEL) => and($COUNT, $spot)
          - THE COUNT spot => and($COUNT, $spot)
          - place OF place2 => within($place, $place2)
          - BOTH|EACH OF place => and($BOTH, $place)
          - SHARE|MOST|ALL|ANY|VAGUE OF place => $place
          - THE? OTHERS OF place => $place
    examples:
      match:
        - "a cyst in [the head of the pancreas] => within(and(the, head), and(the, pancreas))"
        - "nodules in [both lungs] => and(both, lungs)"
      no_match: ["a cyst"]

  - id: place.lists
    role: phrase
    why: Coordinated places say once what they have in common.
    terms:
      places:
        words:
          - place COMMA? AND|SLASH|PLUS IN? place|places2 (?<!NODE) (?!THING|QUALITY) => list($place, $place2)
          # In "nodules in the lungs and nodes in the hila", the nodes are a finding of their own.
          - place COMMA? AND|SLASH|PLUS IN? place|places2 (?<=NODE) (?!THING|QUALITY|IN) => list($place, $place2)
          - place COMMA IN? places2 (?!THING|QUALITY) => list($place, $places2)
          # In "in the liver, bile ducts are dilated", the second place opens a clause.
          - place COMMA IN? place2 (?!THING|QUALITY|BE) => list($place, $place2)
          - place COMMA? OR|NOR IN? place|places2 => either($place, $place2)
      spots:
        words:
          - PLACE => $PLACE
          - PLACE AND|COMMA|SLASH|PLUS AND2? spots => list($PLACE, $spots)
          - PLACE OR spots => either($PLACE, $spots)
    examples:
      match:
        - "cysts in [the liver and spleen] => list(and(the, liver), spleen)"
        - "[hepatic and splenic] cysts => list(hepatic, splenic)"
      no_match: ["a cyst"]

  - id: phrase.views
    role: phrase
    why: A site that is named with an image says what was imaged.
    terms:
      scan:
        words:
          - VIEW|POINTER => view($VIEW)
          - MODIFIER|COUNT scan => $scan
          - PLACE scan => with($scan, of($PLACE))
          - VIEW (?!PAST|PARTICIPLE|FINITE) WORD|LABEL => view($VIEW)
          - VIEW AND|SLASH scan => $scan
      view:
        words:
          - (?<!MODIFIER|PLACE|THE|A) A|THE|ANOTHER|OTHER|EACH|ALL|FIRST|REMAINING? scan => $scan
          - (?<!MODIFIER|PLACE|THE|A) A|THE? scan (?<=VIEW) PLACE => with($scan, of($PLACE))
          - ANY|ALL|EACH|BOTH|COUNT OF view => $view
    examples:
      match:
        - "[the chest CT] shows a mass => with(view(ct), of(chest))"
      no_match: ["a chest mass"]

  - id: phrase.people
    role: phrase
    why: A person has lesions as a diagnosis, which the figure need not show.
    terms:
      who:
        words:
          - PERSON LABEL? => person
          - MODIFIER who => $who
      someone:
        words:
          - (?<!MODIFIER|THE|A) A|THE|ANOTHER|COUNT? who => with($who, $A)
    examples:
      match:
        - "[a young woman] with lung cancer => with(person, a)"
      no_match: ["lung cancer"]

  - id: phrase.others
    role: phrase
    why: A noun phrase that names no lesion has no meaning of its own here.
    terms:
      words:
        words:
          - NOUN
          - NOUN AND|OR|SLASH words
          - (?<=COUNT|QUALITY|WORD) COMMA (?=QUALITY|WORD) words
          - MODIFIER|POINTER words
          - (?<=A|THE|NO|QUALITY|ANY) (?<!THOSE) SHOW|SEEN|OCCUPIES|ABUTS|INTO|VERB|BE|REMOVED|PREP|SHOWING words?
          - NOUN|VIEW|PERSON QUALITY|COUNT (?!MODIFIER|PLACE|LESION|LESIONS)
      other:
        words:
          - (?<!A|THE) words
          - A|THE|FIRST|REMAINING|ANY|ANOTHER|OTHER|ALL|EACH|NO|COUNT|MOST|SHARE|ONLY A|THE|COUNT|OTHER2? words
          - BOTH THE? QUALITY|PLACE|WORD AND words
          - COUNT (?=PARTICIPLE) NEAR|ABUTS words
          - COUNT SEEN NODE (?<=PLACE)
    examples:
      match:
        - "a mass with [a pleural effusion] => nothing"
      no_match: ["a mass"]

  - id: phrase.unplaced
    role: phrase
    why: A site or a quality may belong to something else, but is rather read for what it says.
    terms:
      words:
        cost: 1
        words:
          - PLACE words
          - QUALITY|STATE|SIZE|NOUN|VIEW|PERSON PLACE (?!MODIFIER|PLACE|LESION|LESIONS)
    examples:
      match:
        - "a mass with [pleural effusion] => nothing"
      no_match: ["a mass in the pleura"]

  - id: phrase.things
    role: phrase
    why: What is no lesion may still have a lesion in its tail, as an image, an organ or a quality does.
    terms:
      thing:
        cost: 1
        words:
          - view|someone tail? => with($view, $tail)
          - (?<!IN|OF|ON|PREP|BY|NEAR|MODIFIER) (?!COUNT) place|places tail? => with(region($place), $tail)
          - (?<!IN|OF|ON|PREP|BY|NEAR|MODIFIER) (?=BOTH) place|places tail? => with(region($place), $tail)
          - (?<!IN|OF|ON|PREP|BY|NEAR|MODIFIER) (?=COUNT) place|places (?<=NODE) tail? => with(region($place), $tail)
          - (?<!IN|OF|ON|PREP|BY|NEAR|MODIFIER|PLACE) other tail? => with(thing, $tail)
          - (?<!IN|OF|ON|PREP|BY|NEAR|MODIFIER|PLACE) A|THE|NO? look tail? => with(quality($look, $A), $tail)
          - NOTHING => with(thing, absent)
    examples:
      match:
        - "[CT of a lipoma] => with(view(ct), of_lesion(with(lipoma, a)))"
        - "[ring enhancement of the mass] => with(quality(ring enhancement), of_lesion(with(mass, the)))"
      no_match: ["a lipoma"]
