questions:
  - id: wrap
    lesson: 1
    text: What does `z` become with the key 1?
    choices:
      - {text: "`a`", why: "The alphabet wraps around.", right: true}
      - {text: "`{`", why: "That is the next character code, not the next letter."}
  - id: whole-turn
    lesson: 1
    text: Does the key 26 hide anything?
    choices:
      - {text: yes, why: "Count where `a` lands."}
      - {text: no, why: "A whole turn changes nothing.", right: true}
  - id: undo
    lesson: 1
    text: Which key undoes the key 3?
    choices:
      - {text: 23, why: "Together they make a whole turn.", right: true}
      - {text: 13, why: "That one undoes only itself."}
  - id: keys
    lesson: 1
    text: How many keys give different results?
    choices:
      - {text: "As many as there are integers", why: "Compare the keys 1 and 27."}
      - {text: 26, why: "Only the remainder matters.", right: true}
  - id: space
    lesson: 1
    text: What happens to a space?
    choices:
      - {text: "It stays", why: "Only `a` to `z` move.", right: true}
      - {text: "It becomes `#`", why: "Not every character moves."}
  - id: twice
    lesson: 1
    text: Is shifting twice safer than once?
    choices:
      - {text: yes, why: "Work out the keys 2 then 3."}
      - {text: no, why: "Two turns are one turn.", right: true}
