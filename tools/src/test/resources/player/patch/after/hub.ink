VAR luck = 7
VAR coins = 0
- (hub) You have {coins}.
* [Gamble on {luck}] -> hub
* [Beg]
  ~ coins += 2
  -> hub
+ [Sing]
  ~ coins++
  -> hub
