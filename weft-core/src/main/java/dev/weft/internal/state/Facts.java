package dev.weft.internal.state;

import dev.weft.Described;

/**
 * The records that stand for a part of the state in its hash. A record's full name counts in the
 * hash, so renaming or moving this class would change the hashes that have been released.
 */
final class Facts {
  /** A pending deadline. */
  @Described
  record Due(long id, double time, Object event) {}

  private Facts() {}
}
