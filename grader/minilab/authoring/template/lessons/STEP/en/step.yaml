title: counting
summary: You count the numbers that lie above a threshold.
things_to_try:
  - "`minilab run STEP --threshold 6`: predict the count first."
checks:
  count-above: Only greater numbers count
messages:
  demo-help: Counts the faces of a die that beat a threshold.
  option-threshold: The number to beat.
  demo-count: "Faces of a die that beat {threshold}: {count}"
