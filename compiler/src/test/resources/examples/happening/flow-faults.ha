choice "Spin" { GOTO spin }
or "Dive" { CALL dive }
or "Back" { RETURN }
or "Call and spin" { GOTO busy }
or "On" {}
GOTO last
@NARRATOR says "Never said."
@NARRATOR says "Nor this."
spin:
if ($n > 1) { $n = 0 }
GOTO spin
dive:
CALL dive
RETURN
busy:
CALL quiet
GOTO busy
quiet:
RETURN
unused:
RETURN
last:
choice "Only once" once { END }
