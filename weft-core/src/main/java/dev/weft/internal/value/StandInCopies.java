package dev.weft.internal.value;

import static dev.weft.internal.value.Copy.same;

import dev.weft.Clock;
import dev.weft.Rng;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** Copies the classes that have a {@link StandIn}, and keeps random streams with their parents. */
final class StandInCopies {
  /** For each copy made of an {@link Rng} or a {@link Clock}, its original. */
  final IdentityHashMap<Object, Object> sources = new IdentityHashMap<>(4);

  /** For each stream of a generator that has been copied, the same stream of the copy. */
  private final IdentityHashMap<Object, Object> streams = new IdentityHashMap<>(4);

  private final Copier copier;

  StandInCopies(Copier copier) {
    this.copier = copier;
  }

  Object copy(Copy copy) {
    Object value = copy.original;
    Object made = null;
    if (value instanceof Rng) {
      Object owned = copier.views.copyIfOwned(value);
      made = owned != null ? owned : streams.get(value);
    }
    if (made == null) {
      made = copy.shape().fromStandIn(copy.shape().toStandIn(value));
      copy.fillable = true;
      if (value instanceof Rng rng) {
        linkStreams(rng, (Rng) made);
      }
    }
    if (value instanceof Rng || value instanceof Clock) {
      sources.put(made, value);
    }
    return made;
  }

  static void refill(Copy copy) {
    Objects.requireNonNull(copy.shape().standIn).assign().accept(copy.made(), copy.original);
  }

  // A generator's state leaves out the streams that are yet to be drawn from; its maps have all.
  private void linkStreams(Rng original, Rng made) {
    for (Object reference : copier.hidden.of(original)) {
      if (reference instanceof Map<?, ?> children && !children.isEmpty()) {
        Map.copyOf(children).forEach((name, child) -> link(original, made, (String) name, child));
      }
    }
  }

  private void link(Rng original, Rng made, String name, Object child) {
    UnaryOperator<Object> stream =
        same(original.stream(name), child)
            ? parent -> ((Rng) parent).stream(name)
            : parent -> ((Rng) parent).cosmetic(name);
    Object twin = stream.apply(made);
    streams.put(child, twin);
    if (copier.find(child) != null) {
      copier.hints.addOwner(child, original, stream);
    }
    linkStreams((Rng) child, (Rng) twin);
  }
}
