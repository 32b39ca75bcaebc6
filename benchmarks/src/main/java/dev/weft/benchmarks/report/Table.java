package dev.weft.benchmarks.report;

import java.util.ArrayList;
import java.util.List;

/** A Markdown table whose columns line up, so that it also reads well in a terminal. */
final class Table {
  private final List<List<String>> lines = new ArrayList<>();

  Table(List<String> headings) {
    lines.add(headings);
  }

  void add(List<String> cells) {
    lines.add(cells);
  }

  String markdown() {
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
