# Replaces a bundled rule by using its id: numvte eval nlvr FILE --grammar examples/nlvr-at-least.yaml
version: 1
rules:
  - id: numeral.bare
    role: phrase
    why: A bare numeral means "at least".
    terms:
      bare:
        words:
          - numeral => or_more($numeral)
    examples:
      match:
        - There are five triangles. => count(5+, triangle)
      no_match: ["There are exactly five triangles."]
