$big = 9223372036854775807
choice "Overflow" { @NARRATOR says "Taken back." SET marked && $big += 1 }
or "Divide" { $big = 1 / ($big - $big) }
or "Spin" { spin: if ($big > 0) { GOTO spin } }
or "Dive" { CALL dive }
or "Fall in" { GOTO leave }
or "Count" { count: $n += 1 if ($n < 1000) { GOTO count } }
END
dive:
if ($big > 0) { CALL dive }
leave:
RETURN
