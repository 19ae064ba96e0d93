name: programs
description: The last words of widespread programs that have no profile of their own
priority: 5
always: true

outcome:
  engineering:
    re: '\bExit Success \(|N o r m a l +t e r m i n a t i o n|\bFDS completed successfully|^Abaqus JOB \S+ COMPLETED'
    example: ['------ Exit Success (SU2_CFD) ------', Abaqus JOB beam COMPLETED]
  earth-system:
    re: '^ ?ROMS(?:/TOMS)?: DONE\b|E N D +O F +G E O S|^ +PROGRAM \S+ +HAS ENDED\.'
    example: [' ROMS/TOMS: DONE... Tuesday', '     PROGRAM ufs-weather-model HAS ENDED.']
  astrophysics:
    re: '^zone-cycles = \d'
    by: script
    example: zone-cycles = 4000
  tests:
    re: '^=+ \d+ passed(?:, \d+ (?:skipped|deselected|xfailed|warnings?))* in [\d.]+s|^100% tests passed'
    by: script
    example: '===== 12 passed, 2 warnings in 3.20s ====='
    counter_example: '===== 1 failed, 11 passed in 3.20s ====='
  benchmarks:
    re: '^ ?Verification += +SUCCESSFUL|^Test PASSED\s*$'
    by: script
    example: [' Verification    =               SUCCESSFUL', Test PASSED]

signatures:
  failed-tests:
    re: '^(?<text>The following tests FAILED|=+ \d+ failed.* in [\d.]+s.*)'
    role: symptom
    kind: application
    fatal: likely
    catch_all: true
    example: 'The following tests FAILED:'
  named-failure:
    re: '^[A-Za-z][\w.+-]* failed(?: [1-9]\d{0,2}|[.!]*)$'
    role: error
    fatal: if_last
    example: [solver failed 1, Compilation failed.]
    counter_example: 0 failed
  usage:
    re: '^[Uu]sage: +\S+ +[<\[]'
    role: error
    fatal: if_last
    summary: The program printed how to call it
    advice: Compare that with the command in the job script.
    example: 'Usage: ./flow <cells> <steps>'
  failed-row:
    re: '^\|.*\| *(?:ERROR|FAILED) *\|.*\| *FAILED *\|\s*$'
    role: error
    fatal: if_last
    example: '| solver | ERROR | 4 | FAILED |'
  failed-verification:
    re: '^ ?(?<text>Verification += +UNSUCCESSFUL)'
    kind: numerical
    fatal: likely
    action: investigate
    summary: The benchmark computed a wrong result
    advice: Check the compiler's options, then run it node by node.
    example: ' Verification    =             UNSUCCESSFUL'
  ocean-unstable:
    re: '(?<text>\bstp_ctl ?: .*(?:NaN|larger|>).*|SOLUTION IS HEADING OUT OF BOUNDS.*)'
    kind: numerical
    fatal: if_last
    summary: Values turned unphysical
    example: [' stp_ctl: the zonal velocity is larger than 20 m/s', 'SOLUTION IS HEADING OUT OF BOUNDS: tMin,tMax= -1.0E+05  2.0E+05']
