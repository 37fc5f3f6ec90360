VAR stamina = 3
-> row(1) -> rest -> row(1) ->
Halfway.
-> rest -> row(5) ->
You never get here.
-> END

=== row(effort)
~ stamina -= effort
{stamina <= 0: ->-> adrift(stamina)}
You row.
->->

=== rest
+ [Drink] You drink.
+ [Bail]
  -> row(0) ->
- ->->

=== adrift(left)
You drift, with {left} left.
-> END
