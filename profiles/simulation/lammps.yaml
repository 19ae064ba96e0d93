name: lammps
description: LAMMPS molecular dynamics
priority: 50

detect:
  - re: '^LAMMPS \(\d+ \w+ \d{4}'
    example: LAMMPS (2 Aug 2023 - Update 3)

settings:
  prints_normal_end: true

fields:
  ns_per_day:
    re: '^Performance: ([\d.]+) ns/day'
    cast: float
    keep: last
    example: 'Performance: 12.015 ns/day, 1.997 hours/ns, 139.1 timesteps/s'
  wall_seconds:
    re: '^Total wall time: ([\d:]+)'
    example: 'Total wall time: 0:01:02'

keyvalues:
  build:
    re: '^(LAMMPS) \((.+)\)'
    example: LAMMPS (2 Aug 2023)

series:
  thermo:
    re: '^\s*Step +[A-Za-z]\S*(?: +[A-Za-z]\S*)*\s*$'
    rows: '^\s*(?<step>\d+)(?: +[-+\d.naif]\S*)+\s*$'
    until: '^Loop time of'
    role: progress
    example: ['   Step          Temp          PotEng', '        10   300.76708     -113.28045']
  multi-line-thermo:
    re: '^-+ Step +(?<step>\d+) -+ CPU = +(?<elapsed>[\d.e+]+) \(sec\)'
    role: progress
    example: '------------ Step            100 ----- CPU =     12.1 (sec) -------------'

markers:
  run-ended:
    re: '^Loop time of \S+ on \d+ procs'
    label: between runs
    all: true
    detects: true
    example: Loop time of 56.2059 on 128 procs for 100 steps with 39845 atoms

tables:
  timers:
    start: '^MPI task timing breakdown:'
    rows: '^(?<label>\w+) *\| *(?<min>[\d.e+-]*) *\| *(?<total>[\d.e+-]+) *\| *(?<max>[\d.e+-]*) *\|'
    example: ['MPI task timing breakdown:', 'Pair    | 20.405     | 23.294     | 25.607     |  12.3 | 41.44']

stages:
  LAMMPS:
    re: '^LAMMPS \(\d+ \w+ \d{4}'
    example: 'LAMMPS (2 Aug 2023)'

outcome:
  - re: '^Total wall time: \d+:\d\d:\d\d'
    example: 'Total wall time: 0:01:02'

signatures:
  lammps-unstable:
    re: '^ERROR(?: on proc (?<rank>\d+))?: (?<text>(?:Lost atoms|(?:Bond|Angle|Dihedral|Improper|Shake) atoms? .*missing|Out of range atoms|Non-numeric|Bad FENE|Particle on or inside).*)'
    kind: numerical
    final: true
    detects: true
    advice: Check for overlapping atoms, minimise first, and try a shorter time step.
    example: 'ERROR: Lost atoms: original 4000 current 3990 (src/thermo.cpp:488)'
  lammps-error:
    re: '^ERROR(?: on proc (?<rank>\d+))?: (?<text>.*\(\S+\.(?:cpp|h):\d+\))'
    kind: application
    final: true
    catch_all: true
    example: 'ERROR: Unknown command: pair_styl (src/input.cpp:232)'
  lammps-last-command:
    re: '^Last (?:command|input line): '
    role: consequence
    detects: true
    example: 'Last command: run 100'
