package dev.weft.internal.value;

import dev.weft.Clock;
import dev.weft.Entity;
import dev.weft.Rng;
import dev.weft.WeftException;
import dev.weft.internal.spi.Lane;
import java.lang.reflect.Array;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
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

  /** What a reference counts as when it leads back to a value that is being hashed. */
  static final long UNFINISHED = 0x3c6ef372fe94f82bL;

  private static final Long BOXED_UNFINISHED = UNFINISHED;

  private final Values values;

  /** Only what can be part of a cycle is remembered, and only within one value. */
  private IdentityHashMap<Object, Long> seen = new IdentityHashMap<>(4);

  private String holder = "";
  private int depth;
  private boolean metCycle;
  private boolean metUnordered;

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

  /** Hashes a value; {@code holder} names it in an error. */
  public long hash(@Nullable Object value, String holder) {
    this.holder = holder;
    if (!seen.isEmpty()) {
      seen = new IdentityHashMap<>(4);
    }
    metCycle = false;
    metUnordered = false;
    long hash = hash(value);
    return metCycle && metUnordered && value != null ? ValueGraph.hash(value, this, values) : hash;
  }

  long hash(@Nullable Object value) {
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
      default -> nested(treatment, value);
    };
  }

  private long constant(Enum<?> constant) {
    return fold(values.treatment(constant.getDeclaringClass()).salt(), text(constant.name()));
  }

  private long nested(Values.Treatment treatment, Object value) {
    Shape shape = treatment.shape();
    Long known = shape.immutable() ? null : seen.putIfAbsent(value, BOXED_UNFINISHED);
    if (known != null) {
      metCycle |= known == UNFINISHED;
      return known;
    }
    if (++depth > Values.DEEPEST) {
      throw Values.tooDeep(holder);
    }
    HashForm form = treatment.form();
    long hash;
    if (form == HashForm.FIELDS) {
      hash = members(treatment, value);
    } else if (form == HashForm.MAP) {
      hash = entries((Map<?, ?>) value);
    } else if (form != null) {
      hash = elements(form, treatment.content(value));
    } else if (shape.kind() == Shape.Kind.STAND_IN) {
      hash = fold(treatment.salt(), hash(hashedPart(shape, value)));
    } else {
      hash = primitives(value);
    }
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

  /** What counts for each member of a record or a plain object. */
  static @Nullable Object[] fields(Values.Treatment treatment, Object value, Values values) {
    LibraryTable table = treatment.table();
    return table != null
        ? table.hashedParts(value, values)
        : treatment.shape().members().stream().map(member -> member.get(value)).toArray();
  }

  private long members(Values.Treatment treatment, Object value) {
    List<Shape.Member> members = treatment.shape().members();
    // A library's hash table gives its parts all together. Other objects are read field by field.
    @Nullable Object @Nullable [] ofTable =
        treatment.table() == null ? null : fields(treatment, value, values);
    long sum = HashForm.FIELDS.start;
    for (int i = 0; i < members.size(); i++) {
      Shape.Member member = members.get(i);
      Object field = ofTable == null ? member.get(value) : ofTable[i];
      sum = HashForm.FIELDS.add(sum, member.name().hashCode(), hash(field));
    }
    return HashForm.FIELDS.end(sum, treatment.salt());
  }

  private long entries(Map<?, ?> map) {
    metUnordered |= map.size() > 1;
    long sum = HashForm.MAP.start;
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      long key = HashForm.ENTRY.add(HashForm.ENTRY.start, 0, hash(entry.getKey()));
      sum = HashForm.MAP.add(sum, 0, HashForm.ENTRY.add(key, 0, hash(entry.getValue())));
    }
    return HashForm.MAP.end(sum, 0);
  }

  private long elements(HashForm form, Object value) {
    metUnordered |= form == HashForm.SET && ((Set<?>) value).size() > 1;
    long sum = form.start;
    for (Object element : Containers.elements(value)) {
      sum = form.add(sum, 0, hash(element));
    }
    return form.end(sum, 0);
  }

  private static long primitives(Object array) {
    long hash = HashForm.SEQUENCE.start;
    for (int at = 0, length = Array.getLength(array); at < length; at++) {
      hash = fold(hash, Lane.bits(array, at));
    }
    return hash;
  }

  private long opaque(Shape shape, Object value) {
    if (value instanceof Class<?> type) {
      return text(type.getName());
    }
    if (shape.immutable()) {
      // The platform's values, such as dates, print their content. A lambda has no stable name.
      boolean prints = Reflect.isPlatform(shape.type()) && !shape.type().isSynthetic();
      String printed = prints ? value.toString() : "";
      return text(printed.contains("@") ? shape.type().getName() : printed);
    }
    throw new WeftException(
        "unhashable-value",
        String.format(
            "%s cannot be hashed: it is or holds a %s, whose fields are out of reach.",
            holder, shape.type().getName()),
        "Give world.registerCopier a hash function for it, or mark the type as transient.");
  }
}
