LIST tide = ebb, flood
EXTERNAL bell
{tide:|dry}
{"~ wave"}
High water. # {TURNS_SINCE(-> quay)}
{(ebb, ebb)}
-> quay

=== quay
-> END

=== function leave
->-> quay
