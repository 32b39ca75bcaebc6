package dev.weft.internal.base;

import dev.weft.ConcurrentReads;
import dev.weft.Entity;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Proves from a type's declaration that none of its values can change. It reflects and keeps no
 * cache, so ask once for each type.
 */
public final class Immutability {
  /** Value classes of the platform that the proof would fail on, for a cached hash or an array. */
  private static final Set<String> KNOWN =
      Set.of(
          "java.lang.String",
          "java.lang.Class",
          "java.math.BigInteger",
          "java.math.BigDecimal",
          "java.util.UUID",
          Entity.class.getName());

  private Immutability() {}

  /** Whether every field that can be reached from a value, of this type or a subtype, is final. */
  public static boolean isProvable(Class<?> type) {
    return prove(type, false);
  }

  /** Whether all that a value can reach is immutable or promises {@link ConcurrentReads}. */
  public static boolean allowsConcurrentReads(Class<?> type) {
    return prove(type, true);
  }

  private static boolean prove(Class<?> root, boolean trustPromises) {
    Set<Class<?>> seen = new HashSet<>();
    Deque<Class<?>> open = new ArrayDeque<>();
    open.add(root);
    while (!open.isEmpty()) {
      Class<?> type = open.remove();
      if (!seen.add(type)
          || type.isPrimitive()
          || KNOWN.contains(type.getName())
          || (trustPromises && type.isAnnotationPresent(ConcurrentReads.class))) {
        continue;
      }
      if (type.isArray() || !addSubtypes(type, open) || !addFieldTypes(type, open)) {
        return false;
      }
    }
    return true;
  }

  /** Queues a type's subtypes, or gives false if anyone may add one. */
  private static boolean addSubtypes(Class<?> type, Deque<Class<?>> open) {
    if (Modifier.isFinal(type.getModifiers())) {
      return true;
    }
    if (type.isEnum()) {
      for (Object constant : type.getEnumConstants()) {
        open.add(constant.getClass());
      }
      return true;
    }
    Class<?>[] permitted = type.getPermittedSubclasses();
    if (permitted == null) {
      return false;
    }
    open.addAll(List.of(permitted));
    return true;
  }

  /** Queues the types of a type's fields, or gives false if a field can be assigned. */
  private static boolean addFieldTypes(Class<?> type, Deque<Class<?>> open) {
    for (Class<?> c = type; c != null && c != Enum.class; c = c.getSuperclass()) {
      for (Field field : c.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          if (!Modifier.isFinal(field.getModifiers())) {
            return false;
          }
          open.add(field.getType());
        }
      }
    }
    return true;
  }
}
