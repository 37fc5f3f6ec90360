CALL greet
@NARRATOR says "Back at the top."
choice "Go on" { CALL greet }
if (visits(story) == 1) { CALL finish }
END lose
