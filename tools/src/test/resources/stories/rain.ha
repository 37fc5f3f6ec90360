SCENE porch
@NARRATOR says "Rain."
@TIM change hair into wet
@TIM says "Please?" #sad
EMIT knock 3
END
