package dev.weft.internal.value;

import dev.weft.Entity;
import dev.weft.internal.base.ClassMap;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.value.Shape.Kind;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Describes types, each once. It belongs to a world or a format, and any thread may use it. */
public final class Shapes {
  private static final Map<Class<?>, Kind> SIMPLE =
      Map.of(
          Boolean.class, Kind.BOOLEAN,
          Byte.class, Kind.BYTE,
          Short.class, Kind.SHORT,
          Character.class, Kind.CHAR,
          Integer.class, Kind.INT,
          Long.class, Kind.LONG,
          Float.class, Kind.FLOAT,
          Double.class, Kind.DOUBLE,
          String.class, Kind.STRING,
          Entity.class, Kind.ENTITY);

  private final Map<Generic, Shape> byType = new HashMap<>();
  private final ClassMap<Shape> byClass = new ClassMap<>();

  private final LibraryTypes library;

  public Shapes() {
    this(LibraryTypes.NONE);
  }

  /** Shapes in which a library's classes have its stand-ins. */
  public Shapes(LibraryTypes library) {
    this.library = library;
  }

  /** The shape of a class or of a generic type. */
  public Shape of(Type type) {
    Shape known = type instanceof Class<?> plain ? byClass.get(plain) : null;
    return known != null ? known : add(type);
  }

  private synchronized Shape add(Type type) {
    Shape shape = describe(Generic.of(type));
    if (type instanceof Class<?> plain && byClass.get(plain) == null) {
      byClass.add(plain, shape);
    }
    return shape;
  }

  private Shape describe(Generic type) {
    Shape shape = byType.get(type);
    if (shape == null) {
      shape = new Shape(type.raw());
      byType.put(type, shape);
      shape.kind = fill(shape, type);
    }
    return shape;
  }

  private Kind fill(Shape shape, Generic type) {
    Class<?> raw = type.raw();
    Kind simple = SIMPLE.get(Reflect.boxed(raw));
    if (simple != null) {
      return simple;
    }
    if (Enum.class.isAssignableFrom(raw) && raw != Enum.class) {
      Class<?> declaring = raw.isEnum() ? raw : raw.getSuperclass();
      shape.constants = List.of((Enum<?>[]) declaring.getEnumConstants());
      return Kind.ENUM;
    }
    if (raw.isArray() || raw == Optional.class) {
      shape.element = describe(type.argument(0));
      return raw.isArray() ? Kind.ARRAY : Kind.OPTIONAL;
    }
    StandIn<Object, Object> standIn = library.standIns().getOrDefault(raw, StandIn.of(raw));
    if (standIn != null) {
      shape.standIn = standIn;
      List<Generic> arguments =
          standIn.arguments().stream().map(type::resolve).collect(Unmodifiable.list());
      shape.element =
          describe(
              arguments.isEmpty()
                  ? Generic.of(standIn.type())
                  : new Generic(standIn.type(), arguments));
      return Kind.STAND_IN;
    }
    boolean standard = Reflect.isPlatform(raw) || KotlinClasses.isContainer(raw);
    if (standard && Collection.class.isAssignableFrom(raw)) {
      shape.element = describe(type.as(Collection.class).argument(0));
      return Kind.COLLECTION;
    }
    if (standard && Map.class.isAssignableFrom(raw)) {
      shape.key = describe(type.as(Map.class).argument(0));
      shape.element = describe(type.as(Map.class).argument(1));
      return Kind.MAP;
    }
    if (raw == Object.class || Reflect.isAbstract(raw)) {
      return DeclaredMembers.isSealed(raw) && !Reflect.isPlatform(raw)
          ? fillVariants(shape, type)
          : Kind.OPEN;
    }
    Descriptor.Code<?> code = Descriptor.codeOf(raw);
    if (code == null && DeclaredMembers.isUndescribed(raw)) {
      shape.undescribed = true;
      return Kind.RECORD;
    }
    return code != null || isReachable(raw)
        ? fillMembers(shape, type, Descriptor.of(raw, code))
        : Kind.OPAQUE;
  }

  private Kind fillVariants(Shape shape, Generic type) {
    Map<String, Shape> byName = new TreeMap<>();
    ArrayDeque<Generic> open = new ArrayDeque<>(List.of(type));
    while (!open.isEmpty()) {
      Generic next = open.remove();
      List<Class<?>> variants = DeclaredMembers.variants(next.raw());
      if (variants != null && !next.raw().isEnum() && Reflect.isAbstract(next.raw())) {
        for (Class<?> permitted : variants) {
          open.add(next.subtype(permitted));
        }
      } else {
        byName.put(next.raw().getName(), describe(next));
      }
    }
    shape.variants = List.copyOf(byName.values());
    return Kind.SEALED;
  }

  private Kind fillMembers(Shape shape, Generic type, Descriptor descriptor) {
    List<Shape.Member> members = new ArrayList<>();
    List<Shape.Member> transients = new ArrayList<>();
    for (FieldAccess field : descriptor.fields()) {
      if (field.hasModifier(Modifier.TRANSIENT)) {
        transients.add(new Shape.Member(field, describe(Generic.of(Object.class))));
      } else {
        members.add(new Shape.Member(field, describe(field.typeIn(type))));
      }
    }
    shape.name = descriptor.name();
    shape.members = List.copyOf(members);
    shape.transients = List.copyOf(transients);
    shape.maker =
        descriptor.maker(members.stream().map(Shape.Member::field).collect(Unmodifiable.list()));
    if (descriptor.isRecord()) {
      return Kind.RECORD;
    }
    shape.blank = Reflect.constructor(type.raw(), List.of());
    members.forEach(member -> Reflect.opens(member.field().reflected()));
    transients.forEach(member -> Reflect.opens(member.field().reflected()));
    return Kind.OBJECT;
  }

  private static boolean isReachable(Class<?> type) {
    boolean reachable = !type.isSynthetic() && !Reflect.isPlatform(type);
    for (Class<?> owner = type; reachable && owner != null; owner = owner.getSuperclass()) {
      for (Field field : Reflect.declared(owner)) {
        reachable &= !field.isSynthetic() && !Reflect.isPlatform(owner) && Reflect.opens(field);
      }
    }
    return reachable;
  }
}
