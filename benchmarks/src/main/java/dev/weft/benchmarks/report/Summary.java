package dev.weft.benchmarks.report;

import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Workload.Group;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The published table: a line for each target, and columns for each JDK. */
record Summary(List<Page.Data> jdks) {
  /** What one JDK contributes to a line of the table. */
  private record Cells(@Nullable Ratio ratio, @Nullable Ratio release, String garbage) {
    static final Cells NONE = new Cells(null, null, "-");
  }

  String markdown() {
    List<String> headings = new ArrayList<>(List.of("row", "against", "target"));
    jdks.forEach(data -> headings.add("JDK " + data.jdk()));
    jdks.forEach(data -> headings.add("release, " + data.jdk()));
    headings.add("garbage, " + joined(data -> "" + data.jdk(), " / "));
    Table table = new Table(headings);
    for (Group group : Group.values()) {
      Target.ALL.stream()
          .filter(target -> target.workload().group() == group)
          .forEach(
              target ->
                  add(
                      table,
                      name(target),
                      target.reference(),
                      target.speed(),
                      lines -> cells(lines, target)));
      if (group == Group.LIVING) {
        for (String world : worlds()) {
          String name = world.isEmpty() ? "**geometric mean**" : "the mean with " + world;
          add(table, name, Target.BEST_PEER, Target.LIVING_MEAN, lines -> mean(lines, world));
        }
      }
    }
    add(table, "the worst with no target", "-", null, Summary::worst);
    return table.markdown() + "\n" + joined(data -> "- " + data.machine() + "\n", "");
  }

  private void add(
      Table table,
      String name,
      String against,
      @Nullable Double target,
      Function<List<Line>, Cells> cellsOf) {
    List<Cells> all = jdks.stream().map(data -> cellsOf.apply(data.lines())).toList();
    if (all.stream().allMatch(Cells.NONE::equals)) {
      return;
    }
    List<String> line =
        new ArrayList<>(List.of(name, against.equals(Entry.WEFT) ? "plain" : against));
    line.add(target == null ? "-" : Figures.text(target));
    for (Cells cells : all) {
      Ratio ratio = cells.ratio();
      line.add(ratio == null || target == null ? "-" : ratio.text() + unlessMet(ratio, target));
    }
    for (Cells cells : all) {
      Ratio ratio = cells.release();
      line.add(ratio == null ? "-" : ratio.medianText() + unlessMet(ratio, Target.RELEASE));
    }
    line.add(all.stream().map(Cells::garbage).collect(Collectors.joining(" / ")));
    table.add(line);
  }

  private static String unlessMet(Ratio ratio, double target) {
    String verdict = ratio.verdict(target);
    return verdict.equals(Ratio.MET) ? "" : " " + verdict;
  }

  private static String name(Target target) {
    return target.workload().label()
        + target.subject().replaceFirst("^weft-?", target.subject().contains("-") ? ", " : "");
  }

  private static Cells cells(List<Line> lines, Target target) {
    return lines.stream()
        .filter(line -> line.answers(target) && line.world().isEmpty())
        .map(line -> new Cells(line.ratio(), line.release(), line.garbage()))
        .findFirst()
        .orElse(Cells.NONE);
  }

  /** A mean of some rows only would mislead. */
  private static Cells mean(List<Line> lines, String world) {
    List<Line> living = lines.stream().filter(line -> line.livesIn(world)).toList();
    return living.size() < Group.LIVING.rows().size()
        ? Cells.NONE
        : new Cells(Line.mean(living, Line::ratio), Line.mean(living, Line::release), "-");
  }

  /** Contenders with no target have only the release to match. The data files have them all. */
  private static Cells worst(List<Line> lines) {
    return lines.stream()
        .filter(line -> line.target().isEmpty())
        .map(Line::release)
        .filter(Objects::nonNull)
        .min(Comparator.comparingDouble(Ratio::median))
        .map(ratio -> new Cells(null, ratio, "-"))
        .orElse(Cells.NONE);
  }

  private List<String> worlds() {
    return jdks.stream()
        .flatMap(data -> data.lines().stream())
        .map(Line::world)
        .distinct()
        .sorted()
        .toList();
  }

  private String joined(Function<Page.Data, String> text, String separator) {
    return jdks.stream().map(text).collect(Collectors.joining(separator));
  }
}
