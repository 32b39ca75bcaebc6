package dev.weft.save.internal.mapping;

import dev.weft.ChildOf;
import dev.weft.Clock;
import dev.weft.Deadline;
import dev.weft.Disabled;
import dev.weft.Name;
import dev.weft.Rng;
import dev.weft.State;
import dev.weft.WeftException;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.value.DeclaredMembers;
import dev.weft.internal.value.LibraryTypes;
import dev.weft.internal.value.Reflect;
import dev.weft.internal.value.Shape;
import dev.weft.internal.value.Shapes;
import dev.weft.save.internal.tree.TreeError;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The types of one format, and the names that files know them by. A name in a file can stand only
 * for a type that is here. It does not change once built, so any thread may use it.
 */
public final class FormatTypes {
  private static final List<Class<?>> BUILT_IN =
      List.of(
          ChildOf.class, Name.class, Disabled.class, State.Scoped.class, Rng.class, Clock.class);
  private static final int MAX_DIMENSIONS = 8;

  public final Shapes shapes;
  private final LibraryTypes library;
  private final Set<Class<?>> byFields;

  private final Map<Class<?>, String> givenNames;
  private final Map<Class<?>, Codec> codecs;
  private final Map<String, Class<?>> listed = new TreeMap<>();
  private final Map<String, Class<?>> reached = new TreeMap<>();
  private final Map<Class<?>, String> names = new HashMap<>();
  private final Map<Class<?>, Map<String, @Nullable Object>> defaults = new HashMap<>();

  /** Checks that all the types, and all that their fields name, can be saved. */
  public FormatTypes(
      Collection<Class<?>> types,
      Set<Class<?>> byFields,
      LibraryTypes library,
      Map<Class<?>, String> givenNames,
      Map<Class<?>, Codec> codecs,
      Map<Class<?>, Map<String, @Nullable Object>> defaults) {
    shapes = new Shapes(library);
    this.library = library;
    this.byFields = Set.copyOf(byFields);
    this.givenNames = Map.copyOf(givenNames);
    this.codecs = new HashMap<>(codecs);
    this.codecs.put(
        State.Scoped.class, new Codec(Object.class, this::stateOf, FormatTypes::scoped));
    Set<Shape> seen = new HashSet<>();
    List<Class<?>> all = new ArrayList<>(BUILT_IN);
    all.addAll(types);
    for (Class<?> type : all) {
      Shape shape = shapes.of(type);
      reach(shape, type.getSimpleName(), seen);
      listed.put(register(type), type);
      for (Shape variant : codec(type) == null ? shape.variants() : List.<Shape>of()) {
        listed.put(register(variant.type()), variant.type());
      }
    }
    reach(shapes.of(Deadline.class), "Deadline", seen);
    codecs.keySet().forEach(type -> reach(shapes.of(type), type.getSimpleName(), seen));
    // A local or a field of an open type may hold any of these.
    Stream.concat(library.plain().stream(), library.standIns().keySet().stream())
        .forEach(type -> reach(shapes.of(type), type.getSimpleName(), seen));
    defaults.forEach(
        (type, fields) -> fields.forEach((name, value) -> addDefault(type, name, value)));
  }

  // The component holds the enum's binary name, which a migration could not follow.
  private Object stateOf(Object scoped) {
    String state = ((State.Scoped) scoped).state();
    for (Class<?> type : listed.values()) {
      if (type.isEnum() && state.startsWith(type.getName())) {
        for (Enum<?> constant : shapes.of(type).constants()) {
          if (State.scoped(constant).equals(scoped)) {
            return constant;
          }
        }
      }
    }
    return state;
  }

  private static Object scoped(Object state) {
    return state instanceof Enum<?> constant
        ? State.scoped(constant)
        : new State.Scoped((String) state);
  }

