number: 2
lessons: [3]
