name: guard
description: The guard's tools and timings
priority: -10
always: true

thresholds:
  guard_sample_seconds: 10
  guard_debugger_seconds: 45
  guard_collection_seconds: 240
  guard_grace_seconds: 15

settings:
  # Each is set only if the user has not set it. Unbuffered output keeps silence from being a full buffer.
  guard_environment: [PYTHONFAULTHANDLER=1, PYTHONUNBUFFERED=1, GFORTRAN_UNBUFFERED_PRECONNECTED=y,
                      MPICH_OFI_CXI_COUNTER_REPORT=2, FI_LOG_LEVEL=warn, FI_LOG_PROV=cxi]
  guard_rank_variables: [RANK, OMPI_COMM_WORLD_RANK, PMIX_RANK, PMI_RANK, SLURM_PROCID]
  guard_launchers: [sh, bash, dash, zsh, ksh, csh, tcsh, srun, mpirun, mpiexec, 'mpiexec.*', orterun, prterun, time, tee]
  guard_debugger_command: [gdb, -batch, -nx, -iex, set auto-load off, -ex, set print frame-arguments none,
                           -ex, thread apply all bt 100, -p]
  guard_kernel_command: [dmesg, --time-format, iso]
  guard_gpu_command:
    - nvidia-smi
    - --format=csv
    - --query-gpu=timestamp,index,pci.bus_id,utilization.gpu,memory.used,power.draw,temperature.gpu,clocks_throttle_reasons.active,ecc.errors.uncorrected.volatile.total
