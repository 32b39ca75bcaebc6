package dev.weft.benchmarks.weft;

import dev.weft.App;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.Phase;
import dev.weft.Rng;
import dev.weft.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** The world of the replicate row, which is the same for every contender. */
public final class ServerWorld {
  public static final int SIDE = 3_200;
  public static final double SIGHT = 116;
  private static final int ENTITIES_PER_CLIENT = 250;

  @Component
  public record Spot(float x, float y) {}

  @Component
  public record Wounds(int count) {}

  @Component
  record Drift(float dx, float dy) {}

  record Red() {}

  record Armed() {}

  record Mounted() {}

  record Veteran() {}

  public final App app = new App().add(Phase.FIXED, ServerWorldSystems.drift());
  public final World world = app.world();

  /** The entities that the clients see around. They never die. */
  public final List<Entity> centres;

  private final List<Entity> moving = new ArrayList<>();
  private final Rng rng = new Rng(1);

  public ServerWorld(int entities) {
    for (int i = 0; i < entities; i++) {
      moving.add(spawn());
    }
    centres = List.copyOf(moving.subList(0, entities / ENTITIES_PER_CLIENT));
  }

  private Entity spawn() {
    List<Object> parts =
        new ArrayList<>(List.of(new Red(), new Armed(), new Mounted(), new Veteran()));
    parts.removeIf(part -> rng.nextBoolean());
    parts.add(new Spot(rng.nextFloat(0, SIDE), rng.nextFloat(0, SIDE)));
    parts.add(new Drift(rng.nextFloat(-1, 1), rng.nextFloat(-1, 1)));
    parts.add(new Wounds(0));
    return world.spawn(parts.toArray());
  }

  /** Adds so many times the entities again, as densely, standing still where no client sees. */
  public ServerWorld enlarged(int times) {
    Rng own = new Rng(2);
    float start = (float) (SIDE + 2 * SIGHT);
    for (int i = 0; i < times * moving.size(); i++) {
      world.spawn(
          new Spot(start + own.nextFloat(0, times * SIDE), own.nextFloat(0, SIDE)), new Wounds(0));
    }
    return this;
  }

  @EcsSystem
  static Spot drift(Spot spot, Drift drift) {
    return new Spot((spot.x() + drift.dx() + SIDE) % SIDE, (spot.y() + drift.dy() + SIDE) % SIDE);
  }

  public void tick() {
    app.step(1);
    for (int i = 0; i < moving.size() / 100; i++) {
      world.update(rng.pick(moving), Wounds.class, wounds -> new Wounds(wounds.count() + 1));
    }
    for (int i = 0; i < 10; i++) {
      int dying = rng.nextInt(centres.size(), moving.size());
      world.despawn(moving.get(dying));
      moving.set(dying, spawn());
    }
  }

  /** By client, the handles of what it sees now. */
  public long[][] views() {
    long[] handles = moving.stream().mapToLong(Entity::toLong).toArray();
    double[] xs =
        moving.stream().mapToDouble(entity -> world.get(entity, Spot.class).x()).toArray();
    double[] ys =
        moving.stream().mapToDouble(entity -> world.get(entity, Spot.class).y()).toArray();
    long[][] views = new long[centres.size()][];
    for (int client = 0; client < views.length; client++) {
      LongStream.Builder seen = LongStream.builder();
      for (int i = 0; i < handles.length; i++) {
        double dx = xs[i] - xs[client];
        double dy = ys[i] - ys[client];
        if (dx * dx + dy * dy <= SIGHT * SIGHT) {
          seen.add(handles[i]);
        }
      }
      views[client] = seen.build().toArray();
    }
    return views;
  }
}
