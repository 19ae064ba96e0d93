name: fortran
description: How any Fortran code prints a number that has outgrown its format
priority: 10
always: true

signatures:
  fortran-overflow:
    phrases:
      '(?=\b(?i:residual|energy|temperature|velocity|wind|error norm|cfl|courant))[\w ()/]{3,30}?[=:] *\*\*\*\*\*+(?:\s+\w+ *[=:]|\s*$|,)':
        ' step   29  residual = *********  t = 870.0'
      '(?=\b(?i:residual|energy|temperature|velocity|wind|error norm|cfl|courant))[\w ()/]{3,30}?[ =:] *-?\d?\.\d+\+[123]\d\d\b':
        ' step   29  kinetic energy  0.4817+163'
    role: precursor
    kind: numerical
    final: true
    explains: [crash, application, numerical, unknown]
    summary: Values overflowed their format
    counter_example: [' ***** Energy minimisation *****', ' energy = 0.4817E+03', ' residual history: ***** see below']
