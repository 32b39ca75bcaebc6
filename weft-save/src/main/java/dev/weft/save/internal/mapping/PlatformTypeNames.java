package dev.weft.save.internal.mapping;

import dev.weft.Entity;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The names of the platform's own types, for values whose declaration does not say their type. */
final class PlatformTypeNames {
  private static final Map<String, Class<?>> BY_NAME =
      Map.ofEntries(
          Map.entry("boolean", boolean.class),
          Map.entry("byte", byte.class),
          Map.entry("short", short.class),
          Map.entry("char", char.class),
          Map.entry("int", int.class),
          Map.entry("long", long.class),
          Map.entry("float", float.class),
          Map.entry("double", double.class),
          Map.entry("string", String.class),
          Map.entry("entity", Entity.class),
          Map.entry("any", Object.class),
          Map.entry("optional", Optional.class),
          Map.entry("list", ArrayList.class),
          Map.entry("linked-list", LinkedList.class),
          Map.entry("deque", ArrayDeque.class),
          Map.entry("priority-queue", PriorityQueue.class),
          Map.entry("set", LinkedHashSet.class),
          Map.entry("hash-set", HashSet.class),
          Map.entry("sorted-set", TreeSet.class),
          Map.entry("map", LinkedHashMap.class),
          Map.entry("hash-map", HashMap.class),
          Map.entry("sorted-map", TreeMap.class),
          Map.entry("java.BitSet", BitSet.class),
          Map.entry("java.UUID", UUID.class),
          Map.entry("java.BigInteger", BigInteger.class),
          Map.entry("java.BigDecimal", BigDecimal.class),
          Map.entry("java.Duration", Duration.class),
          Map.entry("java.Instant", Instant.class),
          Map.entry("java.StringBuilder", StringBuilder.class),
          Map.entry("java.AtomicInteger", java.util.concurrent.atomic.AtomicInteger.class),
          Map.entry("java.AtomicLong", java.util.concurrent.atomic.AtomicLong.class),
          Map.entry("java.AtomicBoolean", java.util.concurrent.atomic.AtomicBoolean.class));

  private static final Map<Class<?>, String> BY_TYPE =
      BY_NAME.entrySet().stream().collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));

  private PlatformTypeNames() {}

  static @Nullable Class<?> type(String name) {
    return BY_NAME.get(name);
  }

  static @Nullable String name(Class<?> type) {
    return BY_TYPE.get(type);
  }

  /** The primitive of a box, and any other class as it is. */
  static Class<?> unboxed(Class<?> type) {
    return java.lang.invoke.MethodType.methodType(type).unwrap().returnType();
  }

  /** The class that stands for a value's own: List.of gives classes that nobody can name. */
  static Class<?> standingFor(Object value) {
    Class<?> own = unboxed(value.getClass());
    if (BY_TYPE.containsKey(own) || !own.getName().startsWith("java.")) {
      return own;
    }
    boolean hidden = !java.lang.reflect.Modifier.isPublic(own.getModifiers());
    if (hidden && value instanceof List) {
      return ArrayList.class;
    }
    if (hidden && value instanceof Set && !(value instanceof EnumSet)) {
      return LinkedHashSet.class;
    }
    return hidden && value instanceof Map ? LinkedHashMap.class : own;
  }
}
