mistakes:
  - id: whispers
    checks: [shout]
    edits: [{old: upper, new: lower}]
