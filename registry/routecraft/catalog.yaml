format: 1
name: Routecraft
description: Errors raised by the Routecraft automation framework and its AI and OS packages.
pattern: (RC|AI|OS)\d{4}
source:
  title: routecraftjs/routecraft
  url: https://github.com/routecraftjs/routecraft
  licence: Apache-2.0
aliases: [/docs/reference/errors]

groups:
  - { id: routes, title: Routes and context }
  - { id: steps, title: Steps and adapters }
  - { id: http, title: HTTP }
  - { id: auth, title: Identity and access }
  - { id: resilience, title: Resilience and caching }
  - { id: deferral, title: Deferral }
  - { id: ops, title: Ops and remotes }
  - { id: agents, title: Agents }
  - { id: editor, title: Editor surface }
  - { id: mcp, title: MCP tools }
  - { id: shell, title: Shell }

categories:
  - name: Definition
  - name: DSL
  - name: Lifecycle
  - name: Adapter
  - name: Runtime

namespaces:
  - { prefix: RC, owner: "@routecraft/routecraft" }
  - { prefix: AI, owner: "@routecraft/ai" }
  - { prefix: OS, owner: "@routecraft/os" }

ranges:
  - from: RC0000
    to: RC9999
    owner: "@routecraft/routecraft"
    covers: All of core. Here the first digit marks a category, not a subsystem.
    blocks:
      - { from: RC1000, to: RC1999, covers: "A route, a context or a set of error codes is defined wrongly." }
      - { from: RC2000, to: RC2999, covers: Builder calls that are misused or out of order. }
      - { from: RC3000, to: RC3999, covers: A route or a context that could not start. }
      - { from: RC5000, to: RC5999, covers: "Steps and adapters at first; now also auth, deferral and ops." }
      - { from: RC9000, to: RC9999, covers: The fallback for failures that nothing classifies. }
  - from: AI1000
    to: AI1999
    owner: "@routecraft/ai"
    covers: Agents, their blocks and settings, cancelled and deferred runs, and calls to the editor.
  - from: AI2000
    to: AI2999
    owner: "@routecraft/ai"
    covers: What an MCP tool hands back to its client.
  - from: AI3000
    to: AI3999
    owner: "@routecraft/ai"
    covers: The agent tools that ship with the package.
    reserved: true
  - from: OS1000
    to: OS1999
    owner: "@routecraft/os"
    covers: Running commands, and the isolation they run under.

taken:
  - { from: RC1101, to: RC1117 }
  - { from: RC5067, to: RC5068 }
  - AI1020
  - { from: AI2003, to: AI2004 }

lookup:
  codeFields: [rc]
  errorNames: [RoutecraftError, "Failed to run *"]
  hints:
    - messages: ["RoutecraftError: ", "at rcError ("]
      advice: >-
        This is a Routecraft error printed without its code. The code is in `err.rc`: log the whole
        error or `String(err)`, not `err.message` or `err.stack`.
    - messages: ['{"error":"internal server error"}']
      advice: >-
        A Routecraft HTTP source gives this answer for any failure inside the route. If that is your
        server, its log has the code in `err.rc`.
