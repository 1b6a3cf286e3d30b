code: AI1004
title: Skills source could not be resolved
group: agents
category: Adapter
retryable: false
related: [AI1003]
messages:
  - Skills ref * did not resolve to a directory
  - Skills package * is not installed*
  - "*points outside the package root*"
  - Skills ref * names no package
  - Skills ref * is not a package name
  - Skills package * but no package.json naming it was found*
symptoms:
  - skills folder not found on craft start
  - wrong relative skills path in agent front matter
  - npm skills package missing from node_modules
  - agent markdown file cannot find its skills
  - skills directory missing after deploy
