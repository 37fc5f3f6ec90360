// Every statement of the original language.
@NARRATOR says "Fog on the step,
    and someone in it."
$trust = 1
porch:
@TIM to left
@TIM change hair into damp
@TIM animate shiver
PAN to right
choice "Open the door" {
    $trust += 2
}
or "Keep still" {
    @TIM says "Hello?"
    $trust -= 1
    GOTO porch
}
if ($trust > 2) { @TIM says "Bless you." }
elif ($trust == 2) { @TIM says "At last." }
else { @TIM says "Never mind." }
END
