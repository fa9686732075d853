# The form does not move under the first key of a message that follows a Critical one.
model: lead-form
checks: promises
steps:
  - Write a message
  - Change the urgency to Critical
  - Press Send
  - The server answers
  - Press: Send Message
  - Type: Subject = Another
