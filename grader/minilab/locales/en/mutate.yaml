no-library: "`course mutate` needs the library mutmut, of the `dev` extra. In the repository, run `pip install -e '.[dev]'`."
region-needs-step: "`--region` needs a step: `minilab course mutate STEP --region NAME`."
unknown-region: "The solution of `{step}` has no region `{name}`. Its regions: {known}."
solution-fails: The solution of `{step}` fails its own checks, so every mutant would too. `minilab course verify {step}` says why.
survives: |-
  a mutant of line {line} passes every check.
      was: {original}
      - {name}
stale: |-
  this entry of equivalent.yaml covers no survivor. Remove it, or bring it up to date.
      {name}
counts: "{step}: mutants: {total:,}; caught: {caught:,}; surviving: {left:,}."
sound: "✓ {step}: mutants: {total:,}; caught: {caught:,}; listed as equivalent: {left:,}."
next-mend: catch each survivor with a better check, or list it with its reason in the step's `equivalent.yaml`.
