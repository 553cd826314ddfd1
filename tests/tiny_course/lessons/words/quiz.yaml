questions:
  - id: q1
    lesson: 3
    text: Is 1 + 1 even?
    choices: [{text: yes, why: Quite so., right: true}, {text: never, why: Count again.}]
  - id: q2
    lesson: 3
    text: Is 2 + 2 even?
    choices: [{text: never, why: Count again.}, {text: yes, why: Quite so., right: true}]
  - id: q3
    lesson: 3
    text: Is 3 + 3 even?
    choices: [{text: yes, why: Quite so., right: true}, {text: never, why: Count again.}]
  - id: q4
    lesson: 3
    text: Is 4 + 4 even?
    choices: [{text: never, why: Count again.}, {text: yes, why: Quite so., right: true}]
  - id: q5
    lesson: 3
    text: Is 5 + 5 even?
    choices: [{text: yes, why: Quite so., right: true}, {text: never, why: Count again.}]
  - id: q6
    lesson: 3
    text: Is 6 + 6 even?
    choices: [{text: never, why: Count again.}, {text: yes, why: Quite so., right: true}]
