package dev.weft.processor.model;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types whose {@code Local} starts as zero or empty, so that they need no constructor. */
public enum LocalDefault {
  INTEGER("java.lang", "Integer"),
  LONG("java.lang", "Long"),
  FLOAT("java.lang", "Float"),
  DOUBLE("java.lang", "Double"),
  SHORT("java.lang", "Short"),
  BYTE("java.lang", "Byte"),
  CHARACTER("java.lang", "Character"),
  BOOLEAN("java.lang", "Boolean"),
  LIST("java.util", "List"),
  MAP("java.util", "Map"),
  SET("java.util", "Set");

  private final String packageName;
  private final String simpleName;

  LocalDefault(String packageName, String simpleName) {
    this.packageName = packageName;
    this.simpleName = simpleName;
  }

  /** The constant for a type, or null if it has no default. */
  public static @Nullable LocalDefault of(TypeRef type) {
    return Stream.of(values())
        .filter(each -> type.is(ClassId.of(each.packageName, each.simpleName)))
        .findFirst()
        .orElse(null);
  }
}
