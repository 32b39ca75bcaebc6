package dev.weft.internal.run;

import dev.weft.internal.spi.Failures;
import java.util.BitSet;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The progress of some work that threads share as numbered pieces. Reusable; the {@link
 * TaskDispatcher}'s lock guards it.
 */
abstract class SharedRun {
  final IntConsumer body;
  final BitSet unfinished = new BitSet();

  // Of several failures, the one that a single thread would have met first is kept.
  private @Nullable Throwable failure;
  private int failedPiece;

  SharedRun(IntConsumer body) {
    this.body = body;
  }

  /** Ends a piece, and returns for how many pieces it is now worth calling workers. */
  abstract int finish(int piece);

  /** Keeps the pieces that come later from starting. */
  abstract void cancelAfter(int piece);

  /** Earlier pieces still run, as they would have on one thread. */
  final void fail(int piece, Throwable thrown) {
    if (failure == null || piece < failedPiece) {
      failure = thrown;
      failedPiece = piece;
    }
    cancelAfter(piece);
  }

  /** Throws the failure, if there was one, and forgets it. */
  final void rethrow() {
    Throwable thrown = failure;
    failure = null;
    if (thrown != null) {
      throw Failures.rethrow(thrown);
    }
  }
}
