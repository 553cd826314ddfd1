mistakes:
  - id: backwards
    checks: [letters]
    near: key
    edits: [{old: key % 26, new: -key % 26}]
  - id: capitals-lowered
    checks: [others]
    near: lower\(
    edits: [{old: text.translate, new: text.lower().translate}]
