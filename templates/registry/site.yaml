title: Error codes
# Where the site will be published. Links and canonical URLs are made from it.
# url: https://example.com/errors/
