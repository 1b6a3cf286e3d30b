code: RC5017
title: Optional peer dependency missing
group: steps
category: Adapter
retryable: false
related: [AI1012]
messages:
  - "*requires the optional peer dependency*"
symptoms:
  - cannot find package croner
  - ERR_MODULE_NOT_FOUND for an adapter's driver
  - cheerio, imapflow or nodemailer not installed
  - missing dependency in production or Docker
  - model provider SDK not installed
