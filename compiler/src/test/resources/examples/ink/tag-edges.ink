VAR none = ""
VAR loud = false
VAR motto = ""

A function's lines stay in its tag. # verse {verse()} ends
{label()}med.
Braces that may tag are a wall to glue.
{loud:# shout}
<> So this is a line of its own.
A divert ends a tag. # aside {not loud:-> stall}

=== stall
<> And the line goes on.
Glue in a string lets a function take back this newline,
{coin()} as here.
* Buy {priced()}coins # {none}
* Sell # lot {priced()} sold
- -> END

=== function verse
one
two

=== function label
{"Blanks before an empty tag are trim"} # {none}

=== function priced
{3} # price <>

=== function coin
~ motto = "by <> and by"
