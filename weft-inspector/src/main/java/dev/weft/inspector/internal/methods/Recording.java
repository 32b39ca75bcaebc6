package dev.weft.inspector.internal.methods;

import com.fasterxml.jackson.databind.JsonNode;
import dev.weft.Snapshot;
import dev.weft.Time;
import dev.weft.WeftException;
import dev.weft.inspector.internal.rpc.Args;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.Method;
import dev.weft.inspector.internal.rpc.RpcError;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a snapshot of each recent step, and goes back to one. Moments are numbered as taken. */
final class Recording {
  static final int MAX_MOMENTS = 600;

  /** The snapshots' arrays may fill one part in this many of the heap. */
  private static final int HEAP_SHARE = 4;

  private record Moment(Snapshot snapshot, long bytes) {}

  private final InspectedApp inspected;
  private final PauseOnThrow pauseOnThrow;
  private final List<Moment> moments = new ArrayList<>();
  private boolean on;
  private @Nullable String stopped;

  /** The number of the oldest moment, and the position of the one that the world comes from. */
  private long first;

  private int at = -1;
  private long bytes;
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
        .put("kept", moments.size())
        .put("first", first)
        .put("last", first + Math.max(0, moments.size() - 1))
        .put("at", first + Math.max(0, at))
        .put("bytes", bytes)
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
          inspected.engine.view().phases().stream().anyMatch(phase -> phase.name().equals("FIXED"));
      if (isDue()) {
        take();
      }
      on = true;
    }
  }

  private void clear() {
    stopped = null;
    dropAfter(-1);
    at = -1;
  }

  /** Whether there has been a step or, in an app that has no use for steps, a frame. */
  private boolean hasMoved() {
    Time time = inspected.app.time();
    return time.tick() != stepTaken || (!hasFixedSystems && time.frame() != frameTaken);
  }

  private boolean isDue() {
    return (moments.isEmpty() || hasMoved()) && !inspected.debugger.midFrame();
  }

  /** An app that has run on unrecorded comes after all the moments, so none of them is dropped. */
  private void catchUp() {
    if (!on && hasMoved()) {
      at = moments.size() - 1;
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
    dropAfter(at);
    Snapshot spare = null;
    while (moments.size() >= MAX_MOMENTS || bytes + size > room) {
      Moment oldest = moments.remove(0);
      bytes -= oldest.bytes();
      spare = oldest.snapshot();
      first++;
      at--;
    }
    if (spare == null) {
      spare = inspected.world.snapshot();
    } else {
      inspected.world.snapshot(spare);
    }
    moments.add(new Moment(spare, size));
    bytes += size;
    arrive(moments.size() - 1);
  }

  private long sizeNow() {
    long[] size = {12L * inspected.store.entities.places.length};
    inspected.store.forEachRowSet(rows -> size[0] += rows.bytes());
    return size[0];
  }

  private void dropAfter(int position) {
    while (moments.size() > position + 1) {
      bytes -= moments.remove(moments.size() - 1).bytes();
    }
  }

  private void arrive(int position) {
    at = position;
    stepTaken = inspected.app.time().tick();
    frameTaken = inspected.app.time().frame();
    changeTickTaken = inspected.world.changeTick();
  }

  private void rewind(Args args) {
    if (moments.isEmpty()) {
      throw new WeftException(
          "not-recording", "Nothing has been recorded.", "Call history.record first.");
    }
    // A running app drops old moments while the request is on its way.
    long wanted = args.whole("moment", 0, first + moments.size() - 1);
    inspected.debugger.hold(true);
    if (inspected.debugger.midFrame()) {
      inspected.debugger.stepFrame();
    }
    catchUp();
    if (at == moments.size() - 1 && inspected.world.changeTick() != changeTickTaken) {
      // No moment holds the present, and one should be able to come back to it.
      take();
    }
    int position = (int) Math.max(0, wanted - first);
    inspected.world.restore(moments.get(position).snapshot());
    arrive(position);
    pauseOnThrow.clear();
  }
}
