package dev.weft.save.internal.binary;

/** The byte that starts each value. */
final class Tags {
  static final int NULL = 0;
  static final int FALSE = 1;
  static final int TRUE = 2;
  static final int WHOLE = 3;
  static final int FLOAT = 4;
  static final int DOUBLE = 5;
  static final int STRING = 6;
  static final int ENTITY = 7;
  static final int CONSTANT = 8;
  static final int STRUCT = 9;
  static final int TAGGED = 10;
  static final int LIST = 11;
  static final int MAP = 12;
  static final int ARRAY = 13;
  static final int HANDLES = 14;

  private Tags() {}
}
