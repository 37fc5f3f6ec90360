LIST bag = rope, (lamp), key
LIST mood = calm, cross
VAR opened = true
VAR pace = 1.5
VAR title = ""
VAR way = -> gate
~ temp purse = 9
~ title = "Ann the {&Bold|Wise}"
~ bag += key
-> fair(purse) ->
{title} has {purse} left, with {bag}, at {pace}. {LIST_ALL(mood)}.
-> way

=== fair(ref money)
- (stalls) The fair is {~loud|wet|bright}. # noisy
<- stall("pie", 2, money)
<- stall("hat", 5, money)
* [Look about] Nothing new.
+ [Leave] ->->
- -> stalls

=== stall(ware, price, ref money)
+ [Buy the {ware}]
  ~ money -= price
  A fine {ware}.
  ->->

=== gate
+ [Go home] Good night.
- -> END
