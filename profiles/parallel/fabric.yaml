name: fabric
description: UCX, libfabric, InfiniBand and PSM
priority: 28
always: true

placements:
  ucx:
    re: '^\[(?<node>[\w.-]+):(?<pid>\d+) *:\d+(?::\d+)?\] '
    contains: ['UCX  ERROR', Caught signal, 'Fatal: ', 'Assertion `']
    example: '[gpu07:21052:0]  cuda_copy_ep.c:226  UCX  ERROR cuMemcpyAsync failed'

signatures:
  locked-memory:
    re: '(?<text>(?:ibv_(?:create_(?:cq|qp|srq)|reg_mr)|mlx5dv_devx_\w+)\b.*failed.*(?:Cannot allocate memory|memlock|max locked))'
    contains: [ibv_create_, ibv_reg_mr, mlx5dv_devx]
    kind: environment
    fatal: if_last
    summary: InfiniBand could not lock memory
    advice: Raise the limit with `ulimit -l unlimited`; in Slurm, `--propagate=NONE` keeps the login node's limit from applying.
    example: 'ib_iface.c:1035 UCX  ERROR ibv_create_cq(cqe=4096) failed: Cannot allocate memory'
  slingshot-resources:
    re: '<warn> (?<node>[\w.-]+): .*\[Fatal\] (?<text>.*)'
    contains: '[Fatal]'
    kind: network
    fatal: likely
    action: fix
    summary: The Slingshot interface ran out of resources
    advice: Set FI_CXI_RX_MATCH_MODE=hybrid, or send fewer unexpected messages at once.
    example: 'libfabric:1:1700000000::cxi:core:cxip_ux_onload_cb():1<warn> nid17: RXC (0x1a:3) PtlTE 99:[Fatal] LE resources not recovered during flow control.'
  fabric-start:
    re: '(?<text>OFI (?:addrinfo\(\)|fi_getinfo\(\)|(?:fi_open )?domain|EP enable|endpoint|get address vector map|fi_\w+) (?:open )?failed.*|Error configuring interconnect|PSM\d? (?:was unable to open an endpoint|can''t open hfi unit).*|Failed to create UCP worker)'
    contains: ['OFI ', configuring interconnect, open an endpoint, open hfi unit, UCP worker]
    kind: launch
    fatal: if_last
    victim: true
    summary: The fabric could not be opened
    example: 'MPIDI_OFI_mpi_init_hook(1183): OFI addrinfo() failed (ofi_init.c:1183:No data available)'
  # These also appear when the peer has died, so any earlier cause outranks them.
  fabric-error:
    re: >-
      (?<text>OFI\s(?:poll|tagged\s\w+|rdma\s\w+)\sfailed.*|Transport\sretry\scount\sexceeded.*|Remote\s(?:operation|access|invalid\srequest)\serror\son.*|Local\s(?:protection|QP\soperation)(?:\serror)?\son.*|unhandled\stimeout\serror|RETRY\sEXCEEDED\sERROR.*|The\sInfiniBand\sretry\scount\sbetween.*|Got\scompletion\swith\serror.*|UCX\s+ERROR\s.*(?:Endpoint\stimeout|Destination\sis\sunreachable|Connection\sreset\sby\sremote\speer|no\sactive\smessages\stransport).*|psm2?_ep_connect\sfailed.*|Network\sdown\b.*|Request\s\S+\scompleted\swith\serror.*)
    contains: [OFI poll, OFI tagged, OFI rdma, Transport retry, Remote operation error, Remote access error, Remote invalid, Local protection,
               Local QP, unhandled timeout, RETRY EXCEEDED, InfiniBand retry, completion with error, Endpoint timeout, is unreachable,
               by remote peer, no active messages, ep_connect failed, Network down, completed with error]
    kind: network
    fatal: if_last
    victim: true
    example: ['MPIDI_OFI_handle_cq_error(1075): OFI poll failed (ofi_events.c:1077:Input/output error - PTLTE_NOT_FOUND)',
              'ib_mlx5_log.c:171  Transport retry count exceeded on mlx5_0:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)']
  fabric-noise:
    re: 'UCX +(?:DIAG|INFO|DEBUG|ERROR +(?:shm_unlink|unlink|shmctl|open\(file_name=/proc))|^libfabric:\d+:.*<(?:info|debug)>'
    contains: ['UCX  DIAG', 'UCX  INFO', 'UCX  DEBUG', 'UCX  ERROR', '<info>', '<debug>']
    role: harmless
    example: 'mm_posix.c:291  UCX  ERROR shm_unlink(/ucx_shm_posix_2dcc) failed: No such file or directory'
