package dev.weft.save.internal.mapping;

import dev.weft.Entity;
import dev.weft.internal.value.Shape;
import dev.weft.save.internal.tree.Scalars;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes values from trees, by name, and refuses whatever would lose data. */
public final class Decoder {
  private final FormatTypes formatTypes;
  private final Function<Object, Entity> entities;

  public Decoder(FormatTypes formatTypes) {
    this(formatTypes, Scalars::asEntity);
  }

  /** A decoder that turns each node in an entity's place into a handle through a function. */
  public Decoder(FormatTypes formatTypes, Function<Object, Entity> entities) {
    this.formatTypes = formatTypes;
    this.entities = entities;
  }

  /** A component, a resource or an event, none of which can be null. */
  public Object decode(Class<?> type, @Nullable Object node) {
    Object value = decode(formatTypes.shapes.of(type), node, 0);
    if (value == null) {
      throw TreeError.expected("a value of type " + formatTypes.name(type), null);
    }
    return value;
  }

  public @Nullable Object decode(Shape shape, @Nullable Object node) {
    return decode(shape, node, 0);
  }

  private @Nullable Object decode(Shape shape, @Nullable Object node, int depth) {
    if (!shape.nullable()) {
      return Scalars.as(shape.type(), node);
    }
    if (node == null) {
      return null;
    }
    if (depth > Tree.MAX_VALUE_DEPTH) {
      throw TreeError.tooDeep(Tree.MAX_VALUE_DEPTH);
    }
    try {
      return make(shape, node, depth + 1);
    } catch (TreeError fault) {
      throw fault;
    } catch (RuntimeException | AssertionError e) {
      throw TreeError.refused(shape.toString(), e);
    }
  }

  private @Nullable Object make(Shape shape, Object node, int depth) {
    Codec codec = formatTypes.codec(shape.type());
    if (codec != null) {
      Object standIn = decode(formatTypes.shapes.of(codec.standIn()), node, depth);
      return Objects.requireNonNull(
          codec.from().apply(Objects.requireNonNull(standIn)), "its codec returned null");
    }
    return switch (shape.kind()) {
      case STRING -> Scalars.asString(node);
      case ENTITY -> entities.apply(node);
      case ENUM -> constant(shape, Scalars.asString(node));
      case RECORD -> record(shape, Struct.of(node), depth);
      case ARRAY, COLLECTION, OPTIONAL -> elements(shape, node, depth);
      case MAP -> map(shape, node, depth);
      case STAND_IN ->
          shape.fromStandIn(Objects.requireNonNull(decode(shape.element(), node, depth)));
      case SEALED, OPEN -> tagged(shape, node, depth);
      case OBJECT, OPAQUE ->
          throw new TreeError(
              "no-codec", "A " + shape + " cannot be made from data.", "Make it a record.");
      default -> Scalars.as(PlatformTypeNames.unboxed(shape.type()), node);
    };
  }

  /** The constant of a name, or {@code unknown-constant}. */
  public static Enum<?> constant(Shape shape, String name) {
    for (Enum<?> constant : shape.constants()) {
      if (constant.name().equals(name)) {
        return constant;
      }
    }
    throw TreeError.unknown(
        "unknown-constant",
        shape + " constant",
        name,
        shape.constants().stream().map(Enum::name).toList(),
        "If it was renamed or removed, say so in a migration.");
  }

  private Object record(Shape shape, Struct struct, int depth) {
    List<Shape.Member> members = shape.members();
    @Nullable Object[] values = new Object[members.size()];
    for (int i = 0; i < struct.size(); i++) {
      int member = find(shape, struct, i);
      try {
        values[member] = decode(members.get(member).shape(), struct.value(i), depth);
      } catch (TreeError fault) {
        throw fault.in(struct, i);
      }
    }
    for (int i = 0; struct.size() < values.length && i < values.length; i++) {
      if (!struct.has(members.get(i).name())) {
        values[i] = byDefault(shape, members.get(i));
      }
    }
    return shape.construct(values);
  }

  private static int find(Shape shape, Struct struct, int at) {
    List<Shape.Member> members = shape.members();
    for (int i = 0; i < members.size(); i++) {
      int member = (at + i) % members.size();
      if (members.get(member).name().equals(struct.name(at))) {
        return member;
      }
    }
    throw TreeError.unknown(
            "unknown-field",
            shape + " field",
            struct.name(at),
            members.stream().map(Shape.Member::name).toList(),
            "If it was renamed or removed, say so in a migration.")
        .at(struct.place(at));
  }

