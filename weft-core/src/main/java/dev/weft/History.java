package dev.weft;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.internal.spi.SnapshotRing;
import dev.weft.internal.spi.Unmodifiable;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * A ring of snapshots of an app's latest steps, for rolling back and simulating again.
 *
 * <p>A snapshot is filed under its tick: the number of fixed steps that had run, which is also the
 * {@link Time#tick()} of the next. The buffers are used again as the ring turns.
 *
 * <p>Use it between frames, on the thread that runs the app.
 */
public final class History {
  private final App app;
  private final int capacity;
  private final SnapshotRing<Long> ring = new SnapshotRing<>();

  /** Creates an empty history that keeps so many snapshots, at least one. */
  public History(App app, int capacity) {
    given(app, "app");
    if (capacity < 1) {
      throw new WeftException(
          "bad-count", "A history cannot keep " + capacity + " steps.", "Give 1 or more.");
    }
    this.app = app;
    this.capacity = capacity;
  }

  /** Takes a snapshot under the current tick. Those of that tick and later ones are dropped. */
  public void record() {
    app.engine.idle("record a history");
    long now = app.time().tick();
    int earlier = (int) ticks().stream().filter(tick -> tick < now).count();
    World world = app.world();
    ring.record(
        Math.max(0, earlier + 1 - capacity),
        earlier,
        now,
        reuse -> reuse == null ? world.snapshot() : world.snapshot(reuse));
  }

  /** Records, and then runs one frame of one step. */
  public void step() {
    record();
    app.step(1);
  }

  /** Returns the ticks that can be gone back to, oldest first. */
  public List<Long> ticks() {
    return ring.entries().stream().map(SnapshotRing.Entry::label).collect(Unmodifiable.list());
  }

  /**
   * Restores the snapshot of a tick, or fails with {@code history-expired}. Later snapshots stay
   * until the next is recorded, so it can go forward again.
   */
  public void rewind(long tick) {
    app.engine.idle("rewind");
    List<Long> ticks = ticks();
    if (!ticks.contains(tick)) {
      String range =
          ticks.isEmpty()
              ? "is empty"
              : "goes from " + ticks.get(0) + " to " + ticks.get(ticks.size() - 1);
      throw new WeftException(
          "history-expired",
          "The history has no snapshot of tick " + tick + "; it " + range + ".",
          "Keep more steps, and record before each one.");
    }
    app.world().restore(ring.entries().get(ticks.indexOf(tick)).snapshot());
  }

  /**
   * Rewinds to a tick and steps back to the present, recording on the way. Nothing is drawn and no
   * render event is queued meanwhile, since those steps have been shown once.
   *
   * @param beforeStep gets each tick after it is recorded and before it runs, to set its input
   */
  public void resimulate(long from, LongConsumer beforeStep) {
    given(beforeStep, "beforeStep");
    long steps = app.time().tick() - from;
    rewind(from);
    app.engine.replay(
        () -> {
          for (long done = 0; done < steps; done++) {
            if (done > 0) {
              record();
            }
            beforeStep.accept(app.time().tick());
            app.step(1);
          }
        });
  }
}
