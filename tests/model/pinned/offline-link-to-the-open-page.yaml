# A link to the open page leads to its top, even if that page could not be loaded.
checks: promises
steps:
  - Open: /about
  - Go offline
  - Follow: Scope a Test
  - Follow: Scope a Test
