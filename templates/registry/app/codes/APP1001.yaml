code: APP1001
title: Configuration file not found
group: config
retryable: false
messages:
  - no configuration file at *
symptoms:
  - app exits on startup with missing config
