name: programs
description: The last words of widespread programs that have no profile of their own
priority: 5
always: true

outcome:
  chemistry:
    re: '^.{0,60}?(?:Have a nice day\.|Total times +cpu: |Calculation ended on |End of run: |E N D +of +DIRAC|\bexiting successfully\.|\bexecution completed successfully)'
    example: [' Total times  cpu:   61.2s     wall:   62.0s', QMCPACK execution completed successfully]
  engineering:
    re: '\bExit Success \(|N o r m a l +t e r m i n a t i o n|\bFDS completed successfully|^Abaqus JOB \S+ COMPLETED'
    example: ['------ Exit Success (SU2_CFD) ------', Abaqus JOB beam COMPLETED]
  earth-system:
    re: '^ ?ROMS(?:/TOMS)?: DONE\b|E N D +O F +G E O S|^ +PROGRAM \S+ +HAS ENDED\.'
    example: [' ROMS/TOMS: DONE... Tuesday', '     PROGRAM ufs-weather-model HAS ENDED.']
  astrophysics:
    re: '^zone-cycles = \d'
    by: script
    example: zone-cycles = 1048576
  tests:
    re: '^=+ \d+ passed(?:, \d+ (?:skipped|deselected|xfailed|warnings?))* in [\d.]+s|^100% tests passed'
    by: script
    example: '===== 12 passed, 2 warnings in 3.20s ====='
    counter_example: '===== 1 failed, 11 passed in 3.20s ====='
  benchmarks:
    re: '^ ?Verification += +SUCCESSFUL|^Test PASSED\s*$'
    by: script
    example: [' Verification    =               SUCCESSFUL', Test PASSED]
  workflows:
    re: '^\d+ of \d+ steps \(100%\) done'
    by: script
    example: 3 of 3 steps (100%) done

signatures:
  failed-tests:
    re: '^(?<text>The following tests FAILED|=+ \d+ failed.* in [\d.]+s.*)'
    role: symptom
    kind: application
    fatal: likely
    catch_all: true
    example: 'The following tests FAILED:'
  failed-verification:
    re: '^ ?(?<text>Verification += +UNSUCCESSFUL)'
    kind: numerical
    fatal: likely
    action: investigate
    summary: The benchmark computed a wrong result
    advice: Check the compiler's options, then run it node by node.
    example: ' Verification    =             UNSUCCESSFUL'
  failed-workflow:
    re: '^Exiting because a job execution failed|^ERROR ~ (?<text>Error executing process .*)'
    role: symptom
    kind: application
    summary: A task of the workflow failed
    example: ["ERROR ~ Error executing process > 'FASTQC (2)'", Exiting because a job execution failed.]
  error-termination:
    re: '^ ?Error termination via Lnk1e|ORCA finished by error termination'
    role: symptom
    kind: application
    example: ' Error termination via Lnk1e in /opt/g16/l502.exe'
  # Gaussian ends every failed run with a segmentation fault of its own making.
  gaussian-not-converged:
    re: '^ ?(?<text>Convergence failure -- run terminated)'
    kind: numerical
    decisive: true
    summary: The SCF cycle did not converge
    advice: Try SCF=XQC, or a better guess or geometry.
    example: ' Convergence failure -- run terminated.'
  ocean-unstable:
    re: '(?<text>\bstp_ctl ?: .*(?:NaN|larger|>).*|SOLUTION IS HEADING OUT OF BOUNDS.*)'
    kind: numerical
    fatal: if_last
    summary: Values turned unphysical
    example: [' stp_ctl: the zonal velocity is larger than 20 m/s', 'SOLUTION IS HEADING OUT OF BOUNDS: tMin,tMax= -1.0E+05  2.0E+05']
