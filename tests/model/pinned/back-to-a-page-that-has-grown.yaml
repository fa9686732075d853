# Back shows the same letter, though the deadlines above it have grown meanwhile.
checks: promises
steps:
  - Open: /emergency/money-lost
  - Press: Yes, I sent it
  - Follow: "[fill in: Amount] (2)"
  - Press: Add another payment
  - Press: Add another payment
  - Press: Just now
  - Go Back
