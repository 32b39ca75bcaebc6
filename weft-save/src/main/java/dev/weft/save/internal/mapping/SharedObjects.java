package dev.weft.save.internal.mapping;

import dev.weft.internal.value.Shape;
import dev.weft.internal.value.TreeWriter;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a mutable object that is saved by its fields and occurs twice among the values of one
 * file. A file holds trees, so it would come back as two objects, or have no end.
 */
public final class SharedObjects extends TreeWriter<Boolean> {
  private final FormatTypes formatTypes;
  private final IdentityHashMap<Object, String> holders = new IdentityHashMap<>();
  private String holder = "";

  public SharedObjects(FormatTypes formatTypes) {
    this.formatTypes = formatTypes;
  }

  /** Whether a value of a type needs {@link #check}. */
  public boolean mayOccurIn(Class<?> type) {
    return !formatTypes.byFields().isEmpty() && !formatTypes.shapes.of(type).immutable();
  }

  /** Notes the objects in a component, a resource, an event, a link or a local. */
  public void check(Class<?> type, @Nullable Object value) {
    if (mayOccurIn(type)) {
      holder = type == Object.class ? "a local" : formatTypes.name(type);
      try {
        write(formatTypes.shapes.of(type), value, 0);
      } catch (TreeError error) {
        throw error.in(holder);
      }
    }
  }

  @Override
  protected Boolean write(Shape shape, @Nullable Object value, int depth) {
    if (value == null || shape.immutable() || formatTypes.codec(shape.type()) != null) {
      return true;
    }
    if (depth > Tree.MAX_VALUE_DEPTH) {
      throw TreeError.tooDeep(Tree.MAX_VALUE_DEPTH);
    }
    return switch (shape.kind()) {
      case OPEN -> {
        Class<?> own = formatTypes.typeOf(value);
        yield own == Object.class || write(formatTypes.shapes.of(own), value, depth + 1);
      }
      case OBJECT -> !formatTypes.byFields().contains(shape.type()) || object(shape, value, depth);
      case ARRAY -> !shape.element().nullable() || parts(shape, value, depth);
      case RECORD, COLLECTION, MAP, OPTIONAL, SEALED, STAND_IN -> parts(shape, value, depth);
      default -> true;
    };
  }

  private boolean object(Shape shape, Object value, int depth) {
    String first = shape.members().isEmpty() ? null : holders.put(value, holder);
    if (first != null) {
      throw new TreeError(
          "shared-object",
          "This " + shape + " contains itself or is also held elsewhere, in " + first + ".",
          "Hold it in one place, and refer to it by an entity, an index or a transient field. If"
              + " copies will do, give it a codec.");
    }
    return parts(shape, value, depth);
  }

  @Override
  protected Boolean field(Shape.Member member, Object owner, int depth) {
    try {
      return super.field(member, owner, depth);
    } catch (TreeError error) {
      throw error.in(member.name());
    }
  }

  @Override
  protected Boolean fields(Shape shape, List<Boolean> nodes) {
    return true;
  }

  @Override
  protected Boolean items(Shape shape, Object value, List<Boolean> nodes, int leftOut) {
    return true;
  }
}
