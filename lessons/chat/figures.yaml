figures:
  - {id: answer-only, lesson: 16, section: 3, after: 2, replaces: true}
  - {id: lora, lesson: 17, section: 1, after: 7, replaces: true}
