figures:
  - {id: plan, lesson: 3, section: 0, after: 3, replaces: true}
  - {id: embeddings, lesson: 3, section: 1, after: 2, replaces: true}
  - {id: softmax, lesson: 4, section: 2, after: 3, replaces: true}
  - {id: positions, lesson: 5, section: 1, after: 4, replaces: true}
  - {id: attention, lesson: 6, section: 2, after: 2, replaces: true}
  - {id: masks, lesson: 6, section: 5, after: 5, replaces: true}
  - {id: block, lesson: 7, section: 4, after: 1, replaces: true}
  - {id: path, lesson: 8, section: 1, after: 1, replaces: true}
