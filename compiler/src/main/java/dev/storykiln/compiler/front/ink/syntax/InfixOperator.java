package dev.storykiln.compiler.front.ink.syntax;

/**
 * The operators between two values, with the longer spelling before any that starts it. Unlike in
 * most languages, no two arithmetic ones bind alike: {@code 2 * 7 / 2} is 6.
 */
public enum InfixOperator {
  AND("&&", "and", 1),
  OR("||", "or", 1),
  EQUAL("==", "", 2),
  UNEQUAL("!=", "", 2),
  AT_MOST("<=", "", 2),
  AT_LEAST(">=", "", 2),
  LESS("<", "", 2),
  GREATER(">", "", 2),
  HAS("?", "has", 3),
  LACKS("!?", "hasnt", 3),
  INTERSECT("^", "", 3),
  ADD("+", "", 4),
  SUBTRACT("-", "", 5),
  MULTIPLY("*", "", 6),
  DIVIDE("/", "", 7),
  REMAINDER("%", "mod", 8);

  final String symbol;
  final String word;
  final int precedence;

  InfixOperator(String symbol, String word, int precedence) {
    this.symbol = symbol;
    this.word = word;
    this.precedence = precedence;
  }

  public boolean isLogical() {
    return this == AND || this == OR;
  }
}
