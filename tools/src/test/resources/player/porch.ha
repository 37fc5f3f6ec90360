@TIM to left
@TIM says "One."
@TIM to offstage
PAN to right
@ADA says "Two, which is a line so long that it must be broken in more than one place, and so makes the box that holds it a good deal taller than it would otherwise need to be, on any screen."
@ADA says "Three."
@ADA to offstage
choice "Go" { PAN to left }
or "Stay" { END }
or "Wait" { END }
choice "On" { @ADA says "Four." }
or "Back" { END }
END
