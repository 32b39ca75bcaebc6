package dev.weft.benchmarks.weft;

import static dev.weft.benchmarks.workload.Entry.WEFT;

import dev.weft.Bundle;
import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.Index;
import dev.weft.Indexed;
import dev.weft.Relationship;
import dev.weft.Requires;
import dev.weft.World;
import dev.weft.benchmarks.workload.Digest;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/**
 * The rows that make one change in several ways. Every type here has the same field, and the values
 * are made beforehand, so any garbage is Weft's own.
 */
final class WeftChanges {
  /** The entities that have one owner. */
  private static final int SHARE = 10;

  @Component
  record Plain(Entity owner) {}

  @Component
  record Other(Entity owner) {}

  @Component
  @Relationship
  record Related(Entity owner) {}

  @Component
  @Indexed
  record Keyed(Entity owner) {}

  /** The entities have what it requires, so the change is the same as the plain one. */
  @Component
  @Requires(Data.Position.class)
  record Requiring(Entity owner) {}

  record Wrapped(Plain plain) implements Bundle {}

  private final World world = new World();
  private final Entity[] owners;
  private final Entity[] entities;

  private WeftChanges(int n) {
    owners = Data.fill(world, n / SHARE);
    entities = Data.fill(world, n);
  }

  static List<Entry> entries() {
    return List.of(
        entry(Workload.RULES, WEFT, WeftChanges::plain),
        entry(Workload.RULES, "weft-observer", WeftChanges::observed),
        entry(Workload.RULES, "weft-relationship", WeftChanges::related),
        entry(Workload.RULES, "weft-index", WeftChanges::indexed),
        entry(Workload.RULES, "weft-requires", c -> c.addRemove(Requiring.class, Requiring::new)),
        entry(Workload.EDITS, WEFT, WeftChanges::plain),
        entry(Workload.EDITS, "weft-edit", WeftChanges::edited),
        entry(
            Workload.EDITS,
            "weft-bundle",
            c -> c.addRemove(Plain.class, o -> new Wrapped(new Plain(o)))),
        entry(Workload.TWO_TYPES, WEFT, WeftChanges::plain),
        entry(Workload.TWO_TYPES, "weft-alternating", WeftChanges::twoTypes),
        entry(Workload.TWO_SHAPES, WEFT, c -> c.spawnDespawn(Plain::new)),
        entry(Workload.TWO_SHAPES, "weft-alternating", c -> c.spawnDespawn(Other::new)));
  }

  private static Entry entry(Workload row, String contender, Function<WeftChanges, Trial> way) {
    return new Entry(row, contender, n -> way.apply(new WeftChanges(n)));
  }

  private Trial plain() {
    return addRemove(Plain.class, Plain::new);
  }

  private Trial addRemove(Class<?> type, Function<Entity, Object> make) {
    Object[] values = values(make, make);
    return trial(() -> insert(values), () -> remove(type));
  }

  private Trial observed() {
    long[] present = {0};
    world.onAdd(Plain.class, (entity, value, commands) -> present[0]++);
    world.onRemove(Plain.class, (entity, value, commands) -> present[0]--);
    return countedBy(plain(), owner -> present[0] / owners.length);
  }

  private Trial related() {
    return countedBy(
        addRemove(Related.class, Related::new),
        owner -> world.sources(owner, Related.class).size());
  }

  /** An index may put its work off until it is asked, so it is asked after each pass. */
  private Trial indexed() {
    Index<Keyed> index = world.index(Keyed.class);
    Object[] values = values(Keyed::new, Keyed::new);
    Trial asking =
        trial(
            () -> {
              insert(values);
              index.count((Keyed) values[0]);
            },
            () -> {
              remove(Keyed.class);
              index.count((Keyed) values[0]);
            });
    return countedBy(asking, owner -> index.count(new Keyed(owner)));
  }

  private Trial edited() {
    Object[] values = values(Plain::new, Plain::new);
    return trial(
        () -> {
          for (int i = 0; i < entities.length; i++) {
            world.edit(entities[i]).insert(values[i]).apply();
          }
        },
        () -> {
          for (Entity entity : entities) {
            world.edit(entity).remove(Plain.class).apply();
          }
        });
  }

  private Trial twoTypes() {
    Object[] values = values(Plain::new, Other::new);
    return trial(
        () -> insert(values),
        () -> {
          for (int i = 0; i < entities.length; i++) {
            world.remove(entities[i], i % 2 == 0 ? Plain.class : Other.class);
          }
        });
  }

  private Trial spawnDespawn(Function<Entity, Object> odd) {
    Object[] values = values(Plain::new, odd);
    Object[][] shapes = new Object[values.length][];
    Arrays.setAll(shapes, s -> new Object[] {Data.position(s), Data.velocity(s), values[s]});
    Entity[] spawned = new Entity[values.length];
    return trial(
        () -> Arrays.setAll(spawned, s -> world.spawn(shapes[s])),
        () -> {
          for (Entity entity : spawned) {
            world.despawn(entity);
          }
        });
  }

  private Object[] values(Function<Entity, Object> even, Function<Entity, Object> odd) {
    Object[] values = new Object[entities.length];
    Arrays.setAll(values, i -> (i % 2 == 0 ? even : odd).apply(owners[i / SHARE]));
    return values;
  }

  private void insert(Object[] values) {
    for (int i = 0; i < entities.length; i++) {
      world.insert(entities[i], values[i]);
    }
  }

  private void remove(Class<?> type) {
    for (Entity entity : entities) {
      world.remove(entity, type);
    }
  }

  private Trial trial(Runnable add, Runnable remove) {
    return Data.trial(world, add).undoneBy(remove).alsoHolding(this::digestOwners);
  }

  private void digestOwners(Digest digest) {
    world.query(Plain.class).forEach((e, value) -> digest.total(value.owner().toLong()));
    world.query(Other.class).forEach((e, value) -> digest.total(value.owner().toLong()));
    world.query(Requiring.class).forEach((e, value) -> digest.total(value.owner().toLong()));
  }

  /** Takes what each owner owns from the rule under test, so that a rule that is idle shows. */
  private Trial countedBy(Trial trial, ToLongFunction<Entity> owned) {
    return Data.trial(world, trial.run())
        .undoneBy(trial.undo())
        .alsoHolding(
            digest -> {
              for (Entity owner : owners) {
                for (long i = owned.applyAsLong(owner); i > 0; i--) {
                  digest.total(owner.toLong());
                }
              }
            });
  }
}
