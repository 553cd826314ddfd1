title: sums
summary: You add numbers.
things_to_try:
- '`minilab run sums --up-to 100`'
checks:
  total: Every number is added
  long-total: A long list is added
  mean: The mean divides by the count
messages:
  one-number: One number shows it.
  demo-help: Adds numbers.
  option-up-to: The last number.
  demo-total: 'Total: {total:,}'
  view-counting: Counting
  view-counting-about: It doubles.
  field-label: Label
  field-label-example: doubles
  field-up_to: Up to
