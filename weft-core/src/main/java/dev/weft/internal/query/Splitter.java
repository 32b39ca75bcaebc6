package dev.weft.internal.query;

import java.util.function.IntConsumer;

/** Runs the chunks of one loop, on whatever threads there are. */
public interface Splitter {
  /**
   * Runs chunks 0 to {@code chunks}, and returns when all have stopped. What they queue or send
   * must merge in the order of their numbers.
   */
  void split(int chunks, IntConsumer chunk);

  /** Whether a loop over so many rows should be cut up at all. The result must not depend on it. */
  boolean worthSplitting(int rows);
}
