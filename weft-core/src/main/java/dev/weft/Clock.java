package dev.weft;

/**
 * The resource that tells deadlines what time it is, in seconds. With no clock, none fires.
 *
 * <p>Any number of threads may read a clock while none sets it.
 */
@ConcurrentReads
public final class Clock {
  /** What moves a clock. */
  public enum Kind {
    /** The machine's time, which goes on through pauses and differs from run to run. */
    REAL,
    /** The app, which sets it to the simulated time before each fixed step. */
    SIMULATED,
    /** Only {@link Clock#set} and {@link Clock#advance}. */
    MANUAL
  }

  private final Kind kind;
  private final long originNanos = System.nanoTime();
  private double offset;

  private Clock(Kind kind) {
    this.kind = kind;
  }

  /**
   * Makes a clock that follows the machine's time.
   *
   * @return a running clock at 0
   */
  public static Clock real() {
    return new Clock(Kind.REAL);
  }

  /**
   * Makes a clock that follows an app's fixed steps.
   *
   * @return a clock at 0
   */
  public static Clock simulated() {
    return new Clock(Kind.SIMULATED);
  }

  /**
   * Makes a clock that moves only when told, for turns and tests.
   *
   * @return a clock at 0
   */
  public static Clock manual() {
    return new Clock(Kind.MANUAL);
  }

  /**
   * Tells what moves this clock.
   *
   * @return its kind
   */
  public Kind kind() {
    return kind;
  }

  /**
   * Reads the clock.
   *
   * @return the time in seconds
   */
  public double now() {
    return offset + running();
  }

  /**
   * Sets the clock. A real one runs on from there; a simulated one is set again at the next step.
   *
   * @param seconds a finite time
   */
  public void set(double seconds) {
    if (!Double.isFinite(seconds)) {
      throw new WeftException(
          "bad-time", "A clock cannot be set to " + seconds + ".", "Give a finite time.");
    }
    offset = seconds - running();
  }

  /**
   * Moves the clock forward.
   *
   * @param seconds a finite time that is not negative
   */
  public void advance(double seconds) {
    if (seconds < 0 || !Double.isFinite(offset + seconds)) {
      throw new WeftException(
          "bad-time",
          "A clock cannot advance by " + seconds + " seconds.",
          "Give a finite time that is not negative.");
    }
    offset += seconds;
  }

  private double running() {
    return kind == Kind.REAL ? (System.nanoTime() - originNanos) / 1e9 : 0;
  }

  @Override
  public String toString() {
    return "Clock[" + kind + ", " + now() + " s]";
  }
}
