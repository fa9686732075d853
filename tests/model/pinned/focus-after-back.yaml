# Back puts the focus where the page was left, also between the steps of one page.
model: brief
checks: promises
steps:
  - Press: "Change: Excluded"
  - Go Back
  - Follow: privacy policy
  - Go Back
