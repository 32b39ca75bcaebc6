package dev.weft.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Entity;
import dev.weft.Rng;
import dev.weft.Selection;
import dev.weft.behaviour.Parts.Num;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;

/**
 * Marks follow their entities from row to row and from table to table. The worlds are tiny, since
 * storage takes short cuts while all rows of a table agree, which in a large world they seldom do.
 */
class MovedMarksTest extends Suite {
  private final Map<Entity, Long> added = new HashMap<>();
  private final Map<Entity, Long> changed = new HashMap<>();

  @Test
  void everyMarkIsExactThroughRandomChangesToATinyWorld() {
    for (int seed = 0; seed < 100; seed++) {
      Rng rng = new Rng(seed);
      world = newWorld();
      added.clear();
      changed.clear();
      for (int step = 0; step < 8; step++) {
        for (int i = 0; i < 4; i++) {
          change(rng);
        }
        check("seed " + seed + ", step " + step);
      }
    }
  }

  private void change(Rng rng) {
    if (rng.chance(0.3)) {
      world.advanceTick();
    }
    if (world.entityCount() < 2 || rng.chance(0.2)) {
      Entity entity = rng.chance(0.5) ? world.spawn(a(0)) : world.spawn(a(0), c(0));
      added.put(entity, world.changeTick());
      changed.put(entity, world.changeTick());
      return;
    }
    Entity entity = rng.pick(world.entities());
    switch (rng.nextInt(6)) {
      case 0 -> {
        world.despawn(entity);
        added.remove(entity);
        changed.remove(entity);
      }
      case 1 -> {
        world.insert(entity, a(1));
        changed.put(entity, world.changeTick());
      }
      case 2 -> writeWholeTables();
      default -> {
        if (!world.remove(entity, typeC)) {
          world.insert(entity, c(0));
        }
      }
    }
  }

  private void writeWholeTables() {
    world.query(typeA).update((entity, value) -> a(value.n() + 1));
    changed.replaceAll((entity, tick) -> world.changeTick());
  }

  private void check(String where) {
    Selection.Of1<Num> all = world.query(typeA);
    assertThat(ticks(all::addedSince)).as("added, %s", where).isEqualTo(added);
    assertThat(ticks(all::changedSince)).as("changed, %s", where).isEqualTo(changed);
  }

  private Map<Entity, Long> ticks(LongFunction<Selection.Of1<Num>> since) {
    Map<Entity, Long> ticks = new HashMap<>();
    for (long tick = 0; tick <= world.changeTick(); tick++) {
      for (Entity entity : since.apply(tick).entities()) {
        ticks.put(entity, tick + 1);
      }
    }
    return ticks;
  }
}
