package dev.weft.internal.base;

import dev.weft.WeftException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reaches into users' classes, once for each type, and explains it when a module forbids that. */
public final class Reflect {
  private Reflect() {}

  /** The instance field of that name, or {@code unknown-field}. */
  public static Field field(Class<?> type, String name) {
    List<Field> fields = fields(type);
    for (Field field : fields) {
      if (field.getName().equals(name)) {
        return field;
      }
    }
    throw new WeftException(
        "unknown-field",
        type.getName() + " has no field \"" + name + "\".",
        "Name one of " + fields.stream().map(Field::getName).collect(Collectors.toList()) + ".");
  }

  /** The instance fields of a class and its superclasses; a record's come in declared order. */
  public static List<Field> fields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
          fields.add(field);
        }
      }
    }
    if (type.isRecord()) {
      List<String> order = new ArrayList<>();
      for (RecordComponent component : type.getRecordComponents()) {
        order.add(component.getName());
      }
      fields.sort(Comparator.comparingInt(field -> order.indexOf(field.getName())));
    }
    return fields;
  }

  /**
   * A handle of type {@code (Object)Object} that reads a field; a record's through its accessor.
   */
  public static MethodHandle getter(Field field) {
    Class<?> owner = field.getDeclaringClass();
    try {
      MethodHandles.Lookup lookup = MethodHandles.lookup();
      Method accessor = accessor(field);
      MethodHandle getter =
          accessor != null
              ? lookup.unreflect(open(owner, accessor))
              : lookup.unreflectGetter(open(owner, field));
      return getter.asType(MethodType.genericMethodType(1));
    } catch (ReflectiveOperationException e) {
      throw notOpen(owner, e);
    }
  }

  /** A record's accessor of the field. Kotlin writes none for a private property. */
  private static @Nullable Method accessor(Field field) {
    Class<?> owner = field.getDeclaringClass();
    try {
      return owner.isRecord() ? owner.getDeclaredMethod(field.getName()) : null;
    } catch (NoSuchMethodException e) {
      return null;
    }
  }

  public static @Nullable Object read(MethodHandle getter, Object owner) {
    try {
      return (Object) getter.invokeExact(owner);
    } catch (Throwable e) {
      throw Failures.rethrow(e);
    }
  }

  /** Makes a member of a user's class accessible, or throws {@code package-not-open}. */
  public static <M extends AccessibleObject> M open(Class<?> owner, M member) {
    try {
      member.setAccessible(true);
      return member;
    } catch (RuntimeException e) {
      throw notOpen(owner, e);
    }
  }

  /** Calls a constructor; what it throws comes through unwrapped. */
  public static <T> T create(Constructor<T> constructor, @Nullable Object... arguments) {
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
   * Finds the class that the processor wrote for a type: for {@code a.Outer.Inner} and the suffix
   * {@code Column}, {@code a.Outer_InnerColumn}.
   */
  public static Class<?> generated(Class<?> type, String suffix) {
    String name = type.getName().replace('$', '_') + suffix;
    try {
      return Class.forName(name, true, type.getClassLoader());
    } catch (ClassNotFoundException e) {
      if (type.getCanonicalName() == null) {
        throw new WeftException(
            "processor-not-run",
            type.getName() + " is annotated inside a method, where no processor can see it.",
            "Declare it at the top level or nest it in a class, or drop the annotation.",
            e);
      }
      throw new WeftException(
          "processor-not-run",
          type.getName() + " is annotated for Weft's processor, but " + name + " is missing.",
          "Put dev.weft:weft-processor on the annotation processor path and rebuild. Since JDK 23,"
              + " javac runs only the processors that it is told about.",
          e);
    }
  }

  private static WeftException notOpen(Class<?> owner, Exception cause) {
    return new WeftException(
        "package-not-open",
        "Weft cannot reach " + owner.getName() + ", because its module hides it.",
        "Add \"opens " + owner.getPackageName() + " to dev.weft;\" to that module-info.java.",
        cause);
  }
}
