format: 1
name: My app
description: The errors that my app can raise.
# Every code matches this in full. Keep it tight, so that the lookup takes nothing else for a code.
pattern: APP\d{4}

groups:
  - { id: config, title: Configuration }

ranges:
  - { from: APP1000, to: APP1999, owner: My team, covers: Configuration and start-up. }
