title: Caesar's cipher
summary: You hide a message by turning the alphabet.
things_to_try:
  - "`minilab run caesar --key 13`, then again on the result."
checks:
  letters: Letters move along the alphabet
  others: Other characters stay
messages:
  demo-help: Hides a message.
  option-text: The message.
  option-key: How far each letter moves.
  demo-secret: "Hidden: {secret}"
