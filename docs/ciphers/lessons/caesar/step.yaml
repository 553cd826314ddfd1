number: 1
lessons: [1]
