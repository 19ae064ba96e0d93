name: tides
description: Our tidal model
detect:
  - re: '^TIDES version \d'
    example: TIDES version 3.1
series:
  cycle:
    re: '^tide (?<step>\d+) of (?<total>\d+) took (?<seconds>[\d.]+) s'
    role: progress
    unit: tide
    example: tide 12 of 700 took 4.2 s
outcome:
  - re: '^TIDES: all done'
    example: 'TIDES: all done'
signatures:
  dry-cell:
    re: 'negative depth in (?<text>cell \d+)'
    kind: numerical
    summary: A cell fell dry
    advice: Lower dt, or switch on wetting and drying.
    example: negative depth in cell 5121
  tides-abort:
    re: '^=== TIDES ABORT ==='
    kind: application
    catch_all: true
    block:
      text: '^ *reason: (?<text>.+)'
      frames: '^ +at (?<function>\w+) \((?<file>[^:]+):(?<line>\d+)\)'
      innermost_first: true
      end: '^=== END ==='
    example: '=== TIDES ABORT ==='
expect:
  seconds_per_step: {reference: 4.0, upper: 0.25}
