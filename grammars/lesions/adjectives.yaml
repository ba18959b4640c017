version: 1
rules:
  - id: adjective.size
    role: adjective
    why: Size is relative, so a size word does not pick out some of the lesions.
    words: [small, smaller, large, larger, huge, tiny, giant, gigantic, big, bigger, massive, enormous, bulky,
        voluminous, sizable, sizeable, little, diminutive, minuscule, extensive, enlarged,
      subcentimeter, subcentimetric, sub centimeter, millimetric, infracentimetric,
      "small|large|medium|moderate|variable|variably|various|different|varying sized", oversized, thin, thick, wide,
      broad, narrow, long, short, fine, shallow, microscopic, macroscopic]
    examples:
      match: ["two [tiny] cysts", "a [huge] mass"]
      no_match: ["a calcified mass"]

  - id: adjective.salience
    role: adjective
    why: These words say how plainly a lesion shows, or how the writer regards it.
    words: [focal, discrete, distinct, separate, definite, obvious, abnormal, typical, atypical,
      classic, classical, significant, suspicious, conspicuous, inconspicuous,
      prominent, subtle, faint, vague, noticeable, notable, remarkable, measurable, recognizable, gross, overt, frank,
        clear, unusual, rare, peculiar,
      nonspecific, non specific, indeterminate, incidental, unexpected, representative, dominant, predominant, main,
      major, minor, principal, individual, independent, pathologic, pathological, "true", striking,
      worrisome, impressive]
    examples:
      match: ["a [discrete] nodule", "an [obvious] mass"]
      no_match: ["a hypodense mass"]

  - id: adjective.course
    role: adjective
    why: These words tie a lesion to the case and leave its kind as it is.
    words: [associated, underlying, residual, remaining, persistent, recurrent, concomitant, concurrent, coexisting,
      coexistent, accompanying, synchronous, metachronous, corresponding, acute, subacute, chronic, active, advanced,
      spontaneous, culprit, causative, viable, occult]
    examples:
      match: ["a [residual] tumor", "an [underlying] mass"]
      no_match: ["a malignant tumor"]

  - id: adjective.spread
    role: adjective
    why: These words say how lesions are strewn.
    words: [scattered, disseminated, widespread, clustered, grouped, sparse, contiguous, patchy,
      "randomly|diffusely distributed"]
    examples:
      match: ["[scattered] nodules", "[clustered] cysts"]
      no_match: ["hepatic cysts"]

  - id: adjective.degree
    role: adjective
    why: A degree word grades a property without changing it.
    words: [slight, slightly, mild, mildly, moderate, moderately, markedly, intense, intensely, strong,
      strongly, weak, weakly, faintly, subtly, avidly, vivid, vividly, brightly, densely, heavily, highly, minimal,
      minimally, partial, partially, partly, predominantly, predominately, mainly, mostly, largely, primarily, purely,
      pure, entirely, completely, totally, relatively, fairly, somewhat, extremely, quite, severe, severely,
      significantly, considerable, considerably, substantial, pronounced, clearly, obviously, distinctly, grossly,
      abnormally, typically, remarkably, focally, irregularly, smoothly, finely, sharply, extensively, incidentally]
    examples:
      match: ["a [slightly] hypodense lesion", "[intense] enhancement"]
      no_match: ["a hypodense lesion"]
