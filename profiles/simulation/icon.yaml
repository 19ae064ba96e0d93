name: icon
description: The ICON weather and climate model
priority: 50

detect:
  - re: 'ICON runs on \d+ mpi processes|mo_mpi::start_mpi ICON'
    example: ' ICON runs on 10 mpi processes.'

settings:
  prints_normal_end: true
  timer_root: total
  timer_columns:
    total: total avg (s)
    min: total min (s)
    max: total max (s)
    max_rank: total max rank
  io_timers: [wrt_output, wait_for_async_io, write_restart, restart]
  coupling_wait_timers: [cpl_get, cpl_1stget]
  build_ignore: [Executable, User]

thresholds:
  horizontal_wind_warn: 400
  horizontal_wind_fail: 1000
  vertical_wind_warn: 100
  vertical_wind_fail: 1000

fields:
  ranks:
    re: 'ICON runs on (\d+) mpi processes'
    example: ' ICON runs on 10 mpi processes.'

keyvalues:
  build:
    re: '^\s*(Repository|Branch|Revision|Executable)\s*: (\S.*)'
    example: ' Revision  : 0123abcd'

series:
  atmosphere:
    re: 'Time step: +(?<step>\d+),? model time:? (?<model_time>\d+-\d\d-\d\d[ T][\d:]+)'
    role: progress
    detects: true
    example: [' Time step:       80 model time 2020-01-01 02:40:00.000', ' Time step:      2, model time: 2020-01-01 00:02:00.000 forecast time  0D 00H02M00S']
  ocean:
    re: 'Begin of timestep = +(?<step>\d+) +datetime: +(?<model_time>\S+)'
    role: progress
    detects: true
    example: ' Begin of timestep =        12  datetime:  2000-01-01T06:00:00.000'
  wind:
    re: 'MAXABS VN, W in domain +\d+: +(?<horizontal_wind>\S++) at level +\d+, +(?<vertical_wind>\S++)'
    role: stability
    example: ' MAXABS VN, W in domain 1:  0.1200000000E+03 at level  12,  0.2100000000E+02 at level  80,'
  output:
    re: 'Output to \S+ at simulation time|Write output at:'
    role: io
    label: Model output
    example: ' Output to atm_2d.nc at simulation time 2020-01-01T06:00:00.000 by PE 0'

markers:
  start:
    re: 'master_control: start model initialization'
    label: initialisation
    detects: true
    example: ' master_control: start model initialization.'
  coupling:
    re: 'Constructing the \w+ coupling frame'
    label: coupling set-up
    example: ' Constructing the atmosphere coupling frame.'
  clean-up:
    re: 'destruct_\w+: start to clean up'
    label: clean-up
    example: ' destruct_atmo_nonhydrostatic: start to clean up'
  restart:
    re: 'restart: finished: *\S+ of data in +(?<seconds>[\d.]+) ?s'
    role: saved
    example: ' restart: finished: 12.5GB of data in 8.2s (1.5GB/s)'

tables:
  timers:
    start: 'Timer report(?:, ranks [\d,-]+)?\s*$'
    example: ' Timer report, ranks 0-3'
    counter_example: ' Timer report: Total  132.2 s, Read metadata    2.4 s'

outcome:
  - re: 'destruct_\w+_model: clean-up finished'
    example: ' mo_atmo_model:destruct_atmo_model: clean-up finished'

signatures:
  icon-finish:
    re: 'FINISH PE: *(?<rank>\d+) +(?<text>.+)|FATAL ERROR in (?<text>.+)'
    kind: application
    catch_all: true
    example: ' FINISH PE:     3 mo_nh_init: the grid file does not fit'
  icon-run-script:
    re: 'FINISH called from PE: *(?<rank>\d+)|^QSUBW_ERROR: '
    role: symptom
    kind: application
    example: ' FINISH called from PE:    3'
  icon-cfl:
    re: 'High CFL number .*entering watch mode'
    role: precursor
    kind: numerical
    explains: [crash, application, unknown]
    summary: The CFL number ran high
    example: 'High CFL number for horizontal or vertical advection in dynamical core, entering watch mode'
