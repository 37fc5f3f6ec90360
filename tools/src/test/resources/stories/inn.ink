LIST bag = (rope), (lamp), key
VAR name = "Ann"
VAR speed = 0.1
VAR treasures = 3
VAR brave = true
VAR home = -> inn
-> home

=== inn
Hello, {name}. # warm
* [Sleep] -> END
* [Wander] -> cellar

=== cellar
It is dark.
{brave: -> DONE}
