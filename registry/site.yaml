title: errdex
description: Paste a log or type a code, and get the cause and the fix of any Routecraft or OpenWOP error.

samples:
  - label: A JSON log
    log: |
      {"level":"info","route":"invoices","msg":"exchange started"}
      {"level":"error","route":"invoices","err":{"type":"RoutecraftError","message":"could not post invoice: No handler subscribed on direct endpoint \"ledger\"","rc":"RC5001"}}
  - label: A stack trace with no code
    log: |
      RoutecraftError: Step "to" exceeded its 800ms timeout
          at rcError (file:///app/node_modules/@routecraft/routecraft/dist/index.js:130:10)
  - label: An HTTP response
    log: |
      HTTP/1.1 403 Forbidden
      Content-Type: application/json

      {"error":"forbidden","message":"No such path here.","details":{"service":"fs","reason":"path-outside-sandbox"}}
  - label: A v1 name
    log: level=error node=publish code=secret_revoked
  - label: A symptom
    log: port already in use on startup
