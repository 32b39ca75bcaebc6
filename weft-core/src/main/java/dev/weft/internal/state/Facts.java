package dev.weft.internal.state;

/**
 * The records that stand for a part of the state in its hash. A record's full name counts in the
 * hash, so renaming or moving this class would change the hashes that have been released.
 */
final class Facts {
  /** A pending deadline. */
  record Due(long id, double time, Object event) {}

  private Facts() {}
}
