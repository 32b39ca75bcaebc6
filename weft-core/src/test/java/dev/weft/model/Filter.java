package dev.weft.model;

import dev.weft.Disabled;
import dev.weft.Entity;
import dev.weft.Rng;
import dev.weft.Selection;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A random selection of two kinds, and the test by which the model says what it matches. */
final class Filter implements Predicate<Entity> {
  /** What a filter may ask about. Each includes those before it. */
  enum Asks {
    PRESENCE(3),
    VARIANTS(4),
    TICKS(6);

    private final int choices;

    Asks(int choices) {
      this.choices = choices;
    }
  }

  final Kind first;
  final Kind second;

  private final Episode episode;
  private final List<UnaryOperator<Selection.Of2<Object, Object>>> steps = new ArrayList<>();
  private final List<Predicate<Entity>> tests = new ArrayList<>();
  private final Set<Kind> named = new HashSet<>();

  Filter(Episode episode, Asks asks) {
    this.episode = episode;
    Rng rng = episode.rng;
    // Otherwise few entities would enter or exit by a write of another variant.
    boolean ofShapes = asks == Asks.VARIANTS && rng.chance(0.3);
    first = ofShapes ? episode.kind(Shape.class) : episode.kind();
    second = rng.pick(episode.kinds.stream().filter(kind -> kind != first).toList());
    tests.add(has(first));
    named.addAll(List.of(first, second));
    if (rng.chance(0.8)) {
      steps.add(query -> query.optional(second.type));
    } else {
      tests.add(has(second));
    }
    if (ofShapes) {
      addVariants(rng.pick(Shape.VARIANTS), rng.pick(Shape.VARIANTS));
    }
    for (int i = rng.nextInt(ofShapes ? 2 : 3); i > 0; i--) {
      addStep(rng, rng.nextInt(asks.choices), rng.nextBoolean() ? first : episode.kind());
    }
    Kind disabled = episode.kind(Disabled.class);
    if (rng.chance(0.3)) {
      steps.add(Selection.Of2::includeDisabled);
    } else if (!named.contains(disabled)) {
      tests.add(has(disabled).negate());
    }
  }

  private Predicate<Entity> has(Kind kind) {
    return entity -> episode.model.cell(entity, kind) != null;
  }

  private void addStep(Rng rng, int choice, Kind kind) {
    Kind other = episode.kind();
    long since = episode.model.tick + rng.nextInt(-8, 3);
    switch (choice) {
      case 0 -> narrow(query -> query.with(other.type), has(other), other);
      case 1 -> narrow(query -> query.without(other.type), has(other).negate());
      case 2 ->
          narrow(
              query -> query.anyOf(kind.type, other.type), has(kind).or(has(other)), kind, other);
      case 3 -> addVariants(rng.pick(Shape.VARIANTS), rng.pick(Shape.VARIANTS));
      case 4 ->
          narrow(
              query -> query.addedSince(kind.type, since),
              has(kind).and(entity -> episode.model.cell(entity, kind).added() > since),
              kind);
      default ->
          narrow(
              query -> query.changedSince(kind.type, since),
              entity -> episode.model.changedSince(entity, kind, since),
              kind);
    }
  }

  private void addVariants(Class<?> one, Class<?> other) {
    Kind shape = episode.kind(Shape.class);
    narrow(
        query -> query.withVariant(one, other),
        entity -> {
          Object value = episode.model.value(entity, shape);
          return one.isInstance(value) || other.isInstance(value);
        });
  }

  private void narrow(
      UnaryOperator<Selection.Of2<Object, Object>> step, Predicate<Entity> test, Kind... wanted) {
    steps.add(step);
    tests.add(test);
    named.addAll(List.of(wanted));
  }

  /** Makes the selection, given the {@code query} method of a world or of a system. */
  Selection.Of2<Object, Object> select(
      BiFunction<Class<Object>, Class<Object>, Selection.Of2<Object, Object>> source) {
    Selection.Of2<Object, Object> query = source.apply(first.type, second.type);
    for (UnaryOperator<Selection.Of2<Object, Object>> step : steps) {
      query = step.apply(query);
    }
    return query;
  }

  @Override
  public boolean test(Entity entity) {
    for (Predicate<Entity> test : tests) {
      if (!test.test(entity)) {
        return false;
      }
    }
    return true;
  }
}
