name: python
description: Python tracebacks; the exception decides the kind
priority: 15
always: true

signatures:
  # A tool that runs at login or while the environment is activated.
  tool-at-set-up:
    re: 'File "(?:/etc/[^"]*|[^"]*/(?:conda|mamba|spack|lmod|modulecmd|command-not-found|register-python-argcomplete\d?|[^"/]*(?:motd|quota|login|prolog)[^"/]*)|[^"]*/(?:profile|activate)\.d/[^"]*)", line \d+, in <module>'
    outermost_frame: true
    role: consequence
    fatal: likely
    final: true
    setup: true
    example: '  File "/opt/conda/bin/conda", line 12, in <module>'
  # The traceback of a caught exception starts at its handler; only an uncaught one starts at the top.
  uncaught:
    re: '(?:File "[^"]*", line \d+,|\.py:\d+) in (?:<module>|_run_module_as_main)'
    outermost_frame: true
    role: consequence
    fatal: likely
    final: true
    example: '  File "train.py", line 39, in <module>'
  traceback:
    re: '(?:Original |Exception Group )?Traceback \(most recent call last\):'
    kind: application
    fatal: if_last
    catch_all: true
    summary: Python raised an exception
    block: &traceback
      frames: '^\s*File "(?<file>[^"]+)", line (?<line>\d+)(?:, in (?<function>\S+))?|^    (?<text>\S.*)'
      text: '^(?<text>(?:(?:[A-Za-z_]\w*\.)*_?[A-Z]\w*[a-z0-9][A-Z]\w*|(?:[A-Za-z_]\w*\.)+[A-Za-z_]\w*(?=: )|(?:[a-z_]\w*\.)+[A-Z]\w*|[A-Z]+[A-Z][a-z]\w*|Exception)(?:: .*|:?\s*$))'
      body: '^\s|^"""$|^During handling of the above|^The above exception was the direct|^(?:CUDA|HIP) kernel errors|^For debugging consider|^Compile with `TORCH_|^Exception raised from|^frame #\d|^nccl\w+: |^Last error:|^Duplicate GPU'
      wraps: '^During handling of the above|^The above exception was the direct|: Caught \w+ in .*(?:process|replica|thread)|RemoteTraceback|RayTaskError'
    example: 'Traceback (most recent call last):'
  rich-traceback:
    re: '╭(?:─)+ Traceback \(most recent call last\)'
    kind: application
    fatal: if_last
    catch_all: true
    summary: Python raised an exception
    block:
      frames: '^│ (?<file>\S+):(?<line>\d+) in (?<function>\S+)|^│ ❱ +\d+ (?:│| )*(?<text>.*?) *│$'
      text: '^(?<text>(?:(?:[A-Za-z_]\w*\.)*_?[A-Z]\w*[a-z0-9][A-Z]\w*|(?:[A-Za-z_]\w*\.)+[A-Za-z_]\w*(?=: )|(?:[a-z_]\w*\.)+[A-Z]\w*|[A-Z]+[A-Z][a-z]\w*|Exception)(?:: .*|:?\s*$))'
      body: '^│|^╰|^During handling of the above|^The above exception was the direct'
      wraps: '^During handling of the above|^The above exception was the direct'
    example: '╭──── Traceback (most recent call last) ────╮'
  ray-task:
    re: 'RayTaskError\S*: .*ray::'
    role: symptom
    kind: application
    fatal: if_last
    catch_all: true
    block: *traceback
    example: 'ray.exceptions.RayTaskError(KeyError): ray::fit() (pid=48, ip=10.0.0.2)'
  wrapped-exception:
    re: '\w: Caught \w+ in (?:DataLoader worker process|replica|pin memory thread) '
    role: consequence
    fatal: if_last
    example: 'KeyError: Caught KeyError in DataLoader worker process 0.'
  finalizer:
    re: ', in _run_finalizers$|threading\.py", line \d+ in _bootstrap$'
    outermost_frame: true
    role: harmless
    example: ['  File "util.py", line 300, in _run_finalizers', '  File "/usr/lib/python3.12/threading.py", line 1032 in _bootstrap']
  dead-worker:
    re: 'multiprocessing/process\.py", line \d+, in _bootstrap$'
    outermost_frame: true
    role: consequence
    fatal: likely
    example: '  File "/usr/lib/python3.12/multiprocessing/process.py", line 314, in _bootstrap'
  current-thread:
    re: '(?:Current thread 0x\w+|Stack)(?: \[.*\])? \(most recent call first\):'
    role: consequence
    fatal: never
    block: &dump
      frames: '^\s*File "(?<file>[^"]+)", line (?<line>\d+) in (?<function>\S+)'
      innermost_first: true
      stack: true
    example: 'Current thread 0x00007f0000000740 (most recent call first):'
  other-thread:
    re: '\bThread 0x\w+(?: \[.*\])? \(most recent call first\):'
    role: harmless
    block: *dump
    example: 'Thread 0x00007f0000000740 (most recent call first):'
  launcher-notice:
    re: '^Error executing job with overrides|Submitted job triggered an exception|Set the environment variable HYDRA_FULL_ERROR'
    role: consequence
    fatal: likely
    final: true
    example: "Error executing job with overrides: ['lr=1']"
  python-crash:
    re: 'Fatal Python error: (?<text>Segmentation fault|Bus error|Illegal instruction)'
    kind: crash
    block: &fatal {body: '^\s', end: '^Extension modules: '}
    example: 'Fatal Python error: Segmentation fault'
  python-abort:
    re: 'Fatal Python error: Aborted'
    role: symptom
    kind: crash
    summary: The program aborted
    block: *fatal
    example: 'Fatal Python error: Aborted'
  python-start:
    re: 'Fatal Python error: (?<text>(?:init_\w+|Py_Initialize|initfsencoding|[Ff]ailed to import).*)'
    kind: environment
    summary: Python could not start
    example: 'Fatal Python error: init_fs_encoding: failed to get the Python codec of the filesystem encoding'
  python-import:
    re: '(?<text>(?:ModuleNotFound|Import|PackageNotFound)Error: .*|DistributionNotFound: .*|python[\d.]*: (?:No module named|Error while finding module).*)'
    kind: environment
    fatal: if_last
    summary: A Python module could not be imported
    advice: Activate the right environment in the job script, or install the package there.
    example: "ModuleNotFoundError: No module named 'brotli'"
  python-mismatch:
    re: '(?<text>(?:numpy\.\w+ size changed, may indicate binary|A module that was compiled using NumPy 1|compiled against (?:API|ABI) version|Numpy is not available|were compiled with different CUDA).*)'
    kind: environment
    fatal: if_last
    summary: The installed packages do not fit each other
    advice: Install versions that were built together, in a fresh environment.
    example: 'ValueError: numpy.dtype size changed, may indicate binary incompatibility'
  python-file:
    re: '(?<text>(?:FileNotFound|Permission|NotADirectory)Error: .*)'
    kind: environment
    fatal: if_last
    summary: A file is missing or may not be used
    advice: Check the path, and that the compute nodes can see it.
    example: "FileNotFoundError: [Errno 2] No such file or directory: 'data.bin'"
  python-download:
    re: '(?<text>(?:GatedRepoError|RepositoryNotFoundError|LocalEntryNotFoundError|OfflineModeIsEnabled|(?:requests\.exceptions\.(?:Connection|Proxy|SSL)Error|urllib\.error\.(?:URL|HTTP)Error|socket\.gaierror|HfHubHTTPError|wandb\.errors\.(?:errors\.)?(?:Comm|Authentication)Error)): .*|HTTPError: 40[13] Client Error.*|OSError: (?:We couldn''t connect to|You are trying to access a gated|Can''t load (?:the )?\w+|\S+ (?:is not a local folder|does not appear to have a file)).*|UsageError: api_key not configured.*)'
    kind: environment
    fatal: if_last
    summary: Something had to be downloaded, and could not be
    advice: Compute nodes often have no internet. Fetch it on a login node, and give the job the local path and any token.
    example: "OSError: We couldn't connect to 'https://huggingface.co' to load this file"
  python-memory:
    re: '(?<text>(?<![A-Za-z])_?(?:Array)?MemoryError\b.*|DataLoader worker \(pid \d+\) is killed by signal: Killed.*|ray\.exceptions\.OutOfMemoryError.*)'
    kind: host_oom
    fatal: if_last
    example: ['numpy.core._exceptions._ArrayMemoryError: Unable to allocate 74.5 GiB', 'RuntimeError: DataLoader worker (pid 48) is killed by signal: Killed.']
  python-lost-worker:
    re: '(?<text>DataLoader worker \(pid\S* [\d, ]+\) exited unexpectedly|BrokenProcessPool: .*|TerminatedWorkerError: .*|KilledWorker: .*|^BrokenPipeError: .*|^EOFError$|^ConnectionResetError: .*)'
    role: symptom
    fatal: if_last
    summary: A worker process died
    advice: Most often it was killed for want of memory. Compare MaxRSS in `sacct` with what the job asked for.
    example: 'RuntimeError: DataLoader worker (pid(s) 48) exited unexpectedly'
  python-worker-terminated:
    re: 'DataLoader worker \(pid \d+\) is killed by signal: Terminated'
    role: stop
    kind: cancelled
    fatal: if_last
    summary: The program was told to stop from outside
    example: 'RuntimeError: DataLoader worker (pid 48) is killed by signal: Terminated.'
  python-child:
    re: '(?<text>CalledProcessError: .*|ProcessRaisedException:.*)'
    role: symptom
    kind: application
    fatal: if_last
    summary: A program that Python started failed
    example: "subprocess.CalledProcessError: Command '['./flow']' returned non-zero exit status 1."
  python-floating-point:
    re: '(?<text>FloatingPointError: .*)'
    kind: numerical
    fatal: if_last
    example: 'FloatingPointError: Minimum loss scale reached (0.0001).'
  unreadable-program:
    re: '^  File "(?<file>[^"]+)", line (?<line>\d+)$'
    role: symptom
    kind: application
    fatal: if_last
    catch_all: true
    block: *traceback
    example: '  File "train.py", line 42'
  python-syntax:
    re: '^(?<text>(?:Syntax|Indentation|Tab)Error: .*)'
    kind: application
    fatal: likely
    summary: Python could not read the program
    advice: Mend the line, or check that the job runs the Python version that you expect.
    final: true
    example: 'SyntaxError: invalid syntax'
  python-arguments:
    re: '^\S+: error: (?<text>(?:unrecognized arguments|the following arguments are required|argument [-\w/]+:|ambiguous option).*)'
    kind: application
    fatal: likely
    summary: The program rejected its arguments
    final: true
    example: 'train.py: error: unrecognized arguments: --lr-decay'
  submitit-timeout:
    re: 'Job not requeued because: timed-out|Caught signal \S+ on \S+ this job is timed-out'
    role: stop
    kind: time_limit
    example: 'UncompletedJobError: Job not requeued because: timed-out and not checkpointable.'
  python-interrupt:
    re: '^KeyboardInterrupt\b'
    role: stop
    kind: cancelled
    fatal: if_last
    summary: The program was interrupted
    example: KeyboardInterrupt
  python-exception:
    re: '(?:^|[\]:)^|] ?)(?<text>(?:[A-Za-z_]\w*\.)*(?:[A-Z_]\w*(?:Error|Exception|Exceeded)|Exception|StopIteration)(?:: .*|:?$))|^(?<text>(?:[a-z_]\w*\.)+(?:error: |(?:exceptions|errors)\.[A-Z]\w+: ).*)'
    kind: application
    fatal: if_last
    catch_all: true
    summary: Python raised an exception
    example: ["KeyError: 'label'", AssertionError, 'utils.exceptions.SetupException: no boundary file']
    counter_example: ['    except ValueError:', 'Error: 0.1']
  python-source:
    re: '^(?:.*\] )?\s*(?: raise | except | assert | print\(| logger\.\w+\(| warnings\.warn\()'
    role: harmless
    example: '    raise RuntimeError("CUDA out of memory")'
  # Python prints these exceptions and carries on.
  python-ignored:
    re: 'Exception ignored (?:in|on|while)|Error in atexit\._run_exitfuncs|--- Logging error ---|Exception in thread (?:NetStatThr|ChkStopThr|IntMsgThr|SockSrvRdThr|QueueFeederThread)'
    role: harmless
    block: {wraps: '.'}
    example: 'Exception ignored in: <function Pool.__del__ at 0x7f>'
