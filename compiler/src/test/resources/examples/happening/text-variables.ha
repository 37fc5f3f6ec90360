top:
if ($copy == $rank) { @NARRATOR says "Both are '$copy'." }
$price = 12
choice "Enlist" if $rank != "captain #1 {x} // y" { $rank = "captain #1 {x} // y" GOTO top }
or "Copy" { $copy = $rank GOTO top }
or "Quote" { $copy = 'it\'s "so"' }
@ADA change name into Ada
@ADA says "${ADA.name}s fee is $${price}: $copy."
EMIT pay ${price}x ${copy}
@ADA leaves #slowly
END
