package dev.weft.internal.value;

import dev.weft.WeftException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One object that a {@link Copier} has met, and how far its copy has got. */
final class Copy {
  /** Stands for a copy that cannot be made yet, because it needs one that is still being made. */
  static final Object PENDING = new Object();

  private static final Object[] NO_PARTS = {};

  final Object original;
  final Values.Treatment treatment;

  /** The component, resource, event or local in which the object was first met. */
  final String holder;

  /** The copy itself. A mutable one is here before it has been filled, so cycles can reach it. */
  @Nullable Object made;

  /** The copies of the object's fields or elements. For a map, keys and values take turns. */
  @Nullable Object[] parts = NO_PARTS;

  /** Whether the copy can be given its parts again. */
  boolean fillable;

  /** Whether the walk is still inside the object. */
  boolean inProgress = true;

  /** Whether the object was reached more than once. */
  boolean aliased;

  Copy(Object original, Values.Treatment treatment, String holder) {
    this.original = original;
    this.treatment = treatment;
    this.holder = holder;
  }

  Shape shape() {
    return treatment.shape();
  }

  Object made() {
    return made != null ? made : PENDING;
  }

  /** A new array of what the original holds, in its fields or else as a container. */
  @Nullable Object[] originalParts() {
    if (shape().kind() != Shape.Kind.OBJECT && shape().kind() != Shape.Kind.RECORD) {
      return Containers.parts(original);
    }
    List<Shape.Member> members = shape().members();
    @Nullable Object[] held = new Object[members.size()];
    for (int i = 0; i < held.length; i++) {
      held[i] = members.get(i).held(original);
    }
    return held;
  }

  boolean hasPendingPart() {
    for (Object part : parts) {
      if (same(part, PENDING)) {
        return true;
      }
    }
    return false;
  }

  @SuppressWarnings("ReferenceEquality")
  static boolean same(@Nullable Object one, @Nullable Object other) {
    return one == other;
  }

  static boolean allSame(@Nullable Object[] these, @Nullable Object[] those) {
    boolean same = these.length == those.length;
    for (int i = 0; same && i < these.length; i++) {
      same = same(these[i], those[i]);
    }
    return same;
  }

  WeftException refusal(String reason) {
    return refusal(reason, null);
  }

  WeftException refusal(String reason, @Nullable Throwable cause) {
    return new WeftException(
        "uncopyable-value",
        String.format(
            "%s cannot be copied: it is or holds a %s, which %s.",
            holder, shape().type().getName(), reason),
        "Say how with world.registerCopier, or mark the type as transient if it is no part of the"
            + " simulation. For random numbers, use Rng.",
        cause);
  }
}
