package dev.weft.inspector.internal.methods;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.App;
import dev.weft.inspector.internal.rpc.Args;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.Method;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Times frames and notes who writes, but only while some client keeps asking. */
final class Profiler {
  static final long SAMPLE_MILLIS = 100;
  static final int SAMPLES_KEPT = 600;

  /** How long the probes stay on after the last call that needs them. */
  private static final long LINGER_NANOS = 5_000_000_000L;

  private record Sample(long millis, int frames, long meanNanos, long longestNanos, int entities) {
    JsonNode toJson() {
      return Json.object()
          .put("millis", millis)
          .put("frames", frames)
          .put("meanNanos", meanNanos)
          .put("longestNanos", longestNanos)
          .put("entities", entities);
    }
  }

  private final InspectedApp inspected;
  private final Deque<Sample> samples = new ArrayDeque<>();
  private final SystemMeans means = new SystemMeans();
  private final long origin = System.nanoTime();
  private boolean timing;
  private long timingUntil;
  private long tracingUntil;

  // The frame that the app timed last. It has no systems once it has been noted or skipped.
  private List<App.Timing> newTimings = List.of();
  private long newNanos;

  private List<App.Timing> lastTimings = List.of();
  private long lastNanos;

  private long sampleEnd;
  private int frames;
  private long totalNanos;
  private long longestNanos;

  Profiler(InspectedApp inspected) {
    this.inspected = inspected;
  }

  List<Method> methods() {
    return List.of(
        Method.read(
            "app.stats since?",
            "Returns frame times and entity counts, ten samples a second.",
            this::stats),
        Method.read(
            "app.timings",
            "Returns when, and on which thread, each system ran in the last frame, and its mean.",
            args -> timings()),
        Method.read(
            "world.last_writers entity",
            "Returns which system last wrote each of an entity's components.",
            this::writers));
  }

  boolean isOn() {
    return timing || inspected.tickHolders != null;
  }

  /** Keeps noting who holds each change tick, for a while longer. */
  TickHolders trace() {
    tracingUntil = System.nanoTime() + LINGER_NANOS;
    if (inspected.tickHolders == null) {
      inspected.tickHolders = new TickHolders();
      inspected.control.watchTicks(inspected.tickHolders);
    }
    return inspected.tickHolders;
  }

  private void time() {
    if (!timing) {
      skipFrame();
      means.clear();
      inspected.control.watchFrames(this::timed);
    }
    timing = true;
    timingUntil = System.nanoTime() + LINGER_NANOS;
  }

  private void timed(List<App.Timing> systems, long nanos) {
    newTimings = systems;
    newNanos = nanos;
  }

  /** Leaves out the frame that has just ended, whose time says nothing. */
  void skipFrame() {
    newTimings = List.of();
  }

  void betweenFrames() {
    long now = System.nanoTime();
    // A frame with no systems would hide the on-demand phase that ran before it.
    if (timing && !newTimings.isEmpty()) {
      note(millis());
    }
    if (timing && now - timingUntil > 0) {
      timing = false;
      inspected.control.watchFrames(null);
    }
    if (inspected.tickHolders != null && now - tracingUntil > 0 && !inspected.control.held()) {
      inspected.tickHolders = null;
      inspected.control.watchTicks(null);
    }
  }

  private long millis() {
    return (System.nanoTime() - origin) / 1_000_000;
  }

  private void note(long millis) {
    lastTimings = newTimings;
    lastNanos = newNanos;
    newTimings = List.of();
    means.add(millis, lastTimings);
    frames++;
    totalNanos += lastNanos;
    longestNanos = Math.max(longestNanos, lastNanos);
    if (millis >= sampleEnd) {
      if (samples.size() == SAMPLES_KEPT) {
        samples.removeFirst();
      }
      samples.add(
          new Sample(
              millis, frames, totalNanos / frames, longestNanos, inspected.world.entityCount()));
      sampleEnd = millis + SAMPLE_MILLIS;
      frames = 0;
      totalNanos = 0;
      longestNanos = 0;
    }
  }

  private JsonNode stats(Args args) {
    long since = args.has("since") ? args.whole("since", 0, Long.MAX_VALUE) : -1;
    time();
    ArrayNode newer = Json.array();
    for (Sample sample : samples) {
      if (sample.millis() > since) {
        newer.add(sample.toJson());
      }
    }
    return Json.object().set("samples", newer);
  }

  private JsonNode timings() {
    time();
    ArrayNode systems = Json.array();
    for (App.Timing run : lastTimings) {
      systems
          .addObject()
          .put("phase", run.phase())
          .put("system", run.system())
          .put("thread", run.thread())
          .put("startNanos", run.startNanos())
          .put("nanos", run.nanos());
    }
    ObjectNode timings = Json.object().put("frameNanos", lastNanos).set("systems", systems);
    return timings.set("means", means.toJson(millis()));
  }

  private JsonNode writers(Args args) {
    long entity = inspected.living(args.any("entity")).toLong();
    TickHolders holders = trace();
    ObjectNode writers = Json.object();
    for (Class<?> type : inspected.access.typesOf(entity)) {
      long tick = inspected.access.changeTick(entity, type);
      writers
          .putObject(inspected.name(type))
          .put("changeTick", tick)
          .put("system", holders.at(tick));
    }
    return writers;
  }
}
