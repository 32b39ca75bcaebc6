package dev.weft.model;

import dev.weft.Bundle;
import dev.weft.Commands;
import dev.weft.Entity;
import dev.weft.EntityBuilder;
import dev.weft.EntityEdit;
import dev.weft.Rng;
import dev.weft.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The random operations. Each acts on the world and on the model. */
final class Operations {
  /** An operation, and how often it is picked. */
  record Operation(String name, int weight, Runnable action) {}

  record Parts(Object first, Object second) implements Bundle {}

  private final Episode episode;
  private final World world;
  private final Rng rng;
  private final Linking linking;
  private final List<Operation> table = new ArrayList<>();

  Operations(Episode episode) {
    this.episode = episode;
    world = episode.world;
    rng = episode.rng;
    Writes writes = new Writes(episode);
    GeneratedLoops loops = new GeneratedLoops(episode);
    Copies copies = new Copies(episode);
    linking = new Linking(episode);
    add(
        new Operation("spawn", 30, this::spawn),
        new Operation("batch", 4, this::batch),
        new Operation("despawn", 14, this::despawn),
        new Operation("insert", 40, this::insert),
        new Operation("insert if absent", 6, this::insertIfAbsent),
        new Operation("try to insert", 10, this::tryInsert),
        new Operation("remove", 30, this::remove),
        new Operation("edit", 16, this::edit),
        new Operation("queue", 36, () -> queue(worldCommands())),
        new Operation("apply commands", 6, this::applyCommands),
        new Operation("write by handle", 10, writes::byHandle),
        new Operation("write a variant", 8, writes::ofVariant),
        new Operation("write in a loop", 10, writes::inLoop),
        new Operation("write through views", 10, writes::throughViews),
        new Operation("run a named query", 12, loops::runQuery),
        new Operation("run a system", 12, () -> withNoCommands(loops::runSystem)),
        new Operation("advance", 30, () -> episode.model.tick = world.advanceTick()),
        new Operation("clone", 6, copies::cloneTree),
        new Operation("move", 4, new Moves(episode)::move),
        new Operation("snapshot", 4, copies::snapshot),
        new Operation("restore", 4, copies::restore),
        new Operation("trim", 2, this::trim),
        new Operation("clear", 1, this::clear));
    if (!episode.linkKinds.isEmpty()) {
      add(new Operation("change a link", 30, linking::change));
    }
    if (episode.app != null) {
      Schedules schedules = new Schedules(episode);
      add(
          new Operation("change the schedule", 3, schedules::change),
          new Operation("send", 4, schedules::send),
          new Operation("step", 16, () -> withNoCommands(schedules::step)));
    }
    if (episode.app != null && !episode.linkKinds.isEmpty()) {
      Actors actors = new Actors(episode, this::queue);
      add(new Operation("run a system that acts", 6, () -> withNoCommands(actors::run)));
    }
  }

  private void add(Operation... operations) {
    for (Operation operation : operations) {
      table.addAll(Collections.nCopies(operation.weight(), operation));
    }
  }

  /** The operation that ends an episode. */
  Operation last() {
    return new Operation("close", 0, this::close);
  }

  Operation next() {
    boolean crowded = world.entityCount() > episode.population && rng.nextBoolean();
    return crowded ? new Operation("despawn", 0, this::despawn) : rng.pick(table);
  }

  private Model model() {
    return episode.model;
  }

  private Object[] arguments(Map<Kind, Object> components) {
    List<Object> parts = new ArrayList<>(components.values());
    while (parts.size() > 1 && rng.chance(0.2)) {
      parts.add(0, new Parts(parts.remove(0), parts.remove(0)));
    }
    return parts.toArray();
  }

  private void spawn() {
    Map<Kind, Object> components = episode.components(4);
    Entity[] made = {Entity.fromLong(0)};
    episode.attempt(() -> made[0] = episode.remember(world.spawn(arguments(components))));
    model().spawn(made[0], components, false);
  }

  private void batch() {
    List<Map<Kind, Object>> rows = new ArrayList<>();
    Set<Kind> kinds = episode.components(3).keySet();
    Model trial = model().copy();
    for (int i = rng.nextInt(episode.population / 2); i > 0; i--) {
      Map<Kind, Object> row = new LinkedHashMap<>();
      kinds.forEach(kind -> row.put(kind, episode.value(kind)));
      trial.spawn(Entity.fromLong(i), row, false);
      rows.add(row);
    }
    EntityBuilder builder = world.builder();
    kinds.forEach(kind -> builder.insertEach(kind.type, i -> rows.get(i).get(kind)));
    List<Entity> made = new ArrayList<>();
    episode.attempt(() -> made.addAll(builder.spawn(rows.size())));
    model().failures.addAll(trial.failures);
    for (int i = 0; i < made.size(); i++) {
      model().spawn(made.get(i), rows.get(i), false);
    }
  }

