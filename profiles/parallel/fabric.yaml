name: fabric
description: UCX, libfabric, InfiniBand and PSM
priority: 28
always: true

placements:
  ucx:
    re: '^\[(?<node>[\w.-]+):(?<pid>\d+) *:\d+(?::\d+)?\] '
    example: '[gpu07:21052:0]  cuda_copy_ep.c:226  UCX  ERROR cuMemcpyAsync failed'

signatures:
  locked-memory:
    re: '(?<text>(?:ibv_(?:create_(?:cq|qp|srq)|reg_mr)|mlx5dv_devx_\w+)\b.*failed.*(?:Cannot allocate memory|memlock|max locked))'
    kind: environment
    fatal: if_last
    summary: InfiniBand could not lock memory
    advice: Raise the limit with `ulimit -l unlimited`; in Slurm, `--propagate=NONE` keeps the login node's limit from applying.
    example: 'ib_iface.c:1035 UCX  ERROR ibv_create_cq(cqe=4096) failed: Cannot allocate memory'
  slingshot-resources:
    re: '<warn> (?<node>[\w.-]+): .*\[Fatal\] (?<text>.*)'
    kind: network
    fatal: likely
    action: fix
    summary: The Slingshot interface ran out of resources
    advice: Set FI_CXI_RX_MATCH_MODE=hybrid, or send fewer unexpected messages at once.
    example: 'libfabric:1:1700000000::cxi:core:cxip_ux_onload_cb():1<warn> nid17: RXC (0x1a:3) PtlTE 99:[Fatal] LE resources not recovered during flow control.'
  fabric-start:
    re: '(?<text>OFI (?:addrinfo\(\)|fi_getinfo\(\)|(?:fi_open )?domain|EP enable|endpoint|get address vector map|fi_\w+) (?:open )?failed.*|Error configuring interconnect|PSM\d? (?:was unable to open an endpoint|can''t open hfi unit).*|Failed to create UCP worker)'
    kind: launch
    fatal: if_last
    victim: true
    summary: The fabric could not be opened
    example: 'MPIDI_OFI_mpi_init_hook(1183): OFI addrinfo() failed (ofi_init.c:1183:No data available)'
  # These also appear when the peer has died, so any earlier cause outranks them.
  fabric-error:
    re: >-
      (?<text>OFI (?:poll|tagged \w+|rdma \w+) failed.*|Transport retry count exceeded.*|Remote (?:operation|access|invalid request) error on.*|Local (?:protection|QP operation)(?: error)? on.*|unhandled timeout error|RETRY EXCEEDED ERROR.*|The InfiniBand retry count between.*|Got completion with error.*|UCX\s+ERROR .*(?:Endpoint timeout|Destination is unreachable|Connection reset by remote peer|no active messages transport).*|psm2?_ep_connect failed.*|Network down\b.*|Request \S+\scompleted with error.*)
    kind: network
    fatal: if_last
    victim: true
    example: ['MPIDI_OFI_handle_cq_error(1075): OFI poll failed (ofi_events.c:1077:Input/output error - PTLTE_NOT_FOUND)',
              'ib_mlx5_log.c:171  Transport retry count exceeded on mlx5_0:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)']
  fabric-noise:
    re: 'UCX +(?:DIAG|INFO|DEBUG|ERROR +(?:shm_unlink|unlink|shmctl|open\(file_name=/proc))|^libfabric:\d+:.*<(?:info|debug)>'
    role: harmless
    example: 'mm_posix.c:291  UCX  ERROR shm_unlink(/ucx_shm_posix_2dcc) failed: No such file or directory'
