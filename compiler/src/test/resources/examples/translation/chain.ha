$coins = 1
$gems = 7
@NARRATOR says "Hello."
@NARRATOR says "Coins: $coins."
$gems = 8
@NARRATOR says "Goodbye."
choice "Wait" {
    @NARRATOR says "Time passes."
}
END
