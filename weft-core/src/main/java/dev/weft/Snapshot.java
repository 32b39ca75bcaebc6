package dev.weft;

import dev.weft.internal.state.Capture;

/**
 * A copy in memory of all that is not transient in a world, and in its app if it has one. It can be
 * restored any number of times, and filled again with {@link World#snapshot(Snapshot)}.
 *
 * <p>One thread at a time may use it.
 */
@SuppressWarnings("exports") // The hidden superclass holds the arrays.
public final class Snapshot extends Capture {
  Snapshot() {}
}
