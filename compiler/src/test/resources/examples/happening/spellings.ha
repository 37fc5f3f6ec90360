$n = 1
$n + 1   // the later spelling of +=
$n * 3
@Tim SAYS "n is $n" @tim Change hair short
pan left
IF $n < 6 { @TIM says "small" }
ELSE IF $n == 6
{
    @TIM says "six"
} Else { @TIM says "large" }
if ($n > 1 &&
    $n < 3) { goto end }
else
    @TIM says "an else with no opening brace"
}
if () { @TIM says "an empty condition holds" }
Choice "One" { $n = 1 GOTO end } OR "Two" {}
@TIM says "not after One"
end : CHOICE "Again" { goto end } or "Stop" { eNd }
