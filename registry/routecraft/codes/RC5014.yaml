code: RC5014
title: Resource not found
group: steps
category: Adapter
retryable: false
related: [RC5004, RC5030]
messages:
  - "CardDAV * failed: resource not found (404)"
  - CardDAV address book * not found
  - CardDAV delete found no *
  - CardDAV update needs a contact url*
  - CardDAV account has no address books
symptoms:
  - address book not found
  - contact does not exist on the server
  - CardDAV 404 on update or delete
  - wrong model id or queue name
  - cannot update a contact without its url
