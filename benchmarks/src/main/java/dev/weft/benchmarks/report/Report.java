package dev.weft.benchmarks.report;

import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All of one run's results.
 *
 * @param world how the living world differs from the usual one, or else empty
 */
public record Report(Results results, String machine, String world) {

  public String markdown() {
    return figures() + "\n" + ratios();
  }

  List<Line> lines() {
    return Line.of(results, world);
  }

  private String figures() {
    Table table = new Table(List.of("row", "contender", "median", "garbage"));
    for (Workload workload : results.workloads()) {
      String label = workload.label();
      for (Measurement m : results.row(workload)) {
        table.add(List.of(label, m.contender(), m.text(), m.garbageText()));
        label = "";
      }
    }
    return table.markdown();
  }

  private String ratios() {
    Table table =
        new Table(
            List.of(
                "row",
                "contender",
                "median",
                "garbage",
                "against",
                "times as fast",
                "target",
                "verdict",
                "against the release",
                "verdict"));
    List<Line> lines = lines();
    for (Line line : lines) {
      table.add(
          cells(
              List.of(
                  line.row().label(),
                  line.contender(),
                  line.figure(),
                  line.garbage(),
                  Objects.requireNonNullElse(line.against(), "-")),
              line.ratio(),
              line.target().map(Target::speed).orElse(null),
              line.release()));
    }
    List<Line> living = lines.stream().filter(line -> line.livesIn(world)).toList();
    if (living.size() > 1) {
      boolean whole = living.size() == Workload.Group.LIVING.rows().size();
      table.add(
          cells(
              List.of("geometric mean of " + living.size(), Entry.WEFT, "-", "-", Target.BEST_PEER),
              Line.mean(living, Line::ratio),
              whole ? Target.LIVING_MEAN : null,
              Line.mean(living, Line::release)));
    }
    return table.markdown();
  }

  private static List<String> cells(
      List<String> start, @Nullable Ratio ratio, @Nullable Double target, @Nullable Ratio release) {
    List<String> cells = new ArrayList<>(start);
    cells.add(ratio == null ? "-" : ratio.text());
    cells.add(target == null ? "-" : Figures.text(target));
    cells.add(ratio == null || target == null ? "-" : ratio.verdict(target));
    cells.add(release == null ? "-" : release.text());
    cells.add(release == null ? "-" : release.verdict(Target.RELEASE));
    return cells;
  }
}
