# Machine-written. docs/languages.md says how to correct it.
