package replay;

import dev.weft.Entity;
import dev.weft.WeftException;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;
import replay.Parts.Planned;

/**
 * Prints one line for each feature that a step used: the run, the step, the feature, how often it
 * was used, and a digest of all that it showed.
 *
 * <p>Systems on several threads may add at once, as long as each adds to features of its own.
 */
final class Trace {
  private static final class Digest {
    long count;
    long hash;
    final StringBuilder details = new StringBuilder();

    void mix(long value) {
      hash = (Long.rotateLeft(hash, 23) ^ value) * 0x9E3779B97F4A7C15L + 1;
    }

    void add(@Nullable Object value) {
      if (value instanceof Entity entity) {
        mix(entity.toLong());
      } else if (value instanceof Number number) {
        mix(number.longValue());
        mix(Double.doubleToLongBits(number.doubleValue()));
      } else if (value instanceof Collection<?> items) {
        mix(items.size());
        items.forEach(this::add);
      } else {
        mix(String.valueOf(value).hashCode());
      }
    }
  }

  /** The step, such as "tiny 12", whose values are printed in full. */
  private static final String DETAILED_STEP = System.getProperty("detail", "");

  private final String run;
  private final Map<String, Digest> digests;
  private int step;
  private boolean detailed;

  Trace(String run, int threads) {
    this.run = run;
    // The order of first use puts a cause before its effects, but threads do not repeat it.
    digests = threads == 1 ? new LinkedHashMap<>() : new ConcurrentSkipListMap<>();
    detailed = DETAILED_STEP.equals(run + " 0");
  }

  void add(String feature, @Nullable Object... values) {
    Digest digest = digests.computeIfAbsent(feature, name -> new Digest());
    digest.count++;
    for (Object value : values) {
      digest.add(value);
    }
    if (detailed) {
      digest
          .details
          .append("  ")
          .append(feature)
          .append(' ')
          .append(Arrays.toString(values))
          .append('\n');
    }
  }

  /** Runs an action that may be refused, and adds the codes of the refusal. */
  void attempt(String feature, Runnable action) {
    try {
      action.run();
    } catch (WeftException | Planned e) {
      add(feature + "!" + codes(e), Arrays.stream(e.getSuppressed()).map(Trace::codes).toList());
    }
  }

  private static String codes(Throwable failure) {
    String code =
        failure instanceof WeftException e ? e.code() : failure.getClass().getSimpleName();
    return failure.getCause() == null ? code : code + "/" + codes(failure.getCause());
  }

  void endStep() {
    StringBuilder lines = new StringBuilder();
    digests.forEach(
        (feature, digest) ->
            lines
                .append(digest.details)
                .append(
                    String.join(
                        " ",
                        run,
                        Integer.toString(step),
                        feature,
                        Long.toString(digest.count),
                        Long.toHexString(digest.hash)))
                .append('\n'));
    System.out.print(lines);
    digests.clear();
    step++;
    detailed = DETAILED_STEP.equals(run + " " + step);
  }
}
