# Back to a page that cannot load shows the notice, and not the footer where it was left.
checks: promises
steps:
  - Open: /about
  - Go offline
  - Follow: Scope a Test
  - Follow: Privacy Policy
  - Turn the phone
  - Go Back
  - Must be in view: You seem to be offline
