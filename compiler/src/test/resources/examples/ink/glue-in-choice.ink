// Glue takes back a newline from before its function, whose last space is still trimmed.
+ [Room {twice()}] -> END

=== function twice()
{digit()}
{digit()}

=== function digit()
{true:<> }
~ return 0
