name: performance
description: How timer tables are judged
priority: -10
always: true

thresholds:
  # Imbalance is a warning once it costs this share of the run.
  imbalance_share_warn: 0.15

settings:
  wait_timers: ['*[Ww]ait*', '*[Bb]arrier*', mp_sync]
  loop_timer: []
  timer_components: []
