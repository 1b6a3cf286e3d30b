name: 0.5 to 0.6
title: The agent block codes move to the AI namespace
from: pre-0.6
to: "0.6"
source:
  title: Routecraft's 0.5 to 0.6 migration guide
  url: https://github.com/routecraftjs/routecraft
  licence: Apache-2.0

adds:
  - code: AI1001
  - code: AI1002
  - code: AI1003

rows:
  - code: RC5025
    title: Agent block resolution failed
    meant: The function that supplies the content of an agent's block threw, or did not return a string.
    outcomes:
      - {
          kind: new,
          target: AI1001,
          note: "The number was then reused: RC5025 now means that a circuit breaker is open.",
        }
  - code: RC5026
    title: Agent block name collision
    meant: Two of an agent's blocks or tools had the same name, or one used the reserved `_block_` prefix.
    outcomes:
      - {
          kind: new,
          target: AI1002,
          note: "The number was then reused: RC5026 now means that a concurrency limit was exceeded.",
        }
  - code: RC5027
    title: Agent block misconfigured
    meant: An agent's block had an invalid shape, such as an unknown `mode` or a missing `description`.
    outcomes:
      - { kind: new, target: AI1003, note: "Update alerts and error handlers that compare `err.rc` with the old code." }
