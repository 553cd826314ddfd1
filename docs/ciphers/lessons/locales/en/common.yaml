headline: Keep a secret, as Caesar did.
