package dev.weft.inspector.internal.methods;

import com.fasterxml.jackson.databind.JsonNode;
import dev.weft.Time;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.inspector.internal.rpc.Args;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.Method;
import dev.weft.inspector.internal.rpc.RpcError;
import dev.weft.internal.spi.SnapshotRing;
import dev.weft.internal.spi.WorldData;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a snapshot of each recent step, and goes back to one. Moments are numbered as taken. */
final class Recording {
  static final int MAX_MOMENTS = 600;

  /** The snapshots' arrays may fill one part in this many of the heap. */
  private static final int HEAP_SHARE = 4;

  private final InspectedApp inspected;
  private final PauseOnThrow pauseOnThrow;

  /** Each snapshot is labelled with its size. */
  private SnapshotRing<Long> ring = new SnapshotRing<>();

  private boolean on;
  private @Nullable String stopped;

  /** The number of the oldest moment, and the position of the one that the world comes from. */
  private long first;

  private int at = -1;
  private long stepTaken;
  private long frameTaken;
  private long changeTickTaken;
  private boolean hasFixedSystems;

  Recording(InspectedApp inspected, PauseOnThrow pauseOnThrow) {
    this.inspected = inspected;
    this.pauseOnThrow = pauseOnThrow;
  }

  List<Method> methods() {
    return List.of(
        Method.change(
            "history.record on keep?",
            "Starts to take a snapshot of each step, or stops and, without keep, drops them.",
            this::record),
        Method.change("history.clear", "Drops what was recorded.", args -> clear()),
        Method.change(
            "history.rewind moment", "Pauses, and goes back or forth to a moment.", this::rewind));
  }

  boolean isOn() {
    return on;
  }

  JsonNode status() {
    catchUp();
    return Json.object()
        .put("recording", on)
        .put("kept", kept())
        .put("first", first)
        .put("last", first + Math.max(0, kept() - 1))
        .put("at", first + Math.max(0, at))
        .put("bytes", bytes(0, kept()))
        .put("stopped", stopped);
  }

  private void record(Args args) {
    boolean start = args.flag("on");
    boolean keep = args.flag("keep", false);
    stopped = null;
    if (!start) {
      on = false;
      if (!keep) {
        clear();
      }
    } else if (!on) {
      catchUp();
      hasFixedSystems =
          inspected.attached.view().phases().stream()
              .anyMatch(phase -> phase.name().equals("FIXED"));
      if (isDue()) {
        take();
      }
      on = true;
    }
  }

  private void clear() {
    stopped = null;
    ring = new SnapshotRing<>();
    at = -1;
  }

  /** Whether there has been a step or, in an app that has no use for steps, a frame. */
  private boolean hasMoved() {
    Time time = inspected.app.time();
    return time.tick() != stepTaken || (!hasFixedSystems && time.frame() != frameTaken);
  }

  private boolean isDue() {
    return (kept() == 0 || hasMoved()) && !inspected.control.midFrame();
  }

  /** An app that has run on unrecorded comes after all the moments, so none of them is dropped. */
  private void catchUp() {
    if (!on && hasMoved()) {
      at = kept() - 1;
    }
  }

  void betweenFrames() {
    if (on && isDue()) {
      try {
        take();
      } catch (RuntimeException e) {
        on = false;
        stopped = "Recording stopped. " + RpcError.of(e).getMessage();
      }
    }
  }

  private void take() {
    long size = sizeNow();
    long room = Runtime.getRuntime().maxMemory() / HEAP_SHARE;
    if (size > room) {
      throw new WeftException(
          "too-large-to-record",
          "One snapshot of this world needs more than a quarter of the heap.",
          "Give the JVM a larger heap with -Xmx.");
    }
    // Going on from an earlier moment makes a new future.
    int end = at + 1;
    int dropped = Math.max(0, end + 1 - MAX_MOMENTS);
    for (long used = bytes(dropped, end); used + size > room; dropped++) {
      used -= bytes(dropped, dropped + 1);
    }
    World world = inspected.world;
    ring.record(
        dropped, end, size, reuse -> reuse == null ? world.snapshot() : world.snapshot(reuse));
    ring.trim();
    first += dropped;
    arrive(kept() - 1);
  }

  private int kept() {
    return ring.entries().size();
  }

  private long bytes(int from, int to) {
    return ring.entries().subList(from, to).stream().mapToLong(SnapshotRing.Entry::label).sum();
  }

  private long sizeNow() {
    long slots = 12L * inspected.access.slots();
    return slots + inspected.access.tables().stream().mapToLong(WorldData.Table::bytes).sum();
  }

  private void arrive(int position) {
    at = position;
    stepTaken = inspected.app.time().tick();
    frameTaken = inspected.app.time().frame();
    changeTickTaken = inspected.world.changeTick();
  }

  private void rewind(Args args) {
    if (kept() == 0) {
      throw new WeftException(
          "not-recording", "Nothing has been recorded.", "Call history.record first.");
    }
    // A running app drops old moments while the request is on its way.
    long wanted = args.whole("moment", 0, first + kept() - 1);
    inspected.control.hold(true);
    if (inspected.control.midFrame()) {
      inspected.control.stepFrame();
    }
    catchUp();
    if (at == kept() - 1 && inspected.world.changeTick() != changeTickTaken) {
      // No moment holds the present, and one should be able to come back to it.
      take();
    }
    int position = (int) Math.max(0, wanted - first);
    inspected.world.restore(ring.entries().get(position).snapshot());
    arrive(position);
    pauseOnThrow.clear();
  }
}
