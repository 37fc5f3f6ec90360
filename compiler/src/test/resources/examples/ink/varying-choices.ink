-> market

=== market
- (stalls)
* [Buy rope] -> stalls
* (lamp) [Buy a lamp] -> stalls
* {lamp} {stalls > 2}
  [Buy oil] -> stalls
+ {CHOICE_COUNT() == 0 && stalls < 6} [Look round] -> stalls
+ -> closing

=== closing
The stalls close after {TURNS()} turns, {TURNS_SINCE(-> market.lamp)} after the lamp.
Never been home: {TURNS_SINCE(-> home)}. Market: {READ_COUNT(-> market)}.
-> END

=== home
-> END
