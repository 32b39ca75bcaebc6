package dev.weft.benchmarks.weft;

import dev.weft.ChildOf;
import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.Indexed;
import dev.weft.Storage;
import dev.weft.World;
import dev.weft.benchmarks.weft.Data.Position;
import dev.weft.benchmarks.weft.Data.Velocity;
import dev.weft.benchmarks.workload.Digest;
import dev.weft.benchmarks.workload.Script;
import dev.weft.benchmarks.workload.Traits;

/** The living world's further components, and how to make and digest them. */
final class LivingData {
  @Component
  record Vitals(int points, double armour) {}

  @Component
  record Identity(long id, String name) {}

  @Component
  record Target(Entity leader) {}

  @Component
  record Burning(int frames) {}

  @Component(storage = Storage.SPARSE)
  record Stunned(int frames) {}

  @Component
  @Indexed
  record Tile(int x, int y) {}

  @Component
  record Sprite(int image) {}

  @Component
  record Bullet(int frames) {}

  static final class Brain {
    int thoughts;
    double mood;
  }

  private LivingData() {}

  static Position position(long id) {
    return new Position(Traits.position(id, 0), Traits.position(id, 1), Traits.position(id, 2));
  }

  static Velocity velocity(long id) {
    return new Velocity(Traits.velocity(id, 0), Traits.velocity(id, 1), Traits.velocity(id, 2));
  }

  static Identity identity(long id) {
    return new Identity(id, Traits.name(id));
  }

  static void digest(World world, Digest digest) {
    for (Entity e : world.entities()) {
      Identity identity = world.get(e, Identity.class);
      long id = identity.id();
      Position p = world.get(e, Position.class);
      Velocity v = world.get(e, Velocity.class);
      digest.part(id, identity.name(), p.x(), p.y(), p.z(), v.x(), v.y(), v.z());
      world.find(e, Vitals.class).ifPresent(c -> digest.part(id, "vitals", c.points(), c.armour()));
      world.find(e, Burning.class).ifPresent(c -> digest.part(id, "status", c.frames()));
      world.find(e, Stunned.class).ifPresent(c -> digest.part(id, "status", c.frames()));
      world.find(e, Tile.class).ifPresent(c -> digest.part(id, "tile", c.x(), c.y()));
      world.find(e, Sprite.class).ifPresent(c -> digest.part(id, "sprite", c.image()));
      world.find(e, Bullet.class).ifPresent(c -> digest.part(id, "bullet", c.frames()));
      world.find(e, Brain.class).ifPresent(c -> digest.part(id, "brain", c.thoughts, c.mood));
      world
          .find(e, Target.class)
          .map(Target::leader)
          .or(() -> world.find(e, ChildOf.class).map(ChildOf::parent))
          .ifPresent(other -> digest.link(id, world.get(other, Identity.class).id()));
      for (int marker = 0; marker < Script.MAX_MARKERS; marker++) {
        if (world.has(e, Tags.ALL.get(marker).getClass())) {
          digest.part(id, "marker", marker);
        }
      }
    }
  }
}
