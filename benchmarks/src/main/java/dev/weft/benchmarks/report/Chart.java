package dev.weft.benchmarks.report;

import dev.weft.benchmarks.workload.Workload;
import java.util.List;

/** One panel of bars for each row. Bars are linear, and a very long one is cut and says so. */
final class Chart {
  private static final int COLUMNS = 2;
  private static final int PANEL = 450;
  private static final int NAME = 120;
  private static final int BAR = 220;
  private static final int LINE = 18;
  private static final int TOP = 44;

  private Chart() {}

  static String svg(Results results) {
    StringBuilder body = new StringBuilder();
    List<Workload> workloads = List.copyOf(results.workloads());
    int y = TOP;
    int tallest = 0;
    for (int i = 0; i < workloads.size(); i++) {
      if (i % COLUMNS == 0) {
        y += tallest;
        tallest = 0;
      }
      List<Measurement> row = results.row(workloads.get(i));
      panel(body, row, 12 + (i % COLUMNS) * PANEL, y);
      tallest = Math.max(tallest, (row.size() + 2) * LINE);
    }
    return """
        <svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" font-family="sans-serif" font-size="12">
        <rect width="100%%" height="100%%" fill="white"/>
        <text x="12" y="20">Shorter is better. Each panel has its own scale; a faded bar is cut short.</text>
        %s</svg>
        """
        .formatted(COLUMNS * PANEL, y + tallest, body);
  }

  private static void panel(StringBuilder svg, List<Measurement> row, int x, int top) {
    // One very slow peer must not flatten the bars that matter.
    double contest =
        row.stream()
            .filter(Measurement::isPeer)
            .findFirst()
            .orElse(row.get(row.size() - 1))
            .value();
    double longest = row.get(row.size() - 1).value();
    double full = Math.min(longest, contest * 4);
    text(svg, x, top, " font-weight=\"bold\"", row.get(0).workload().label());
    int y = top;
    for (Measurement m : row) {
      y += LINE;
      long width = Math.max(1, Math.round(BAR * Math.min(1, m.value() / full)));
      String colour = m.isWeft() ? "#d9480f" : m.isPeer() ? "#4c78a8" : "#777777";
      text(svg, x, y, "", m.contender());
      svg.append(
          "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"13\" fill=\"%s\" opacity=\"%s\"/>\n"
              .formatted(x + NAME, y - 11, width, colour, m.value() > full ? "0.4" : "1"));
      text(svg, x + NAME + width + 6, y, "", m.text().replace(" us", " µs"));
    }
  }

  private static void text(StringBuilder svg, long x, int y, String style, String words) {
    svg.append("<text x=\"%s\" y=\"%s\"%s>%s</text>\n".formatted(x, y, style, words));
  }
}
