name: gpu
description: CUDA, HIP, XLA and other accelerator errors, and the columns of GPU monitors
priority: 35
always: true

signatures:
  gpu-ecc:
    re: '(?<text>uncorrectable (?:ECC|NVLink) error.*|cudaError(?:ECC|Nvlink)Uncorrectable|CUDA_ERROR_(?:ECC|NVLINK)_UNCORRECTABLE|hipErrorECCNotCorrectable|[Dd]ouble[ -]bit ECC error.*|Invalid access of peer GPU memory over nvlink or a hardware error|HW Exception by GPU.*)'
    kind: gpu_hardware
    fatal: likely
    hardware: true
    decisive: true
    example: 'RuntimeError: CUDA error: uncorrectable ECC error encountered'
  gpu-lost:
    re: '(?<text>GPU is lost|GPU has fallen off the bus|Unable to determine the device handle for GPU.*|GPU requires reset|NVRM: Xid \([^)]*\): (?:48|6[24]|7[49]|9[45]|119|120|14\d)\b.*|CUDA[ _](?:error: |ERROR_)system[ _]not[ _](?:yet initialized|READY))'
    kind: gpu_hardware
    fatal: if_last
    hardware: true
    example: 'Unable to determine the device handle for GPU 0000:3B:00.0: Unknown Error'
  gpu-out-of-memory:
    re: >-
      (?<text>(?:CUDA|HIP|XPU|NPU|MPS backend) (?:[Ee]rror: )?out of memory(?:\. Tried to allocate [^.(]*(?:\.\d+\s\w+)?)?|(?:cuda|hip)Error(?:MemoryAllocation|OutOfMemory)|(?:CUDA|HSA_STATUS)_ERROR_OUT_OF_(?:MEMORY|RESOURCES)|ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY|CU(?:BLAS|DNN|SOLVER|SPARSE|FFT)_(?:STATUS_)?ALLOC_FAILED|(?i:cuda|hip|gpu|cuMemAlloc)\w*+(?!\.OutOfMemoryError).{0,120}\b[Oo]ut of memory|Failed to CUDA (?:calloc|malloc).*|RESOURCE_EXHAUSTED:.{0,200}(?i:memory|oom|allocat).*|OOM when allocating tensor.*|ResourceExhaustedError\b.*|cupy\.cuda\.memory\.OutOfMemoryError.*|Kokkos.*(?:(?:Cuda|HIP).*failed to allocate|failed to allocate.*"(?:Cuda|HIP|SYCL)).*|Out of (?:GPU|device) memory.*|Out of memory allocating \d+\sbytes of device)
    kind: gpu_oom
    fatal: if_last
    example: ['torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 3.00 GiB.', "Cuda failure 2 'out of memory'",
              'cudaMalloc( bytes = 169869312 ) failed with error: out of memory', 'JaxRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 8 bytes']
  gpu-illegal-access:
    re: '(?<text>an illegal (?:memory access|instruction) was encountered|unspecified launch failure|CUDA error: misaligned address|cudaError(?:IllegalAddress|LaunchFailure)\b(?!'')|CUDA_ERROR_(?:ILLEGAL_\w+|LAUNCH_FAILED)|Illegal address during kernel execution|Memory access fault by GPU.*|HSA_STATUS_ERROR_(?:MEMORY_APERTURE_VIOLATION|EXCEPTION)|CU(?:BLAS|DNN)_STATUS_EXECUTION_FAILED)'
    kind: crash
    fatal: likely
    summary: A GPU kernel crashed
    advice: Run it with CUDA_LAUNCH_BLOCKING=1 or compute-sanitizer to find the kernel. If it always hits one node, suspect that GPU.
    final: true
    example: 'RuntimeError: CUDA error: an illegal memory access was encountered'
  gpu-assertion:
    re: '(?<text>device-side assert triggered|thread: \[[\d,]+\] Assertion .* failed)'
    kind: application
    fatal: likely
    summary: An assertion failed in a GPU kernel
    advice: Most often an index or a label is out of range. CUDA_LAUNCH_BLOCKING=1 shows where.
    final: true
    example: 'RuntimeError: CUDA error: device-side assert triggered'
  gpu-unusable:
    re: >-
      (?<text>no CUDA-capable device is detected|No (?:CUDA|HIP) GPUs are available|Found no NVIDIA driver.*|CUDA driver version is insufficient.*|NVIDIA driver on your system is too old|no kernel image is available.*|CUDA_ERROR_NO_(?:DEVICE|BINARY_FOR_GPU)|hipErrorNo(?:Device|BinaryForGpu)|Torch not compiled with CUDA.*|PTX was compiled with an unsupported.*|Driver/library version mismatch|unsupported display driver.*|CUDA_HOME (?:environment variable is not set|does not exist).*|CUDA-capable device(?:\(s\)|s) (?:is/)?are busy or unavailable|CUDA unknown error -.*|CUDA driver initialization failed.*|torch\.cuda\.is_available\(\) is False|only supported with GPUs, no GPUs found|only supports Ampere GPUs.*)
    kind: environment
    fatal: if_last
    summary: The program could not use a GPU
    advice: Check that the job asks for GPUs, and that the program's CUDA version fits the driver and the card.
    example: 'RuntimeError: No CUDA GPUs are available'
  gpu-ordinal:
    re: '(?<text>invalid device ordinal|Duplicate GPU detected.*)'
    kind: launch
    fatal: if_last
    action: fix
    summary: The ranks do not match the GPUs
    advice: Start one rank for each GPU that the job has, and check how they are bound.
    example: 'RuntimeError: CUDA error: invalid device ordinal'
  gpu-runtime:
    re: '^(?<text>Accelerator Fatal Error: .*|FATAL ERROR: data in .* clause .*|GPUassert: .*)'
    kind: application
    catch_all: true
    example: 'Accelerator Fatal Error: call to cuLaunchKernel returned error 1'
  xla-lost-peer:
    re: '(?<text>Terminating process because the (?:JAX distributed|coordination) service detected .*|DEADLINE_EXCEEDED: (?:Barrier timed out|Deadline Exceeded).*)'
    role: symptom
    kind: launch
    victim: true
    fatal: likely
    summary: JAX's processes lost each other
    example: 'DEADLINE_EXCEEDED: Barrier timed out. Id: PjRT_Client_Connect'
  gpu-noise:
    re: 'Unable to register cu\w+ factory|Could not (?:load dynamic library|find (?:TensorRT|cuda drivers))|failed call to cuInit|amdgpu\.ids: No such file|Search for `cudaError|CUDA kernel errors might be|Unable to initialize backend ''(?:tpu|rocm)'
    role: harmless
    example: 'E external/xla/cuda_dnn.cc:9261] Unable to register cuDNN factory'

vocabulary:
  gpu_column_time: {re: '^(?:time_?stamp|time|date(?:[ _]?time)?|ts|epoch)$', ignorecase: true, example: timestamp}
  gpu_column_index: {re: '^(?:(?:gpu[ ._]?)?(?:index|idx|id)|gpu|device)$', ignorecase: true, example: gpu_index}
  gpu_column_uuid: {re: '^(?:gpu[ ._]?)?uuid$', ignorecase: true, example: uuid}
  gpu_column_bus: {re: '^(?:pci|gpu)[ ._]bus[ ._]?id$', ignorecase: true, example: pci.bus_id}
  gpu_column_utilization:
    re: '^(?:util(?:i[sz]ation)?[ ._]gpu|gpu[ ._]?(?:util(?:i[sz]ation)?|use)|util(?:i[sz]ation)?|gfx)(?:[ _]*(?:[\[(].*|pct|percent|%))?$'
    ignorecase: true
    example: ['utilization.gpu [%]', GPU use (%)]
  gpu_column_memory:
    re: '^(?:mem(?:ory)?[ ._]used|used[ ._]mem(?:ory)?|vram[ _](?:total )?used)'
    ignorecase: true
    example: ['memory.used [MiB]', VRAM Total Used Memory (B)]
  gpu_column_power:
    re: '^(?:power(?:[ ._](?:draw|usage)(?:\.\w+)?)?(?:[ _]*(?:[\[(].*|w))?$|.*graphics package power)'
    ignorecase: true
    example: 'power.draw [W]'
  gpu_column_temperature:
    re: '^(?:temp(?:erature)?(?:[ ._]gpu)?(?:[ _]*(?:[\[(].{1,3}[\])]|c))?$|gpu[ ._]temp|hotspot_temp|temperature \(sensor junction)'
    ignorecase: true
    example: temperature.gpu
    counter_example: [temperature.gpu.tlimit, temperature.memory]
  gpu_column_reasons: {re: '^clocks[ _](?:event|throttle)[ _]reasons[ ._]active', ignorecase: true, example: clocks_event_reasons.active}
  gpu_column_hardware_slowdown: {re: '^clocks_(?:event|throttle)_reasons\.hw_slowdown', ignorecase: true, example: clocks_event_reasons.hw_slowdown}
  gpu_column_thermal_slowdown: {re: '^clocks_(?:event|throttle)_reasons\.[sh]w_thermal', ignorecase: true, example: clocks_event_reasons.sw_thermal_slowdown}
  gpu_column_ecc:
    re: '^(?:ecc[ ._]errors[ ._]uncorrected[ ._](?:volatile|aggregate)[ ._]total|double_bit_ecc)'
    ignorecase: true
    example: ecc.errors.uncorrected.volatile.total
  gpu_column_remap_failure: {re: '^remapped_rows\.failure', ignorecase: true, example: remapped_rows.failure}
  gpu_lost:
    re: '\[Unknown Error\]|GPU is lost|GPU requires reset|Unable to determine the device handle'
    ignorecase: true
    example: '2025/03/04 10:15:02.421, 1, [GPU requires reset]'
  gpu_monitor_failure:
    re: 'is not a valid field|No devices were found|Failed to initialize NVML|NVIDIA-SMI has failed|command not found'
    example: 'Field "x" is not a valid field to query.'
  dcgm_software_test:
    re: 'Denylist|Blacklist|Library|Permissions|Persistence|Environment|Graphics Processes|^software$'
    ignorecase: true
    example: Persistence Mode
