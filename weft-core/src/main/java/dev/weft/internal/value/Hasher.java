package dev.weft.internal.value;

import dev.weft.Clock;
import dev.weft.Entity;
import dev.weft.Rng;
import dev.weft.WeftException;
import java.lang.reflect.Array;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Hashes values by their content, the same on every JVM. It never calls {@code hashCode}, and
 * ignores the class of a collection and the order of a set or a map.
 */
public final class Hasher {
  private static final long GAMMA = 0x9e3779b97f4a7c15L;
  private static final long NULL = 0x6a09e667f3bcc908L;
  private static final Long UNFINISHED = 0x3c6ef372fe94f82bL;

  private final Values values;

  /** Only what can be part of a cycle is remembered, and only within one value. */
  private IdentityHashMap<Object, Long> seen = new IdentityHashMap<>(4);

  private String holder = "";
  private int depth;

  public Hasher(Values values) {
    this.values = values;
  }

  /** Folds one more number into a hash; the order matters. */
  public static long fold(long hash, long bits) {
    long z = hash + (bits + 1) * GAMMA;
    z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }

  public static long text(String text) {
    long hash = fold(0, text.length());
    for (int i = 0; i < text.length(); i++) {
      hash = fold(hash, text.charAt(i));
    }
    return hash;
  }

  /**
   * An element of an array of primitives as a number. All NaNs are one, since JVMs differ there.
   */
  public static long bits(Object array, int at) {
    if (array instanceof float[] floats) {
      return Float.floatToIntBits(floats[at]);
    }
    if (array instanceof int[] ints) {
      return ints[at];
    }
    if (array instanceof long[] longs) {
      return longs[at];
    }
    if (array instanceof double[] doubles) {
      return Double.doubleToLongBits(doubles[at]);
    }
    if (array instanceof boolean[] booleans) {
      return booleans[at] ? 1 : 0;
    }
    if (array instanceof byte[] bytes) {
      return bytes[at];
    }
    return array instanceof short[] shorts ? shorts[at] : ((char[]) array)[at];
  }

  /** Hashes a value; {@code holder} names it in an error. */
  public long hash(@Nullable Object value, String holder) {
    this.holder = holder;
    if (!seen.isEmpty()) {
      seen = new IdentityHashMap<>(4);
    }
    return hash(value);
  }

  private long hash(@Nullable Object value) {
    if (value == null) {
      return NULL;
    }
    Values.Treatment treatment = values.treatment(value.getClass());
    if (treatment.outside()) {
      return NULL;
    }
    Values.Custom custom = treatment.custom();
    if (custom != null && custom.hash() != null) {
      return fold(text(custom.type().getName()), custom.hash().applyAsLong(value));
    }
    long salt = treatment.salt();
    return switch (treatment.shape().kind()) {
      case BOOLEAN -> fold(salt, (Boolean) value ? 1 : 0);
      case CHAR -> fold(salt, (Character) value);
      case BYTE, SHORT, INT, LONG -> fold(salt, ((Number) value).longValue());
      case FLOAT -> fold(salt, Float.floatToIntBits((Float) value));
      case DOUBLE -> fold(salt, Double.doubleToLongBits((Double) value));
      case STRING -> text((String) value);
      case ENTITY -> fold(salt, ((Entity) value).toLong());
      case ENUM -> constant((Enum<?>) value);
      case OPEN -> salt;
      case OPAQUE -> opaque(treatment.shape(), value);
      default -> nested(treatment.shape(), salt, value);
    };
  }

  private long constant(Enum<?> constant) {
    return fold(values.treatment(constant.getDeclaringClass()).salt(), text(constant.name()));
  }

  private long nested(Shape shape, long salt, Object value) {
    Long known = shape.immutable() ? null : seen.putIfAbsent(value, UNFINISHED);
    if (known != null) {
      return known;
    }
    if (++depth > Values.DEEPEST) {
      throw Values.tooDeep(holder);
    }
    long hash =
        switch (shape.kind()) {
          case RECORD, OBJECT -> members(shape, salt, value);
          case MAP -> entries((Map<?, ?>) value);
          case STAND_IN -> fold(salt, hash(hashedPart(shape, value)));
          default -> elements(shape, value);
        };
    depth--;
    if (!shape.immutable()) {
      seen.put(value, hash);
    }
    return hash;
  }

  /** The part of a stand-in that decides what a simulation does. */
  static Object hashedPart(Shape shape, Object value) {
    if (value instanceof Rng rng) {
      return withoutCosmetic(rng.state());
    }
    if (value instanceof Clock clock && clock.kind() == Clock.Kind.REAL) {
      return clock.kind();
    }
    return shape.toStandIn(value);
  }

  private static Rng.State withoutCosmetic(Rng.State state) {
    Map<String, Rng.State> kept = new HashMap<>();
    state.streams().forEach((name, stream) -> kept.put(name, withoutCosmetic(stream)));
    // A stream that was used only for its cosmetic streams counts as never used.
    kept.values().removeIf(stream -> stream.draws() == 0 && stream.streams().isEmpty());
    return new Rng.State(state.seed(), state.draws(), kept, Map.of());
  }

  // A sum by name, since no JVM promises an order for the fields of a plain class.
  private long members(Shape shape, long salt, Object value) {
    long sum = 0;
    for (Shape.Member member : shape.members()) {
      sum += fold(member.name().hashCode(), hash(member.get(value)));
    }
    return fold(salt, sum);
  }

  private long entries(Map<?, ?> map) {
    long sum = 0;
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      sum += fold(fold(1, hash(entry.getKey())), hash(entry.getValue()));
    }
    return fold(2, sum);
  }

  private long elements(Shape shape, Object value) {
    long hash = 3;
    if (shape.kind() == Shape.Kind.ARRAY && !shape.element().nullable()) {
      for (int at = 0, length = Array.getLength(value); at < length; at++) {
        hash = fold(hash, bits(value, at));
      }
      return hash;
    }
    boolean unordered = value instanceof Set;
    for (Object element : shape.elements(value)) {
      hash = unordered ? hash + fold(4, hash(element)) : fold(hash, hash(element));
    }
    return fold(5, hash);
  }

  private long opaque(Shape shape, Object value) {
    if (value instanceof Class<?> type) {
      return text(type.getName());
    }
    if (shape.immutable()) {
      // The platform's values, such as dates, print their content. A lambda has no stable name.
      boolean prints = Shapes.isPlatform(shape.type()) && !shape.type().isSynthetic();
      String printed = prints ? value.toString() : "";
      return text(printed.contains("@") ? shape.type().getName() : printed);
    }
    throw new WeftException(
        "unhashable-value",
        holder
            + " cannot be hashed: it is or holds a "
            + shape.type().getName()
            + ", whose fields are out of reach.",
        "Give world.registerCopier a hash function for it, or mark the type as transient.");
  }
}
