questions:
  - id: q1
    lesson: 3
    text: 1 + 1 est-il pair ?
    choices: [{text: oui, why: En effet., right: true}, {text: jamais, why: Recomptez.}]
  - id: q2
    lesson: 3
    text: 2 + 2 est-il pair ?
    choices: [{text: jamais, why: Recomptez.}, {text: oui, why: En effet., right: true}]
  - id: q3
    lesson: 3
    text: 3 + 3 est-il pair ?
    choices: [{text: oui, why: En effet., right: true}, {text: jamais, why: Recomptez.}]
  - id: q4
    lesson: 3
    text: 4 + 4 est-il pair ?
    choices: [{text: jamais, why: Recomptez.}, {text: oui, why: En effet., right: true}]
  - id: q5
    lesson: 3
    text: 5 + 5 est-il pair ?
    choices: [{text: oui, why: En effet., right: true}, {text: jamais, why: Recomptez.}]
  - id: q6
    lesson: 3
    text: 6 + 6 est-il pair ?
    choices: [{text: jamais, why: Recomptez.}, {text: oui, why: En effet., right: true}]
