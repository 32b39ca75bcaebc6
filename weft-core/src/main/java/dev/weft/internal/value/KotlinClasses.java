package dev.weft.internal.value;

import java.util.stream.Stream;

/**
 * Tells Kotlin's classes by what its compiler adds to them, for messages. A shrinker may remove
 * that.
 */
public final class KotlinClasses {
  private KotlinClasses() {}

  public static boolean isKotlin(Class<?> type) {
    return Stream.of(type.getAnnotations())
        .anyMatch(each -> each.annotationType().getName().equals("kotlin.Metadata"));
  }

  public static boolean isDataClassOrObject(Class<?> type) {
    return Stream.of(type.getDeclaredMethods())
            .anyMatch(method -> method.getName().equals("copy$default"))
        || Stream.of(type.getDeclaredFields())
            .anyMatch(field -> field.getName().equals("INSTANCE"));
  }
}
