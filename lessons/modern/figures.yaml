figures:
  - {id: swiglu, lesson: 21, section: 2, after: 2, replaces: true}
  - {id: rotations, lesson: 22, section: 1, after: 5, replaces: true}
  - {id: groups, lesson: 23, section: 2, after: 3, replaces: true}
  - {id: experts, lesson: 24, section: 1, after: 2, replaces: true}
