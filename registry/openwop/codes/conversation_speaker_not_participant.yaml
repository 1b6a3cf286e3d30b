code: conversation_speaker_not_participant
title: Speaker is not on the roster
group: agents
httpStatus: 422
retryable: false
addedBy: RFC 0239
notice:
  label: Added after RFC 0228
  text: RFC 0239 registered this code after RFC 0228, so it is not one of the 120 codes that the registry held then.
related: [conversation_roster_exceeded, validation_error]
details:
  type: object
  properties:
    speakerId:
      description: The speaker that the refused turn named.
      type: string
symptoms:
  - speakerId is not in participants
  - agent not allowed to speak in the conversation
  - council turn refused with 422
  - group chat message from a non-member
  - conversation.exchange resume rejected
