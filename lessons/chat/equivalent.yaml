equivalent:
  - reason: The contract fixes the exception's type, not its words.
    mutants: ['message: raise ValueError(None)', 'prompt: raise ValueError(None)']
