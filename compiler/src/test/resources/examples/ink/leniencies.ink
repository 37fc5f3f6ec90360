-> gate ->
Never shown.

=== gate
A full stop may follow a target. -> lock.

=== lock
A tunnel may return to the end. [{nothing():true|false}]
->-> END

=== function nothing
~ return
