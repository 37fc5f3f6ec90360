VAR zero = 0
VAR word = "tar"
- (top)
+ [Divide] {1 / zero}
+ [Subtract] {word - 1}
+ [Divert] -> zero
+ [Return] ->->
+ [Run out] -> hold

=== hold
Nothing more is written.
