package dev.weft.inspector.internal.query;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.inspector.internal.model.Registry;
import dev.weft.inspector.internal.rpc.Args;
import dev.weft.internal.value.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A component, or a field within one, that can be read from a row. */
public final class Field {
  final Class<?> type;
  final Shape shape;

  private final List<Shape.Member> members = new ArrayList<>();

  private final World world;

  /** Looks up a dotted path. A type's name may have dots too, so the longest that fits is taken. */
  Field(Registry registry, Word path) {
    String text = path.text();
    int end = text.length();
    List<Class<?>> found = registry.matching(Registry.Role.COMPONENT, text);
    while (found.isEmpty() && text.lastIndexOf('.', end - 1) > 0) {
      end = text.lastIndexOf('.', end - 1);
      found = registry.matching(Registry.Role.COMPONENT, text.substring(0, end));
    }
    Word name = new Word(text.substring(0, end), path.column());
    if (found.isEmpty()) {
      throw QueryErrors.unknown(
          name,
          "there is no component " + name.text() + ".",
          registry.all(Registry.Role.COMPONENT).keySet(),
          "A type is known once the app has used or registered it.");
    }
    if (found.size() > 1) {
      throw QueryErrors.ambiguous(name, found.stream().map(registry::name).toList());
    }
    type = found.get(0);
    world = registry.world;
    Shape at = registry.shape(type);
    for (int start = end + 1; start < text.length(); start = end + 1) {
      end = text.indexOf('.', start) < 0 ? text.length() : text.indexOf('.', start);
      Shape.Member member = member(at, new Word(text.substring(start, end), path.column() + start));
      members.add(member);
      at = member.shape();
    }
    shape = at;
  }

  /** The numeric field of a path such as {@code Position.x}. */
  public static Field numeric(Registry registry, String path) {
    List<Term> terms = Parser.parse(path);
    Field field = terms.size() == 1 ? new Field(registry, terms.get(0).path()) : null;
    if (field == null || !field.isNumber() || !terms.get(0).path().text().equals(path.strip())) {
      throw Args.bad(path + " is not a numeric field.", "Name one, as in Position.x.");
    }
    return field;
  }

  private static Shape.Member member(Shape owner, Word name) {
    Shape.Member member = owner.member(name.text());
    if (member != null) {
      return member;
    }
    List<String> known = owner.members().stream().map(Shape.Member::name).toList();
    throw QueryErrors.unknown(
        name, owner + " has no field " + name.text() + ".", known, "It has " + known + ".");
  }

  public Class<?> type() {
    return type;
  }

  boolean isWholeComponent() {
    return members.isEmpty();
  }

  boolean isNumber() {
    return switch (shape.kind()) {
      case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE -> true;
      default -> false;
    };
  }

  /** Its value, for a living entity that has the component; null if something on the way is. */
  @Nullable Object read(long entity) {
    Object value = world.find(Entity.fromLong(entity), type).orElse(null);
    for (int i = 0; value != null && i < members.size(); i++) {
      value = members.get(i).get(value);
    }
    return value;
  }

  /** As {@link #read}, for a number; NaN for null. */
  public double number(long entity) {
    return read(entity) instanceof Number number ? number.doubleValue() : Double.NaN;
  }
}
