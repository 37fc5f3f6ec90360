EXTERNAL chime(note, times)
EXTERNAL tide()
EXTERNAL depth()
~ chime("low", 1 + 1)
The tide is {tide()}.
* [Sound] The water is {depth()} deep.

=== function tide
~ return "slack"
