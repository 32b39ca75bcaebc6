package dev.weft.save;

import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.Rng;
import dev.weft.Storage;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** Records that hold every kind of value that a save supports, and awkward values for them. */
@SuppressWarnings({"ArrayRecordComponent", "JdkObsolete", "IdentityHashMapUsage"})
final class Specimens {
  enum Suit {
    CLUBS,
    HEARTS {}
  }

  sealed interface Figure {}

  record Dot() implements Figure {}

  record Group(List<Figure> parts, Suit suit) implements Figure {}

  record Point(float x, String label) {}

  @Component
  record Numbers(boolean z, byte b, short s, char c, int i, long l, float f, double d) {}

  record Boxes(Boolean z, Byte b, Short s, Character c, Integer i, Long l, Float f, Double d) {}

  @Component(storage = Storage.SPARSE)
  record Parts(String text, Entity entity, Suit suit, Point point, Figure figure) {}

  record Standard(
      BitSet bits, UUID id, BigInteger whole, BigDecimal part, Duration span, Instant when) {}

  record Counters(StringBuilder text, AtomicInteger i, AtomicLong l, AtomicBoolean z) {}

  @Component
  record Grids(
      boolean[] z, byte[] b, short[] s, char[] c, int[][] i, long[] l, float[] f, double[] d) {}

  record Rows(Point[] points, List<Integer>[] lists, Optional<Optional<String>> maybe) {}

  @Component
  record Bags(List<String> list, Set<Point> set, Collection<Entity> any, EnumSet<Suit> suits) {}

  record Lines(Queue<String> queue, Deque<Suit> deque, PriorityQueue<Long> heap) {}

  record Sorted(SortedSet<String> set, TreeMap<Integer, Figure> map) {}

  @Component
  record Names(Map<String, Double> byText, EnumMap<Suit, Collection<Character>> bySuit) {}

  record Tables(Map<Point, Point> byPoint, ConcurrentMap<String, Integer> shared) {}

  record Keyed(Map<Collection<Byte>, Suit> byBag, IdentityHashMap<Point, Byte> byIdentity) {}

  record Open(Object value) {}

  static final List<Class<?>> TYPES =
      List.of(
          Numbers.class,
          Boxes.class,
          Parts.class,
          Standard.class,
          Counters.class,
          Grids.class,
          Rows.class,
          Bags.class,
          Lines.class,
          Sorted.class,
          Names.class,
          Tables.class,
          Keyed.class,
          Open.class);

  private static final List<Class<?>> IN_OPEN_FIELDS =
      List.of(
          boolean.class,
          byte.class,
          short.class,
          char.class,
          int.class,
          long.class,
          float.class,
          double.class,
          String.class,
          Entity.class,
          Suit.class,
          Figure.class,
          Bags.class,
          UUID.class,
          BigDecimal.class,
          int[][].class,
          Point[].class,
          Object[].class,
          Optional.class,
          List.class,
          Set.class,
          Queue.class,
          Map.class);

  private static final List<String> TEXTS =
      List.of("", "a", "set", "NaN", "1v1", "\"\\\n\0", "é\u2028", "😀", "cut\uD83D", "\uDE00cut");

  private static final int DEEPEST = 4;

  private final Rng rng;
  private int depth;

  Specimens(Rng rng) {
    this.rng = rng;
  }

  /** A value of a type that is not null. */
  Object of(Type type) {
    depth++;
    Object value =
        type instanceof ParameterizedType generic
            ? of((Class<?>) generic.getRawType(), generic.getActualTypeArguments())
            : type instanceof GenericArrayType array
                ? array(List.class, array.getGenericComponentType())
                : of((Class<?>) type, Object.class, Object.class);
    depth--;
    return value;
  }

  private Object orNull(Type type) {
    boolean primitive = type instanceof Class<?> plain && plain.isPrimitive();
    return !primitive && rng.nextInt(8) == 0 ? null : of(type);
  }

  private Object of(Class<?> type, Type... arguments) {
    if (type == Object.class) {
      return of(depth > DEEPEST ? int.class : rng.pick(IN_OPEN_FIELDS));
    } else if (type.isArray()) {
      return array(type.getComponentType(), type.getComponentType());
    } else if (type.isEnum()) {
      return rng.pick(List.of(type.getEnumConstants()));
    } else if (type == Figure.class) {
      return of(rng.nextBoolean() ? Dot.class : Group.class);
    } else if (type == Optional.class) {
      return Optional.ofNullable(orNull(arguments[0]));
    } else if (Collection.class.isAssignableFrom(type)) {
      return collection(type, arguments[0]);
    } else if (Map.class.isAssignableFrom(type)) {
      return map(type, arguments[0], arguments[1]);
    }
    return type.getEnclosingClass() == Specimens.class ? record(type) : simple(type);
  }

