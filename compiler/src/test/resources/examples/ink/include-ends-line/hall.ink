=== hall
Nobody comes.
-> END
