name: storage
description: Quota, full disks, I/O errors and lost servers
priority: 22
always: true

signatures:
  full-shared-memory:
    re: '(?<text>.*(?:insufficient shared memory|out of shared memory|DataLoader worker .* signal: Bus error|unable to (?:write to|allocate shared memory).*torch_\d+|/dev/shm\S*.{0,60}No space left).*)'
    kind: host_oom
    fatal: if_last
    summary: Shared memory ran out
    advice: Use fewer data-loader workers, or give the container a larger /dev/shm.
    example: 'ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).'
  quota:
    re: '(?<text>.*(?:[Dd]isk quota exceeded|Quota exceeded|EDQUOT).*)'
    kind: filesystem
    fatal: likely
    action: fix
    summary: The disk quota is used up
    advice: Free some space or files, or write somewhere else. The last files written are probably damaged.
    example: 'OSError: [Errno 122] Disk quota exceeded'
  disk-full:
    re: '(?<text>.*(?:No space left on device|ENOSPC\b|out of disk space|[Nn]ot enough (?:free )?disk space|database or disk is full).*)'
    kind: filesystem
    fatal: likely
    action: fix
    summary: The file system is full
    advice: Free some space, or write somewhere else. The last files written are probably damaged.
    example: 'write_checkpoint: restart_00040.bin: No space left on device'
  lost-server:
    re: '(?<text>.*(?:Stale (?:NFS )?file handle|Cannot send after transport endpoint shutdown|Remote I/O error|Structure needs cleaning|\[Errno 107\] Transport endpoint is not connected: ).*)'
    kind: filesystem
    fatal: if_last
    summary: A network file system lost its server or a file
    example: 'OSError: [Errno 116] Stale file handle'
  io-error:
    re: '(?<text>.*(?:Input/output error|Read-only file system|File too large|File size limit exceeded|No locks available|[Uu]nable to lock (?:the )?file).*)'
    kind: filesystem
    fatal: if_last
    summary: Reading or writing a file failed
    example: 'OSError: [Errno 5] Input/output error'
  failed-write:
    re: '(?<text>(?:PytorchStreamWriter failed writing|unexpected pos \d+ vs \d+|NetCDF: (?:HDF error|I/O failure)|[Ff]ile write failed|basic_ios::clear: iostream error).*)'
    kind: filesystem
    fatal: if_last
    action: investigate
    summary: A file could not be written or read
    advice: The message gives no reason. Check the quota and the free space first.
    example: 'RuntimeError: [enforce fail at inline_container.cc:858] . PytorchStreamWriter failed writing file data/5: file write failed'
