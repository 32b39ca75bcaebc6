package dev.weft.internal.describe;

import dev.weft.internal.spi.ScheduleView;
import dev.weft.internal.spi.ScheduleView.ComponentView;
import dev.weft.internal.spi.ScheduleView.ConditionView;
import dev.weft.internal.spi.ScheduleView.Overlap;
import dev.weft.internal.spi.ScheduleView.PhaseView;
import dev.weft.internal.spi.ScheduleView.SystemView;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Writes a schedule for people to read. */
public final class TextForm {
  private static final int MOST_NEIGHBOURS = 8;

  private final StringJoiner lines = new StringJoiner("\n", "", "\n");

  private TextForm() {}

  /** Returns the text. */
  public static String of(ScheduleView view) {
    TextForm form = new TextForm();
    form.lines.add("Threads: " + view.threads());
    if (view.phases().isEmpty()) {
      form.lines.add("\nNo systems.");
    }
    view.phases().forEach(form::phase);
    if (!view.components().isEmpty()) {
      form.lines.add("\nComponents");
      view.components().forEach(form::component);
    }
    if (!view.warnings().isEmpty()) {
      form.lines.add("\nWarnings");
      view.warnings().forEach(warning -> form.lines.add("  " + warning));
    }
    return form.lines.toString();
  }

  private void phase(PhaseView phase) {
    lines.add("\n" + phase.name() + " (" + phase.runs() + ")");
    for (int i = 0; i < phase.systems().size(); i++) {
      system(i + 1, phase.systems().get(i));
    }
    if (!phase.overlaps().isEmpty()) {
      lines.add("  Unordered overlaps, which run in the order above:");
    }
    for (Overlap overlap : phase.overlaps()) {
      String shared = String.join(", ", overlap.on());
      lines.add("     " + overlap.first() + " and " + overlap.second() + ": " + shared);
    }
  }

  private void system(int number, SystemView system) {
    String heading = "  " + number + ". " + system.name();
    if (system.kind().equals("exclusive") || system.kind().equals("unchecked")) {
      heading += " [" + system.kind() + "]";
    } else if (system.callingThread() && system.kind().equals("system")) {
      heading += " [calling thread]";
    }
    lines.add(system.enabled() ? heading : heading + " [off]");
    line("reads", system.reads());
    line("writes", system.writes());
    for (ConditionView condition : system.conditions()) {
      String text = condition.label();
      text += condition.on().equals(system.name()) ? "" : ", on " + condition.on();
      text += condition.reads().isEmpty() ? "" : "; reads " + String.join(", ", condition.reads());
      line("runs if", List.of(text));
    }
    line("sets", system.sets());
    system.reasons().forEach(reason -> line("order", List.of(reason)));
    system
        .waitsFor()
        .forEach(wait -> line("waits for", List.of(wait.system() + ": " + wait.because())));
    List<String> beside = new ArrayList<>(system.runsWith());
    if (beside.size() > MOST_NEIGHBOURS) {
      beside.subList(MOST_NEIGHBOURS, beside.size()).clear();
      beside.add("and " + (system.runsWith().size() - MOST_NEIGHBOURS) + " more");
    }
    line("can run with", beside);
  }

  private void line(String label, List<String> items) {
    if (!items.isEmpty()) {
      lines.add(String.format(Locale.ROOT, "       %-13s%s", label, String.join(", ", items)));
    }
  }

  private void component(ComponentView type) {
    StringJoiner fields = new StringJoiner(", ", "(", ")");
    type.fields().forEach(field -> fields.add(field.type() + " " + field.name()));
    String layout = type.layout() + (type.reason() == null ? "" : ", because " + type.reason());
    lines.add("  " + type.name() + fields + ": " + type.storage() + ", " + layout);
  }
}
