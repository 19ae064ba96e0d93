name: nek
description: Nek5000 and nekRS
priority: 50

detect:
  - re: 'UCHICAGO ARGONNE|^using NEKRS_HOME:'
    example: 'COPYRIGHT (c) 2019-2023 UCHICAGO ARGONNE, LLC'

settings:
  prints_normal_end: true

series:
  step:
    re: '^Step +(?<step>\d+), t= *(?<model_seconds>[^,]+), DT=[^,]+, C= *(?<cfl>\S+)'
    role: progress
    example: 'Step    100, t= 1.0000000E-01, DT= 1.0000000E-03, C=  0.412 1.2E+01 1.2E-01'

outcome:
  - re: '^\s*run successful: dying'
    detects: true
    example: 'run successful: dying ...'

signatures:
  nek-died:
    re: 'an error occured: dying'
    role: symptom
    kind: application
    detects: true
    example: 'an error occured: dying ...'
