SCENE taproom
@host to left
SET opened
bar:
CALL order
@host says "That makes $owed."
GOTO bar

order:
@host change mood into patient
@host says "Still $host.mood, at $owed."
choice "Soup" once { $owed += random(1, 100) }
or "Bread" once { $owed += random(1, 100) }
or "Nothing" { }
RETURN
