LIST tide = ebb, flood
* {false} Nobody sees {ebb * 2}, but it is worked out.
* Leave.
- -> END
