# The verdict grows above a choice that was made at the foot of the screen.
model: dmarc-reports
screen: desktop
checks: promises
steps:
  - Ask for the example
  - The reading ends
  - Press: Mine (2)
