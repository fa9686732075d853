# The way back to the draft stays in sight when the notice above it goes.
model: lead-form
checks: promises
steps:
  - Write a message
  - Change the urgency to Critical
  - Press Send
  - The server refuses
  - Press: Start afresh
  - Must be in view: Bring my draft back
