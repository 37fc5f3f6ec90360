top:
$die = random(1, 6)
@NARRATOR says "You roll $die."
choice "Roll again" { GOTO top }
or "Use the map" if (has_map && $level >= 3) { SET found GOTO top }
or "Stop" { END }
