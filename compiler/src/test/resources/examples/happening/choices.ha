hall: #indoors
choice "Search the desk" once #search {
    choice "Top drawer" { @NARRATOR says "Dust." }
    or "Bottom drawer" { SET key && !lost }
    @NARRATOR says "You shut it." #quiet #sfx:drawer
    GOTO hall
}
or "Unlock the door" if (key) once { SET open GOTO hall }
or "Look out" #view if open && visits(hall) < 4 { GOTO hall }
@NARRATOR says "With nothing to offer, the group is skipped."
choice "Leave" {
    yard:
    @NARRATOR says "A label may stand in a block."
}
END lose
