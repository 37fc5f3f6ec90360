* Left.
* Right.
