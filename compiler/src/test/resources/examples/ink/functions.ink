VAR gold = 10
VAR log = ""
~ spend(gold, 3)
~ temp purse = 5
~ double(purse)
Gold {gold}, purse {purse}, 5! is {factorial(5)}.
You are {mood(gold)}, and count {count(3)}.
Left to right: {gold + take() + gold}. Both sides run: {false && take()} {gold}.
~ verse()
~ temp held = "{count(2)}"
~ temp f = -> factorial
Held: {held}. Through a variable: {f(3)}. No result: [{double(purse)}]

=== function spend(ref amount, cost)
~ amount -= cost

=== function double(ref x)
~ temp before = x
~ spend(x, -before)

=== function factorial(n)
{ n <= 1:
  ~ return 1
}
~ return n * factorial(n - 1)

=== function mood(x)
{x > 5: cheerful|glum}

=== function count(n)
{n > 1:{count(n - 1)}, }{n}

=== function take
~ gold--
~ return gold

=== function verse
Row, and row,
and row again.
