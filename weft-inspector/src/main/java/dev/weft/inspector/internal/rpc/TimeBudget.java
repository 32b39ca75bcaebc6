package dev.weft.inspector.internal.rpc;

/** Rations the time that requests take from a running app. For the app's thread. */
public final class TimeBudget {
  /** Requests earn one part in this many of the time that passes. */
  static final long SHARE = 40;

  /** What one gap between frames gives, unless frames are slow and work is left over. */
  static final long SLICE_NANOS = 2_000_000;

  static final long LONGEST_SLICE_NANOS = 20_000_000;

  /** Savings let a click be answered promptly, and pay for the first, cold requests. */
  static final long MOST_NANOS = 250_000_000;

  /** Debt is forgiven past this, or one class load or collection would silence the page. */
  static final long DEEPEST_NANOS = -5_000_000;

  private long balance = MOST_NANOS;
  private long updated;
  private boolean leftOver;

  public TimeBudget(long now) {
    updated = now;
  }

  /** The nanoseconds that may be spent now; none if it is zero or less. */
  public long available(long now) {
    balance = Math.min(MOST_NANOS, balance + (now - updated) / SHARE);
    // With work left over, this is asked at every frame, so the time that has passed is one frame.
    long slice = leftOver ? Math.min((now - updated) / 4, LONGEST_SLICE_NANOS) : 0;
    updated = now;
    return Math.min(balance, Math.max(SLICE_NANOS, slice));
  }

  /** Charges the time since {@link #available}. */
  public void spentUntil(long now, boolean workLeft) {
    leftOver = workLeft;
    balance = Math.max(DEEPEST_NANOS, balance - (now - updated));
    updated = now;
  }
}
