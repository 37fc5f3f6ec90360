-> customs

=== customs
- "Anything to declare?"
* (honest) "Yes."
  "What, then?"
  * * "Tea."
  * * "Brandy."
      * * * "Only a little."
      - - - He raises an eyebrow.
  - - He writes it down.
* "No."
- (questions)
* "May I go?"[] you ask.
* (fee) "Is there a fee?"
  - - (answer) "{honest:A small one|For liars}."
* {fee} "What was that?" -> answer
- {questions < 3: -> questions}
He waves you on after {questions} questions and {answer} answer.
-> END
