package dev.weft.internal.value;

import dev.weft.Entity;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Makes values fit another world: one that may refer to entities is copied, and any other is kept.
 */
public final class EntityTranslator {
  private final Values values;
  private final Predicate<Class<?>> isOpaque;
  private final Map<Class<?>, Boolean> refers = new HashMap<>();

  public EntityTranslator(Values values, Predicate<Class<?>> isOpaque) {
    this.values = values;
    this.isOpaque = isOpaque;
  }

  /** As {@link Copier#run}. The work is given a function from a value and its holder's name. */
  public <T> T run(
      UnaryOperator<Entity> remap, Function<BiFunction<Object, String, Object>, T> work) {
    return Copier.run(
        values,
        remap,
        Map.of(),
        copier ->
            work.apply(
                (value, holder) ->
                    refers.computeIfAbsent(value.getClass(), this::mayRefer)
                        ? copier.copy(value, holder)
                        : value));
  }

  private boolean mayRefer(Class<?> type) {
    Set<Shape> seen = new HashSet<>();
    Deque<Shape> open = new ArrayDeque<>(List.of(values.shapes.of(type)));
    while (!open.isEmpty()) {
      Shape shape = open.remove();
      if (seen.add(shape) && !isOpaque.test(shape.type())) {
        if (shape.kind() == Shape.Kind.ENTITY || shape.kind() == Shape.Kind.OPEN) {
          return true;
        }
        shape.members().forEach(member -> open.add(member.shape()));
        open.addAll(shape.variants());
        Stream.of(shape.key, shape.element).filter(Objects::nonNull).forEach(open::add);
      }
    }
    return false;
  }
}
