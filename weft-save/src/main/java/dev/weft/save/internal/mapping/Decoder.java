package dev.weft.save.internal.mapping;

import dev.weft.Entity;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.value.Shape;
import dev.weft.internal.value.TreeReader;
import dev.weft.save.internal.tree.Scalars;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes values from trees, by name, and refuses whatever would lose data. */
public final class Decoder extends TreeReader<Decoder.Node> {
  /**
   * A part of a tree.
   *
   * @param locate adds its place within its parent to an error
   */
  record Node(@Nullable Object tree, int depth, UnaryOperator<TreeError> locate) {
    Node child(@Nullable Object part, UnaryOperator<TreeError> place) {
      return new Node(part, depth + 1, place);
    }
  }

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
    Object value = decode(formatTypes.shapes.of(type), node);
    if (value == null) {
      throw TreeError.expected("a value of type " + formatTypes.name(type), null);
    }
    return value;
  }

  public @Nullable Object decode(Shape shape, @Nullable Object node) {
    return read(shape, new Node(node, 0, error -> error));
  }

  @Override
  protected @Nullable Object read(Shape shape, Node node) {
    Object tree = node.tree();
    try {
      if (!shape.nullable() || tree == null) {
        return shape.nullable() ? null : Scalars.as(shape.type(), tree);
      }
      if (node.depth() > Tree.MAX_VALUE_DEPTH) {
        throw TreeError.tooDeep(Tree.MAX_VALUE_DEPTH);
      }
      return make(shape, node, tree);
    } catch (TreeError error) {
      throw node.locate().apply(error);
    } catch (RuntimeException | AssertionError e) {
      throw node.locate().apply(TreeError.refused(shape.toString(), e));
    }
  }

  private Object standIn(Shape shape, Node node) {
    return Objects.requireNonNull(read(shape, node.child(node.tree(), error -> error)));
  }

  private Object make(Shape shape, Node node, Object tree) {
    Codec codec = formatTypes.codec(shape.type());
    if (codec != null) {
      Object standIn = standIn(formatTypes.shapes.of(codec.standIn()), node);
      return Objects.requireNonNull(codec.from().apply(standIn), "its codec returned null");
    }
    return switch (shape.kind()) {
      case STRING -> Scalars.asString(tree);
      case ENTITY -> entities.apply(tree);
      case ENUM -> constant(shape, Scalars.asString(tree));
      case ARRAY -> tree.getClass() == shape.type() ? Encoder.copy(tree) : parts(shape, node);
      case RECORD, OBJECT, COLLECTION, OPTIONAL, MAP -> parts(shape, node);
      case STAND_IN -> shape.fromStandIn(standIn(shape.element(), node));
      case SEALED, OPEN -> tagged(shape, node);
      case OPAQUE -> throw notFromData(shape);
      default -> Scalars.as(PlatformTypeNames.unboxed(shape.type()), tree);
    };
  }

  private static TreeError notFromData(Shape shape) {
    return new TreeError(
        "no-codec", "A " + shape + " cannot be made from data.", "Make it a record.");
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
        shape.constants().stream().map(Enum::name).collect(Unmodifiable.list()),
        "If it was renamed or removed, say so in a migration.");
  }

  @Override
  protected Map<String, Node> fields(Shape shape, Node node) {
    if (shape.kind() == Shape.Kind.OBJECT && !formatTypes.hasFields(shape.type())) {
      throw notFromData(shape);
    }
    Struct struct = Struct.of(node.tree());
    Map<String, Node> fields = new LinkedHashMap<>();
    for (int i = 0; i < struct.size(); i++) {
      int at = i;
      fields.put(struct.name(i), node.child(struct.value(i), error -> error.in(struct, at)));
    }
    return fields;
  }

  @Override
  protected RuntimeException unknownField(Shape shape, Node node, String name) {
    return TreeError.unknown(
            "unknown-field",
            shape + " field",
            name,
            shape.members().stream().map(Shape.Member::name).collect(Unmodifiable.list()),
            "If it was renamed or removed, say so in a migration.")
        .at(Struct.of(node.tree()).place(List.copyOf(fields(shape, node).keySet()).indexOf(name)));
  }

  @Override
  protected @Nullable Object missingField(Shape shape, Node node, Shape.Member member) {
    Map<String, @Nullable Object> defaults = formatTypes.defaults(shape.type());
    if (!defaults.containsKey(member.name())) {
      throw new TreeError(
          "missing-field",
          "The field " + shape + "." + member.name() + " has no value.",
          "Add it to the file, give it a defaultValue on the format's builder, or add it in a migration.");
    }
    return new Decoder(formatTypes).decode(member.shape(), defaults.get(member.name()));
  }

  @Override
  protected List<Node> items(Shape shape, Node node) {
    Object tree = Objects.requireNonNull(node.tree());
    List<Node> items = new ArrayList<>();
    if (shape.kind() == Shape.Kind.MAP) {
      Tree.Pairs pairs = Tree.pairs(tree);
      for (int at = 0; at < pairs.keys().size(); at++) {
        items.add(item(node, pairs.keys(), at));
        items.add(item(node, pairs.values(), at));
      }
    } else {
      List<@Nullable Object> trees =
          Tree.list(Objects.requireNonNullElse(Tree.ofMarkedSet(tree), tree));
      for (int at = 0; at < trees.size(); at++) {
        items.add(item(node, trees, at));
      }
    }
    return items;
  }

  private static Node item(Node parent, List<@Nullable Object> trees, int at) {
    return parent.child(trees.get(at), error -> error.in("[" + at + "]"));
  }

  @Override
  protected RuntimeException droppedItems(Shape shape, Node node) {
    String expected =
        switch (shape.kind()) {
          case OPTIONAL -> "a list of at most one value";
          case MAP -> "no key twice";
          default -> "no element twice";
        };
    return TreeError.expected(expected, node.tree());
  }

  @Override
  protected Object collect(Shape shape, Node node, List<@Nullable Object> elements) {
    return collect(shape, elements, Tree.ofMarkedSet(Objects.requireNonNull(node.tree())) != null);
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
    List<@Nullable Object> keys = new ArrayList<>();
    nodes.forEach(node -> keys.add(decode(map ? shape.key() : shape.element(), node)));
    try {
      return map
          ? ((Map<?, ?>) shape.collect(keys, keys)).size()
          : shape.elements(collect(shape, keys, true)).size();
    } catch (RuntimeException e) {
      throw TreeError.refused(shape.toString(), e);
    }
  }

  private Object tagged(Shape shape, Node node) {
    Tree.Tagged tagged = Tree.tagged(node.tree());
    try {
      Object value = read(named(shape, tagged.type()), node.child(tagged.value(), error -> error));
      if (value == null || !shape.type().isInstance(value)) {
        throw TreeError.expected("a value of type " + shape, tagged);
      }
      return value;
    } catch (TreeError error) {
      throw error.in(tagged.type()).at(node.tree() instanceof Struct struct ? struct.place(0) : 0);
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
        declared.variants().stream()
            .map(variant -> formatTypes.name(variant.type()))
            .collect(Unmodifiable.list()));
  }
}
