INCLUDE Parts\Cabin.ink
INCLUDE ../project/shared/crew.ink
The first story has {crew}.
-> cabin
