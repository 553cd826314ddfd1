views:
  - id: counting
    fields: [{name: label}, {name: up_to, kind: integer, default: 3, low: 1, high: 1000000000}]
