package dev.weft.internal.value;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The walk that makes a value from a tree, by its shape, and refuses whatever would lose data.
 * Saves and the inspector each say how their nodes are taken apart, and how a refusal is worded.
 *
 * @param <N> a node, with whatever tells its place in a message
 */
public abstract class TreeReader<N> {
  /**
   * Makes a node's value. It deals with leaves and variants, and passes the rest to {@link #parts}.
   */
  protected abstract @Nullable Object read(Shape shape, N node);

  /** The children of a record's or an object's node, by name. */
  protected abstract Map<String, N> fields(Shape shape, N node);

  /** The children of a container's node. For a map, keys and values take turns. */
  protected abstract List<N> items(Shape shape, N node);

  protected abstract RuntimeException unknownField(Shape shape, N node, String name);

  /** The value of a member that the node leaves out, if it may. */
  protected abstract @Nullable Object missingField(Shape shape, N node, Shape.Member member);

  /** The refusal of items that a set, a map or an optional would not all keep. */
  protected abstract RuntimeException droppedItems(Shape shape, N node);

  protected Object collect(Shape shape, N node, List<@Nullable Object> elements) {
    return shape.collect(elements);
  }

  /** Reads the parts of a record, an object or a container, and makes it of them. */
  protected final Object parts(Shape shape, N node) {
    if (shape.kind() == Shape.Kind.RECORD || shape.kind() == Shape.Kind.OBJECT) {
      return construct(shape, node);
    }
    boolean isMap = shape.kind() == Shape.Kind.MAP;
    List<@Nullable Object> keys = new ArrayList<>();
    List<@Nullable Object> values = new ArrayList<>();
    for (N item : items(shape, node)) {
      boolean isKey = isMap && keys.size() == values.size();
      (isKey ? keys : values).add(read(isKey ? shape.key() : shape.element(), item));
    }
    Object made = isMap ? shape.collect(keys, values) : collect(shape, node, values);
    if ((isMap ? ((Map<?, ?>) made).size() : shape.elements(made).size()) != values.size()) {
      throw droppedItems(shape, node);
    }
    return made;
  }

  private Object construct(Shape shape, N node) {
    Map<String, N> given = fields(shape, node);
    List<Shape.Member> members = shape.members();
    for (String name : given.keySet()) {
      if (shape.member(name) == null) {
        throw unknownField(shape, node, name);
      }
    }
    @Nullable Object[] values = new Object[members.size()];
    for (int i = 0; i < values.length; i++) {
      N child = given.get(members.get(i).name());
      values[i] =
          child == null
              ? missingField(shape, node, members.get(i))
              : read(members.get(i).shape(), child);
    }
    return shape.construct(values);
  }
}
