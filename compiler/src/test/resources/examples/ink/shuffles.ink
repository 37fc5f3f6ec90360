- (deal)
Card: {~ace|king|queen}.
{ shuffle once:
- Left.
- Right.
}
{ shuffle stopping:
- Rain.
- Hail.
- Clear at last.
}
+ [Again] -> deal
