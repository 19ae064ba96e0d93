name: defaults
description: Thresholds, the guard's tools, and what is masked
priority: -10
always: true

thresholds:
  stall_seconds: 300
  setup_stall_seconds: 1200
  shortest_stall_seconds: 30
  gap_warn_factor: 5
  outlier_factor: 3
  io_gap_outlier_factor: 4
  walltime_warn: 0.9
  drift_warn: 0.2
  imbalance_warn: 1.25
  imbalance_fail: 2
  timer_share_floor: 0.05
  coupling_share_warn: 0.15
  output_share_warn: 0.25
  loss_spike_factor: 2
  goodput_info: 0.7
  group_warn: 1000
  group_share_warn: 0.2
  node_share_warn: 0.25
  network_timeouts_warn: 10000
  network_timeouts_fail: 100000
  guard_sample_seconds: 10
  guard_debugger_seconds: 45
  guard_collection_seconds: 240
  guard_grace_seconds: 15

settings:
  rates:
    ns_per_day: ns/day
    tokens_per_second: tokens/s
    samples_per_second: samples/s
    tflops_per_gpu: TFLOP/s per GPU
    gflops: GFLOP/s
  higher_is_better: ['sypd*', ns_per_day, tokens_per_second, samples_per_second, tflops_per_gpu, gflops, throughput,
                     generation_tokens_per_second, goodput, peak_bus_gbps, gpu_utilization]
  lower_is_better: [failed, wall_seconds, seconds_per_step, imbalance, output_share, coupling_wait_share, ttft_ms]
  only_of_successes: [wall_seconds, node_hours, goodput, gpu_utilization]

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

# The last group of each match is overwritten before any other rule sees the line.
secrets:
  named:
    re: >-
      (?:token|secret|passw(?:or)?d|passphrase|credentials?|(?:api|access|secret|private|account|license|auth|app|encryption|signing)[_-]?key)(?<!eos_token|bos_token|pad_token|unk_token|sep_token|cls_token|mask_token|per_token|unexpected\stoken)["']?\s*(?::?=|:(?!:)|\.{3,})\s*(?|"([^"]+)|'([^']+)|(?!None\b|null\b|true\b|false\b|\$[{(]?[A-Za-z_])([^\s"',]\S*))
    ignorecase: true
    contains: ['token=', 'token:', 'token"', "token'", 'token =', 'token ..', secret, passw, passphrase, credential,
               apikey, api_key, api-key, accesskey, access_key, access-key, privatekey, private_key, private-key,
               accountkey, account_key, license_key, auth_key, app_key, encryption_key, signing_key]
    example: ['export HF_TOKEN=abcd1234', '{"api_key": "abcd1234"}', 'AWS_SECRET_ACCESS_KEY=ab/cd+12']
    counter_example: ['tokens per second: 11845', 'eos_token: </s>', 'export HF_TOKEN=$MY_TOKEN']
  variable:
    re: '\b[A-Z0-9_]*(?:_KEY|_PASS|_PWD|_PAT|_JWT|_AUTH|(?:TOKEN|SECRET|PASSWORD)_[A-Z0-9_]+)=(?|"([^"]+)|''([^'']+)|(?!\$)(\S+))'
    contains: ['_KEY=', '_PASS=', '_PWD=', '_PAT=', '_JWT=', '_AUTH=', TOKEN_, SECRET_, PASSWORD_]
    example: ['SLURM_JWT=abcd.1234', 'WANDB_KEY="abcd 1234"']
  argument:
    re: '(?:--[\w-]*(?:token|password|passwd|secret|api[_-]key|access[_-]key)|wandb login(?: --\w+)*|setenv +\w*(?:TOKEN|SECRET|PASSWORD|_KEY)|sshpass -p|(?:curl|wget) [^|]*(?:-u|--user) +["'']?[^\s:]+(?=:))[ :]+["'']?([^\s"''$-]\S*)'
    contains: ['-token ', '_token ', 'password ', 'passwd ', 'secret ', '-key ', '_key ', wandb login, 'setenv ', sshpass, 'curl ', 'wget ']
    example: ['huggingface-cli login --token abcd1234', 'wandb login abcd1234', 'curl -u me:abcd1234 example.org']
  header:
    re: '(?:\bBearer|Authorization["'']?: ["'']?(?:Basic|[Tt]oken)) +([\w.~+/=-]{6,})'
    example: 'curl -H "Authorization: Bearer abcd1234"'
  url:
    re: '://(?|[^/\s:@]*:([^/\s]+)@|(\w{20,})@)|[?&](?:sig|key|X-Amz-Signature|X-Goog-Signature)=([^&\s]+)'
    contains: ['://']
    example: ['git clone https://me:abcd1234@example.org/x.git', 'https://example.org/a?sig=abcd']
    counter_example: 'https://example.org:8080/me@there'
  by_prefix:
    re: '\b(?:hf_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|sk-(?:ant-|proj-)?|nvapi-|AKIA|wandb_v1_)((?=[\w-]{0,8}[A-Z0-9])[\w-]{16,})'
    contains: [hf_, ghp_, gho_, ghu_, ghs_, ghr_, github_pat_, glpat-, xoxa-, xoxb-, xoxp-, xoxr-, xoxs-, ' sk-', '=sk-', '"sk-', "'sk-",
               nvapi-, AKIA, wandb_v1_]
    example: 'login hf_AbCdEfGh1234567890AbCdEf'
    counter_example: 'hf_model_name_or_path_value'
  key_block:
    re: '-----BEGIN [A-Z ]*PRIVATE KEY-----(.+)|^((?:MII[A-Za-z]|b3BlbnNzaC1rZXk)[A-Za-z0-9+/=]{40,})$'
    contains: [PRIVATE KEY-----, MIIE, MIIJ, MIIC, b3BlbnNzaC1rZXk]
    example: 'KEY=-----BEGIN PRIVATE KEY-----\nabcd'
