package dev.weft.internal.value;

import dev.weft.WeftException;
import dev.weft.internal.spi.Failures;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reaches into users' classes, once for each type, and explains it when a module forbids that. */
public final class Reflect {
  private Reflect() {}

  /** The instance fields of a class and its superclasses; a record's come in declared order. */
  static List<Field> fields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> owner = type;
        owner != null && owner != Enum.class;
        owner = owner.getSuperclass()) {
      List<Field> own = declared(owner);
      List<String> order = DeclaredMembers.fieldOrder(owner);
      if (order != null) {
        own.sort(Comparator.comparingInt(field -> order.indexOf(field.getName())));
      }
      fields.addAll(own);
    }
    fields.removeIf(Field::isSynthetic);
    return fields;
  }

  /** The instance fields of one class alone, with those that the compiler added. */
  static List<Field> declared(Class<?> owner) {
    List<Field> fields = new ArrayList<>(List.of(owner.getDeclaredFields()));
    fields.removeIf(field -> Modifier.isStatic(field.getModifiers()));
    return fields;
  }

  static @Nullable Constructor<?> constructor(Class<?> type, List<? extends Class<?>> parameters) {
    try {
      return type.getDeclaredConstructor(parameters.toArray(new Class<?>[0]));
    } catch (NoSuchMethodException none) {
      return null;
    }
  }

  /** The nearest type that passes a test on each path upwards from a class, which counts itself. */
  public static List<Class<?>> nearest(Class<?> type, Predicate<Class<?>> test) {
    Set<Class<?>> found = new LinkedHashSet<>();
    ArrayDeque<Class<?>> open = new ArrayDeque<>(List.of(type));
    while (!open.isEmpty()) {
      Class<?> next = open.remove();
      if (test.test(next)) {
        found.add(next);
      } else {
        Collections.addAll(open, next.getInterfaces());
        if (next.getSuperclass() != null) {
          open.add(next.getSuperclass());
        }
      }
    }
    return List.copyOf(found);
  }

  /** A value's class; for an enum constant that has a body of its own, the enum. */
  public static Class<?> classOf(Object value) {
    return value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
  }

  /** As {@code Class.getPackageName}, which Android lacks below level 31, for a class. */
  public static String packageOf(Class<?> type) {
    return type.getName().substring(0, Math.max(0, type.getName().lastIndexOf('.')));
  }

  public static boolean isAbstract(Class<?> type) {
    return Modifier.isAbstract(type.getModifiers());
  }

  /** The box of a primitive type, or any other type itself. */
  public static Class<?> boxed(Class<?> type) {
    return MethodType.methodType(type).wrap().returnType();
  }

  /** What a field of this type holds before it is assigned. */
  static @Nullable Object zero(Class<?> type) {
    return Array.get(Array.newInstance(type, 1), 0);
  }

  /**
   * Whether a class is the platform's, whose fields differ between JVMs even where they are open.
   */
  static boolean isPlatform(Class<?> type) {
    return type.getName().startsWith("java.") || type.getClassLoader() == null;
  }

  /** Makes a member accessible if its module allows that, and returns whether it did. */
  static boolean opens(AccessibleObject member) {
    try {
      member.setAccessible(true);
      return true;
    } catch (RuntimeException hidden) {
      return false;
    }
  }

  /** What a field holds, even where its record's accessor would give a copy of that. */
  static @Nullable Object held(Field field, @Nullable Object owner) {
    try {
      return open(field.getDeclaringClass(), field).get(owner);
    } catch (IllegalAccessException e) {
      throw notOpen(field.getDeclaringClass(), e);
    }
  }

  /**
   * A handle of type {@code (Object)Object} that reads a field; a record's through its accessor.
   */
  static MethodHandle getter(Field field) {
    Class<?> owner = field.getDeclaringClass();
    try {
      MethodHandles.Lookup lookup = MethodHandles.lookup();
      // Kotlin writes no accessor for a private property.
      Method accessor =
          DeclaredMembers.isJavaRecord(owner) ? accessor(owner, field.getName()) : null;
      MethodHandle getter =
          accessor != null
              ? lookup.unreflect(open(owner, accessor))
              : lookup.unreflectGetter(open(owner, field));
      return getter.asType(MethodType.genericMethodType(1));
    } catch (ReflectiveOperationException e) {
      throw notOpen(owner, e);
    }
  }

  private static @Nullable Method accessor(Class<?> owner, String name) {
    return Arrays.stream(owner.getDeclaredMethods())
        .filter(
            method ->
                method.getName().equals(name)
                    && method.getParameterCount() == 0
                    && !method.isBridge())
        .findAny()
        .orElse(null);
  }

  static @Nullable Object read(MethodHandle getter, Object owner) {
    try {
      return (Object) getter.invokeExact(owner);
    } catch (Throwable e) {
      throw Failures.rethrow(e);
    }
  }

  /** Makes a member of a user's class accessible, or throws {@code package-not-open}. */
  static <M extends AccessibleObject> M open(Class<?> owner, M member) {
    if (!opens(member)) {
      throw notOpen(owner, null);
    }
    return member;
  }

  /** Calls a constructor; what it throws comes through unwrapped. */
  static <T> T create(Constructor<T> constructor, @Nullable Object... arguments) {
    Class<T> owner = constructor.getDeclaringClass();
    try {
      return open(owner, constructor).newInstance(arguments);
    } catch (InvocationTargetException e) {
      throw Failures.rethrow(Objects.requireNonNullElse(e.getCause(), e));
    } catch (ReflectiveOperationException e) {
      throw notOpen(owner, e);
    }
  }

  /**
   * Creates the class that the processor wrote for a type, or returns null if there is none. For
   * {@code a.Outer.Inner} and the suffix {@code Column}, that is {@code a.Outer_InnerColumn}.
   */
  public static <G> @Nullable G generated(
      Class<?> type, String suffix, Class<G> base, Object... arguments) {
    try {
      Class<?> found = Class.forName(generatedName(type, suffix), false, type.getClassLoader());
      return base.isAssignableFrom(found)
          ? base.cast(create(found.getConstructors()[0], arguments))
          : null;
    } catch (ClassNotFoundException none) {
      return null;
    }
  }

  private static String generatedName(Class<?> type, String suffix) {
    return type.getName().replace('$', '_') + suffix;
  }

  /** The error for an annotated type for which {@link #generated} found nothing. */
  public static WeftException notGenerated(Class<?> type, String suffix) {
    if (type.getCanonicalName() == null) {
      return new WeftException(
          "processor-not-run",
          type.getName() + " is annotated inside a method, where no processor can see it.",
          "Declare it at the top level or nest it in a class, or drop the annotation.");
    }
    String name = generatedName(type, suffix);
    return new WeftException(
        "processor-not-run",
        type.getName() + " is annotated for Weft's processor, but " + name + " is missing.",
        "Put dev.weft:weft-processor on the annotation processor path and rebuild. Since JDK 23,"
            + " javac runs only the processors that it is told about. For Kotlin, give weft-ksp to KSP.");
  }

  private static WeftException notOpen(Class<?> owner, @Nullable Exception cause) {
    return new WeftException(
        "package-not-open",
        "Weft cannot reach " + owner.getName() + ", because its module hides it.",
        "Add \"opens " + packageOf(owner) + " to dev.weft;\" to that module-info.java.",
        cause);
  }
}
