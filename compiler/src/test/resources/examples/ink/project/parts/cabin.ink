INCLUDE shared/greeting.ink
=== cabin
* [End] -> END
