id: ciphers
language: en