  private void reach(Shape shape, String path, Set<Shape> seen) {
    if (!seen.add(shape)) {
      return;
    }
    Codec codec = codec(shape.type());
    if (codec != null) {
      register(shape.type());
      reach(shapes.of(codec.standIn()), path, seen);
      return;
    }
    switch (shape.kind()) {
      case OPAQUE -> throw noCodec(shape, path);
      case OBJECT, RECORD, ENUM, SEALED -> {
        if (shape.kind() == Shape.Kind.OBJECT) {
          requireFields(shape, path);
        }
        register(shape.type());
        shape.members().forEach(field -> reach(field.shape(), shape + "." + field.name(), seen));
        shape.variants().forEach(variant -> reach(variant, path, seen));
      }
      case STAND_IN -> {
        register(shape.type());
        if (hasFieldsOfStandIn(shape)) {
          shape.element().members().forEach(field -> reach(field.shape(), path, seen));
        } else {
          reach(shape.element(), path, seen);
        }
      }
      case ARRAY, COLLECTION, OPTIONAL, MAP -> {
        if (!shape.constructible()) {
          throw noCodec(shape, path);
        }
        if (shape.kind() == Shape.Kind.MAP) {
          reach(shape.key(), path, seen);
        }
        reach(shape.element(), path, seen);
      }
      default -> {}
    }
  }

  private void requireFields(Shape shape, String path) {
    if (!hasFields(shape.type())) {
      throw noCodec(shape, path);
    }
    if (!shape.constructible()) {
      throw notByFields(
          shape,
          "it has neither a constructor without parameters nor one that takes its fields in order",
          "Add one, which may be private");
    }
    Set<String> fields = new HashSet<>();
    for (Shape.Member member : shape.members()) {
      if (!fields.add(member.name())) {
        throw notByFields(
            shape, "it inherits a second field named " + member.name(), "Rename one of the two");
      }
    }
  }

  private static WeftException notByFields(Shape shape, String reason, String remedy) {
    return new WeftException(
        "no-codec",
        shape.type().getName() + " cannot be saved by its fields: " + reason + ".",
        remedy + ", or give the format a codec for it.");
  }

  private WeftException noCodec(Shape shape, String path) {
    if (byFields.contains(shape.type())) {
      return notByFields(
          shape,
          "some are out of reach, as in an inner class, a subclass of a JDK class or a closed package",
          "Make it a static class in a package that is open to dev.weft");
    }
    String where = path.equals(shape.toString()) ? "" : ", which " + path + " holds,";
    return new WeftException(
        "no-codec",
        shape.type().getName() + where + " is not a type that Weft can save by itself.",
        shape.type().getName().startsWith("com.badlogic.gdx.") && library.equals(LibraryTypes.NONE)
            ? "For libGDX's data classes, call library(GdxTypes::addTo) on the builder. Give any other a codec, or leave it out of the save."
            : shape.kind() == Shape.Kind.OBJECT
                ? "Make it a record (in Kotlin, a @Described data class), list it in byFields(...), or give the format a codec for it."
                : "Make it a record, or give the format a codec for it.");
  }

  private String register(Class<?> type) {
    String name = spell(type);
    Class<?> other = reached.putIfAbsent(name, type);
    other = other == null ? PlatformTypeNames.type(name) : other;
    if (other != null && other != type) {
      throw new WeftException(
          "bad-format",
          type.getName() + " and " + other.getName() + " would both be saved as " + name + ".",
          "Give one of them another name, with name(type, text) on the format's builder.");
    }
    names.put(type, name);
    return name;
  }

  private String spell(Class<?> type) {
    String fixed = givenNames.getOrDefault(type, PlatformTypeNames.name(type));
    if (fixed != null) {
      return fixed;
    }
    String simple = type.getSimpleName();
    if (isOfLibrary(type)) {
      return library.prefix() + simple;
    }
    Class<?> outer = type.getDeclaringClass();
    String home = Reflect.packageOf(type);
    if (home.equals("dev.weft") || home.equals("dev.weft.internal.value")) {
      return (outer == null || !home.equals("dev.weft") ? "weft" : spell(outer)) + "." + simple;
    }
    boolean member =
        outer != null
            && (DeclaredMembers.isJavaRecord(outer)
                || outer.isEnum()
                || DeclaredMembers.isSealed(outer));
    return member ? spell(Objects.requireNonNull(outer)) + "." + simple : simple;
  }

  private void addDefault(Class<?> type, String name, @Nullable Object value) {
    Shape shape = shapes.of(type);
    Shape.Member member = shape.member(name);
    try {
      if (member == null || !names.containsKey(type)) {
        List<String> known =
            shape.members().stream().map(Shape.Member::name).collect(Unmodifiable.list());
        throw TreeError.unknown(
            "bad-format", "saved field", name, known, "Name a field of a saved record.");
      }
      Object node = new Encoder(this).untyped(value, member.shape());
      new Decoder(this).decode(member.shape(), node);
      defaults.computeIfAbsent(type, key -> new HashMap<>()).put(name, node);
    } catch (TreeError error) {
      throw error.toError("Cannot give " + type.getSimpleName() + "." + name + " its default");
    }
  }

