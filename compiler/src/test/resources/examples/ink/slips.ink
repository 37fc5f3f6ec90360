LIST tide = ebb, flood
VAR water = ()
VAR depth = 2

A bar may follow the second side: {depth > 5:deep|shallow|}.
A full stop may follow a name: {half(depth.)}.
Bars are "or" where they cannot be a sequence: {depth || half(READ_COUNT(-> quay))}.
~ water = tide()
A list with no origin takes one: {LIST_ALL(water)}.
{depth > 5:
  ~ return
}
-> quay ->

=== quay
Arrows after a return are never reached.
->-> shore -> quay

=== shore
* ] This is dropped.
  An empty choice is a fallback.
-> END

=== function half(whole number,)
~ return whole / 2
