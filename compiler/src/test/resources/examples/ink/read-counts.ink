VAR there = -> tower.top
-> tower.stairs

=== tower
= stairs
- (first)
- (second) Tower {tower}, stairs {stairs}, first {first}, second {second}.
+ [Stay inside] -> yard
= top
Through a variable only the target counts: tower {tower}, top {top}.
-> END

=== yard
{yard < 3: -> tower.stairs.second}
-> there
