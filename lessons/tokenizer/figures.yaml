figures:
  - {id: utf-8, lesson: 1, section: 2, after: 6, replaces: true}
  - {id: merges, lesson: 2, section: 1, after: 7, replaces: true}
