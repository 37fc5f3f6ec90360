# title: The Well
It is deep.
+ [Shout] -> END
