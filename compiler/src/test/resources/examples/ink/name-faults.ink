VAR coins = 1
VAR sum = coins
VAR coins = 2
CONST FARE = 2
CONST FARE = 3
LIST paint = red, blue
LIST mood = glad, blue
{cions} {blue} {(coins)} {harbour.quya}
~ FARE = 1
~ temp red = 1
~ pay(1, 2)
~ pay(FARE)
~ harbour()
{TURNS_SINCE(harbour)} {LIST_CONUT(paint)}
-> harbor

=== harbour
-> pay
= quay
- (wait)
- (wait)
{ coins > 0:
  * Pay up
}
~ return

=== go(place)
-> place

=== function pay(ref purse)
* A choice
-> END
