package dev.weft.internal.value;

import dev.weft.Entity;
import dev.weft.internal.base.ClassMap;
import dev.weft.internal.base.Reflect;
import dev.weft.internal.value.Shape.Kind;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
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
    Kind simple = SIMPLE.get(MethodType.methodType(raw).wrap().returnType());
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
    StandIn standIn = StandIn.of(raw);
    if (standIn != null) {
      shape.standIn = standIn;
      shape.element = describe(Generic.of(standIn.type()));
      return Kind.STAND_IN;
    }
    if (isPlatform(raw) && Collection.class.isAssignableFrom(raw)) {
      shape.element = describe(type.as(Collection.class).argument(0));
      return Kind.COLLECTION;
    }
    if (isPlatform(raw) && Map.class.isAssignableFrom(raw)) {
      shape.key = describe(type.as(Map.class).argument(0));
      shape.element = describe(type.as(Map.class).argument(1));
      return Kind.MAP;
    }
    if (raw == Object.class || Modifier.isAbstract(raw.getModifiers())) {
      return raw.isSealed() && !isPlatform(raw) ? fillVariants(shape, type) : Kind.OPEN;
    }
    return isReachable(raw) ? fillMembers(shape, type) : Kind.OPAQUE;
  }

  private Kind fillVariants(Shape shape, Generic type) {
    Map<String, Shape> byName = new TreeMap<>();
    ArrayDeque<Generic> open = new ArrayDeque<>(List.of(type));
    while (!open.isEmpty()) {
      Generic next = open.remove();
      if (next.raw().isSealed()
          && !next.raw().isEnum()
          && Modifier.isAbstract(next.raw().getModifiers())) {
        for (Class<?> permitted : next.raw().getPermittedSubclasses()) {
          open.add(next.subtype(permitted));
        }
      } else {
        byName.put(next.raw().getName(), describe(next));
      }
    }
    shape.variants = List.copyOf(byName.values());
    return Kind.SEALED;
  }

  private Kind fillMembers(Shape shape, Generic type) {
    Class<?> raw = type.raw();
    List<Field> fields = new ArrayList<>(Reflect.fields(raw));
    shape.transients =
        fields.stream()
            .filter(field -> Modifier.isTransient(field.getModifiers()))
            .map(field -> new Shape.Member(field, describe(Generic.of(Object.class))))
            .toList();
    fields.removeIf(field -> Modifier.isTransient(field.getModifiers()));
    List<Shape.Member> members = new ArrayList<>();
    for (Field field : fields) {
      Generic owner = type.as(field.getDeclaringClass());
      members.add(new Shape.Member(field, describe(owner.resolve(field.getGenericType()))));
    }
    shape.members = List.copyOf(members);
    Class<?>[] all = fields.stream().map(Field::getType).toArray(Class<?>[]::new);
    for (Constructor<?> constructor : raw.getDeclaredConstructors()) {
      boolean blank = constructor.getParameterCount() == 0 && !raw.isRecord();
      if (blank
          || (shape.constructor == null && Arrays.equals(constructor.getParameterTypes(), all))) {
        shape.constructor = constructor;
      }
    }
    return raw.isRecord() ? Kind.RECORD : Kind.OBJECT;
  }

  /**
   * Whether a class is the platform's, whose fields differ between JVMs even where they are open.
   */
  static boolean isPlatform(Class<?> type) {
    return type.getName().startsWith("java.") || type.getClassLoader() == null;
  }

  private static boolean isReachable(Class<?> type) {
    if (type.isSynthetic() || isPlatform(type)) {
      return false;
    }
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        boolean state = !Modifier.isStatic(field.getModifiers());
        if (state && (field.isSynthetic() || isPlatform(owner) || !opens(field))) {
          return false;
        }
      }
    }
    return true;
  }

  static boolean opens(AccessibleObject member) {
    try {
      member.setAccessible(true);
      return true;
    } catch (RuntimeException hidden) {
      return false;
    }
  }
}
