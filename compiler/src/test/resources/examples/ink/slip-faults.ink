LIST tide = ebb, flood
EXTERNAL bell
{tide:|dry}
{"~ wave"}
High water. # {TURNS_SINCE(-> quay)}
{(ebb, ebb)}
{RANDOM(0, true)}
-> quay

=== quay
-> END

=== function leave
->-> quay

=== void
}
