# The lesson does not cover a button that was pressed at the top of the screen.
model: quiz
checks: promises
steps:
  - Flip the auto-advance switch
  - Choose a wrong option
  - Scroll to: 50%
  - Press Submit Answer
