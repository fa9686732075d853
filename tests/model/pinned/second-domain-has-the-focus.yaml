# A second domain, asked for from another page, takes the focus to its results.
model: domain-check
screen: desktop
checks: promises
steps:
  - Type: Domain = first.test
  - Follow: FREE TOOLS
  - Type: Domain = second.test
  - Press: Check everything
