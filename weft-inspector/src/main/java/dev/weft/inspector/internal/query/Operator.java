package dev.weft.inspector.internal.query;

/** How a field is compared. Longer symbols come first, which the parser relies on. */
public enum Operator {
  EQUAL("=="),
  UNEQUAL("!="),
  AT_MOST("<="),
  AT_LEAST(">="),
  LESS("<"),
  GREATER(">"),
  CONTAINS("~");

  final String symbol;

  Operator(String symbol) {
    this.symbol = symbol;
  }

  boolean isEquality() {
    return this == EQUAL || this == UNEQUAL;
  }

  /** As in Java, NaN is unequal to everything and neither less nor greater. */
  boolean holds(double left, double right) {
    return switch (this) {
      case EQUAL -> left == right;
      case UNEQUAL -> left != right;
      case AT_MOST -> left <= right;
      case AT_LEAST -> left >= right;
      case LESS -> left < right;
      case GREATER -> left > right;
      case CONTAINS -> false;
    };
  }
}
