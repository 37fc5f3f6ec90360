$gold = 3
@TIM change name into "Old Tim"
@TIM says "First line,
		second line,
   
    fourth // not a comment { } #nor-a-tag"
@TIM says "A \"quote\", a \\ and a\n  break. A \t stays."
@TIM says "“Curly” prose, it’s fine. 🕯"
@TIM says "$gold coins, $5, $$gold, $nothing, $tim.name, $TIM.name, $tim.age."
$gold += 1
@TIM change name into Timothy
@TIM says "$gold coins now, $tim.name."
@小明 says "你好"
GOTO 门口
门口:
END
