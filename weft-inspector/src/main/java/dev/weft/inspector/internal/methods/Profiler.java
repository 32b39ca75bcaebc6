package dev.weft.inspector.internal.methods;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.App;
import dev.weft.inspector.internal.rpc.Args;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.Method;
import dev.weft.internal.spi.AppControl;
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
  private final AppControl.Probes probes;
  private final Deque<Sample> samples = new ArrayDeque<>();
  private final SystemMeans means = new SystemMeans();
  private final long origin = System.nanoTime();
  private boolean timing;
  private boolean tracing;
  private long timingUntil;
  private long tracingUntil;

  private List<App.Timing> lastTimings = List.of();
  private long lastNanos;
  private long lastSeen;
  private long sampleEnd;
  private int frames;
  private long totalNanos;
  private long longestNanos;

  Profiler(InspectedApp inspected) {
    this.inspected = inspected;
    probes = inspected.control.probes();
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
    return timing || tracing;
  }

  /** Keeps noting who holds each change tick, for a while longer. */
  void trace() {
    tracing = true;
    tracingUntil = System.nanoTime() + LINGER_NANOS;
    probes.recordTicks(true);
  }

  private void time() {
    if (!timing) {
      skipFrame();
      means.clear();
    }
    timing = true;
    timingUntil = System.nanoTime() + LINGER_NANOS;
    probes.inspectTimings(true);
  }

  /** Leaves out the frame that has just ended, whose time says nothing. */
  void skipFrame() {
    lastSeen = probes.framesTimed();
  }

  void betweenFrames() {
    long now = System.nanoTime();
    if (timing && lastSeen != probes.framesTimed()) {
      lastSeen = probes.framesTimed();
      note(millis());
    }
    if (timing && now - timingUntil > 0) {
      timing = false;
      probes.inspectTimings(false);
    }
    if (tracing && now - tracingUntil > 0 && !inspected.control.held()) {
      tracing = false;
      probes.recordTicks(false);
    }
  }

  private long millis() {
    return (System.nanoTime() - origin) / 1_000_000;
  }

  private void note(long millis) {
    if (probes.lastTimed().isEmpty()) {
      // A frame with no systems would hide the on-demand phase that ran before it.
      return;
    }
    lastTimings = probes.lastTimed();
    lastNanos = probes.lastFrameNanos();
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
    trace();
    ObjectNode writers = Json.object();
    for (Class<?> type : inspected.access.typesOf(entity)) {
      long tick = inspected.access.changeTick(entity, type);
      writers
          .putObject(inspected.name(type))
          .put("changeTick", tick)
          .put("system", probes.whoRanAt(tick));
    }
    return writers;
  }
}
