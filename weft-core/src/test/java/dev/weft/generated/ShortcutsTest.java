package dev.weft.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.Index;
import dev.weft.LookupMut;
import dev.weft.Phase;
import dev.weft.generated.Parts.Frozen;
import dev.weft.generated.Parts.Label;
import dev.weft.generated.Parts.Mass;
import dev.weft.generated.Parts.Position;
import dev.weft.generated.Parts.Velocity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What lookups, loops and spawns remember in order to be fast must not outlive its truth. */
class ShortcutsTest extends Modes {
  private final List<MassMut> kept = new ArrayList<>();

  @EcsSystem
  void fatten(MassMut mass) {
    mass.kg(mass.kg() + 1);
    kept.add(mass);
  }

  @Test
  void aLookupFollowsItsTypeFromOneTableToSeveralAndBack() {
    LookupMut<Mass> masses = world.lookup(Mass.class);
    Entity without = world.spawn(new Frozen());
    refused("missing-component", () -> masses.get(without));
    Entity first = world.spawn(new Mass(1));
    assertThat(masses.get(first)).isEqualTo(new Mass(1));
    refused("missing-component", () -> masses.get(without));

    Entity second = world.spawn(new Mass(2), new Frozen());
    assertThat(masses.get(first)).isEqualTo(new Mass(1));
    assertThat(masses.get(second)).isEqualTo(new Mass(2));

    world.despawn(first);
    world.trim();
    MassMut.of(masses, second).kg(3);
    assertThat(masses.get(second)).isEqualTo(new Mass(3));
    refused("missing-component", () -> MassMut.of(masses, without));
    refused("dead-entity", () -> masses.get(first));
    // The handle that the free slot will give next, and ones whose slot is out of range.
    refused("dead-entity", () -> masses.get(first.toLong() + (1L << 32)));
    refused("dead-entity", () -> masses.get(second.toLong() + (1L << 29)));
    refused("dead-entity", () -> masses.get(second.toLong() + (1L << 31)));
  }

  @Test
  void aSystemThatHasRunNoticesANewTableANewIndexAndCheckedMode() {
    Entity first = world.spawn(new Mass(0));
    app.add(Phase.FIXED, ShortcutsTestSystems.fatten(this)).step(2);
    Entity second = world.spawn(new Mass(10), new Frozen());
    app.step(2);
    assertThat(world.get(second, Mass.class)).isEqualTo(new Mass(12));

    boolean before = checked;
    world.setChecked(true);
    kept.clear();
    app.step(1);
    refused("stale-view", () -> kept.get(0).kg());
    world.setChecked(before);
    app.step(1);

    world.register(Mass.class).indexed("kg");
    Index<Integer> byKg = world.index(Mass.class, "kg", Integer.class);
    app.step(1);
    assertThat(byKg.find(7)).contains(first);
    assertThat(byKg.find(6)).isEmpty();
  }

  @Test
  void aSpawnThatDiffersFromTheLastFewOnlyInItsLastValueGetsItsOwnComponents() {
    Object[] usual = {new Label("usual"), new Position(1, 2), "text", 5, 6L, 7f};
    for (int count = 1; count <= usual.length; count++) {
      Object[] values = Arrays.copyOf(usual, count);
      for (int i = 0; i < 5; i++) {
        assertThat(world.has(world.spawn(values), values[count - 1].getClass())).isTrue();
      }
      values[count - 1] = new Velocity(3, 4);
      Entity odd = world.spawn(values);
      assertThat(world.has(odd, usual[count - 1].getClass())).isFalse();
      for (Object value : values) {
        assertThat(world.get(odd, value.getClass())).isEqualTo(value);
      }
    }
    for (int i = 0; i < 5; i++) {
      world.spawn(new Label("usual"), new Position(1, 2));
    }
    int alive = world.entityCount();
    refused("null-component", () -> world.spawn(new Label("refused"), null));
    assertThat(world.entityCount()).isEqualTo(alive);
  }
}
