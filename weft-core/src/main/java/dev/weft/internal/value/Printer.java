package dev.weft.internal.value;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes a value on one line for people, field by field, whether or not it has a {@code toString}.
 * The text is cut at a fixed size, so a cycle or a huge array does no harm.
 */
public final class Printer {
  static final int MAX_DEPTH = 6;
  static final int MAX_ITEMS = 16;
  static final int MAX_LENGTH = 500;

  private static final String CUT = "...";

  private final Values values;
  private final StringBuilder out = new StringBuilder();

  private Printer(Values values) {
    this.values = values;
  }

  /** The text of a component or a resource. */
  public static String print(Values values, Object value) {
    Printer printer = new Printer(values);
    printer.value(value, 0);
    StringBuilder out = printer.out;
    return out.length() <= MAX_LENGTH ? out.toString() : out.substring(0, MAX_LENGTH) + CUT;
  }

  private void value(@Nullable Object value, int depth) {
    if (value == null || depth > MAX_DEPTH || out.length() > MAX_LENGTH) {
      out.append(value == null ? "null" : CUT);
      return;
    }
    Shape shape = values.shapes.of(value.getClass());
    try {
      write(shape, value, depth);
    } catch (RuntimeException e) {
      out.append("<threw ").append(e.getClass().getSimpleName()).append('>');
    }
  }

  private void write(Shape shape, Object value, int depth) {
    switch (shape.kind()) {
      case STRING, CHAR -> out.append('"').append(escape(value.toString())).append('"');
      case ENUM -> out.append(depth == 0 ? enumName(value) + "." : "").append(value);
      case RECORD, OBJECT -> fields(shape, value, depth);
      case ARRAY, COLLECTION, OPTIONAL ->
          items("[]", shape.elements(value), item -> value(item, depth + 1));
      case MAP -> items("{}", ((Map<?, ?>) value).entrySet(), entry -> entry(entry, depth + 1));
      case STAND_IN ->
          items(shape + "()", List.of(shape.toStandIn(value)), v -> value(v, depth + 1));
      default -> out.append(escape(value.toString()));
    }
  }

  private static String enumName(Object constant) {
    return ((Enum<?>) constant).getDeclaringClass().getSimpleName();
  }

  private void fields(Shape shape, Object value, int depth) {
    boolean handle = shape.kind() == Shape.Kind.OBJECT && values.isHandle(shape.type());
    if (shape.members().isEmpty() || handle) {
      out.append(shape);
      return;
    }
    items(
        shape + "()",
        shape.members(),
        member -> {
          out.append(member.name()).append('=');
          value(member.get(value), depth + 1);
        });
  }

  private void entry(Map.Entry<?, ?> entry, int depth) {
    value(entry.getKey(), depth);
    out.append('=');
    value(entry.getValue(), depth);
  }

  /** Writes items before the last character of {@code around}. */
  private <T> void items(String around, Collection<T> items, Consumer<T> write) {
    out.append(around, 0, around.length() - 1);
    int written = 0;
    for (T item : items) {
      out.append(written == 0 ? "" : ", ");
      if (written == MAX_ITEMS) {
        out.append(CUT).append(' ').append(items.size() - written).append(" more");
        break;
      }
      write.accept(item);
      written++;
    }
    out.append(around.charAt(around.length() - 1));
  }

  /** Keeps a string from breaking a line of a log, or from steering a terminal. */
  private static String escape(String text) {
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < Math.min(text.length(), MAX_LENGTH + 1); i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '\\' || c == '\n') {
        escaped.append('\\').append(c == '\n' ? 'n' : c);
      } else if (Character.isISOControl(c)) {
        escaped.append("\\u").append(Integer.toHexString(0x10000 | c).substring(1));
      } else {
        escaped.append(c);
      }
    }
    return escaped.toString();
  }
}
