name: runtimes
description: Fortran runtimes, C and C++ aborts, glibc, OpenMP, Java, R, Julia, Perl, MATLAB, Rust and Go
priority: 20
always: true

signatures:
  fortran-missing-file:
    re: '(?<text>Fortran runtime error: (?:Cannot open file|File .* does not exist).*|forrtl: severe \((?:9|29|30|43)\): .*|FIO-F-209.*)'
    kind: environment
    summary: An input file is missing or may not be read
    advice: Check the path, and that the compute nodes can see it.
    block: &fortran
      body: '^Backtrace for this error|^Error termination\. Backtrace|^Could not print backtrace|^Image +PC +Routine|^Stack trace terminated'
      frames: '^#\d+ +0x\w+ in (?<function>\S+)(?: at (?<file>\S+):(?<line>\d+))?|^\s+at (?<file>\S+):(?<line>\d+)|^\S+ +[0-9A-F]{8,16} +(?<function>\S+) +(?:(?<line>\d+) +(?<file>\S+)|Unknown +\S+)'
      innermost_first: true
    example: "Fortran runtime error: Cannot open file 'runoff.dat': No such file or directory"
  fortran-write:
    re: '(?<text>forrtl: severe \((?:38|28|39)\): .*)'
    kind: filesystem
    summary: Reading or writing a file failed
    block: *fortran
    example: 'forrtl: severe (38): error during write, unit 20, file out.dat'
  fortran-memory:
    re: '(?<text>forrtl: severe \((?:41|179)\): .*|Allocation would exceed memory limit|Error allocating \d+ bytes.*|ALLOCATE: \d+ bytes requested; not enough memory|lib-4205 ?: .*|The program was unable to request more memory.*)'
    kind: host_oom
    example: ['forrtl: severe (41): insufficient virtual memory', 'Error allocating 800000000 bytes: Cannot allocate memory']
  fortran-segfault:
    re: 'forrtl: severe \((?:174|168|154|170|180)\): (?<text>.*)|Program received signal (?<text>SIG(?:SEGV|BUS|ILL)\b.*)'
    kind: crash
    block: *fortran
    example: ['forrtl: severe (174): SIGSEGV, segmentation fault occurred', 'Program received signal SIGSEGV: Segmentation fault - invalid memory reference.']
  fortran-trap:
    re: 'forrtl: (?:error|severe) \((?:65|7[1-5]|182)\): (?<text>.*)|Program received signal SIGFPE'
    kind: numerical
    summary: A floating-point operation trapped
    block: *fortran
    advice: 'Find where the operands of {place} went wrong.'
    example: ['forrtl: error (65): floating invalid', 'Program received signal SIGFPE: Floating-point exception - erroneous arithmetic operation.']
  fortran-terminated:
    re: 'forrtl: error \((?:78|69|79)\): '
    role: symptom
    kind: cancelled
    victim: true
    summary: The program was told to stop from outside
    block: *fortran
    example: 'forrtl: error (78): process killed (SIGTERM)'
  fortran-abort:
    re: 'Program received signal SIGABRT|forrtl: error \(76\)|^Program aborted\. Backtrace'
    role: symptom
    kind: crash
    summary: The program aborted
    block: *fortran
    example: 'Program received signal SIGABRT: Process abort signal.'
  fortran-runtime:
    re: '(?:Fortran runtime error|forrtl: severe \(\d+\)|Operating system error): (?<text>.*)|(?<text>(?:FIO|PGFIO)-F-\d+.*|lib-\d+ ?: UNRECOVERABLE.*|Subscript out of range for array.*)'
    kind: application
    summary: The Fortran runtime stopped the program
    block: *fortran
    example: ["Fortran runtime error: Index '11' of dimension 1 of array 'u' above upper bound of 10", 'lib-4001 : UNRECOVERABLE library error']
  fortran-place:
    re: '^At line (?<line>\d+) of file (?<file>\S+)'
    role: symptom
    kind: application
    fatal: if_last
    catch_all: true
    block: {wraps: '^At line'}
    example: At line 41 of file ocean.f90
  fortran-stop:
    re: '^\s*(?:ERROR STOP\b.*|STOP (?:[123456789]\d*|Stopped|(?:[Ee]rror|ERROR|[Aa]bort|ABORT|[Ff]atal|FATAL).*)\s*$|Error termination\. Backtrace)'
    role: symptom
    kind: application
    fatal: likely
    final: true
    block: *fortran
    example: [ERROR STOP 1, STOP 2]

  bad-alloc:
    re: '(?<text>std::bad_alloc|St9bad_alloc|java\.lang\.OutOfMemoryError.*|cannot allocate vector of size.*|OutOfMemoryError\(\)|memory allocation of \d+ bytes failed|runtime: out of memory|Out of memory[.!] .*|DefaultCPUAllocator: .*|(?:[Ff]ailed to|[Uu]nable to|[Cc]ould not|[Cc]annot) allocate (?:enough |host )?memory(?! (?:on|for) (?:the )?(?:GPU|device)).*|malloc(?:\(\))? failed.*|[Ii]nsufficient (?:virtual )?memory\b.*)'
    kind: host_oom
    fatal: if_last
    example: ["terminate called after throwing an instance of 'std::bad_alloc'", 'OSError: [Errno 12] Cannot allocate memory']
  exception-text:
    re: '^\s*what\(\): +(?<text>.+)'
    kind: application
    catch_all: true
    summary: An uncaught C++ exception ended the program
    example: '  what():  vector::_M_range_check: __n (which is 3) >= this->size() (which is 3)'
  terminate:
    re: 'terminate called (?:after throwing an instance of (?<text>.*)|without an active|recursively)|terminating (?:with|due to) uncaught exception(?<text>.*)'
    role: symptom
    kind: application
    summary: An uncaught C++ exception ended the program
    example: "terminate called after throwing an instance of 'std::runtime_error'"
  assertion:
    re: '(?<text>(?<file>[^\s:]+):(?<line>\d+): (?:.*?(?<function>[\w:~]+)(?:\(.*\))?: )?Assertion [`''].*'' failed|Assertion failed(?: in file|:) .*|(?<=\] )Check failed: .*)'
    kind: application
    fatal: likely
    summary: An assertion failed
    final: true
    example: "flow: flow.c:71: time_loop: Assertion `rho > 0' failed."
  heap-corruption:
    re: '(?<text>(?:free|malloc|realloc|munmap_chunk|malloc_consolidate)\(\): (?:invalid|corrupted|double free|memory corruption|unaligned|mismatching|unsorted|smallbin).*|double free or corruption.*|corrupted (?:size vs|double-linked).*|\*\*\* (?:stack smashing|buffer overflow|glibc) detected.*|ERROR: AddressSanitizer: .*)'
    kind: crash
    summary: The program corrupted its memory
    advice: Run a small case built with `-fsanitize=address` or with bounds checks.
    example: ['free(): invalid pointer', 'double free or corruption (!prev)']
  caught-signal:
    re: '(?<text>(?i:caught|received|got|fatal) signal:? (?:number )?(?:11|7|4|SIGSEGV|SIGBUS|SIGILL)\b.*|SIG(?:SEGV|BUS|ILL)\b[:,] .*|\*\*\* SIG(?:SEGV|BUS|ILL) .*|\*\*\* caught (?:segfault|bus error|illegal operation) \*\*\*|\*\*\* Break \*\*\* segmentation.*|A fatal error has been detected by the Java Runtime|signal \(?11\b[\d.)]*: Segmentation fault|^Segfault$)'
    kind: crash
    example: ['[gpu07:4821 :0:4821] Caught signal 11 (Segmentation fault: address not mapped to object at address 0x18)',
              '[0]PETSC ERROR: Caught signal number 11 SEGV: Segmentation Violation']
  caught-trap:
    re: '(?i:caught|received|got) signal:? (?:number )?(?:8|SIGFPE)\b|Erroneous arithmetic operation'
    kind: numerical
    summary: A floating-point operation trapped
    example: 'Caught signal 8 (Floating point exception: floating-point invalid operation)'
  caught-termination:
    re: 'PETSC ERROR: Caught signal number (?:15|2|1)\b|\*\*\* SIGTERM received'
    role: stop
    kind: cancelled
    summary: The program was told to stop from outside
    example: '[3]PETSC ERROR: Caught signal number 15 Terminate: Some process (or the batch system) has told this process to end'
  petsc:
    re: '\[(?<rank>\d+)\]PETSC ERROR: -+ Error Message'
    role: symptom
    kind: application
    block: {text: '^\W*(?<text>\w.*?)[\s*]*$'}
    example: '[0]PETSC ERROR: --------------------- Error Message ------------------'
  unsupported-processor:
    re: '(?<text>Please verify that both the operating system and the processor support.*|This program was not built to run.*|Intel (?:one)?MKL FATAL ERROR.*|OMP: Error #15: .*)'
    kind: environment
    summary: The program does not fit this machine
    advice: Build it for the compute nodes' processor, with the modules that the job loads.
    example: 'Intel MKL FATAL ERROR: Cannot load libmkl_avx2.so or libmkl_def.so.'
  other-language:
    re: '^(?<text>Exception in thread "main" .*|thread ''main''.* panicked at .*|panic: .*|ERROR: (?:LoadError|MethodError|BoundsError|UndefVarError|DomainError|InexactError|DimensionMismatch|TaskFailedException)\b.*|Error using .*)'
    kind: application
    fatal: likely
    catch_all: true
    final: true
    example: ['Exception in thread "main" java.lang.NullPointerException', 'ERROR: LoadError: BoundsError']
  perl-die:
    re: '^(?<text>(?:Can''t|Cannot|Could not|Died|Undefined subroutine|Illegal division|Not an?|syntax error)\b.* at (?<file>\S+\.p[lm]) line (?<line>\d+)(?:, <\w*> line \d+)?)\.$'
    kind: application
    fatal: if_last
    catch_all: true
    example: "Can't use an undefined value as an ARRAY reference at ./parse.pl line 42, <IN> line 7."
  matlab-error:
    re: '^Error in \S+ \(line \d+\)'
    role: symptom
    kind: application
    fatal: likely
    final: true
    example: Error in analyse (line 12)
  charm-abort:
    re: 'Processor (?<rank>\d+) Exiting: Called CmiAbort'
    role: symptom
    kind: application
    block: {text: '^\W*(?<text>\w.*?)[\s*]*$'}
    example: '------------- Processor 3 Exiting: Called CmiAbort ------------'
  missing-package:
    re: '(?<text>there is no package called .*|ArgumentError: Package \S+ .*not (?:found|installed).*|Can''t locate \S+ in @INC|Could not find or load main class.*)'
    kind: environment
    fatal: if_last
    summary: A package is not installed
    example: "Error in library(terra) : there is no package called 'terra'"
  r-error:
    re: '^(?<text>Error in [^\s(]+(?:\(.*)? :(?: .*)?)$'
    kind: application
    fatal: if_last
    catch_all: true
    summary: R stopped with an error
    block:
      text: '^\s+(?<text>\S.*)'
      body: '^\s|^Calls: |^In addition: |^In .* :|^\d+: In '
    example: 'Error in f(x) : argument "y" is missing'
  halted:
    re: '^Execution halted\s*$'
    role: symptom
    kind: application
    by: launcher
    example: Execution halted
