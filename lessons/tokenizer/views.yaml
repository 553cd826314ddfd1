views:
  - id: tokens
    fields: [{name: sentence}]
