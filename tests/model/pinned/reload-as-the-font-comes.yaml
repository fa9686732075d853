# A late font moves this page after the browser has found its place.
screen: desktop
checks: promises
steps:
  - Open: /haunted-hex/practice
  - Scroll to: 50%
  - Reload
