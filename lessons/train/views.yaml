views:
  - id: training
    button: view-training-button
    fields: [{name: seconds, kind: integer, default: 60, low: 5, high: 180, step: 5}]
