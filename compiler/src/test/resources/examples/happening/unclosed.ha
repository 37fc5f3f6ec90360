$n = 1
if ($n > 1) {
    @TIM says "One fault gives one message."
END