  @SuppressWarnings("UnnecessaryStringBuilder") // The builder itself is the value.
  private Object simple(Class<?> type) {
    long bits =
        rng.pick(
            List.of(0L, 1L, -1L, Long.MIN_VALUE, Long.MAX_VALUE, rng.nextLong(), rng.nextLong()));
    return switch (type.getSimpleName()) {
      case "boolean", "Boolean" -> bits > 0;
      case "byte", "Byte" -> (byte) bits;
      case "short", "Short" -> (short) bits;
      case "char", "Character" -> rng.nextBoolean() ? (char) bits : '\uD83D';
      case "int", "Integer" -> (int) (bits >> Integer.SIZE);
      case "long", "Long" -> bits;
      case "float", "Float" ->
          bits == 1 ? Float.NEGATIVE_INFINITY : Float.intBitsToFloat((int) (bits >> Integer.SIZE));
      case "double", "Double" ->
          bits == 0 ? Double.POSITIVE_INFINITY : Double.longBitsToDouble(bits);
      case "String" -> new String(rng.pick(TEXTS).toCharArray());
      case "Entity" -> Entity.fromLong(bits | 1L << Integer.SIZE);
      case "BitSet" -> BitSet.valueOf(new long[] {bits, bits});
      case "UUID" -> new UUID(bits, ~bits);
      case "BigInteger" -> BigInteger.valueOf(bits).pow(3);
      case "BigDecimal" -> BigDecimal.valueOf(bits, (byte) bits);
      case "Duration" -> Duration.ofSeconds(bits, rng.nextInt(1_000_000_000));
      case "Instant" -> rng.pick(List.of(Instant.MIN, Instant.MAX, Instant.ofEpochMilli(bits)));
      case "StringBuilder" -> new StringBuilder(rng.pick(TEXTS));
      case "AtomicInteger" -> new AtomicInteger((int) bits);
      case "AtomicLong" -> new AtomicLong(bits);
      case "AtomicBoolean" -> new AtomicBoolean(bits > 0);
      default -> throw new IllegalArgumentException(type.getName());
    };
  }

  private Object record(Class<?> type) {
    RecordComponent[] fields = type.getRecordComponents();
    Object[] values = Arrays.stream(fields).map(field -> orNull(field.getGenericType())).toArray();
    try {
      return type.getDeclaredConstructors()[0].newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private int size() {
    return depth > DEEPEST ? 0 : rng.nextInt(4);
  }

  private Object array(Class<?> raw, Type element) {
    Object array = Array.newInstance(raw, size());
    for (int i = 0; i < Array.getLength(array); i++) {
      Array.set(array, i, orNull(element));
    }
    return array;
  }

  @SuppressWarnings("unchecked") // The elements are made for the declared type.
  private Object collection(Class<?> declared, Type element) {
    List<Collection<?>> kinds =
        new ArrayList<>(
            List.of(
                new ArrayList<>(),
                new LinkedList<>(),
                new ArrayDeque<>(),
                new HashSet<>(),
                new LinkedHashSet<>(),
                Collections.newSetFromMap(new IdentityHashMap<>()),
                new TreeSet<>(),
                new TreeSet<>(Collections.reverseOrder()),
                new PriorityQueue<>(),
                new PriorityBlockingQueue<>()));
    if (element == Suit.class) {
      kinds.add(EnumSet.noneOf(Suit.class));
    }
    Collection<Object> made = (Collection<Object>) pick(declared, kinds);
    fill(() -> made.add(orNull(element)));
    return declared == List.class && rng.nextBoolean() ? Arrays.asList(made.toArray()) : made;
  }

  @SuppressWarnings("unchecked") // As above.
  private Object map(Class<?> declared, Type key, Type value) {
    List<Map<?, ?>> kinds =
        new ArrayList<>(
            List.of(
                new HashMap<>(),
                new LinkedHashMap<>(),
                new IdentityHashMap<>(),
                new ConcurrentHashMap<>(),
                new TreeMap<>()));
    if (key == Suit.class) {
      kinds.add(new EnumMap<>(Suit.class));
    }
    Map<Object, Object> made = (Map<Object, Object>) pick(declared, kinds);
    fill(() -> made.put(orNull(key), orNull(value)));
    return declared == Map.class && rng.nextBoolean() ? Collections.unmodifiableMap(made) : made;
  }

  private <T> T pick(Class<?> declared, List<T> kinds) {
    return rng.pick(kinds.stream().filter(declared::isInstance).toList());
  }

  private void fill(Supplier<?> addOne) {
    for (int left = size(); left > 0; left--) {
      int before = depth;
      try {
        var unused = addOne.get();
      } catch (NullPointerException | ClassCastException notForThisKind) {
        depth = before;
      }
    }
  }
}
