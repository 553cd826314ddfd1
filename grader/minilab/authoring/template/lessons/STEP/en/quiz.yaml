questions:
  - id: above-1
    lesson: 99
    text: What is `count_above([1, 2, 3, 4, 5, 6], 1)`?
    choices:
      - {text: 5, why: "Only the greater ones count.", right: true}
      - {text: 6, why: "That counts the threshold itself."}
  - id: above-2
    lesson: 99
    text: What is `count_above([1, 2, 3, 4, 5, 6], 2)`?
    choices:
      - {text: 5, why: "That counts the threshold itself."}
      - {text: 4, why: "Only the greater ones count.", right: true}
  - id: above-3
    lesson: 99
    text: What is `count_above([1, 2, 3, 4, 5, 6], 3)`?
    choices:
      - {text: 3, why: "Only the greater ones count.", right: true}
      - {text: 4, why: "That counts the threshold itself."}
  - id: above-4
    lesson: 99
    text: What is `count_above([1, 2, 3, 4, 5, 6], 4)`?
    choices:
      - {text: 3, why: "That counts the threshold itself."}
      - {text: 2, why: "Only the greater ones count.", right: true}
  - id: above-5
    lesson: 99
    text: What is `count_above([1, 2, 3, 4, 5, 6], 5)`?
    choices:
      - {text: 1, why: "Only the greater ones count.", right: true}
      - {text: 2, why: "That counts the threshold itself."}
  - id: above-6
    lesson: 99
    text: What is `count_above([1, 2, 3, 4, 5, 6], 6)`?
    choices:
      - {text: 1, why: "That counts the threshold itself."}
      - {text: 0, why: "Only the greater ones count.", right: true}
