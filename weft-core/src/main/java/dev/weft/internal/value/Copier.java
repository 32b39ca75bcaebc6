package dev.weft.internal.value;

import dev.weft.Clock;
import dev.weft.Entity;
import dev.weft.Rng;
import dev.weft.WeftException;
import dev.weft.internal.base.Reflect;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One deep copy of any number of values. What cannot change is shared; an object that is reached
 * twice is copied once, so aliases and cycles among mutable objects survive.
 */
public final class Copier {
  private static final Object UNFINISHED = new Object();

  private final Values values;
  private final @Nullable UnaryOperator<Entity> remap;
  private final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>(4);
  private final IdentityHashMap<Object, Object> sources = new IdentityHashMap<>(4);
  private String holder = "";
  private int depth;

  /** A copier that passes every entity through {@code remap}, if there is one. */
  public Copier(Values values, @Nullable UnaryOperator<Entity> remap) {
    this.values = values;
    this.remap = remap;
  }

  /** Copies a value; {@code holder} names it in an error, as in "The resource Level". */
  public Object copy(Object value, String holder) {
    this.holder = holder;
    return Objects.requireNonNull(copy(value));
  }

  /** Settles in advance what an object's copy is. */
  public void substitute(Object value, Object copy) {
    copies.put(value, copy);
  }

  /** For each copy made of an {@link Rng} or a {@link Clock}, its original. */
  public Map<Object, Object> sources() {
    return sources;
  }

  @Nullable Object copy(@Nullable Object value) {
    if (value == null) {
      return null;
    }
    Values.Treatment treatment = values.treatment(value.getClass());
    Shape shape = treatment.shape();
    if (remap != null && value instanceof Entity entity) {
      return remap.apply(entity);
    }
    boolean mayHoldEntities =
        shape.kind() == Shape.Kind.RECORD || shape.kind() == Shape.Kind.OBJECT;
    boolean settled = shape.immutable() && (remap == null || !mayHoldEntities);
    if (treatment.outside() || shape.kind() == Shape.Kind.ENUM || settled) {
      return value;
    }
    Object known = copies.get(value);
    if (known != null) {
      if (known.equals(UNFINISHED)) {
        throw refusal(shape, "refers to itself, and cannot be made first and filled in later");
      }
      return known;
    }
    if (++depth > Values.DEEPEST) {
      throw Values.tooDeep(holder);
    }
    Values.Custom custom = treatment.custom();
    Object copy = custom == null ? byShape(shape, value) : custom.copy().apply(value);
    if (!shape.type().isInstance(copy)) {
      checkSubstitute(shape, custom, copy);
    }
    copies.put(value, copy);
    depth--;
    return copy;
  }

  // Platform collections are rightly copied to other classes of the same behaviour.
  private void checkSubstitute(Shape shape, Values.@Nullable Custom custom, @Nullable Object copy) {
    if (custom != null && (copy == null || !Shapes.isPlatform(shape.type()))) {
      throw refusal(shape, "has a copier that returned " + (copy == null ? null : copy.getClass()));
    }
  }

  private Object byShape(Shape shape, Object value) {
    return switch (shape.kind()) {
      case RECORD, OBJECT -> shape.startsBlank() ? fill(shape, value) : rebuild(shape, value);
      case ARRAY -> array(shape, value);
      case COLLECTION -> ContainerCopies.collection(this, shape, (Collection<?>) value);
      case MAP -> ContainerCopies.map(this, shape, (Map<?, ?>) value);
      case OPTIONAL -> ((Optional<?>) value).map(this::copy);
      case STAND_IN -> standIn(shape, value);
      case OPEN -> value; // A bare Object has no state.
      default -> throw refusal(shape, "may change, and whose fields are out of reach");
    };
  }

  private Object standIn(Shape shape, Object value) {
    Object copy = shape.fromStandIn(shape.toStandIn(value));
    if (value instanceof Rng || value instanceof Clock) {
      sources.put(copy, value);
    }
    return copy;
  }

  private Object fill(Shape shape, Object value) {
    Object copy = Reflect.create(Objects.requireNonNull(shape.constructor));
    copies.put(value, copy);
    for (Shape.Member member : shape.members()) {
      member.set(copy, copy(member.get(value)));
    }
    return copy;
  }

  private Object rebuild(Shape shape, Object value) {
    // A cycle through a record has a mutable object in it, which ends the walk.
    if (shape.kind() == Shape.Kind.OBJECT) {
      copies.put(value, UNFINISHED);
    }
    List<Shape.Member> members = shape.members();
    @Nullable Object[] parts = new Object[members.size()];
    boolean same = true;
    for (int i = 0; i < parts.length; i++) {
      Shape.Member member = members.get(i);
      Object part = member.get(value);
      parts[i] = copy(part);
      same &= isSame(part, parts[i]) && Modifier.isFinal(member.field().getModifiers());
    }
    if (same) {
      return value;
    }
    if (shape.constructible()) {
      return shape.construct(parts);
    }
    Object copy = Blanks.of(shape);
    if (copy == null) {
      throw refusal(
          shape, "has neither a constructor without parameters nor one that takes its fields");
    }
    for (int i = 0; i < parts.length; i++) {
      members.get(i).set(copy, parts[i]);
    }
    return copy;
  }

  @SuppressWarnings("ReferenceEquality")
  static boolean isSame(@Nullable Object value, @Nullable Object copy) {
    return value == copy;
  }

  private Object array(Shape shape, Object value) {
    int length = Array.getLength(value);
    Object copy = Array.newInstance(shape.type().getComponentType(), length);
    if (value instanceof Object[] elements) {
      copies.put(value, copy);
      Arrays.setAll((@Nullable Object[]) copy, at -> copy(elements[at]));
    } else {
      System.arraycopy(value, 0, copy, 0, length);
    }
    return copy;
  }

  WeftException refusal(Shape shape, String reason) {
    return new WeftException(
        "uncopyable-value",
        holder
            + " cannot be copied: it is or holds a "
            + shape.type().getName()
            + ", which "
            + reason
            + ".",
        "Say how with world.registerCopier, or mark the type as transient if it is no part of the"
            + " simulation. For random numbers, use Rng.");
  }
}
