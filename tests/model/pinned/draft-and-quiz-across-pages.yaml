# A message half written and a quiz half answered both outlast a trip through the other.
model: quiz
steps:
  - Choose the right option
  - Press Submit Answer
  - Press Next
  - Must show: Question 2 of
  - Scroll to: 100%
  - Follow: Contact form
  - Must be at: /contact
  - lead-form: Write a message
  - Go Back
  - quiz: Choose a wrong option
  - Go Forward
  - Reload
  - lead-form: Press Send
  - Must not show: Question 2 of
  - The server answers
