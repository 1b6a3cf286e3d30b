code: conversation_roster_exceeded
title: Too many participants in a conversation
group: agents
httpStatus: 422
retryable: false
addedBy: RFC 0239
notice:
  label: Added after RFC 0228
  text: RFC 0239 registered this code after RFC 0228, so it is not one of the 120 codes that the registry held then.
related: [conversation_speaker_not_participant, capability_required]
details:
  type: object
  properties:
    maxParticipants:
      description: The largest roster that this host accepts.
      type: integer
symptoms:
  - too many agents in a council
  - maxParticipants exceeded
  - conversationGate roster too large
  - group conversation size limit
  - multi-party workflow refused at run creation
