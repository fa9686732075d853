# Where an answer and its control do not both fit, the focus goes with the answer.
screen: sideways
checks: promises
steps:
  - Open: /emergency/money-lost
  - Press: Yes, I sent it
  - Press: Just now
