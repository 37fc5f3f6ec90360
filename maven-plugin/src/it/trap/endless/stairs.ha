CALL stairs
END

stairs:
choice "Go down" { CALL stairs }
or "Go up" { }
RETURN
