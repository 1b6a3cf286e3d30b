code: RC5016
title: Source payload parse failed
group: steps
category: Adapter
retryable: false
related: [RC5018]
messages:
  - "Source payload parse failed: *"
symptoms:
  - malformed JSON file
  - CSV row has too many or too few columns
  - unexpected token in a JSONL line
  - skip bad lines when importing a file
  - corrupt email or vCard cannot be parsed
