code: RC2002
title: Missing from step
group: routes
category: DSL
retryable: false
related: [RC1001, RC2001]
