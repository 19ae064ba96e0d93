name: watchdog
description: runhealth guard, and job scripts with a watchdog that speaks like it
priority: 40
always: true

fields:
  watchdog_timeout:
    re: '\bwatchdog_timeout=(?:\$\{watchdog_timeout:?[=-])?["'']?([\d.]+)'
    preamble: true
    keep: last
    example: ['watchdog_timeout=${watchdog_timeout:=1800}', '+ watchdog_timeout=20']
  watchdog_init_timeout:
    re: '\bwatchdog_init_timeout=(?:\$\{watchdog_init_timeout:?[=-])?["'']?([\d.]+)'
    preamble: true
    keep: last
    example: 'watchdog_init_timeout=${watchdog_init_timeout:=7200}'
  diag_name:
    re: '(?:diagnostics go to|Collecting diagnostics in) (?:.*/)?([^/]+?)/?$'
    keep: last
    example: 'WATCHDOG: no log output for 20 s. Collecting diagnostics in /scratch/diag.train.4100'

markers:
  fired:
    re: 'WATCHDOG: no log output for (?<seconds>\d+) ?s'
    role: watchdog
    label: fired
    example: 'WATCHDOG: no log output for 1800 s. Collecting diagnostics in diag.train.4100'
  aborted:
    re: 'WATCHDOG: diagnostics done, sending SIGABRT'
    role: watchdog
    label: sent SIGABRT
    example: 'WATCHDOG: diagnostics done, sending SIGABRT to step 4100.0'
  cancelled:
    re: 'WATCHDOG: cancelling '
    role: watchdog
    label: cancelled the step
    example: 'WATCHDOG: cancelling step 4100.0'
  still_writing:
    re: '^runhealth guard: no output for \d+ s, but the job is writing files'
    role: note
    label: The guard saw the job write files while it printed nothing
    example: 'runhealth guard: no output for 240 s, but the job is writing files'
  output_lost:
    re: '^runhealth(?: guard)?: (?:up to \d+ bytes of output were lost|cannot write the standard output)'
    role: warning
    label: Some of the output could not be written, so the log has a hole
    example: 'runhealth: up to 8192 bytes of output were lost: No space left on device'

outcome:
  - re: '^runhealth guard: the command exited with status 0$'
    by: script
    example: 'runhealth guard: the command exited with status 0'

signatures:
  watchdog:
    re: 'WATCHDOG: (?<text>no log output for \d+ ?s)'
    role: stop
    kind: hang
    advice: Look at the stacks in the diag directory for the rank that the others wait for. A longer limit will not help.
    example: 'WATCHDOG: no log output for 1800 s. Collecting diagnostics in diag.train.4100'
  guard-cannot-run:
    re: '^runhealth guard: (?<text>cannot run .*)'
    kind: environment
    summary: The program could not be started
    example: 'runhealth guard: cannot run ./model: No such file or directory'
  guarded-crash:
    re: '^runhealth guard: the command (?<text>exited with status 13[2459])$'
    role: symptom
    kind: crash
    example: 'runhealth guard: the command exited with status 139'
  guarded-exit:
    re: '^runhealth guard: the command (?<text>exited with status (?!13[2459])[1-9]\d*)'
    role: symptom
    example: 'runhealth guard: the command exited with status 1'
  guard-note:
    re: '^runhealth(?: guard)?: (?:no |some |cannot write|srun could|the collection|up to \d+ bytes)'
    role: harmless
    example: 'runhealth guard: no stacks: gdb is missing (nid[1-4])'
  # Said in a container, which lacks the library that the guard preloads for line-buffered output.
  guard-preload:
    re: 'ld\.so: object ''\S*libstdbuf\.so'' from LD_PRELOAD cannot be preloaded'
    role: harmless
    example: "ERROR: ld.so: object '/usr/libexec/coreutils/libstdbuf.so' from LD_PRELOAD cannot be preloaded (cannot open shared object file): ignored."

vocabulary:
  # A rank in one of these waits for somebody else. Frames inside the outermost one are dropped.
  waiting_frame:
    re: '^(?:P?MPI[RXD]?\w*_|p?mpi_\w+_+(?:f08_)?$|ompi_|opal_|mca_|PMIx?_|p?nccl[A-Z]|cu(?:da)?(?:Stream|Event|Device|Ctx)Synchronize|cu(?:da)?Memcpy|hip(?:Stream|Event|Device)Synchronize|hipMemcpy|c10d::|gloo::|shmem_|ucp_)'
    example: [PMPI_Allreduce, mpi_barrier_, cuStreamSynchronize]
  ignored_frame:
    re: '^(?:\?\?|<signal|_start$|__libc_start|clone3?$|start_thread$|(?:__GI_)?_*(?:sched_yield|(?:clock_)?nanosleep|usleep|p?poll|epoll_wait|select|clock_gettime|gettimeofday|syscall)(?:@.*)?$|__vdso|_?Py(?:Eval|Object|Run|Function|Vectorcall|_RunMain|_BytesMain)|pymain_|run_(?:mod|eval)|pyrun_|method_vectorcall|cfunction_|slot_tp_)'
    example: ['??', __GI_sched_yield, _PyEval_EvalFrameDefault]
  filesystem_wait:
    re: '^(?:cl_|osc_|ll_|lov_|mdc_|ldlm_|ptlrpc_|obd_|nfs|rpc_wait|cxiWait|gpfs|mmfs|ceph_|fuse_|request_wait_answer|beegfs|Fhgfs|dvs|io_schedule|(?:folio_)?wait_(?:on_page_)?bit)'
    example: cl_sync_io_wait
