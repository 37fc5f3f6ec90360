finish:
choice "Stay" { GOTO finish } or "Go" { END win }
