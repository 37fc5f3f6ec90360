@TIM sais "Over two
lines"
@TIM says "Fine" and more
@TIM says “Curly”
@TIM says "Half curly”
@TIM says "No closing quote
@TIM says "Fine"
@TIM change hair into
TIM says "No at sign"
gold = 3
It was a dark night.
GOTTO porch
GOTO
SET
$gold = 99999999999999999999
$gold += 
if { END }
if ($gold = 1) { END } else END
}
choise "A" { GOTO nowhere }
or "B" { }
choice "C" onse { }
or "D" {
    @TIM says "The brace is missing."
or "E" { }
$gold = 1
else { }
@NARRATOR to left
}
END now
if $gold > 1 {
