package dev.weft.internal.value;

import dev.weft.ConcurrentReads;
import dev.weft.Opaque;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Proves from a type's declaration that none of its values can change. It reflects and keeps no
 * cache, so ask once for each type.
 */
public final class Immutability {
  /**
   * The platform's classes whose instances never change. Their private fields differ between JDKs,
   * so they are listed and not proved.
   */
  private static final Set<String> KNOWN =
      Stream.of(
              names("java.lang", "Boolean Byte Character Class Double Float Integer Long Short"),
              names("java.lang", "ScopedValue String"),
              names("java.math", "BigDecimal BigInteger MathContext"),
              names("java.net.spi", "InetAddressResolver$LookupPolicy"),
              names("java.nio", "ByteOrder charset.CoderResult"),
              names("java.time", "Duration Instant LocalDate LocalDateTime LocalTime MonthDay"),
              names("java.time", "OffsetDateTime OffsetTime Period Year YearMonth ZonedDateTime"),
              names("java.time", "ZoneId ZoneOffset ZoneRegion format.DecimalStyle"),
              names("java.time", "temporal.ValueRange"),
              names("java.time.chrono", "JapaneseDate JapaneseEra MinguoDate ThaiBuddhistDate"),
              names("java.time.zone", "ZoneOffsetTransition ZoneOffsetTransitionRule"),
              names("java.util", "Currency HexFormat OptionalDouble OptionalInt OptionalLong UUID"),
              names("java.util.random", "RandomGeneratorFactory"),
              names("java.awt.font", "GlyphJustificationInfo"),
              names("java.rmi.server", "ObjID UID"),
              names("java.security", "AllPermission spec.DSAGenParameterSpec spec.EdECPoint"))
          .flatMap(names -> names)
          .collect(Collectors.toSet());

  private Immutability() {}

  private static Stream<String> names(String prefix, String names) {
    return Stream.of(names.split(" ", -1)).map(name -> prefix + "." + name);
  }

  /** Whether every field that can be reached from a value, of this type or a subtype, is final. */
  public static boolean isProvable(Class<?> type) {
    return prove(type, any -> false);
  }

  /** Whether all that a value can reach is immutable or promises {@link ConcurrentReads}. */
  public static boolean allowsConcurrentReads(Class<?> type) {
    return prove(type, Immutability::promisesConcurrentReads);
  }

  /** Whether all that a value can reach is immutable, or is declared to be meant for sharing. */
  public static boolean allowsSharing(Class<?> type, Predicate<Class<?>> isOpaque) {
    return prove(
        type,
        isOpaque.or(
            part -> promisesConcurrentReads(part) || part.isAnnotationPresent(Opaque.class)));
  }

  private static boolean promisesConcurrentReads(Class<?> type) {
    return type.isAnnotationPresent(ConcurrentReads.class);
  }

  private static boolean prove(Class<?> root, Predicate<Class<?>> trusted) {
    Set<Class<?>> seen = new HashSet<>();
    Deque<Class<?>> open = new ArrayDeque<>();
    open.add(root);
    while (!open.isEmpty()) {
      Class<?> type = open.remove();
      if (!seen.add(type)
          || type.isPrimitive()
          || KNOWN.contains(type.getName())
          || (isPlatform(type) && type.isEnum())
          || trusted.test(type)) {
        continue;
      }
      if (type.isArray() || !addSubtypes(type, open) || !addFieldTypes(type, open)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isPlatform(Class<?> type) {
    return type.getName().startsWith("java.");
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
    List<Class<?>> permitted = DeclaredMembers.variants(type);
    if (permitted == null) {
      return false;
    }
    open.addAll(permitted);
    return true;
  }

  /** Queues the types of a type's fields, or gives false if one can be assigned or is hidden. */
  private static boolean addFieldTypes(Class<?> type, Deque<Class<?>> open) {
    for (Class<?> c = type; c != null && c != Enum.class; c = c.getSuperclass()) {
      for (Field field : Reflect.declared(c)) {
        if (!Modifier.isFinal(field.getModifiers()) || isPlatform(c)) {
          return false;
        }
        open.add(field.getType());
      }
    }
    return true;
  }
}
