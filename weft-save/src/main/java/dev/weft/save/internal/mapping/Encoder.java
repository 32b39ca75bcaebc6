package dev.weft.save.internal.mapping;

import dev.weft.internal.value.Shape;
import dev.weft.internal.value.TreeWriter;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.PriorityBlockingQueue;
import org.jspecify.annotations.Nullable;

/** Turns values into trees that share nothing mutable with them. Any thread may use it. */
@SuppressWarnings(
    "NullAway") // A node may be null, which NullAway does not follow through generics.
public final class Encoder extends TreeWriter<@Nullable Object> {
  private final FormatTypes formatTypes;
  private final Decoder decoder;
  private final Map<Shape, String[]> fieldNames = new ConcurrentHashMap<>();

  public Encoder(FormatTypes formatTypes) {
    this.formatTypes = formatTypes;
    decoder = new Decoder(formatTypes);
  }

  public @Nullable Object encode(Class<?> type, @Nullable Object value) {
    return write(formatTypes.shapes.of(type), value, 0);
  }

  public @Nullable Object encode(Shape shape, @Nullable Object value) {
    return write(shape, value, 0);
  }

  /** The tree of a field of a component, which counts as one level deep. */
  public @Nullable Object encodeField(Shape shape, @Nullable Object value) {
    return write(shape, value, 1);
  }

  /** The tree of a value that a user gave for a field, which may be a number of another type. */
  @Nullable Object untyped(@Nullable Object value, Shape shape) {
    if (value == null || shape.type().isInstance(value)) {
      return encode(shape, value);
    }
    return untyped(value);
  }

  /** The tree of a value whose field is not known yet. A double may then be rounded to a float. */
  public @Nullable Object untyped(@Nullable Object value) {
    if (value instanceof Double number) {
      return new Tree.Decimal(number.toString());
    }
    if (value instanceof Enum<?> constant
        && formatTypes.codec(constant.getDeclaringClass()) == null) {
      return new Tree.Constant(formatTypes.name(constant.getDeclaringClass()), constant.name());
    }
    if (value instanceof Collection<?> items) {
      return untypedAll(items);
    }
    if (value instanceof Map<?, ?> map) {
      return new Tree.Pairs(untypedAll(map.keySet()), untypedAll(map.values()));
    }
    return value == null ? null : encode(formatTypes.typeOf(value), value);
  }

  private List<@Nullable Object> untypedAll(Collection<?> values) {
    List<@Nullable Object> nodes = new ArrayList<>(values.size());
    values.forEach(value -> nodes.add(untyped(value)));
    return nodes;
  }

  @Override
  protected @Nullable Object write(Shape shape, @Nullable Object value, int depth) {
    if (value == null || !shape.nullable()) {
      return value;
    }
    if (depth > Tree.MAX_VALUE_DEPTH) {
      throw TreeError.tooDeep(Tree.MAX_VALUE_DEPTH);
    }
    int next = depth + 1;
    Codec codec = formatTypes.codec(shape.type());
    if (codec != null) {
      return write(formatTypes.shapes.of(codec.standIn()), standIn(shape, codec, value), next);
    }
    if (shape.kind() == Shape.Kind.OBJECT || formatTypes.isOfLibrary(shape.type())) {
      requireOwnClass(shape, value);
    }
    return switch (shape.kind()) {
      case ENUM -> new Tree.Constant(formatTypes.name(shape.type()), ((Enum<?>) value).name());
      case ARRAY -> shape.element().nullable() ? parts(shape, value, depth) : copy(value);
      case RECORD, OBJECT, COLLECTION, OPTIONAL, MAP, STAND_IN, SEALED ->
          parts(shape, value, depth);
      case OPEN -> {
        Class<?> type = formatTypes.typeOf(value);
        if (type == Object.class) {
          throw FormatTypes.unclassified(type);
        }
        yield new Tree.Tagged(
            formatTypes.tag(type), write(formatTypes.shapes.of(type), value, next));
      }
      case OPAQUE -> throw FormatTypes.unclassified(shape.type());
      default -> value;
    };
  }

