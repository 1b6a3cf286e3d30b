code: AI1018
title: The editor's answer did not match the protocol
group: editor
category: Adapter
retryable: false
related: [AI1016, AI1019]
messages:
  - "*something that is not the protocol's response shape*"
symptoms:
  - editor sent a malformed response
  - ACP protocol version mismatch with the IDE
  - reply from the editor fails schema validation
  - fs/read_text_file answer has no content
  - buggy editor plugin returns wrong fields
