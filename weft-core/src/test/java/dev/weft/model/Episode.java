package dev.weft.model;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Rng;
import dev.weft.WeftException;
import dev.weft.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One world and its model, with options and a population that follow from a seed. */
final class Episode {
  final Rng rng;
  final World world = new World();
  final List<Kind> kinds;
  final int population;

  /** What the model is to do when the world's commands are applied. */
  final List<Runnable> queued = new ArrayList<>();

  Model model = new Model();
  private final List<Entity> recent = new ArrayList<>();
  private final List<String> observed = new ArrayList<>();
  private @Nullable WeftException thrown;

  Episode(long seed) {
    rng = new Rng(seed);
    world.setChecked(rng.nextBoolean());
    kinds = Kind.register(world, rng, rng.chance(0.25));
    population = rng.pick(List.of(6, 6, 20, 20, 40, 200));
    kinds.stream().filter(kind -> kind.observed).forEach(this::observe);
    remember(Entity.fromLong(-1));
  }

  private void observe(Kind kind) {
    world.onOverwrite(
        kind.type,
        (entity, old, value, commands) -> observed.add(entity + ": " + old + " to " + value));
    world.onAdd(
        kind.type,
        (entity, value, commands) -> {
          observed.add(entity + ": null to " + value);
          if (kind.echo != null) {
            commands.insert(entity, kind.echo.of(entity.index()));
          }
        });
    world.onRemove(
        kind.type,
        (entity, value, commands) -> {
          observed.add(entity + ": " + value + " to null");
          if (kind.echo != null) {
            commands.remove(entity, kind.echo.type);
          }
        });
  }

  /** Keeps a handle for later operations, which will often find it dead or not yet alive. */
  Entity remember(Entity entity) {
    recent.add(entity);
    if (recent.size() > 30) {
      recent.remove(0);
    }
    return entity;
  }

  Entity entity() {
    boolean any = model.entities.isEmpty() || rng.chance(0.2);
    return rng.pick(any ? recent : List.copyOf(model.entities.keySet()));
  }

  Kind kind() {
    return rng.pick(kinds);
  }

  Kind kind(Class<?> type) {
    return kinds.stream().filter(kind -> kind.type == type).findFirst().orElse(null);
  }

  Object value(Kind kind) {
    if (kind.isLink()) {
      return kind.to(kind.type != (Class<?>) ChildOf.class && rng.chance(0.05) ? null : entity());
    }
    return kind.of(rng.nextInt(kind.unique ? 4 * population : 12));
  }

  Map<Kind, Object> components(int most) {
    Map<Kind, Object> components = new LinkedHashMap<>();
    for (int i = rng.nextInt(most + 1); i > 0; i--) {
      components.computeIfAbsent(kind(), this::value);
    }
    return components;
  }

  /** Makes a call on the world that may be refused, and tells whether it went through. */
  boolean attempt(Runnable call) {
    try {
      call.run();
      return true;
    } catch (WeftException refusal) {
      thrown = refusal;
      return false;
    }
  }

  /** Ends an operation: the world must have failed, and called observers, as the model did. */
  void conclude() {
    model.settle();
    if (model.failures.isEmpty() != (thrown == null)
        || (thrown != null && !model.failures.get(0).contains(thrown.code()))) {
      throw new AssertionError("Expected the failures " + model.failures, thrown);
    }
    Collections.sort(observed);
    Collections.sort(model.observed);
    Comparison.same(observed, model.observed, "observers' calls");
    thrown = null;
    observed.clear();
    model.observed.clear();
    model.failures.clear();
  }
}
