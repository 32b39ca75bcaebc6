package dev.weft.internal.value;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells which values are one and the same. A record is taken apart when it is stored and made anew
 * when it is read, so it goes by its fields. Any other object goes by identity.
 */
public final class Identities {
  private record Instance(Object object) {
    @Override
    @SuppressWarnings("ReferenceEquality") // That is the point of this class.
    public boolean equals(@Nullable Object other) {
      return other instanceof Instance that && object == that.object;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(object);
    }
  }

  private final Shapes shapes = new Shapes();

  /** Whether a value has no identity to share: it cannot change, and holds no plain object. */
  public boolean isPlainData(Object value) {
    Shape shape = shapes.of(value.getClass());
    if (!shape.immutable() || shape.kind() != Shape.Kind.RECORD) {
      return shape.immutable() && shape.kind() != Shape.Kind.OBJECT;
    }
    for (Shape.Member member : shape.members()) {
      Object part = member.held(value);
      if (part != null && !isPlainData(part)) {
        return false;
      }
    }
    return true;
  }

  /** A key that equals another value's exactly if they are the same. It never changes. */
  public Object keyOf(Object value) {
    Shape shape = shapes.of(value.getClass());
    if (isPlainData(value)) {
      return value;
    }
    if (shape.kind() != Shape.Kind.RECORD) {
      return new Instance(value);
    }
    List<@Nullable Object> parts = new ArrayList<>(List.of(shape.type()));
    for (Shape.Member member : shape.members()) {
      Object part = member.held(value);
      parts.add(part == null ? null : keyOf(part));
    }
    return parts;
  }
}
