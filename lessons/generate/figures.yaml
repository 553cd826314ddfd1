figures:
  - {id: loop, lesson: 13, section: 0, after: 2, replaces: true}
  - {id: temperature, lesson: 13, section: 2, after: 6}
  - {id: filters, lesson: 14, section: 2, after: 3}
  - {id: work, lesson: 15, section: 0, after: 3, replaces: true}