  private void despawn() {
    Entity entity = episode.remember(episode.entity());
    boolean alive = model().isAlive(entity);
    episode.attempt(() -> Comparison.same(world.despawn(entity), alive, "the result"));
    if (alive) {
      model().despawn(entity);
    }
  }

  private void insert() {
    Entity entity = episode.entity();
    Kind kind = episode.kind();
    Object value = episode.value(kind);
    episode.attempt(() -> world.insert(entity, value));
    model().change(entity, Map.of(kind, value), false);
  }

  private void insertIfAbsent() {
    Entity entity = episode.entity();
    Kind kind = episode.kind();
    Object value = episode.value(kind);
    boolean absent = model().cell(entity, kind) == null;
    episode.attempt(
        () -> Comparison.same(world.insertIfAbsent(entity, value), absent, "the result"));
    model().change(entity, absent ? Map.of(kind, value) : Map.of(), false);
  }

  private void tryInsert() {
    Entity entity = episode.entity();
    Kind kind = episode.kind();
    Object value = episode.value(kind);
    Comparison.same(
        world.tryInsert(entity, value), model().tryInsert(entity, kind, value), "the result");
  }

  private void remove() {
    Entity entity = episode.entity();
    Kind kind = episode.kind();
    boolean present = model().cell(entity, kind) != null;
    Comparison.same(world.remove(entity, kind.type), present, "the result");
    if (present) {
      model().change(entity, Collections.singletonMap(kind, null), false);
    }
  }

  private void edit() {
    Entity entity = episode.entity();
    Map<Kind, Object> change = episode.components(5);
    change.replaceAll((kind, value) -> rng.chance(0.4) ? null : value);
    EntityEdit edit = world.edit(entity);
    change.forEach(
        (kind, value) -> {
          if (value == null) {
            edit.remove(kind.type);
          } else {
            edit.insert(value);
          }
        });
    episode.attempt(edit::apply);
    model().change(entity, change, false);
  }

  private Commands worldCommands() {
    return episode.app != null && rng.chance(0.2)
        ? episode.app.callbackCommands()
        : world.commands();
  }

  private void queue(Commands commands) {
    Entity entity = episode.entity();
    Kind kind = episode.kind();
    Map<Kind, Object> one = Map.of(kind, episode.value(kind));
    switch (rng.nextInt(episode.linkKinds.isEmpty() ? 8 : 10)) {
      case 0, 1 -> {
        Map<Kind, Object> components = episode.components(4);
        Entity promised = episode.remember(commands.spawn(arguments(components)));
        Object promise = new Object();
        episode.queued.add(
            new Model.Command(
                components, () -> model().spawnQueued(promised, components, promise)));
      }
      case 2 -> {
        commands.despawn(entity);
        episode.queue(entity, Map.of(), () -> model().despawn(entity));
      }
      case 3 -> {
        commands.remove(entity, kind.type);
        episode.queue(
            entity,
            Map.of(),
            () -> model().change(entity, Collections.singletonMap(kind, null), true));
      }
      case 4, 5 -> {
        commands.insert(entity, one.get(kind));
        episode.queue(entity, one, () -> model().change(entity, one, true));
      }
      case 6 -> {
        commands.tryInsert(entity, one.get(kind));
        episode.queue(entity, one, () -> model().tryInsert(entity, kind, one.get(kind)));
      }
      case 7 -> {
        commands.insertIfAbsent(entity, one.get(kind));
        episode.queue(
            entity,
            one,
            () ->
                model().change(entity, model().cell(entity, kind) == null ? one : Map.of(), true));
      }
      default -> linking.queue(commands);
    }
  }

  private void applyCommands() {
    episode.attempt(world::applyCommands);
    episode.applyQueued();
  }

  private void withNoCommands(Runnable action) {
    applyCommands();
    episode.conclude();
    action.run();
  }

  private void trim() {
    List<Entity> before = world.entities();
    world.trim();
    Comparison.same(world.entities(), before, "the order of entities");
  }

  private void close() {
    if (episode.app == null) {
      return;
    }
    episode.app.close();
    episode.queued.forEach(model().departures::drop);
    episode.queued.clear();
    for (Kind kind : episode.kinds.stream().filter(kind -> kind.discards).toList()) {
      for (Entity holder : model().holders(kind, value -> true)) {
        model()
            .apply(
                new Model.Command(
                    Map.of(),
                    () -> model().change(holder, Collections.singletonMap(kind, null), false)));
        model().settle();
      }
    }
  }

  private void clear() {
    if (rng.chance(0.3)) {
      world.clear();
      model().clear();
    }
  }
}
