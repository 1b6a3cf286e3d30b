code: proposal_stale
title: Proposal changed after you read it
group: agents
httpStatus: 409
retryable: false
addedBy: RFC 0249
notice:
  label: Added after RFC 0228
  text: RFC 0249 registered this code after RFC 0228, so it is not one of the 120 codes that the registry held then.
related: [proposal_state_conflict, workspace_conflict]
symptoms:
  - artifactDigest does not match
  - proposal was revised during my review
  - sha256 mismatch when applying a proposal
  - two people revise a proposal at once
