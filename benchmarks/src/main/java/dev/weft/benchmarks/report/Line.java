package dev.weft.benchmarks.report;

import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How one of Weft's contenders did on one row. What a run did not measure is null.
 *
 * @param world how a living world differs from the usual one, or else empty
 * @param reference what the target names, such as the best peer
 * @param against the contender that this turned out to be
 */
record Line(
    Workload row,
    String world,
    String contender,
    String reference,
    String figure,
    String garbage,
    @Nullable String against,
    @Nullable Ratio ratio,
    @Nullable Ratio release) {

  /** One line for each target, and one for each of Weft's contenders that has none. */
  static List<Line> of(Results results, String world) {
    List<Line> lines = new ArrayList<>();
    for (Workload row : results.workloads()) {
      for (Measurement own : results.row(row)) {
        if (own.isWeft()) {
          for (String reference : Target.references(row, own.contender())) {
            lines.add(of(results, row.group().hasLivingWorld() ? world : "", own, reference));
          }
        }
      }
    }
    return lines;
  }

  private static Line of(Results results, String world, Measurement own, String reference) {
    Workload row = own.workload();
    Optional<Measurement> other =
        reference.equals(Target.BUDGET)
            ? Optional.of(
                new Measurement(row, reference, List.of(new Sample(0, Target.BUDGET_BYTES, 0))))
            : results.find(row, reference);
    return new Line(
        row,
        world,
        own.contender(),
        reference,
        own.text(),
        own.garbageText(),
        other.map(Measurement::contender).orElse(null),
        other.map(m -> Ratio.paired(own, m)).orElse(null),
        results
            .find(row, Entry.released(own.contender()))
            .map(m -> Ratio.paired(own, m))
            .orElse(null));
  }

  /** The geometric mean of one kind of ratio, or null unless every line has it. */
  static @Nullable Ratio mean(List<Line> lines, Function<Line, @Nullable Ratio> kind) {
    List<Ratio> ratios = lines.stream().map(kind).filter(Objects::nonNull).toList();
    return lines.isEmpty() || ratios.size() < lines.size() ? null : Ratio.geometricMean(ratios);
  }

  Optional<Target> target() {
    return Target.ALL.stream().filter(this::answers).findFirst();
  }

  boolean answers(Target target) {
    return row == target.workload()
        && contender.equals(target.subject())
        && reference.equals(target.reference());
  }

  /** Whether it counts in the geometric mean of that living world. */
  boolean livesIn(String living) {
    return row.group() == Workload.Group.LIVING
        && contender.equals(Entry.WEFT)
        && world.equals(living);
  }
}
