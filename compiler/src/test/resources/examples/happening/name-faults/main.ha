porch:
@TIMM says "Who?"
@ZELDA to left
if (visits(porhc) > 1 || opend) { GOTO Porch }
SET opened
CALL cellar
END
