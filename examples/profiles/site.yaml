name: site
always: true
thresholds:
  walltime_warn: 0.8
signatures:
  scratch-purged:
    re: 'purged by scratch policy'
    kind: filesystem
    action: fix
    advice: Files on /scratch are removed after 30 days; restore them from the archive.
    example: 'open: input.nc was purged by scratch policy'
