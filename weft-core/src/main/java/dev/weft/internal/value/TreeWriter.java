package dev.weft.internal.value;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The walk that turns a value into a tree, by its shape. Saves, the inspector, dumps and checked
 * mode each say what a node is, and where to stop.
 *
 * @param <N> a node
 */
public abstract class TreeWriter<N extends @Nullable Object> {
  /**
   * Makes a value's node. It deals with leaves and limits, and passes the rest to {@link #parts}.
   */
  protected abstract N write(Shape shape, @Nullable Object value, int depth);

  /** The node of a record or a plain object, from one for each of its members. */
  protected abstract N fields(Shape shape, List<N> nodes);

  /**
   * The node of an array, a collection, an optional or a map.
   *
   * @param nodes for a map, keys and values take turns
   * @param leftOut how many elements or entries there was no room for
   */
  protected abstract N items(Shape shape, Object value, List<N> nodes, int leftOut);

  /** The node of a sealed type's variant, or of a stand-in. */
  protected N wrapped(Shape outer, Shape inner, N node) {
    return node;
  }

  /** Whether a container that has so many items may have one more. */
  protected boolean hasRoom(int items) {
    return true;
  }

  protected N field(Shape.Member member, Object owner, int depth) {
    return write(member.shape(), member.get(owner), depth);
  }

  /** Writes the parts of a value whose kind has any, and makes its node of theirs. */
  protected final N parts(Shape shape, Object value, int depth) {
    List<N> nodes = new ArrayList<>();
    switch (shape.kind()) {
      case RECORD, OBJECT -> {
        for (Shape.Member member : shape.members()) {
          nodes.add(field(member, value, depth + 1));
        }
        return fields(shape, nodes);
      }
      case SEALED, STAND_IN -> {
        boolean sealed = shape.kind() == Shape.Kind.SEALED;
        Shape inner = sealed ? shape.variantOf(value) : shape.element();
        return wrapped(
            shape, inner, write(inner, sealed ? value : shape.toStandIn(value), depth + 1));
      }
      default -> {
        boolean isMap = shape.kind() == Shape.Kind.MAP;
        Collection<?> items = isMap ? ((Map<?, ?>) value).entrySet() : Containers.elements(value);
        int count = 0;
        for (Iterator<?> rest = items.iterator(); rest.hasNext() && hasRoom(count); count++) {
          Object item = rest.next();
          if (isMap && item instanceof Map.Entry<?, ?> entry) {
            nodes.add(write(shape.key(), entry.getKey(), depth + 1));
            item = entry.getValue();
          }
          nodes.add(write(shape.element(), item, depth + 1));
        }
        return items(shape, value, nodes, items.size() - count);
      }
    }
  }
}
