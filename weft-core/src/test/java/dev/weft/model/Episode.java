package dev.weft.model;

import dev.weft.App;
import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Rng;
import dev.weft.WeftException;
import dev.weft.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One world and its model, with options and a population that follow from a seed. */
final class Episode {
  final Rng rng;
  final World world = new World();
  final @Nullable App app;

  /** Whether the world has no rule, observer or link. */
  final boolean plain;

  final List<Kind> kinds;
  final List<LinkKind> linkKinds;
  final int population;
  final List<Watch> watches = new ArrayList<>();

  /** What the model is to do when the world's commands are applied. */
  final List<Model.Command> queued = new ArrayList<>();

  Model model = new Model();
  int scheduleChanges;
  private final Map<Class<?>, Kind> byType = new HashMap<>();
  private final List<Entity> recent = new ArrayList<>();
  private final List<String> observed = new ArrayList<>();
  private final List<Object> released = new ArrayList<>();
  private @Nullable WeftException thrown;

  Episode(long seed) {
    rng = new Rng(seed);
    plain = rng.chance(0.25);
    kinds = Kind.pick(rng, plain);
    linkKinds = plain || rng.chance(0.25) ? List.of() : LinkKind.pick(rng);
    population = rng.pick(List.of(6, 6, 20, 20, 40, 200));
    setUp();
    app = rng.chance(0.9) ? new App(world) : null;
  }

  /** A second world with the rules of another, and no app. */
  Episode(Episode other) {
    rng = other.rng;
    plain = other.plain;
    kinds = other.kinds;
    linkKinds = other.linkKinds;
    population = other.population;
    setUp();
    app = null;
  }

  private void setUp() {
    world.setChecked(rng.nextBoolean());
    kinds.forEach(kind -> byType.put(kind.type, kind));
    kinds.forEach(kind -> kind.register(world, released::add));
    linkKinds.forEach(kind -> kind.register(world));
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
    return byType.get(type);
  }

  Object value(Kind kind) {
    if (kind.isLink()) {
      return kind.to(!kind.is(ChildOf.class) && rng.chance(0.05) ? null : entity());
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

  /** Gives the model a command on an entity, which is skipped if that has died. */
  void queue(Entity entity, Map<Kind, Object> brought, Runnable action) {
    queued.add(new Model.Command(brought, () -> model.ifAlive(entity, action)));
  }

  /** Has the model apply its commands. */
  void applyQueued() {
    for (Model.Command command : queued) {
      model.apply(command);
      model.settle();
    }
    queued.clear();
  }

  /** Makes a call on the world that may be refused, and tells whether it went through. */
  boolean attempt(Runnable call) {
    try {
      call.run();
      return true;
    } catch (WeftException refusal) {
      thrown = thrown == null ? refusal : thrown;
      return false;
    }
  }

  /**
   * Ends an operation: the world must have failed, called observers and released as the model did.
   */
  void conclude() {
    model.settle();
    if (model.failures.isEmpty() != (thrown == null)
        || (thrown != null && !model.failures.get(0).contains(thrown.code()))) {
      throw new AssertionError("Expected the failures " + model.failures, thrown);
    }
    Collections.sort(observed);
    Collections.sort(model.observed);
    Comparison.same(observed, model.observed, "observers' calls");
    Comparison.same(
        texts(released), texts(model.departures.take(model, queued)), "released values");
    watches.forEach(watch -> watch.check(!model.appliedCommands));
    model.appliedCommands = false;
    released.clear();
    thrown = null;
    observed.clear();
    model.observed.clear();
    model.failures.clear();
  }

  private static List<String> texts(List<Object> values) {
    return values.isEmpty() ? List.of() : values.stream().map(Object::toString).sorted().toList();
  }
}
