number: 99
lessons: [99]
