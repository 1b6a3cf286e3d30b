code: connector_auth_expired
title: Connected account must be authorized again
group: credentials
httpStatus: 401
retryable: false
since: "1.0"
related: [connector_auth_declined, credential_revoked, credential_not_found]
otherDetails:
  provider: The provider whose token could not be refreshed (v1 only).
  credentialRef: The stored connection that stopped working (v1 only).
symptoms:
  - OAuth refresh token expired
  - invalid_grant when refreshing
  - Slack or Google connection stopped working
  - reconnect your account
  - user removed the app's access
  - integration disconnected
