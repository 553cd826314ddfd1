questions:
  - id: above-1
    lesson: 99
    text: Que vaut `count_above([1, 2, 3, 4, 5, 6], 1)` ?
    choices:
      - {text: 5, why: "Seuls les plus grands comptent.", right: true}
      - {text: 6, why: "C'est compter le seuil lui-même."}
  - id: above-2
    lesson: 99
    text: Que vaut `count_above([1, 2, 3, 4, 5, 6], 2)` ?
    choices:
      - {text: 5, why: "C'est compter le seuil lui-même."}
      - {text: 4, why: "Seuls les plus grands comptent.", right: true}
  - id: above-3
    lesson: 99
    text: Que vaut `count_above([1, 2, 3, 4, 5, 6], 3)` ?
    choices:
      - {text: 3, why: "Seuls les plus grands comptent.", right: true}
      - {text: 4, why: "C'est compter le seuil lui-même."}
  - id: above-4
    lesson: 99
    text: Que vaut `count_above([1, 2, 3, 4, 5, 6], 4)` ?
    choices:
      - {text: 3, why: "C'est compter le seuil lui-même."}
      - {text: 2, why: "Seuls les plus grands comptent.", right: true}
  - id: above-5
    lesson: 99
    text: Que vaut `count_above([1, 2, 3, 4, 5, 6], 5)` ?
    choices:
      - {text: 1, why: "Seuls les plus grands comptent.", right: true}
      - {text: 2, why: "C'est compter le seuil lui-même."}
  - id: above-6
    lesson: 99
    text: Que vaut `count_above([1, 2, 3, 4, 5, 6], 6)` ?
    choices:
      - {text: 1, why: "C'est compter le seuil lui-même."}
      - {text: 0, why: "Seuls les plus grands comptent.", right: true}