  private @Nullable Object byDefault(Shape shape, Shape.Member member) {
    Map<String, @Nullable Object> defaults = formatTypes.defaults(shape.type());
    if (!defaults.containsKey(member.name())) {
      throw new TreeError(
          "missing-field",
          "The field " + shape + "." + member.name() + " has no value.",
          "Add it to the file, give it a defaultValue on the format's builder, or add it in a migration.");
    }
    return new Decoder(formatTypes).decode(member.shape(), defaults.get(member.name()));
  }

  private Object elements(Shape shape, Object node, int depth) {
    if (node.getClass() == shape.type() && shape.kind() == Shape.Kind.ARRAY) {
      return Encoder.copy(node);
    }
    Object ofSet = Tree.ofMarkedSet(node);
    List<@Nullable Object> items = Tree.list(ofSet == null ? node : ofSet);
    Object made = collect(shape, decodeAll(shape.element(), items, depth), ofSet != null);
    if (shape.elements(made).size() != items.size()) {
      throw TreeError.expected(
          shape.kind() == Shape.Kind.OPTIONAL ? "a list of at most one value" : "no element twice",
          node);
    }
    return made;
  }

  @SuppressWarnings("JdkObsolete")
  private static Object collect(Shape shape, List<@Nullable Object> values, boolean wasSet) {
    if (wasSet && shape.type().isAssignableFrom(LinkedHashSet.class)) {
      return new LinkedHashSet<>(values);
    }
    // The ArrayDeque that these get otherwise cannot hold null.
    if ((shape.type() == Queue.class || shape.type() == Deque.class) && values.contains(null)) {
      return new LinkedList<>(values);
    }
    return shape.collect(values);
  }

  /** How many of a set's elements, or of a map's keys, would still differ once they are loaded. */
  int countDistinct(Shape shape, List<@Nullable Object> nodes) {
    boolean map = shape.kind() == Shape.Kind.MAP;
    List<@Nullable Object> keys = decodeAll(map ? shape.key() : shape.element(), nodes, 0);
    try {
      return map
          ? ((Map<?, ?>) shape.collect(keys, keys)).size()
          : shape.elements(collect(shape, keys, true)).size();
    } catch (RuntimeException e) {
      throw TreeError.refused(shape.toString(), e);
    }
  }

  private Object map(Shape shape, Object node, int depth) {
    Tree.Pairs pairs = Tree.pairs(node);
    Object made =
        shape.collect(
            decodeAll(shape.key(), pairs.keys(), depth),
            decodeAll(shape.element(), pairs.values(), depth));
    if (((Map<?, ?>) made).size() != pairs.keys().size()) {
      throw TreeError.expected("no key twice", node);
    }
    return made;
  }

  private List<@Nullable Object> decodeAll(Shape shape, List<@Nullable Object> nodes, int depth) {
    List<@Nullable Object> values = new ArrayList<>(nodes.size());
    try {
      for (Object node : nodes) {
        values.add(decode(shape, node, depth));
      }
    } catch (TreeError fault) {
      throw fault.in("[" + values.size() + "]");
    }
    return values;
  }

  private @Nullable Object tagged(Shape shape, Object node, int depth) {
    Tree.Tagged tagged = Tree.tagged(node);
    try {
      Object value = decode(named(shape, tagged.type()), tagged.value(), depth);
      if (!shape.type().isInstance(value)) {
        throw TreeError.expected("a value of type " + shape, tagged);
      }
      return value;
    } catch (TreeError fault) {
      throw fault.in(tagged.type()).at(node instanceof Struct struct ? struct.place(0) : 0);
    }
  }

  private Shape named(Shape declared, String name) {
    if (declared.kind() == Shape.Kind.OPEN) {
      return formatTypes.shapes.of(formatTypes.tagged(name));
    }
    for (Shape variant : declared.variants()) {
      if (formatTypes.name(variant.type()).equals(name)) {
        return variant;
      }
    }
    throw FormatTypes.unknownType(
        name,
        declared.variants().stream().map(variant -> formatTypes.name(variant.type())).toList());
  }
}
