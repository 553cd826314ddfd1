mistakes:
  - id: first-left-out
    checks: [total]
    near: for
    edits: [{old: "in numbers:", new: "in numbers[1:]:"}]
  - id: one-too-few
    checks: [mean]
    near: len
    edits: [{old: len(numbers), new: (len(numbers) - 1)}]
