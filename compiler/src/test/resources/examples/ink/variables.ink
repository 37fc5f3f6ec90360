VAR coins = 7
VAR name = "Wren"
VAR wet = false
VAR next = -> inn
VAR anything = 1
CONST FARE = 2
CONST GREETING = "Well met"
~ coins -= FARE
~ coins++
~ wet = coins > 5
~ temp title = "{wet:Damp|Dry} {name}"
{GREETING}, {title}: {coins} coins, wet is {wet}.
~ anything = anything / 2.0
{anything} <>
~ anything = "now " + anything
{anything}
* [Go on] -> next

=== inn
-> bill(coins, -> bed)

=== bill(amount, -> after)
You owe {amount * 2}.
-> after

=== bed
-> END