  /** The default of each field of a record that has one, as a tree. */
  public Map<String, @Nullable Object> defaults(Class<?> type) {
    return defaults.getOrDefault(type, Map.of());
  }

  public @Nullable Codec codec(Class<?> type) {
    return codecs.get(type);
  }

  /** Whether a plain class is saved by its fields. */
  boolean hasFields(Class<?> type) {
    return byFields.contains(type) || library.plain().contains(type);
  }

  /** The program's own classes that are saved by their fields. */
  Set<Class<?>> byFields() {
    return byFields;
  }

  /** Whether a class is saved as a library's adapter says. */
  boolean isOfLibrary(Class<?> type) {
    return library.covers(type) && codec(type) == null;
  }

  /** Whether files show a library's class as a record, with the fields of its stand-in. */
  boolean hasFieldsOfStandIn(Shape shape) {
    return isOfLibrary(shape.type())
        && shape.kind() == Shape.Kind.STAND_IN
        && shape.element().kind() == Shape.Kind.RECORD;
  }

  /** Whether the format was given any codec. */
  boolean hasCodecs() {
    return codecs.keySet().stream().anyMatch(type -> type != State.Scoped.class);
  }

  /** The name of a type that a listed type reaches. */
  public String name(Class<?> type) {
    String name = names.get(type);
    return name != null ? name : spell(type);
  }

  /** The listed types, built-in ones included, by name and in that order. */
  public Map<String, Class<?>> listed() {
    return Collections.unmodifiableMap(listed);
  }

  /** The types with a name of their own, by that name and in that order. */
  Map<String, Class<?>> reached() {
    return reached;
  }

  public boolean isListed(Class<?> type) {
    return listed.get(name(type)) == type;
  }

  /** The name of a component, resource, event or state type, or {@code unclassified-type}. */
  public String listedName(Class<?> type) {
    if (!isListed(type)) {
      throw unclassified(type);
    }
    return name(type);
  }

  static TreeError unclassified(Class<?> type) {
    return new TreeError(
        "unclassified-type",
        type.getTypeName() + " is neither saved nor transient.",
        "List it in saved(...) on the format's builder, or mark it with @Transient or"
            + " world.markTransient.");
  }

  /** The listed type of a name, or {@code unknown-type}. */
  public Class<?> listedType(String name) {
    Class<?> type = listed.get(name);
    if (type == null) {
      throw unknownType(name, listed.keySet());
    }
    return type;
  }

  static TreeError unknownType(String name, Iterable<String> known) {
    return TreeError.unknown(
        "unknown-type",
        "saved type",
        name,
        known,
        "List it in the format, or rename or drop it in a migration.");
  }

  /** The name that an undeclared value of a type carries. */
  String tag(Class<?> type) {
    if (type.isArray()) {
      String tag = tag(type.getComponentType()) + "[]";
      if (tag.endsWith("[]".repeat(MAX_DIMENSIONS + 1))) {
        throw TreeError.tooDeep(MAX_DIMENSIONS);
      }
      return tag;
    }
    String name = names.getOrDefault(type, PlatformTypeNames.name(type));
    if (name == null) {
      throw unclassified(type);
    }
    return name;
  }

  /** The type that an undeclared value names. */
  Class<?> tagged(String tag) {
    String name = tag;
    int dimensions = 0;
    for (; name.endsWith("[]") && dimensions < MAX_DIMENSIONS; dimensions++) {
      name = name.substring(0, name.length() - 2);
    }
    Class<?> type = reached.getOrDefault(name, PlatformTypeNames.type(name));
    if (type == null) {
      throw unknownType(tag, reached.keySet());
    }
    return dimensions == 0 ? type : Array.newInstance(type, new int[dimensions]).getClass();
  }

  /** The type that an undeclared value is saved as: its own, or a supertype that has a codec. */
  Class<?> typeOf(Object value) {
    if (value instanceof Enum<?> constant) {
      return constant.getDeclaringClass();
    }
    if (!names.containsKey(value.getClass())) {
      for (Class<?> type : reached.values()) {
        if (codecs.containsKey(type) && type.isInstance(value)) {
          return type;
        }
      }
      return PlatformTypeNames.standingFor(value);
    }
    return value.getClass();
  }
}
