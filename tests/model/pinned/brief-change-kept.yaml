# Text typed into a change of the brief outlasts a link, a reload and Back.
model: brief
screen: phone
checks: promises
steps:
  - Press: "Change: Excluded"
  - Follow: Scope a Test
  - Type: Anything else to leave out = wren23855.test
  - Reload with slow scripts
  - Go Back
