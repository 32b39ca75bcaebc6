package dev.weft.internal.value;

import dev.weft.internal.spi.Failures;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The structure of one type, with its type arguments. Once handed out, any thread may use it. */
public final class Shape {
  /** What a type is made of. A box has the kind of its primitive. */
  public enum Kind {
    BOOLEAN,
    BYTE,
    SHORT,
    CHAR,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    STRING,
    ENTITY,
    ENUM,
    RECORD,
    /** A plain class whose fields can be reached. */
    OBJECT,
    ARRAY,
    COLLECTION,
    MAP,
    OPTIONAL,
    SEALED,
    /** A class whose whole state converts to and from a value of another shape. */
    STAND_IN,
    /** A type that anyone may implement, so that only a value's own class says more. */
    OPEN,
    /** A class whose state cannot be reached. */
    OPAQUE
  }

  /** One field of a record or a plain class. */
  public record Member(FieldAccess field, Shape shape) {
    public String name() {
      return field.name();
    }

    public @Nullable Object get(Object owner) {
      return field.get(owner);
    }

    /** What the field holds, where a record's accessor might give a view or a copy of that. */
    @Nullable Object held(Object owner) {
      return shape.immutable() ? get(owner) : Reflect.held(field.reflected(), owner);
    }

    /** Sets the field of a plain class, even a final one. */
    public void set(Object owner, @Nullable Object value) {
      try {
        field.reflected().set(owner, value);
      } catch (IllegalAccessException e) {
        throw Failures.rethrow(e);
      }
    }
  }

  private final Class<?> type;
  private final boolean immutable;

  // Shapes may refer to themselves, so these are filled in after construction.
  Kind kind = Kind.OPAQUE;
  List<Member> members = List.of();

  /** The transient fields. Their types are not described, so each has the shape of Object. */
  List<Member> transients = List.of();

  List<Shape> variants = List.of();
  List<Enum<?>> constants = List.of();
  @Nullable Shape key;
  @Nullable Shape element;
  @Nullable StandIn<Object, Object> standIn;

  /**
   * Its members are refused when they are asked for, since a type that holds it may never need
   * them.
   */
  boolean undescribed;

  /** What stands for the type in a hash; see {@link Descriptor#name}. */
  String name;

  /** The constructor without parameters of a plain class, which lets it be filled in later. */
  @Nullable Constructor<?> blank;

  /** Calls the constructor that takes a value for each member, if there is one. */
  @Nullable Function<@Nullable Object[], Object> maker;

  Shape(Class<?> type) {
    this.type = type;
    name = type.getName();
    immutable = Immutability.isProvable(type);
  }

  public Class<?> type() {
    return type;
  }

  public Kind kind() {
    return kind;
  }

  public boolean nullable() {
    return !type.isPrimitive();
  }

  /** Whether the declaration proves that no value of this type can change. */
  public boolean immutable() {
    return immutable;
  }

  /** The fields of a record or a plain class, without those declared {@code transient}. */
  public List<Member> members() {
    requireDescribed();
    return members;
  }

  /** The member of that name, or null. */
  public @Nullable Member member(String memberName) {
    // A plain loop, since this runs for every field of a text file.
    List<Member> all = members();
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i).name().equals(memberName)) {
        return all.get(i);
      }
    }
    return null;
  }

  private void requireDescribed() {
    if (undescribed) {
      throw DeclaredMembers.notDescribed(type);
    }
  }

  public List<Enum<?>> constants() {
    return constants;
  }

  /** The subtypes of a sealed type that are not merely sealed themselves, by class name. */
  public List<Shape> variants() {
    return variants;
  }

  /** The variant that a value of a sealed type belongs to. */
  public Shape variantOf(Object value) {
    for (Shape variant : variants) {
      if (variant.type.isInstance(value)) {
        return variant;
      }
    }
    throw new IllegalArgumentException(value.getClass() + " is not a " + type.getName());
  }

  /** The keys of a map. */
  public Shape key() {
    return Objects.requireNonNull(key);
  }

  /** What an array, a collection or an optional holds, a map's values, or the stand-in. */
  public Shape element() {
    return Objects.requireNonNull(element);
  }

  /** Whether {@link #construct} or {@code collect} can make values of this type. */
  public boolean constructible() {
    requireDescribed();
    return switch (kind) {
      case COLLECTION, MAP -> Containers.canMake(this);
      case ARRAY, OPTIONAL -> true;
      default -> blank != null || maker != null;
    };
  }

  /** Whether {@link #construct} hands the values to a constructor, which may refuse them. */
  public boolean constructorTakesValues() {
    return blank == null && maker != null;
  }

  /** Makes a record or a plain object from one value for each member. */
  public Object construct(@Nullable Object[] values) {
    Object made =
        blank != null ? Reflect.create(blank) : Objects.requireNonNull(maker).apply(values);
    for (int i = 0; kind == Kind.OBJECT && i < values.length; i++) {
      members.get(i).set(made, values[i]);
    }
    return made;
  }

  /** What an array, a collection or an optional holds, boxed. */
  public Collection<?> elements(Object value) {
    return Containers.elements(value);
  }

  /** Makes an array, a collection or an optional. */
  @SuppressWarnings("unchecked") // The elements were read by this shape's element type.
  public Object collect(List<? extends @Nullable Object> elements) {
    if (kind == Kind.OPTIONAL) {
      return Optional.ofNullable(elements.isEmpty() ? null : elements.get(0));
    }
    if (kind == Kind.ARRAY) {
      Object array = Array.newInstance(type.getComponentType(), elements.size());
      for (int i = 0; i < elements.size(); i++) {
        Array.set(array, i, elements.get(i));
      }
      return array;
    }
    Collection<@Nullable Object> made = (Collection<@Nullable Object>) Containers.empty(this);
    made.addAll(elements);
    return made;
  }

  /** Makes a map. */
  @SuppressWarnings("unchecked") // As above.
  public Object collect(
      List<? extends @Nullable Object> keys, List<? extends @Nullable Object> values) {
    Map<@Nullable Object, @Nullable Object> made =
        (Map<@Nullable Object, @Nullable Object>) Containers.empty(this);
    for (int i = 0; i < keys.size(); i++) {
      made.put(keys.get(i), values.get(i));
    }
    return made;
  }

  public Object toStandIn(Object value) {
    return Objects.requireNonNull(standIn).to().apply(value);
  }

  public Object fromStandIn(Object value) {
    return Objects.requireNonNull(standIn).from().apply(value);
  }

  @Override
  public String toString() {
    return type.getSimpleName().isEmpty() ? type.getName() : type.getSimpleName();
  }
}
