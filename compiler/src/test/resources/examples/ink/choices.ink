The ferryman waits.
* "Good evening[."]," you say.
  He nods.
* [Say nothing]
  He shrugs.
- He holds out a hand.
* Pay # cost: 2 [with a coin # shown] and step aboard. # said
* Haggle[?], and lose.
- (deck)
+ {deck < 3} [Pace the deck {deck}] -> deck
* {not deck} Never shown
* ->
  The far bank arrives.
  -> END
