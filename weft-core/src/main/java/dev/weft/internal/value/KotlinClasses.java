package dev.weft.internal.value;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells Kotlin's classes by their form and their names, since the core cannot depend on Kotlin. */
public final class KotlinClasses {
  private KotlinClasses() {}

  /** It is only for messages, since a shrinker may remove what it goes by. */
  public static boolean isKotlin(Class<?> type) {
    return Stream.of(type.getAnnotations())
        .anyMatch(each -> each.annotationType().getName().equals("kotlin.Metadata"));
  }

  /** As {@link #isKotlin}, it is only for messages. */
  public static boolean isDataClassOrObject(Class<?> type) {
    return instanceField(type) != null
        || Stream.of(type.getDeclaredMethods())
            .anyMatch(method -> method.getName().equals("copy$default"));
  }

  /**
   * Whether a class is an {@code object}, or is written like one in Java, and has no field to
   * assign.
   */
  static boolean isSingleton(Class<?> type) {
    return !Reflect.isPlatform(type)
        && !type.isEnum()
        && instanceField(type) != null
        && Stream.of(type.getDeclaredConstructors())
            .allMatch(each -> Modifier.isPrivate(each.getModifiers()))
        && Stream.of(type.getDeclaredFields()).allMatch(KotlinClasses::isConstant)
        && Immutability.isProvable(type);
  }

  /** The one value of a singleton. */
  static Object instanceOf(Class<?> type) {
    return Objects.requireNonNull(Reflect.held(Objects.requireNonNull(instanceField(type)), null));
  }

  private static @Nullable Field instanceField(Class<?> type) {
    return Stream.of(type.getDeclaredFields())
        .filter(
            field ->
                field.getName().equals("INSTANCE") && field.getType() == type && isConstant(field))
        .findAny()
        .orElse(null);
  }

  private static boolean isConstant(Field field) {
    return Modifier.isStatic(field.getModifiers()) && Modifier.isFinal(field.getModifiers());
  }

  /** Whether a class is one of the collections and maps that Kotlin adds to the platform's. */
  static boolean isContainer(Class<?> type) {
    return isEmptyContainer(type)
        || type.getName()
            .matches("kotlin\\.collections\\.(ArrayDeque|builders\\.(List|Set|Map)Builder)");
  }

  static boolean isEmptyContainer(Class<?> type) {
    return type.getName().startsWith("kotlin.collections.Empty");
  }
}
