# Scripts that come late do not take a visitor back to the place or the anchor that they have gone on from.
screen: desktop
checks: promises
steps:
  - Open: /services/soc-monitoring
  - Press: Do we have to buy a SIEM first?
  - Scroll to: 100%
  - Reload with slow scripts
  - Scroll to: 50%
  - Let the scripts arrive
  - Open: "/tools/base64#base64-decode"
  - Reload with slow scripts
  - Scroll to: 0%
  - Type: Text to encode = Asha
  - Let the scripts arrive
