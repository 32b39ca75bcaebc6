package dev.weft.internal.describe;

import dev.weft.internal.spi.ScheduleView;
import dev.weft.internal.spi.ScheduleView.PhaseView;
import dev.weft.internal.spi.ScheduleView.SystemView;
import dev.weft.internal.spi.ScheduleView.Wait;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes a schedule in Graphviz's DOT: solid edges are declared, dashed ones follow from access.
 */
public final class GraphvizForm {
  private GraphvizForm() {}

  /** Returns the graph's source. */
  public static String of(ScheduleView view) {
    StringBuilder out = new StringBuilder("digraph schedule {\n  node [shape=box];\n");
    for (int p = 0; p < view.phases().size(); p++) {
      PhaseView phase = view.phases().get(p);
      String prefix = "p" + p + "_";
      out.append("  subgraph cluster_").append(p).append(" {\n");
      out.append("    label=\"").append(escape(phase.name())).append("\";\n");
      for (int s = 0; s < phase.systems().size(); s++) {
        system(out, prefix, s, phase.systems().get(s));
      }
      out.append("  }\n");
    }
    return out.append("}\n").toString();
  }

  private static void system(StringBuilder out, String prefix, int position, SystemView system) {
    String id = prefix + position;
    out.append("    ").append(id).append(" [label=\"").append(label(position, system)).append('"');
    out.append(system.kind().equals("system") ? "" : ", style=bold").append("];\n");
    for (int earlier : system.follows()) {
      out.append("    ").append(prefix).append(earlier).append(" -> ").append(id).append(";\n");
    }
    for (Wait wait : system.waitsFor()) {
      if (!system.follows().contains(wait.position())) {
        out.append("    ").append(prefix).append(wait.position()).append(" -> ").append(id);
        out.append(" [style=dashed, label=\"").append(escape(wait.because())).append("\"];\n");
      }
    }
  }

  private static String label(int position, SystemView system) {
    List<String> lines = new ArrayList<>();
    lines.add((position + 1) + ". " + system.name());
    if (!system.reads().isEmpty()) {
      lines.add("reads " + String.join(", ", system.reads()));
    }
    if (!system.writes().isEmpty()) {
      lines.add("writes " + String.join(", ", system.writes()));
    }
    system.conditions().forEach(condition -> lines.add("if " + condition.label()));
    lines.replaceAll(GraphvizForm::escape);
    return String.join("\\n", lines);
  }

  private static String escape(String text) {
    return text.replace("\\", "\\\\")
        .replace("\"", "\\\"")
        .replace("&", "&amp;")
        .replaceAll("\\p{Cntrl}", " ");
  }
}
