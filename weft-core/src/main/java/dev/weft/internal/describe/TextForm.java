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

/** Writes a schedule for people to read. */
public final class TextForm {
  private static final int MOST_NEIGHBOURS = 8;

  private final StringBuilder out = new StringBuilder();

  private TextForm() {}

  /** Returns the text. */
  public static String of(ScheduleView view) {
    TextForm form = new TextForm();
    form.out.append("Threads: ").append(view.threads()).append('\n');
    if (view.phases().isEmpty()) {
      form.out.append("\nNo systems.\n");
    }
    view.phases().forEach(form::phase);
    if (!view.components().isEmpty()) {
      form.out.append("\nComponents\n");
      view.components().forEach(form::component);
    }
    return form.out.toString();
  }

  private void phase(PhaseView phase) {
    out.append('\n').append(phase.name()).append(" (").append(phase.runs()).append(")\n");
    for (int i = 0; i < phase.systems().size(); i++) {
      system(i + 1, phase.systems().get(i));
    }
    if (!phase.overlaps().isEmpty()) {
      out.append("  Unordered overlaps, which run in the order above:\n");
    }
    for (Overlap overlap : phase.overlaps()) {
      out.append("     ").append(overlap.first()).append(" and ").append(overlap.second());
      out.append(": ").append(String.join(", ", overlap.on())).append('\n');
    }
  }

  private void system(int number, SystemView system) {
    out.append("  ").append(number).append(". ").append(system.name());
    if (system.kind().equals("exclusive") || system.kind().equals("unchecked")) {
      out.append(" [").append(system.kind()).append(']');
    } else if (system.callingThread() && system.kind().equals("system")) {
      out.append(" [calling thread]");
    }
    out.append(system.enabled() ? "\n" : " [off]\n");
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
      out.append(String.format(Locale.ROOT, "       %-13s%s", label, String.join(", ", items)));
      out.append('\n');
    }
  }

  private void component(ComponentView component) {
    List<String> fields = new ArrayList<>();
    component.fields().forEach(field -> fields.add(field.type() + " " + field.name()));
    out.append("  ").append(component.name()).append('(').append(String.join(", ", fields));
    out.append("): ").append(component.storage()).append(", ").append(component.layout());
    out.append('\n');
  }
}
