package dev.weft.inspector.internal.methods;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.App;
import dev.weft.inspector.internal.rpc.Json;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Each system's mean time in a frame, over the last few seconds in which frames were timed. */
final class SystemMeans {
  private static final long SECOND_MILLIS = 1_000;
  private static final int SECONDS_KEPT = 4;

  private record Key(String phase, String system) {}

  /** The sums of the frames that ended within a second of the first of them. */
  private static final class Second {
    final long start;
    final Map<Key, Long> nanos = new LinkedHashMap<>();
    int frames;

    Second(long start) {
      this.start = start;
    }
  }

  private final Deque<Second> seconds = new ArrayDeque<>();

  void clear() {
    seconds.clear();
  }

  /** Takes in a frame that ended at {@code millis}. */
  void add(long millis, List<App.Timing> frame) {
    if (seconds.isEmpty() || millis - seconds.getLast().start >= SECOND_MILLIS) {
      seconds.add(new Second(millis));
    }
    if (seconds.size() > SECONDS_KEPT) {
      seconds.removeFirst();
    }
    Second second = seconds.getLast();
    second.frames++;
    for (App.Timing run : frame) {
      second.nanos.merge(new Key(run.phase(), run.system()), run.nanos(), Long::sum);
    }
  }

  /** The means, slowest first; null until a second has passed since the first frame. */
  JsonNode toJson(long millis) {
    if (seconds.isEmpty() || millis - seconds.getFirst().start < SECOND_MILLIS) {
      return NullNode.getInstance();
    }
    int frames = seconds.stream().mapToInt(second -> second.frames).sum();
    Map<Key, Long> totals = new LinkedHashMap<>();
    for (Second second : seconds) {
      second.nanos.forEach((key, nanos) -> totals.merge(key, nanos, Long::sum));
    }
    ObjectNode means = Json.object().put("frames", frames);
    ArrayNode systems = means.put("millis", millis - seconds.getFirst().start).putArray("systems");
    totals.entrySet().stream()
        .sorted(Map.Entry.<Key, Long>comparingByValue().reversed())
        .forEach(
            total ->
                systems
                    .addObject()
                    .put("phase", total.getKey().phase())
                    .put("system", total.getKey().system())
                    .put("meanNanos", total.getValue() / frames));
    return means;
  }
}
