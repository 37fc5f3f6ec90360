Aboard.
* Pace
- (deck)
{deck} -> deck
