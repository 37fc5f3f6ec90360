-> quay

=== quay ===
# place: quay
You stand on the quay <>
-> view

=== view
and look <>
{quay: across the river}.
* [Upper deck] -> ferry
* [Lower deck] -> ferry.lower

=== ferry ===
= upper
The wind is cold up here -> landing
= lower
It smells of tar.
* [Climb] -> upper

=== landing ===
<>, so you are glad to land.
Visits: ferry {ferry}, upper {ferry.upper}, lower {ferry.lower}.
* [Leave] -> DONE
