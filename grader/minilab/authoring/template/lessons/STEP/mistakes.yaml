mistakes:
  - id: threshold-counted
    checks: [count-above]
    near: ">="
    edits: [{old: number > threshold, new: number >= threshold}]
