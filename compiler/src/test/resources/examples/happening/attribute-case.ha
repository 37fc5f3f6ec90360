@TIM change hair into dry
@tim change Hair into wet
@ADA change Hair into short
END
