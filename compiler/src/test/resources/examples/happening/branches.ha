// Decisions, calls and labels inside branches, and where play goes on after each.
top:
$n += 1
if ($n == 1) {
    choice "In an if" { @A says "chosen" }
    @A says "rest of the if"
}
elif ($n == 2) { CALL aside @A says "rest of the elif" }
elif ($n == 3) { GOTO inside }
else {
    @A says "top of the else"
    inside:
    if ($n == 4) { choice "Never" if ($n == 0) { END } }
    @A says "rest of the else"
}
if ($n > 1) { if ($n < 4) { @A says "two or three" } } else { CALL aside }
choice "Again" if ($n < 4) { GOTO top }
END
aside:
@A says "aside"
RETURN
