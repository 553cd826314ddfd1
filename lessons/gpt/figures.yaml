figures:
  - {id: fused, lesson: 18, section: 2, after: 3, replaces: true}
  - {id: ablation, lesson: 19, section: 2, after: 2, replaces: true}
  - {id: transposed, lesson: 20, section: 3, after: 5}
