package dev.weft.docs;

/**
 * A fenced Java block.
 *
 * @param line the page's line of the first line of code
 * @param argument what follows the mode in the comment above the block
 */
record Block(int line, String code, Mode mode, String argument) {
  enum Mode {
    RUN,
    NEW,
    FRESH,
    COMPILE,
    FAILS,
    SOURCE
  }

  int closingFenceLine() {
    return line + (int) code.lines().count();
  }
}
