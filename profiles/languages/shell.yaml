name: shell
description: Job scripts, the shell, the loader, modules and containers
priority: 10
always: true

script_start:
  - re: '^#! ?/\S*(?:sh|env +\w*sh)\b|^#(?:SBATCH|PBS|BSUB) +-'
    example: ['#!/bin/bash', '#SBATCH --nodes=4']
script_end:
  - re: '^end_of_job_script\s*$|^(?:srun|slurmstepd\S*): '
    example: end_of_job_script
attempt_boundary:
  - re: '^#! ?/\S*(?:sh|env +\w*sh)\b'
    preamble: true
    example: '#!/bin/bash -l'

signatures:
  missing-module-command:
    re: '\b(?:module|ml|conda|mamba|micromamba|spack|activate): (?:command )?not found|activate\S*: No such file|Could not find conda environment|EnvironmentNameNotFound|CondaError: Run .conda init|Lmod has detected the following error|Unable to locate a modulefile'
    role: precursor
    kind: environment
    explains: [python-syntax, missing-command, missing-library, old-library]
    summary: The job's environment was not set up
    advice: Load the modules in the job script itself; `#!/bin/bash -l` defines the module command.
    example: 'slurm_script: line 9: ml: command not found'
  failed-set-up:
    re: ': line \d+: (?<text>(?:export|declare|ulimit): .*)|(?:(?<file>[^\s:]+): line (?<line>\d+): )?(?<text>\b(?:module|ml|conda|mamba|micromamba|spack|activate|deactivate|source|nvidia-smi|nvcc|rocm-smi|git): (?:command )?not found|(?:(?<=: )|^)(?:cd: .*|\S*(?:activate|conda\.sh|/etc/profile\S*|\.env)): (?:No such file|Permission denied).*|Lmod has detected the following error.*|Unable to locate a modulefile.*|Could not find conda environment.*|CondaError: .*|CommandNotFoundError: Your shell.*|Environment(?:Location|Name)NotFound.*|(?<=\):)ERROR:\d+: .*|^ERROR: Loading ''.*|^ERROR: Module cannot be loaded.*)'
    kind: environment
    fatal: if_last
    setup: true
    summary: The job's environment could not be set up
    example: ['Lmod has detected the following error: The following module(s) are unknown: "gcc/99"',
              'slurm_script: line 11: module: command not found', 'slurm_script: line 9: venv/bin/activate: No such file or directory']
  set-up-advice:
    re: '^(?:Please check the spelling or version|It is also possible your cache file|\s+\$ (?:module|conda) |Also make sure that all modulefiles|\s*Try: "module spider|You can list all discoverable env|While processing the following module|\s+Module fullname )'
    role: harmless
    example: 'Please check the spelling or version number. Also try "module spider ..."'
  missing-library:
    re: '(?<text>error while loading shared libraries: .*|symbol lookup error: .*)'
    kind: environment
    fatal: likely
    summary: The program could not be loaded
    advice: Load the modules that it was built with, and check `ldd` on a compute node.
    final: true
    example: './flow: error while loading shared libraries: libnetcdf.so.19: cannot open shared object file'
  old-library:
    re: '(?<text>version [`''][\w.]+'' not found.*|undefined symbol: .*|\S+\.so[\d.]*: cannot open shared object file.*)'
    kind: environment
    fatal: if_last
    summary: A library is missing or does not fit
    advice: Load the modules that the program was built with.
    example: "./flow: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by ./flow)"
  missing-command:
    re: '(?:(?<file>[^\s:]+): line (?<line>\d+): )?(?<text>[^\s:]+: (?:[Cc]ommand not found|bad interpreter.*|cannot execute.*|Exec format error.*))|\S+: \d+: (?<text>\S+: not found)$|exec: (?<text>\S+: not found)|env: (?<text>\S+: No such file.*)'
    kind: environment
    fatal: if_last
    summary: A command could not be run
    example: ['slurm_script: line 11: module: command not found', 'sh: 1: python: not found']
  missing-dependency:
    re: '(?<text>\bld: cannot find -l.*|No matching distribution found for .*|Could not find a version that satisfies .*|error: Failed to spawn: .*)'
    kind: environment
    fatal: if_last
    summary: A package or library is not installed
    example: ['/usr/bin/ld: cannot find -lcuda', 'ERROR: No matching distribution found for torch==9']
  no-display:
    re: '(?<text>(?i:could not connect to|cannot open|can''t open|unable to open|couldn''t connect to|cannot connect to) (?:X )?(?:display|X server)\b.*|no display name and no \$DISPLAY.*)'
    kind: environment
    fatal: if_last
    summary: The program wants a screen
    advice: Run it without windows, for example with MPLBACKEND=Agg or QT_QPA_PLATFORM=offscreen.
    example: 'qt.qpa.xcb: could not connect to display'
  container:
    re: '(?<text>pyxis: (?:container start failed|couldn''t start container|failed to import|child \d+ failed).*|FATAL: +(?:container creation failed|could not open image|While checking|While making image|while extracting|Unable to handle|stat |"[^"]+": executable file not found).*|enroot-\w+: .*failed.*|OCI runtime \w+ failed.*|Unable to find image .*)'
    kind: environment
    fatal: likely
    summary: The container did not start
    final: true
    example: ['slurmstepd: error: pyxis: container start failed with error code: 1', 'FATAL:   could not open image /x.sif']
  script-error:
    re: '(?<file>[^\s:]+): line (?<line>\d+): (?<text>(?:syntax error|unexpected EOF).*|\S+: unbound variable|.*: bad substitution)'
    kind: application
    fatal: if_last
    summary: The job script has a mistake
    example: "slurm_script: line 7: syntax error near unexpected token `fi'"
  license:
    re: '(?<text>.*\blicen[cs]e (?:checkout failed|server .{0,40}(?:down|not respond)|(?:has )?expired|manager error|not (?:found|available)).*|Licensed number of users already reached.*|Cannot connect to license server.*)'
    ignorecase: true
    kind: environment
    fatal: if_last
    summary: No licence could be had
    example: License checkout failed.
  resource-limit:
    re: '(?<text>.*(?:Too many open files|fork: (?:retry: )?Resource temporarily unavailable|pthread_create.{0,40}(?:failed|Resource temporarily)|can''t start new thread|Thread creation failed).*)'
    kind: environment
    fatal: if_last
    summary: A limit on files or processes was reached
    advice: Raise it with `ulimit` in the job script, or use fewer threads and workers.
    example: 'OSError: [Errno 24] Too many open files'
  missing-input:
    re: '^(?:/\S+/)?(?<text>(?:cp|mv|cat): (?:cannot stat )?(?:[''`]|‘)?(?<path>[^\s:'']+?)(?:''|’)?: (?:No such file or directory|Permission denied))'
    kind: environment
    fatal: if_last
    setup: true
    summary: A file could not be copied or read
    advice: 'Check the path {path}, and that the compute nodes can see it.'
    example: "cp: cannot stat 'in/forcing.nc': No such file or directory"
  missing-file:
    re: '^(?:(?<file>[^\s:]+): line (?<line>\d+): )?(?<text>.*(?:No such file or directory|Permission denied|[Ff]ile (?:was )?not found|(?:[Ff]ile|[Dd]irectory|[Pp]ath)\b.{0,200} does not exist|(?:[Cc]annot|[Cc]ould not|[Uu]nable to|[Ff]ailed to|[Cc]an''t) (?:open|find) (?:the )?(?:\w+ )?file).*)'
    kind: environment
    fatal: if_last
    summary: A file is missing or may not be used
    advice: Check the path, and that the compute nodes can see it.
    example: ["python: can't open file 'train.py': [Errno 2] No such file or directory", 'slurm_script: line 5: ./flow: Permission denied']
  shell-segfault:
    re: '(?:: line \d+: +\d+ |: line \d+: \d+: |\S+ \d+ ?: +\d+ |^|(?:it/s|s/it)[^\]]*\] *)(?<text>Segmentation fault|Memory fault|Bus error|Illegal instruction|Trace/breakpoint trap|Speicherzugriffsfehler|Erreur de segmentation)(?: *\(core ?dump|\s*$| {2}|\s\()'
    kind: crash
    by: launcher
    example: ['./run.sh: line 7: 140223 Segmentation fault      (core dumped) ./flow', 'Segmentation fault (core dumped)']
  shell-fpe:
    re: '(?:: line \d+: +\d+ |^)Floating point exception(?: *\(core dumped\)|\s*$| {3})'
    kind: numerical
    summary: A floating-point operation trapped
    by: launcher
    example: 'run.sh: line 7: 1402 Floating point exception(core dumped) ./flow'
  shell-abort:
    re: '(?:: line \d+: +\d+ |^)Aborted(?: +\(core dumped\)|\s*$| {3})'
    role: symptom
    kind: crash
    summary: The program aborted
    by: launcher
    example: 'run.sh: line 7: 1402 Aborted                 (core dumped) ./flow'
  shell-killed:
    re: '(?:: line \d+: +\d+ Killed\b|(?:^|(?:it/s|s/it)[^\]]*\] *)Killed\s*$)'
    role: symptom
    kind: host_oom
    fatal: likely
    summary: The program was killed, most likely for want of memory
    by: launcher
    final: true
    example: 'slurm_script: line 12: 48211 Killed                  python train.py'
  shell-terminated:
    re: ': line \d+: +\d+ Terminated\b|^Terminated\s*$'
    role: harmless
    example: 'slurm_script: line 12: 48211 Terminated              nvidia-smi -l 1'
  installer-notice:
    re: 'pip''s dependency resolver does not currently'
    role: harmless
    example: "ERROR: pip's dependency resolver does not currently take into account all the packages"
  traced-exit:
    re: '^\+ (?<text>exit [1-9]\d*)\s*$'
    preamble: true
    role: symptom
    fatal: if_last
    by: launcher
    example: + exit 1
  timed-command:
    re: '^(?<text>Command (?:exited with non-zero status|terminated by signal) \d+)|^make(?:\[\d+\])?: \*\*\* (?<text>.*Error \d+)'
    role: symptom
    fatal: likely
    by: launcher
    final: true
    example: Command exited with non-zero status 1
  housekeeping:
    re: '^(?:/\S+/)?(?:rm|rmdir|ls|ln|grep|du|stat|chmod|find|tail|head|kill|mkdir|tput|which|manpath|id)(?:: cannot |: failed to |: .*: No such file)(?!.*(?:space left|quota))|ld\.so: object .* cannot be preloaded|/\.\w*(?:rc|profile|login): (?:line \d+|No such)|: kill: \(\d+\)'
    role: harmless
    example: ["rm: cannot remove 'a.nc': No such file or directory", '/home/me/.bashrc: line 3: foo: command not found']

