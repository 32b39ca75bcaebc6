package dev.weft.inspector.internal.methods;

import dev.weft.internal.spi.AppControl;
import org.jspecify.annotations.Nullable;

/** Remembers who stamped with each of the latest change ticks. */
final class TickHolders implements AppControl.TickListener {
  /** How many change ticks back {@link #at} can answer. It is a power of two. */
  private static final int KEPT = 1 << 16;

  // Systems that run at once hold different ticks, so their threads write different slots.
  private final long[] ticks = new long[KEPT];
  private final @Nullable String[] holders = new String[KEPT];

  @Override
  public void held(long tick, String holder) {
    ticks[slot(tick)] = tick;
    holders[slot(tick)] = holder;
  }

  /** The system, or the flush of commands, that stamped with a tick; null if unknown. */
  @Nullable String at(long tick) {
    return ticks[slot(tick)] == tick ? holders[slot(tick)] : null;
  }

  private static int slot(long tick) {
    return (int) (tick & (KEPT - 1));
  }
}
