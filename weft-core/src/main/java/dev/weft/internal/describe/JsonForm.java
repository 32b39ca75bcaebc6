package dev.weft.internal.describe;

import static java.util.stream.Collectors.joining;

import dev.weft.internal.spi.ScheduleView;
import dev.weft.internal.value.Shapes;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * Writes a schedule as JSON, with no library because the core has no dependencies. The keys are the
 * names of the components of {@link ScheduleView}'s records.
 */
public final class JsonForm {
  private JsonForm() {}

  /** Returns the JSON, on one line. */
  public static String of(ScheduleView view) {
    return json(view, new Shapes());
  }

  private static String json(Object value, Shapes shapes) {
    if (value instanceof String text) {
      return quote(text);
    }
    if (value instanceof Integer || value instanceof Boolean) {
      return value.toString();
    }
    if (value instanceof List<?> items) {
      return items.stream().map(item -> json(item, shapes)).collect(joining(",", "[", "]"));
    }
    return shapes.of(value.getClass()).members().stream()
        .filter(key -> key.get(value) != null)
        .map(key -> quote(key.name()) + ":" + json(Objects.requireNonNull(key.get(value)), shapes))
        .collect(joining(",", "{", "}"));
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