vocabulary:
  shell:
    re: >-
      ^\s*(?:#|[{}()]\s*$|;;|[A-Za-z_]\w*(?:\[\w*\])?\+?=|\w+\s*\(\)|\. |\[{1,2}\s|(?:if|then|else|elif|fi|for|while|until|do|done|case|esac|function|export|unset|set|setenv|local|declare|readonly|source|module|ml|conda|spack|cd|pushd|popd|echo|printf|cat|mkdir|mkfifo|rm|cp|mv|ln|touch|chmod|ulimit|umask|trap|exec|exit|return|wait|sleep|kill|eval|srun|sbatch|scancel|scontrol|mpirun|mpiexec|torchrun|deepspeed|accelerate|python[\d.]*|singularity|apptainer|time|date|hostname|env|pwd|ls|rsync|tar|sed|awk|grep|test|nvidia-smi|runhealth|import|break|continue)(?: |;|$)|[.~]?\.?/[^\s:]+(?: |$)|-{1,2}[a-z])|\$[{(A-Za-z_?@]|\s(?:&&|\|\||2>&1)(?: |$)|\s[&\\]$
    example: ['export OMP_NUM_THREADS=4', './model --steps 10', '  echo "Run FAILED"']
    counter_example: ['/var/spool/slurm_script: line 11: module: command not found', ' step 1 of 60', 'Traceback (most recent call last):']
