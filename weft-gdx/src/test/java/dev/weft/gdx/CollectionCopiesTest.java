package dev.weft.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.IdentityMap;
import com.badlogic.gdx.utils.ObjectIntMap;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.ObjectSet;
import com.badlogic.gdx.utils.OrderedMap;
import dev.weft.Entity;
import dev.weft.World;
import java.time.Month;
import org.junit.jupiter.api.Test;

/** libGDX's own collections in snapshots, clones and hashes. */
class CollectionCopiesTest {
  static final class Gem {
    int carats;
  }

  static final class Chest {
    final Array<Gem> gems = new Array<>();
    final ObjectMap<Gem, String> names = new ObjectMap<>();
    final ObjectIntMap<Gem> prices = new ObjectIntMap<>();
    final ObjectSet<Gem> polished = new ObjectSet<>();
    final OrderedMap<Gem, Integer> found = new OrderedMap<>();
    final IdentityMap<String, Gem> labels = new IdentityMap<>();

    static Chest filled() {
      Chest chest = new Chest();
      for (int carats = 0; carats < 50; carats++) {
        Gem gem = new Gem();
        gem.carats = carats;
        chest.gems.add(gem);
        chest.names.put(gem, "gem " + carats);
        chest.prices.put(gem, 10 * carats);
        chest.polished.add(gem);
        chest.found.put(gem, carats);
        chest.labels.put("label " + carats, gem);
      }
      return chest;
    }
  }

  record Allies(ObjectSet<Entity> entities) {}

  private final World world = new World();

  private static long hashOf(Object resource) {
    World holder = new World();
    holder.insertResource(resource);
    return holder.stateHash();
  }

  @Test
  void restoredTablesFindKeysThatHashByIdentity() {
    world.insertResource(Chest.filled());
    world.restore(world.snapshot());
    Chest chest = world.resource(Chest.class);
    for (int carats = 0; carats < 50; carats++) {
      Gem gem = chest.gems.get(carats);
      assertThat(chest.names.get(gem)).isEqualTo("gem " + carats);
      assertThat(chest.prices.get(gem, -1)).isEqualTo(10 * carats);
      assertThat(chest.polished.contains(gem)).isTrue();
      assertThat(chest.found.get(gem)).isEqualTo(carats);
      assertThat(chest.found.orderedKeys().get(carats)).isSameAs(gem);
    }
    assertThat(world.stateHash()).isEqualTo(hashOf(Chest.filled()));
  }

  @Test
  void aClonedSetFindsTheClone() {
    Entity leader = world.spawn();
    world.insert(leader, new Allies(ObjectSet.with(leader, world.spawn(), world.spawn())));
    Entity clone = world.cloneEntity(leader);
    assertThat(world.get(clone, Allies.class).entities().contains(clone)).isTrue();
  }

  /** An enum's hash code is another in each process, so only a fixed number can show this. */
  @Test
  void aMapKeyedByAnEnumHashesTheSameInEveryProcess() {
    ObjectMap<Month, Integer> days = new ObjectMap<>();
    for (Month month : Month.values()) {
      days.put(month, month.maxLength());
    }
    assertThat(hashOf(days)).isEqualTo(-400578606441977022L);
  }

  @Test
  void aMapKeyedByStringsKeepsTheHashOfTheFirstRelease() {
    ObjectMap<String, Integer> days = new ObjectMap<>();
    for (Month month : Month.values()) {
      days.put(month.name(), month.maxLength());
    }
    assertThat(hashOf(days)).isEqualTo(-5058252903772285416L);
  }
}
