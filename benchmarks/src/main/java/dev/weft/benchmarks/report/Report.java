package dev.weft.benchmarks.report;

import dev.weft.benchmarks.workload.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A run's results as Markdown that also reads well in a terminal.
 *
 * @param method a sentence on the machine and the settings
 */
public record Report(Results results, String method) {

  public String markdown() {
    return method + "\n\n" + targets() + "\n" + figures();
  }

  /**
   * Replaces the part of a page that an earlier run of this name wrote, or adds it at the end, and
   * writes the chart beside the page.
   */
  public void writeInto(Path page, String name) throws IOException {
    String chart = "benchmarks-" + name + ".svg";
    String open = "<!-- results " + name + " -->";
    String close = "<!-- end of results " + name + " -->";
    String section =
        "%s\n%s\n![The figures above, as bars](%s)\n%s".formatted(open, markdown(), chart, close);
    String text = Files.exists(page) ? Files.readString(page) : "";
    int end = text.indexOf(close);
    int start = text.lastIndexOf(open, end);
    Files.writeString(page.resolveSibling(chart), Chart.svg(results));
    Files.writeString(
        page,
        start < 0
            ? text + "\n" + section + "\n"
            : text.substring(0, start) + section + text.substring(end + close.length()));
  }

  private String targets() {
    List<List<String>> lines = new ArrayList<>();
    lines.add(List.of("row", "contender", "against", "result", "target", "verdict"));
    Target.ALL.stream()
        .filter(target -> results.workloads().contains(target.workload()))
        .forEach(target -> lines.add(target.cells(results)));
    return table(lines);
  }

  private String figures() {
    List<List<String>> lines = new ArrayList<>();
    lines.add(List.of("row", "contender", "median", "spread", "garbage"));
    for (Workload workload : results.workloads()) {
      String label = workload.label();
      for (Measurement m : results.row(workload)) {
        String spread = m.samples().size() < 2 ? "-" : Math.round(m.spread() * 100) + "%";
        lines.add(List.of(label, m.contender(), m.text(), spread, m.garbageText()));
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
