package dev.weft.benchmarks.report;

import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A run's results as Markdown that also reads well in a terminal.
 *
 * @param method a sentence on the machine and the settings
 */
public record Report(Results results, String method) {

  public String markdown() {
    return method + "\n\n" + figures() + "\n" + ratios();
  }

  private String ratios() {
    List<List<String>> lines = new ArrayList<>();
    lines.add(
        List.of(
            "row",
            "contender",
            "time",
            "garbage",
            "against",
            "times as fast",
            "target",
            "verdict",
            "against the release",
            "verdict"));
    List<Ratio> peers = new ArrayList<>();
    List<Ratio> releases = new ArrayList<>();
    for (Target target : Target.ALL) {
      Workload row = target.workload();
      results
          .find(row, target.subject())
          .ifPresent(
              own -> {
                Optional<Measurement> other = results.find(row, target.reference());
                Optional<Ratio> ratio = other.map(m -> Ratio.paired(own, m));
                Optional<Ratio> release =
                    results
                        .find(row, Entry.released(own.contender()))
                        .map(m -> Ratio.paired(own, m));
                lines.add(
                    line(
                        List.of(
                            row.label(),
                            own.contender(),
                            own.text(),
                            own.garbageText(),
                            other.map(Measurement::contender).orElse("-")),
                        ratio,
                        target.speed(),
                        release));
                if (row.group() == Workload.Group.LIVING) {
                  ratio.ifPresent(peers::add);
                  release.ifPresent(releases::add);
                }
              });
    }
    lines.add(
        line(
            List.of("geometric mean", Entry.WEFT, "", "", peers.size() + " living rows"),
            mean(peers),
            Target.LIVING_MEAN,
            mean(releases)));
    return table(lines);
  }

  private static Optional<Ratio> mean(List<Ratio> ratios) {
    return ratios.isEmpty() ? Optional.empty() : Optional.of(Ratio.geometricMean(ratios));
  }

  private static List<String> line(
      List<String> start, Optional<Ratio> ratio, double target, Optional<Ratio> release) {
    List<String> cells = new ArrayList<>(start);
    cells.add(ratio.map(Ratio::text).orElse("-"));
    cells.add(Figures.text(target));
    cells.add(ratio.map(r -> r.verdict(target)).orElse("-"));
    cells.add(release.map(Ratio::text).orElse("-"));
    cells.add(release.map(r -> r.verdict(Target.RELEASE)).orElse("-"));
    return cells;
  }

  private String figures() {
    List<List<String>> lines = new ArrayList<>();
    lines.add(List.of("row", "contender", "median", "garbage"));
    for (Workload workload : results.workloads()) {
      String label = workload.label();
      for (Measurement m : results.row(workload)) {
        lines.add(List.of(label, m.contender(), m.text(), m.garbageText()));
        label = "";
      }
    }
    return table(lines);
  }

  private static String table(List<List<String>> lines) {
    StringBuilder format = new StringBuilder("|");
    StringBuilder rule = new StringBuilder("|");
    for (int i = 0; i < lines.get(0).size(); i++) {
      int column = i;
      int width = lines.stream().mapToInt(line -> line.get(column).length()).max().orElseThrow();
      format.append(" %-").append(width).append("s |");
      rule.append("-".repeat(width + 2)).append('|');
    }
    List<String> text = new ArrayList<>();
    lines.forEach(line -> text.add(format.toString().formatted(line.toArray())));
    text.add(1, rule.toString());
    return String.join("\n", text) + "\n";
  }
}
