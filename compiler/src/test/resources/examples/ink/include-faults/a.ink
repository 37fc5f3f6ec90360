INCLUDE b.ink
INCLUDE notes.txt
INCLUDE carbo.ink
INCLUDE cargo
INCLUDE cargo.ink
INCLUDE cargo.ink
