VAR coins = 0
- (hub) You have {coins}.
* [Beg]
  ~ coins += 2
  -> hub
+ [Sing]
  ~ coins++
  -> hub
