package dev.weft.net.internal.receive;

import dev.weft.net.internal.schema.ComponentCodec;
import dev.weft.net.internal.schema.Fields;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.LongUnaryOperator;

/** What the server has said of one type on one entity. */
final class Part {
  private static final int MOST_SAMPLES = 32;

  /** The fields as they were after so many of the server's steps. */
  record Sample(long tick, Fields fields) {}

  final Fields fields;

  /** The server's handles that its value named when it was last made. */
  final Set<Long> mentions = new HashSet<>(0);

  /** Oldest first, and empty unless the type is interpolated. */
  final ArrayDeque<Sample> samples = new ArrayDeque<>(0);

  Part(int fieldCount) {
    fields = new Fields(fieldCount);
  }

  /** Records the fields as they are now, in place of any of that tick or a later one. */
  void sample(long tick) {
    while (!samples.isEmpty() && samples.getLast().tick() >= tick) {
      samples.removeLast();
    }
    if (samples.size() == MOST_SAMPLES) {
      samples.removeFirst();
    }
    samples.add(new Sample(tick, fields.copy()));
  }

  /** Makes the value for a moment between two samples, or else that of the nearest. */
  Object at(double tick, ComponentCodec codec, LongUnaryOperator handles) {
    Sample before = null;
    for (Sample after : samples) {
      if (after.tick() > tick) {
        return before == null
            ? codec.build(after.fields(), handles)
            : codec.blend(
                before.fields(),
                after.fields(),
                (tick - (double) before.tick()) / (double) (after.tick() - before.tick()),
                handles);
      }
      before = after;
    }
    return codec.build(fields, handles);
  }
}
