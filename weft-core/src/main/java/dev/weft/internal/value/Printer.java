package dev.weft.internal.value;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Writes a value on one line for people, field by field, whether or not it has a {@code toString}.
 * The text is cut at a fixed size, so a cycle or a huge array does no harm.
 */
public final class Printer extends TreeWriter<String> {
  static final int MAX_DEPTH = 6;
  static final int MAX_ITEMS = 16;
  static final int MAX_LENGTH = 500;

  private static final String CUT = "...";

  private final Values values;

  /** How many values have been written. Each takes a character at least. */
  private int length;

  private Printer(Values values) {
    this.values = values;
  }

  /** The text of a component or a resource. */
  public static String print(Values values, Object value) {
    String text = new Printer(values).write(values.shapes.of(value.getClass()), value, 0);
    return text.length() <= MAX_LENGTH ? text : text.substring(0, MAX_LENGTH) + CUT;
  }

  @Override
  protected String write(Shape declared, @Nullable Object value, int depth) {
    if (value == null || depth > MAX_DEPTH || length++ > MAX_LENGTH) {
      return value == null ? "null" : CUT;
    }
    Shape shape = values.shapes.of(value.getClass());
    try {
      StandIn<Object, Object> standIn = values.treatment(shape.type()).standIn();
      if (standIn != null) {
        return standingFor(shape, standIn.to().apply(value), depth);
      }
      return switch (shape.kind()) {
        case STRING, CHAR -> '"' + escape(value.toString()) + '"';
        case ENUM ->
            (depth == 0 ? ((Enum<?>) value).getDeclaringClass().getSimpleName() + "." : "") + value;
        case OBJECT ->
            values.isHandle(shape.type()) ? shape.toString() : parts(shape, value, depth);
        case RECORD, ARRAY, COLLECTION, OPTIONAL, MAP, STAND_IN -> parts(shape, value, depth);
        default -> escape(value.toString());
      };
    } catch (RuntimeException e) {
      return "<threw " + e.getClass().getSimpleName() + ">";
    }
  }

  /** A stand-in under the name of the library's class, and not under its own. */
  private String standingFor(Shape shape, Object standIn, int depth) {
    Shape own = values.shapes.of(standIn.getClass());
    String text = parts(own, standIn, depth);
    return shape
        + (own.kind() == Shape.Kind.RECORD ? text.substring(own.toString().length()) : text);
  }

  @Override
  protected String field(Shape.Member member, Object owner, int depth) {
    return member.name() + "=" + super.field(member, owner, depth);
  }

  @Override
  protected String fields(Shape shape, List<String> nodes) {
    return nodes.isEmpty() ? shape.toString() : shape + "(" + String.join(", ", nodes) + ")";
  }

  @Override
  protected String items(Shape shape, Object value, List<String> nodes, int leftOut) {
    boolean isMap = value instanceof Map;
    StringJoiner text = isMap ? new StringJoiner(", ", "{", "}") : new StringJoiner(", ", "[", "]");
    for (int at = 0; at < nodes.size(); at += isMap ? 2 : 1) {
      text.add(isMap ? nodes.get(at) + "=" + nodes.get(at + 1) : nodes.get(at));
    }
    return (leftOut > 0 ? text.add(CUT + " " + leftOut + " more") : text).toString();
  }

  @Override
  protected String wrapped(Shape outer, Shape inner, String node) {
    return fields(outer, List.of(node));
  }

  @Override
  protected boolean hasRoom(int items) {
    return items < MAX_ITEMS;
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
