package dev.weft.inspector.internal.query;

import dev.weft.inspector.internal.model.Registry;
import dev.weft.inspector.internal.rpc.Args;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Lane;
import dev.weft.internal.storage.Store;
import dev.weft.internal.value.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A component, or a field within one, that can be read from a row. */
public final class Field {
  final ComponentType<?> type;
  final Shape shape;

  private final List<Shape.Member> members = new ArrayList<>();

  /** The primitive array that holds it, or -1 if it is reached through the component's value. */
  private final int lane;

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
    type = registry.kernel.store.types.of(found.get(0));
    Shape at = registry.shape(type.javaType);
    for (int start = end + 1; start < text.length(); start = end + 1) {
      end = text.indexOf('.', start) < 0 ? text.length() : text.indexOf('.', start);
      Shape.Member member = member(at, new Word(text.substring(start, end), path.column() + start));
      members.add(member);
      at = member.shape();
    }
    shape = at;
    lane = members.size() == 1 ? laneOf(members.get(0).name()) : -1;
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
    for (Shape.Member member : owner.members()) {
      if (member.name().equals(name.text())) {
        return member;
      }
    }
    List<String> known = owner.members().stream().map(Shape.Member::name).toList();
    throw QueryErrors.unknown(
        name, owner + " has no field " + name.text() + ".", known, "It has " + known + ".");
  }

  private int laneOf(String name) {
    List<Lane> lanes = type.prototype.lanes;
    for (int i = 0; i < lanes.size(); i++) {
      if (lanes.get(i).path().equals(name) && lanes.get(i).kind() == Lane.Kind.PRIMITIVE) {
        return i;
      }
    }
    return -1;
  }

  public ComponentType<?> type() {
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
  @Nullable Object read(Store store, long entity) {
    Object value = store.find(entity, type);
    for (int i = 0; value != null && i < members.size(); i++) {
      value = members.get(i).get(value);
    }
    return value;
  }

  /** As {@link #read}, for a number; NaN for null. */
  public double number(Store store, long entity) {
    if (lane >= 0) {
      int table = store.entities.table(entity);
      Object array = type.cells(table).arrays[lane];
      int row = type.row(entity, table, store.entities);
      if (array instanceof float[] floats) {
        return floats[row];
      } else if (array instanceof int[] ints) {
        return ints[row];
      } else if (array instanceof double[] doubles) {
        return doubles[row];
      }
    }
    return read(store, entity) instanceof Number number ? number.doubleValue() : Double.NaN;
  }
}
