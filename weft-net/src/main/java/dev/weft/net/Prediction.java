package dev.weft.net;

import dev.weft.App;
import dev.weft.Snapshot;
import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.net.internal.receive.WorldWriter;
import dev.weft.net.internal.wire.InputFrames;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a client's app ahead of the server, so far that its inputs arrive just before their steps.
 *
 * <p>It keeps one snapshot: the world at the tick of the last packet. For the next packet it goes
 * back to that, steps to the new packet's tick, lets the server's values replace the predicted
 * ones, takes the snapshot again, and steps to the present.
 */
final class Prediction {
  /** The most steps that are run again at one go. */
  private static final int MOST_STEPS = InputFrames.STEPS - 8;

  /** Inputs are meant to arrive so many steps early. */
  private static final int MARGIN = 2;

  /** The app's tick is moved only if it is further than this from where it should be. */
  private static final double SLACK = 1.5;

  /** How many steps the app has run for the first time. */
  long steps;

  long corrections;
  boolean replaying;

  private final App app;
  private final WorldWriter writer;
  private final SmoothedOffset lead = new SmoothedOffset();
  private @Nullable Snapshot confirmed;

  Prediction(App app, WorldWriter writer) {
    this.app = app;
    this.writer = writer;
  }

  boolean isRunning() {
    return confirmed != null;
  }

  void stop() {
    confirmed = null;
  }

  /** Learns from a packet of a tick that answers one sent so many steps ago. */
  void heard(long tick, long roundTrip) {
    lead.add((double) (tick + roundTrip + MARGIN - steps));
  }

  /**
   * Puts what the server said at a tick into the world.
   *
   * @param whenConfirmed runs once that is in, and says whether to predict from there
   */
  void reconcile(long tick, BooleanSupplier whenConfirmed) {
    AttachedApp attached = WorldAccess.of(app.world()).require(app);
    AttachedApp.Memory present = attached.captureTime();
    Snapshot last = confirmed;
    long goal = present.tick();
    try {
      if (last != null) {
        app.world().restore(last);
        writer.watchFromNow();
        long gap = tick - app.time().tick();
        replay(attached, gap > MOST_STEPS ? 0 : gap);
      }
      // From here on the twins have changed, so the old snapshot must never come back.
      confirmed = null;
      attached.restoreTime(present.atTick(tick));
      corrections += writer.write(last != null) ? 1 : 0;
      boolean predicts = whenConfirmed.getAsBoolean();
      app.world().applyCommands();
      writer.settle();
      if (predicts) {
        confirmed = last == null ? app.world().snapshot() : app.world().snapshot(last);
        double aim = (double) steps + lead.value();
        goal = last != null && Math.abs(aim - (double) goal) <= SLACK ? goal : Math.round(aim);
        goal = Math.max(tick, Math.min(goal, tick + MOST_STEPS));
        replay(attached, goal - tick);
      }
    } finally {
      attached.restoreTime(present.atTick(goal));
    }
  }

  private void replay(AttachedApp attached, long count) {
    replaying = true;
    try {
      attached.replay(() -> app.step((int) Math.max(0, count)));
    } finally {
      replaying = false;
    }
  }
}
