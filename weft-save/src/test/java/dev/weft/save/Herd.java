package dev.weft.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.ChildOf;
import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.Indexed;
import dev.weft.Relationship;
import dev.weft.Requires;
import dev.weft.Rng;
import dev.weft.Storage;
import dev.weft.WeftException;
import dev.weft.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** A world that changes at random in every way that a delta must carry. */
final class Herd {
  @Component
  record Spot(float x, int y) {}

  @Component(storage = Storage.SPARSE)
  record Hidden() {}

  @Component
  record Brand(@Indexed(unique = true) int number) {}

  @Relationship(onTargetDespawn = Relationship.Policy.REFUSE, oneToOne = true)
  record Tether(Entity post, int length) {}

  @Requires(Spot.class)
  record Bell(int pitch) {}

  /** It moves when its unique key changes, although it keeps its place among its siblings. */
  @Relationship(onTargetDespawn = Relationship.Policy.REMOVE)
  @Requires(Bell.class)
  record Follows(Entity leader, @Indexed(unique = true) int ticket) {}

  record Friends(List<Entity> all) {}

  record Leader(Entity entity) {}

  record Secret(int n) {}

  static final Class<?>[] TYPES = {
    Spot.class,
    Hidden.class,
    Brand.class,
    Tether.class,
    Friends.class,
    Leader.class,
    ChildOf.class,
    Bell.class,
    Follows.class
  };

  static final SaveFormat FORMAT = SaveFormat.builder().version(1).saved(TYPES).build();

  final World world = new World();
  private final Rng rng;
  private final boolean spawns;

  Herd(long seed) {
    this(seed, true);
  }

  Herd(long seed, boolean spawns) {
    rng = new Rng(seed);
    this.spawns = spawns;
  }

  void stir(int changes) {
    for (int i = 0; i < changes; i++) {
      try {
        change();
      } catch (WeftException refused) {
        assertThat(refused.code())
            .isIn("duplicate-key", "hierarchy-cycle", "relationship-taken", "despawn-refused");
      }
    }
  }

  private void change() {
    List<Entity> all = world.entities();
    if (all.size() < 3) {
      if (spawns) {
        world.spawn();
      }
      return;
    }
    Entity one = rng.pick(all);
    Entity other = rng.pick(all);
    Entity popular = all.get(rng.nextInt(2));
    switch (rng.nextInt(spawns ? 0 : 2, 20)) {
      case 0, 1 -> world.spawn(new Spot(rng.nextFloat(), 0), new Secret(1));
      case 13 -> world.insert(one, new Bell(rng.nextInt(9)));
      case 14, 15 -> world.insert(one, new Follows(popular, rng.nextInt(50)));
      case 16, 17 -> {
        world.remove(one, ChildOf.class);
        world.insert(one, new ChildOf(popular));
      }
      case 2 -> world.despawn(one);
      case 3 -> world.insert(one, new Spot(rng.nextFloat(), rng.nextInt(9)));
      case 4 -> world.insert(one, new Hidden());
      case 5 -> world.remove(one, Hidden.class);
      case 6 -> world.insert(one, new Brand(rng.nextInt(4)));
      case 7 -> world.insert(one, new Tether(other, rng.nextInt(9)));
      case 8 -> world.insert(one, new Friends(List.of(other, rng.pick(all))));
      case 9 -> world.insert(one, new ChildOf(other));
      case 10 -> world.insertResource(new Leader(one));
      case 11 -> world.tryTakeResource(Leader.class);
      case 12 -> world.advanceTick();
      default -> world.remove(one, rng.pick(List.of(TYPES)));
    }
  }

  /** All that is replicated, with entities by the source's handles and "?" for those not shown. */
  static Map<String, String> describe(World world, Function<Entity, Optional<Entity>> shown) {
    Function<Entity, String> name =
        entity ->
            world.isAlive(entity) ? shown.apply(entity).map(Entity::toString).orElse("?") : "?";
    Map<String, String> all = new TreeMap<>();
    world
        .findResource(Leader.class)
        .ifPresent(leader -> all.put("leader", name.apply(leader.entity())));
    for (Entity entity : world.entities()) {
      if (shown.apply(entity).isPresent()) {
        List<Object> parts = new ArrayList<>();
        parts.add(world.find(entity, Spot.class));
        parts.add(world.find(entity, Hidden.class));
        parts.add(world.find(entity, Brand.class));
        parts.add(world.find(entity, Friends.class).map(f -> f.all().stream().map(name).toList()));
        parts.add(world.find(entity, ChildOf.class).flatMap(link -> shown.apply(link.parent())));
        parts.add(
            world
                .find(entity, Tether.class)
                .flatMap(t -> shown.apply(t.post()).map(p -> p + " " + t.length())));
        parts.add(world.find(entity, Bell.class));
        parts.add(
            world
                .find(entity, Follows.class)
                .flatMap(f -> shown.apply(f.leader()).map(p -> p + " " + f.ticket())));
        for (Class<?> link : List.of(ChildOf.class, Follows.class)) {
          parts.add(
              world.sources(entity, link).stream().flatMap(e -> shown.apply(e).stream()).toList());
        }
        all.put(name.apply(entity), parts.toString());
      }
    }
    return all;
  }
}
