name: kernel
description: Kernel messages in the diag directory
priority: 30
always: true

# The first rule that matches a line names it.
kernel:
  nvswitch-fatal:
    re: 'SXid \(PCI:[^)]*\): \d+, Fatal'
    kind: gpu_hardware
    level: fail
    hardware: true
    explains: &symptoms [gpu_hardware, hang, crash, network, launch, application, unknown]
    summary: An NVSwitch had a fatal error
    example: 'nvidia-nvswitch2: SXid (PCI:0000:c4:00.0): 20034, Fatal, Link 12 LTSSM Fault Up'
  nvswitch:
    re: 'SXid \(PCI:[^)]*\): \d+, Non-fatal'
    level: info
    summary: An NVSwitch corrected an error
    example: 'nvidia-nvswitch2: SXid (PCI:0000:c4:00.0): 12028, Non-fatal, Link 3 egress non-posted PRIV error'
  gpu-off-bus:
    re: 'NVRM: Xid \((?:PCI:)?(?<bus>[\w:]+)[^)]*\): (?<xid>79),|NVRM: GPU (?<bus>[\w:.]+): GPU has fallen off the bus'
    kind: gpu_hardware
    level: fail
    hardware: true
    explains: *symptoms
    summary: A GPU fell off the bus
    example: 'NVRM: Xid (PCI:0000:3b:00): 79, pid=48211, name=python3, GPU has fallen off the bus.'
  gpu-memory:
    re: 'NVRM: Xid \((?:PCI:)?(?<bus>[\w:]+)[^)]*\): (?<xid>48|64|94|95|140|171|172),'
    kind: gpu_hardware
    level: fail
    hardware: true
    explains: *symptoms
    summary: A GPU had an uncorrectable memory error
    example: 'NVRM: Xid (PCI:0000:3b:00): 48, pid=48211, name=python3, An uncorrectable double bit error (DBE) has been detected'
  gpu-link:
    re: 'NVRM: Xid \((?:PCI:)?(?<bus>[\w:]+)[^)]*\): (?<xid>74|14[4-9]|150),(?!.*Non-?fatal)'
    kind: gpu_hardware
    level: fail
    hardware: true
    explains: *symptoms
    summary: An NVLink failed
    example: 'NVRM: Xid (PCI:0000:3b:00): 74, pid=48211, NVLink: fatal error detected on link 3'
  gpu-firmware:
    re: 'NVRM: Xid \((?:PCI:)?(?<bus>[\w:]+)[^)]*\): (?<xid>62|119|120|143),'
    kind: gpu_hardware
    level: fail
    hardware: true
    explains: *symptoms
    summary: A GPU's firmware stopped answering
    example: 'NVRM: Xid (PCI:0000:9b:00): 119, pid=2024, name=nvidia-smi, Timeout after 6s of waiting for RPC response'
  gpu-application:
    re: 'NVRM: Xid \((?:PCI:)?(?<bus>[\w:]+)[^)]*\): (?<xid>13|31|43),'
    kind: crash
    explains: [crash, unknown, hang]
    summary: A GPU kernel made an illegal access
    advice: This is mostly the program's fault. compute-sanitizer finds the kernel.
    example: 'NVRM: Xid (PCI:0000:cb:00): 31, pid=48211, name=python3, Ch 00000008, MMU Fault'
  gpu-follow-up:
    re: 'NVRM: Xid \((?:PCI:)?(?<bus>[\w:]+)[^)]*\): (?<xid>45|63|92|154|14[4-9]|150),'
    level: info
    summary: The GPU driver cleaned up or corrected something
    example: 'NVRM: Xid (PCI:0000:3b:00): 45, pid=48211, name=python3, Ch 00000008 caused by previous Xid 48'
  gpu-other:
    re: 'NVRM: Xid \((?:PCI:)?(?<bus>[\w:]+)[^)]*\): (?<xid>\d+),'
    summary: The GPU driver reported an error
    example: 'NVRM: Xid (PCI:0000:3b:00): 109, pid=48211, Ch 00000008, errorString CTX SWITCH TIMEOUT'
  amd-gpu-failure:
    re: 'amdgpu.*(?:\b[1-9]\d* (?:new )?uncorrectable hardware errors? detected|GPU reset\(\d+\) failed)'
    contains: amdgpu
    kind: gpu_hardware
    level: fail
    hardware: true
    explains: *symptoms
    summary: An AMD GPU failed
    example: 'amdgpu 0000:c1:00.0: amdgpu: 1 uncorrectable hardware errors detected in umc block'
  amd-gpu-reset:
    re: 'amdgpu.*(?:GPU reset begin|ring \S+ timeout)'
    contains: amdgpu
    kind: gpu_hardware
    explains: [hang, crash, unknown]
    summary: An AMD GPU hung and was reset
    example: 'amdgpu 0000:c1:00.0: amdgpu: GPU reset begin!'
  amd-gpu-page-fault:
    re: 'amdgpu.*retry page fault'
    kind: crash
    explains: [crash, unknown]
    summary: A GPU kernel made an illegal access
    example: 'amdgpu 0000:c1:00.0: amdgpu: [gfxhub0] no-retry page fault (src_id:0 ring:24 vmid:8 pasid:32770)'
  # `key` is the job whose cgroup it was.
  oom-kill:
    re: 'oom-kill:constraint=(?:CONSTRAINT_MEMCG.*?/job_(?<key>\d+))?.*\bpid=(?<pid>\d+)|[Oo]ut of memory: Kill(?:ed)? process (?<pid>\d+)'
    kind: host_oom
    level: fail
    explains: [host_oom, unknown, hang, network, crash, cancelled, python-child]
    summary: The kernel killed a process for want of memory
    example: ['oom-kill:constraint=CONSTRAINT_MEMCG,nodemask=(null),oom_memcg=/slurm/uid_1/job_4100,task=python3,pid=48211,uid=1',
              'Memory cgroup out of memory: Killed process 48211 (python3) total-vm:9000kB']
  segfault:
    re: '\[(?<pid>\d+)\]:? (?:segfault at|general protection|trap (?:invalid opcode|divide error))'
    kind: crash
    explains: [crash, unknown]
    summary: A process crashed
    example: 'model[48211]: segfault at 10 ip 00007f3a1c2d4e10 sp 00007ffd5a1b2c30 error 4 in libm.so.6'
  memory-hardware:
    re: 'Memory failure: \w+: (?:Sending SIGBUS|Killing)|EDAC MC\d+: \d+ UE |\[Hardware Error\]: (?:event severity: fatal|Uncorrected|CPU \d+: Machine Check Exception)|Uncorrected hardware memory error'
    kind: node_failure
    level: fail
    hardware: true
    explains: [crash, hang, network, node_failure, unknown]
    summary: A node's memory or processor had an uncorrectable error
    example: 'Memory failure: 0x3a1f2: Sending SIGBUS to model:48211 due to hardware memory corruption'
  pcie-failure:
    re: 'AER: (?:Multiple )?Uncorrect(?:ed|able) \(Fatal\)|severity=Uncorrect(?:ed|able) \(Fatal\)'
    kind: node_failure
    level: fail
    hardware: true
    explains: [crash, hang, network, unknown]
    summary: A PCIe device had a fatal error
    example: 'pcieport 0000:3a:00.0: PCIe Bus Error: severity=Uncorrected (Fatal), type=Transaction Layer'
  pcie-error:
    re: 'AER: (?:Multiple )?Uncorrect(?:ed|able) |severity=Uncorrect'
    summary: A PCIe device had an uncorrected error
    example: 'pcieport 0000:3a:00.0: AER: Uncorrected (Non-Fatal) error received: 0000:3b:00.0'
  corrected:
    re: '\[Hardware Error\]: |EDAC MC\d+: \d+ CE |AER: (?:Multiple )?Correct'
    level: info
    summary: A machine check was logged
    example: 'mce: [Hardware Error]: Machine check events logged'
  lost-storage:
    re: 'Lustre(?:Error)?: .*(?:Connection to \S+ \(at [^)]*\) was lost|This client was evicted|operation \w+ to node \S+ failed: rc = -(?:107|110|5)\b|Request sent has timed out)|nfs: server \S+ not responding'
    contains: [Lustre, 'nfs: server']
    kind: filesystem
    explains: [filesystem, hang, unknown]
    summary: A file server stopped answering
    advice: Tell your support desk, and submit the job again once the file system is back.
    example: ['Lustre: fs-OST0004-osc-ffff9a: Connection to fs-OST0004 (at 10.1.0.9@o2ib) was lost; in progress operations will wait',
              'nfs: server fs1 not responding, still trying']
  storage-back:
    re: 'Lustre: .*Connection restored to|nfs: server \S+ OK'
    level: info
    summary: A file server answered again
    example: 'nfs: server fs1 OK'
  storage-error:
    re: '(?:Lustre|LNet)Error: (?!.*Skipped \d+ previous)'
    contains: [LustreError, LNetError]
    summary: Lustre reported an error
    example: 'LustreError: 11-0: fs-MDT0000: operation ldlm_enqueue failed: rc = -2'
  link-down:
    re: '(?:mlx[45]_\w+|hfi1|efa|bnxt\w*|ice|i40e) .*(?:Link (?:is )?[Dd]own|Cable unplugged|health compromised)|CXI_EVENT_LINK_DOWN'
    kind: network
    hardware: true
    explains: [network, hang, launch, unknown]
    summary: A network link went down
    example: ['mlx5_core 0000:5e:00.0 ens1: Link down', 'cxi_ss1 0000:41:00.0: cxi1[hsn1] CXI_EVENT_LINK_DOWN']
  stuck:
    re: 'INFO: task .*:(?<pid>\d+) blocked for more than|BUG: soft lockup'
    summary: A task was stuck in the kernel
    example: 'INFO: task model:48211 blocked for more than 122 seconds.'

vocabulary:
  kernel_log_failure:
    re: '^dmesg: |dmesg: (?:command )?not found'
    example: 'dmesg: read kernel buffer failed: Operation not permitted'