  // A file does not say the class here, so a subclass would come back as the declared one.
  private void requireOwnClass(Shape shape, Object value) {
    if (shape.kind() == Shape.Kind.OBJECT && !formatTypes.hasFields(shape.type())) {
      throw FormatTypes.unclassified(shape.type());
    }
    if (value.getClass() != shape.type()) {
      throw new TreeError(
          "no-codec",
          "It is a " + value.getClass().getName() + ", which would come back as a " + shape + ".",
          "Declare it as its own class, or as an interface or an abstract class, and list its class"
              + " in byFields(...).");
    }
  }

  private static Object standIn(Shape shape, Codec codec, Object value) {
    try {
      return Objects.requireNonNull(codec.to().apply(value), "it returned null");
    } catch (RuntimeException e) {
      throw TreeError.refused("The codec of " + shape, e);
    }
  }

  @Override
  protected @Nullable Object field(Shape.Member member, Object owner, int depth) {
    try {
      return super.field(member, owner, depth);
    } catch (TreeError error) {
      throw error.in(member.name());
    }
  }

  @Override
  protected Object fields(Shape shape, List<@Nullable Object> nodes) {
    String[] names =
        fieldNames.computeIfAbsent(
            shape, key -> key.members().stream().map(Shape.Member::name).toArray(String[]::new));
    return new Struct(formatTypes.name(shape.type()), names, nodes.toArray());
  }

  @Override
  protected @Nullable Object wrapped(Shape outer, Shape inner, @Nullable Object node) {
    if (node instanceof Struct fields && formatTypes.hasFieldsOfStandIn(outer)) {
      fields.type = formatTypes.name(outer.type());
    }
    boolean sealed = outer.kind() == Shape.Kind.SEALED;
    return sealed ? new Tree.Tagged(formatTypes.name(inner.type()), node) : node;
  }

  @Override
  protected Object items(Shape shape, Object value, List<@Nullable Object> nodes, int leftOut) {
    if (value instanceof SortedSet<?> set) {
      requireNaturalOrder(shape, SortedSet.class, set.comparator());
    } else if (value instanceof SortedMap<?, ?> map) {
      requireNaturalOrder(shape, SortedMap.class, map.comparator());
    } else if (value instanceof PriorityQueue<?> queue) {
      requireNaturalOrder(shape, PriorityQueue.class, queue.comparator());
    } else if (value instanceof PriorityBlockingQueue<?> queue) {
      requireNaturalOrder(shape, PriorityBlockingQueue.class, queue.comparator());
    }
    if (shape.kind() == Shape.Kind.MAP) {
      Tree.Pairs pairs = new Tree.Pairs(new ArrayList<>(), new ArrayList<>());
      for (int at = 0; at < nodes.size(); at++) {
        (at % 2 == 0 ? pairs.keys() : pairs.values()).add(nodes.get(at));
      }
      requireDistinct(shape, pairs.keys());
      return pairs;
    }
    if (!(value instanceof Set)) {
      return nodes;
    }
    requireDistinct(shape, nodes);
    return Set.class.isAssignableFrom(shape.type()) ? nodes : Tree.markedSet(nodes);
  }

  private void requireDistinct(Shape shape, List<@Nullable Object> keys) {
    if (keys.size() > 1 && decoder.countDistinct(shape, keys) < keys.size()) {
      throw new TreeError(
          "bad-value",
          "This " + shape + " has keys that would be equal when it is loaded.",
          "Change no key while it is in a set or a map, and let a key's codec keep all that its"
              + " equals compares. If the keys go by identity, declare an IdentityHashMap.");
    }
  }

  // It would come back as a collection that no longer sorts, or that sorts in another way.
  private void requireNaturalOrder(Shape shape, Class<?> sorted, @Nullable Comparator<?> order) {
    if (order != null || !sorted.isAssignableFrom(shape.type())) {
      throw new TreeError(
          "no-codec",
          "This " + shape + " keeps itself sorted in a way that its declaration does not say.",
          "Declare it as a "
              + sorted.getSimpleName()
              + " in natural order, or give what holds it a codec.");
    }
  }

  static Object copy(Object array) {
    int length = Array.getLength(array);
    Object copy = Array.newInstance(array.getClass().getComponentType(), length);
    System.arraycopy(array, 0, copy, 0, length);
    return copy;
  }
}
