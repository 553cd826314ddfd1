near-command: There is no command `{name}`. Did you mean {close}?
unknown-command: There is no command `{name}`.
near-option: There is no option `{name}`. Did you mean {close}?
unknown-option: There is no option `{name}`.
no-command: A command must follow.
missing: "`{name}` is missing."
extra: "`{value}` is not expected here. A path with spaces needs quotes."
needs-value: "`{name}` needs a value."
takes-no-value: "`{name}` takes no value."
not-whole: "`{name}` takes a whole number, not `{value}`."
not-a-number: "`{name}` takes a number such as 0.5, not `{value}`."
too-small: "`{name}` takes a number of at least {bound}, not `{value}`."
too-large: "`{name}` takes a number of at most {bound}, not `{value}`."
not-a-choice: "`{name}` takes one of {known}, not `{value}`."
