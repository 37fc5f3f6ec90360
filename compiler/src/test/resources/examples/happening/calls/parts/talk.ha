greet:
CALL bow
if (visits(greet) > 1) {
    @ANN says "You again."
    RETURN
}
choice "Nod" { RETURN }
or "Stare" { END lose }
bow:
@ANN animate bow
RETURN
