name: mpi
description: Open MPI, MPICH and Hydra, Intel MPI, PMI and PMIx
priority: 25
always: true

fields:
  ranks:
    re: '\b(?:world[ _]size|SLURM_NTASKS)\s*[:= ]\s*(\d+)'
    ignorecase: true
    keep: max
    example: 'initializing, world size 8'

signatures:
  mpi-signal:
    re: '\[(?<node>[\w.-]+):\d+\] Signal: (?<text>Segmentation fault|Bus error|Illegal instruction)'
    kind: crash
    example: '[gpu07:03962] Signal: Segmentation fault (11)'
  mpi-trap:
    re: '\[(?<node>[\w.-]+):\d+\] Signal: Floating point exception|exited on signal 8\b|^signal 8 \(Floating point exception\)\.$|(?:KILLED BY SIGNAL|EXIT STRING|died from signal):? (?:8\b|Floating point)'
    kind: numerical
    summary: A floating-point operation trapped
    example: '[gpu07:03962] Signal: Floating point exception (8)'
  mpi-reported-crash:
    re: '(?:noticed that process rank (?<rank>\d+) with PID \d+ on node (?<node>[\w.-]+) )?exited on signal (?<text>(?:11|7|4) \(.*?\))|^signal (?<text>11 \(Segmentation fault\)|7 \(Bus error\)|4 \(Illegal instruction\))\.$|(?:KILLED BY SIGNAL|EXIT STRING): (?<text>(?:11|7|4) \(.*\)|Segmentation fault|Bus error|Illegal instruction)|(?<node>[\w.-]+): rank (?<rank>\d+) died from (?<text>signal (?:11|7|4))\b'
    kind: crash
    by: launcher
    example: ['mpirun noticed that process rank 7 with PID 407 on node gpu07 exited on signal 11 (Segmentation fault).', '=   KILLED BY SIGNAL: 11 (Segmentation fault)']
  hydra-box:
    re: 'BAD TERMINATION OF ONE OF YOUR'
    by: launcher
    role: symptom
    catch_all: true
    summary: A rank failed
    block: {body: '^= +(?:RANK (?<rank>\d+) )?PID \d+ RUNNING AT (?<node>[\w.-]+)|^= '}
    example: '=   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES'
  # Open MPI 5 breaks its line before the signal.
  rank-signalled:
    re: 'noticed that process rank (?<rank>\d+) with PID \d+ on node (?<node>[\w.-]+) exited on\s*$'
    by: launcher
    role: symptom
    catch_all: true
    summary: A rank died of a signal
    block: {text: '^(?<text>signal \d+.*?)\.?$'}
    example: prterun noticed that process rank 5 with PID 4711 on node gpu07 exited on
  mpi-aborted:
    re: '\[(?<node>[\w.-]+):\d+\] Signal: Aborted|(?:process rank (?<rank>\d+) with PID \d+ on node (?<node>[\w.-]+) )?exited on signal 6\b|^signal 6 \(Aborted\)\.$|(?:KILLED BY SIGNAL|EXIT STRING|died from signal):? (?:6\b|Aborted)'
    role: symptom
    kind: crash
    summary: The program aborted
    example: '[gpu07:03962] Signal: Aborted (6)'
  mpi-killed:
    re: 'noticed that process rank (?<rank>\d+) with PID \d+ on node (?<node>[\w.-]+) exited on signal 9\b|^signal 9 \(Killed\)\.$|(?<node>[\w.-]+): rank (?<rank>\d+) died from signal 9\b'
    role: symptom
    summary: A rank was killed
    advice: Most often the kernel did that for want of memory. Compare MaxRSS in `sacct` with what the job asked for.
    by: launcher
    example: 'mpirun noticed that process rank 7 with PID 407 on node gpu07 exited on signal 9 (Killed).'
  mpi-abort:
    re: 'MPI_ABORT was invoked on rank (?<rank>\d+)|application called MPI_Abort\([^,]*, (?!0\))[^)]*\)(?: - process (?<rank>\d+))?|^In: PMI_Abort\([1-9]'
    role: symptom
    kind: application
    summary: The program called MPI_Abort
    explains: [task-killed, mpi-killed, hydra-box, step-cancelled]
    advice: Its reason is in the lines before, or in the program's own log files.
    block: {body: '^with errorcode|^\s+(?:Proc|Errorcode): |^NOTE: invoking MPI_ABORT|^You may or may not see|^exactly when Open MPI'}
    example: ['MPI_ABORT was invoked on rank 3 in communicator MPI_COMM_WORLD', 'application called MPI_Abort(MPI_COMM_WORLD, 9) - process 2']
  mpi-no-resources:
    re: '(?<text>There are not enough slots available|All nodes which are allocated for this job are already filled|A request was made to bind|Your job has requested more processes than|mpirun has detected an attempt to run as root|The application appears to have been direct launched using "srun")'
    kind: launch
    action: fix
    summary: MPI could not start the ranks
    advice: Make the launcher and its options fit the allocation and the MPI library; `srun --mpi=list` shows what Slurm offers.
    example: 'There are not enough slots available in the system to satisfy the 64'
  mpi-no-executable:
    re: '(?<text>(?:mpirun|mpiexec|prterun|orterun) was unable to (?:find|launch) the specified \w+|execvp error on file .*)'
    kind: environment
    summary: The program could not be started
    example: 'mpirun was unable to launch the specified application as it could not access'
  mpi-start-up:
    re: >-
      (?<text>OPAL ERROR: (?:Unreachable|Not initialized|Error) in file (?:pmix|ext\d).*|ORTE was unable to reliably start.*|An? (?:ORTE|PRTE) daemon has unexpectedly failed after launch|PMI2?_Init (?:failed|returned).*|_pmi_\w+:.*(?:failed|timeout).*|error setting up the bootstrap proxies|unable to run bstrap_proxy.*|Host key verification failed|PMIx_Init failed.*|No components were able to be opened in the pml.*)
    kind: launch
    fatal: likely
    summary: MPI could not start
    advice: Make the launcher fit the MPI library; `srun --mpi=list` shows what Slurm offers.
    final: true
    example: '[gpu07:7741] OPAL ERROR: Unreachable in file pmix3x_client.c at line 112'
  mpi-init:
    re: '(?<text>Fatal error in (?:P?MPI_|internal_)Init\w*|An error occurred in MPI_Init\w*|It looks like (?:MPI_INIT|orte_init|opal_init) failed)'
    role: symptom
    kind: launch
    victim: true
    summary: MPI could not start
    example: 'Abort(1090191) on node 0 (rank 0 in comm 0): Fatal error in PMPI_Init: Other MPI error, error stack:'
  pmix-timeout:
    re: 'mpi/pmix\S*: .*(?<text>collective timeout)'
    kind: launch
    victim: true
    action: restart
    summary: The ranks did not all reach MPI's start-up
    advice: Submit the job again. If it is large, raise PMIxTimeout with your support desk.
    example: 'slurmstepd: error:  mpi/pmix_v3: pmixp_coll_ring_reset_if_to: n2 [1]: 0x1: collective timeout seq=0'
  mpi-misuse:
    re: '(?:\(rank (?<rank>\d+) in comm \d+\): )?(?<text>Fatal error in (?:P?MPI_|internal_)\w+: (?:Invalid|Message truncated|Null|Buffer|Attempting)[^,]*)|\*\*\* (?<text>MPI_ERR_(?:TRUNCATE|RANK|COUNT|TYPE|BUFFER|COMM|ARG|TAG|ROOT|OP|REQUEST|WIN)\b.*)|(?<text>Attempting to use an MPI routine .*|The MPI_\w+\(\) function was called (?:before|after) MPI_\w+)'
    kind: application
    summary: The program called MPI wrongly
    example: ['Abort(9401) (rank 864 in comm 0): Fatal error in PMPI_Gather: Invalid buffer pointer, error stack:', '[gpu07:1] *** MPI_ERR_TRUNCATE: message truncated']
  mpi-call-failed:
    re: '(?:\(rank (?<rank>\d+) in comm \d+\): )?(?<text>(?:Fatal error in (?:P?MPI_|internal_)|\*\*\* An error occurred in MPI_)(?!Init)\w+)'
    role: symptom
    kind: network
    victim: true
    summary: An MPI call failed
    action: investigate
    advice: A peer may have died, or the fabric failed. The error stack below that line says more.
    example: 'Fatal error in PMPI_Waitall: Other MPI error, error stack:'
  mpi-lost-peer:
    re: 'An MPI communication peer process has unexpectedly disconnected|Open MPI failed to TCP connect to a peer|(?:ORTE|PRTE) has lost communication with a remote daemon|btl_tcp\w*.*(?:Connection reset by peer|Broken pipe)|At least one pair of MPI processes are unable to reach'
    role: symptom
    kind: network
    fatal: if_last
    victim: true
    summary: Ranks lost a peer
    advice: The peer usually died first; look for its own message. Otherwise submit the job again.
    example: An MPI communication peer process has unexpectedly disconnected.  This
  mpi-exit:
    re: '(?:mpirun|mpiexec|prterun|orterun)\S* (?:detected that one or more processes exited with non-zero|has exited due to process rank (?<rank>\d+))|Primary job +terminated normally, but|(?<node>[\w.-]+): rank (?<rank>\d+) exited with code [1-9]|^\[NID \d+\] .*initiated application termination'
    role: symptom
    summary: A rank failed
    block: {body: '^\s+Process name: \[(?:\[\d+,\d+\]|\S+),(?<rank>\d+)\]|^\s+Exit code|^the job to be terminated|^terminated\. The first|^a non-zero exit code\. Per user'}
    by: launcher
    example: ['mpirun detected that one or more processes exited with non-zero status, thus causing']
  mpi-teardown:
    re: 'MPI_ERRORS_ARE_FATAL \(|Local abort (?:before|after) MPI_|^aborting job:|YOUR APPLICATION TERMINATED WITH|total process(?:es)? killed|\*\*\* Process received signal \*\*\*|mpirun: (?:Forwarding signal|abort is already in progress)'
    role: consequence
    fatal: likely
    final: true
    example: '*** MPI_ERRORS_ARE_FATAL (processes in this communicator will now abort,'
  mpi-noise:
    re: 'PMIX ERROR: |ORTE_ERROR_LOG|mca_base_component_repository_open|A requested component was not found|error initializing an OpenFabrics'
    role: harmless
    example: 'PMIX ERROR: ERROR in file gds_ds12_lock_pthread.c at line 168'
