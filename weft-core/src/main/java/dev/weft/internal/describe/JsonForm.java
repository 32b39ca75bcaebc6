package dev.weft.internal.describe;

import dev.weft.internal.spi.ScheduleView;
import dev.weft.internal.spi.ScheduleView.ComponentView;
import dev.weft.internal.spi.ScheduleView.ConditionView;
import dev.weft.internal.spi.ScheduleView.Overlap;
import dev.weft.internal.spi.ScheduleView.PhaseView;
import dev.weft.internal.spi.ScheduleView.SystemView;
import dev.weft.internal.spi.ScheduleView.Wait;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Writes a schedule as JSON, by hand because the core has no dependencies. */
public final class JsonForm {
  private JsonForm() {}

  /** Returns the JSON, on one line. */
  public static String of(ScheduleView view) {
    return object("threads phases components", view.threads(), view.phases(), view.components());
  }

  private static String json(Object value) {
    if (value instanceof PhaseView phase) {
      return object(
          "name runs systems overlaps",
          phase.name(),
          phase.runs(),
          phase.systems(),
          phase.overlaps());
    } else if (value instanceof SystemView system) {
      return object(
          "name kind enabled callingThread sets reads writes conditions reasons follows waitsFor runsWith",
          system.name(),
          system.kind(),
          system.enabled(),
          system.callingThread(),
          system.sets(),
          system.reads(),
          system.writes(),
          system.conditions(),
          system.reasons(),
          system.follows(),
          system.waitsFor(),
          system.runsWith());
    } else if (value instanceof ConditionView condition) {
      return object("label on reads", condition.label(), condition.on(), condition.reads());
    } else if (value instanceof Wait wait) {
      return object("system position because", wait.system(), wait.position(), wait.because());
    } else if (value instanceof Overlap overlap) {
      return object("first second on", overlap.first(), overlap.second(), overlap.on());
    } else if (value instanceof ComponentView type) {
      return object(
          "name storage layout fields", type.name(), type.storage(), type.layout(), type.fields());
    } else if (value instanceof ScheduleView.Field field) {
      return object("name type", field.name(), field.type());
    } else if (value instanceof List<?> items) {
      return items.stream().map(JsonForm::json).collect(Collectors.joining(",", "[", "]"));
    }
    return value instanceof String text ? quote(text) : value.toString();
  }

  /** The keys have spaces between them. */
  private static String object(String keys, Object... values) {
    StringJoiner members = new StringJoiner(",", "{", "}");
    String[] names = keys.split(" ", -1);
    for (int i = 0; i < names.length; i++) {
      members.add(quote(names[i]) + ":" + json(values[i]));
    }
    return members.toString();
  }

  private static String quote(String text) {
    StringBuilder out = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '\\') {
        out.append('\\').append(c);
      } else if (c < ' ' || c > '~') {
        out.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      } else {
        out.append(c);
      }
    }
    return out.append('"').toString();
  }
}
