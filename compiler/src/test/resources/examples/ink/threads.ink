-> cabin

=== cabin
~ temp hour = "late"
~ temp knocks = 0
- (top)
It is {hour}, after {knocks} knocks.
<- talk("mate", -> top)
<- door(knocks, -> top)
* [Sleep] -> END

=== talk(who, -> back)
The {who} is here.
* [Talk to the {who}] The {who} grunts.
- -> back

=== door(ref count, -> back)
* [Knock]
  ~ count++
  -> back
