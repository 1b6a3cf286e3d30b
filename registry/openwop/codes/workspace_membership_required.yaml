code: workspace_membership_required
title: Not a member of that workspace
group: access
httpStatus: 403
retryable: false
since: "1.0"
related: [forbidden, run_forbidden]
symptoms:
  - cannot list another team's prompts
  - 403 saving a prompt template
  - not a workspace member
  - workspaceId refused on the prompt library
  - removed from workspace and lost prompt access
