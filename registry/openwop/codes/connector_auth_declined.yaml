code: connector_auth_declined
title: User declined to connect an account
group: credentials
httpStatus: 401
retryable: false
addedBy: RFC 0199
related: [connector_auth_expired, approval_rejected]
symptoms:
  - user refused the connect account prompt
  - OAuth consent declined
  - credential interrupt answered with declined
  - node failed after dismissing the sign-in request
  - did not grant access to the integration
  - user said no, or closed the OAuth popup or consent screen
