id: tiny
language: en
