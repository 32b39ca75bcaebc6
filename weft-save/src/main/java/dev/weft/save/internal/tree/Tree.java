package dev.weft.save.internal.tree;

import dev.weft.internal.spi.Handles;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of a tree. Besides these and {@link Struct}, a node may be null, a boxed primitive, a
 * string, an entity, an array of primitives or a list of nodes.
 */
public final class Tree {
  /** How deep a file may nest. */
  public static final int MAX_DEPTH = 256;

  /** How deep a saved value may nest. One level of it takes at most two of a file. */
  public static final int MAX_VALUE_DEPTH = 100;

  private static final String SET = "set";
  private static final int MAX_QUOTED = 60;

  /** An enum's constant. */
  public record Constant(String type, String name) {}

  /** A value that says its type, because its declaration allows several. */
  public record Tagged(String type, @Nullable Object value) {}

  /** A map, in order of iteration. */
  public record Pairs(List<@Nullable Object> keys, List<@Nullable Object> values) {}

  /** A number as it was written, which is rounded only once its type is known. */
  public record Decimal(String text) {}

  /** Many entities. */
  @SuppressWarnings("ArrayRecordComponent")
  public record HandleList(long[] handles) {}

  private Tree() {}

  /** The elements of a list or of an array of primitives, or null for any other node. */
  @SuppressWarnings("unchecked")
  public static @Nullable List<@Nullable Object> items(@Nullable Object node) {
    if (node instanceof List<?> list) {
      return (List<@Nullable Object>) list;
    }
    if (node instanceof HandleList list) {
      return new ArrayList<>(Handles.list(list.handles()));
    }
    if (node == null || !node.getClass().isArray()) {
      return null;
    }
    int length = Array.getLength(node);
    List<@Nullable Object> items = new ArrayList<>(length);
    for (int i = 0; i < length; i++) {
      items.add(Array.get(node, i));
    }
    return items;
  }

  /** As {@link #items}, but refuses any other node. */
  public static List<@Nullable Object> list(@Nullable Object node) {
    List<@Nullable Object> items = items(node);
    if (items == null) {
      throw TreeError.expected("a list", node);
    }
    return items;
  }

  /** The elements of a set, in a field whose declaration would also allow a list. */
  public static Tagged markedSet(Object elements) {
    return new Tagged(SET, elements);
  }

  /** The elements that {@link #markedSet} was given, or null for any other node. */
  public static @Nullable Object ofMarkedSet(Object node) {
    if (node instanceof Struct struct && struct.type == null && struct.size() == 1) {
      return struct.get(SET);
    }
    return node instanceof Tagged tagged && tagged.type().equals(SET) ? tagged.value() : null;
  }

  /** A map, which JSON writes as an object or as a list of pairs. */
  public static Pairs pairs(@Nullable Object node) {
    if (node instanceof Pairs pairs) {
      return pairs;
    }
    Pairs pairs = new Pairs(new ArrayList<>(), new ArrayList<>());
    if (node instanceof Struct struct && struct.type == null) {
      for (int i = 0; i < struct.size(); i++) {
        pairs.keys().add(struct.name(i));
        pairs.values().add(struct.value(i));
      }
    } else if (node instanceof List<?> list) {
      for (Object item : list) {
        if (!(item instanceof List<?> pair) || pair.size() != 2) {
          throw TreeError.expected("a pair of a key and a value", item);
        }
        pairs.keys().add(pair.get(0));
        pairs.values().add(pair.get(1));
      }
    } else {
      throw TreeError.expected("a map", node);
    }
    return pairs;
  }

  /** A value with its type, which JSON writes as an object with one key. */
  public static Tagged tagged(@Nullable Object node) {
    if (node instanceof Tagged tagged) {
      return tagged;
    }
    if (node instanceof Constant constant) {
      return new Tagged(constant.type(), constant);
    }
    if (node instanceof Struct struct) {
      if (struct.type != null) {
        return new Tagged(struct.type, struct);
      }
      if (struct.size() == 1) {
        return new Tagged(struct.name(0), struct.value(0));
      }
    }
    throw TreeError.expected("an object whose only key is the name of a type", node);
  }

  /** A copy in which each node, children first, has been through a function. */
  public static @Nullable Object rewrite(
      @Nullable Object node, Function<Object, @Nullable Object> change) {
    if (node instanceof Struct struct) {
      Struct copy = struct.copy();
      for (int i = 0; i < copy.size(); i++) {
        try {
          copy.setValue(i, rewrite(copy.value(i), change));
        } catch (TreeError error) {
          throw error.in(copy, i);
        }
      }
      return change.apply(copy);
    }
    if (node instanceof List<?> list) {
      return change.apply(rewriteAll(list, change));
    }
    if (node instanceof Pairs pairs) {
      return change.apply(
          new Pairs(rewriteAll(pairs.keys(), change), rewriteAll(pairs.values(), change)));
    }
    if (node instanceof Tagged tagged) {
      return change.apply(new Tagged(tagged.type(), rewrite(tagged.value(), change)));
    }
    return node == null ? null : change.apply(node);
  }

  private static List<@Nullable Object> rewriteAll(
      List<?> nodes, Function<Object, @Nullable Object> change) {
    List<@Nullable Object> copy = new ArrayList<>(nodes.size());
    for (Object node : nodes) {
      copy.add(rewrite(node, change));
    }
    return copy;
  }

  /** A few words on a node, for a message. */
  public static String describe(@Nullable Object node) {
    if (node instanceof String text) {
      return quote(text);
    }
    if (node instanceof Decimal decimal) {
      return shorten(decimal.text());
    }
    if (node instanceof Constant constant) {
      return shorten(constant.type() + "." + constant.name());
    }
    if (node instanceof Tagged tagged) {
      return "a value of type " + shorten(tagged.type());
    }
    if (node instanceof Struct struct) {
      return struct.type == null ? "an object" : "a value of type " + shorten(struct.type);
    }
    if (node instanceof Pairs) {
      return "a map";
    }
    boolean many =
        node instanceof List
            || node instanceof HandleList
            || (node != null && node.getClass().isArray());
    return many ? "a list" : String.valueOf(node);
  }

  /** Text from a file, in quotes and cut to a length that suits a message. */
  public static String quote(String text) {
    return '"' + shorten(text) + '"';
  }

  private static String shorten(String text) {
    return text.length() <= MAX_QUOTED ? text : text.substring(0, MAX_QUOTED) + "...";
  }
}
