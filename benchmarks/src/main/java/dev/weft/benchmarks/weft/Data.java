package dev.weft.benchmarks.weft;

import dev.weft.App;
import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.EntityBuilder;
import dev.weft.World;
import dev.weft.benchmarks.workload.Digest;
import dev.weft.benchmarks.workload.Start;
import dev.weft.benchmarks.workload.Trial;

/** The components, and how to make and digest them. */
public final class Data {
  @Component
  public record Position(float x, float y, float z) {}

  @Component
  public record Velocity(float x, float y, float z) {}

  @Component
  public record Rotation(float x, float y, float z) {}

  @Component
  public record Scale(float x, float y, float z) {}

  @Component
  public record Health(float value) {}

  @Component
  public record Life(int frames, int serial) {}

  private Data() {}

  static Position position(int s) {
    return new Position(Start.position(s, 0), Start.position(s, 1), Start.position(s, 2));
  }

  static Velocity velocity(int s) {
    return new Velocity(Start.velocity(s, 0), Start.velocity(s, 1), Start.velocity(s, 2));
  }

  static Rotation rotation(int s) {
    return new Rotation(Start.rotation(s, 0), Start.rotation(s, 1), Start.rotation(s, 2));
  }

  static Scale scale(int s) {
    return new Scale(Start.scale(s, 0), Start.scale(s, 1), Start.scale(s, 2));
  }

  static Health health(int s) {
    return new Health(Start.health(s));
  }

  static Entity spawnFour(World world, int s) {
    return world.spawn(position(s), velocity(s), rotation(s), scale(s));
  }

  /** Spawns entities with the four, one at a time. */
  static Entity[] fill(World world, int n) {
    Entity[] entities = new Entity[n];
    for (int serial = 0; serial < n; serial++) {
      entities[serial] = spawnFour(world, serial);
    }
    return entities;
  }

  static EntityBuilder four(World world) {
    return world
        .builder()
        .insertEach(Position.class, Data::position)
        .insertEach(Velocity.class, Data::velocity)
        .insertEach(Rotation.class, Data::rotation)
        .insertEach(Scale.class, Data::scale);
  }

  /** The components of a set in {@link Start}. */
  static Object[] parts(int serial, int set, int frames) {
    Object[] parts = new Object[Integer.bitCount(set)];
    int count = 0;
    for (int rest = set; rest != 0; rest &= rest - 1) {
      parts[count++] =
          switch (Integer.lowestOneBit(rest)) {
            case Start.POSITION -> position(serial);
            case Start.VELOCITY -> velocity(serial);
            case Start.ROTATION -> rotation(serial);
            case Start.SCALE -> scale(serial);
            case Start.HEALTH -> health(serial);
            default -> new Life(frames, serial);
          };
    }
    return parts;
  }

  static void digest(World world, Digest digest) {
    world
        .query(Position.class)
        .forEach((e, p) -> digest.vector(Start.POSITION, p.x(), p.y(), p.z()));
    world
        .query(Velocity.class)
        .forEach((e, v) -> digest.vector(Start.VELOCITY, v.x(), v.y(), v.z()));
    world
        .query(Rotation.class)
        .forEach((e, r) -> digest.vector(Start.ROTATION, r.x(), r.y(), r.z()));
    world.query(Scale.class).forEach((e, s) -> digest.vector(Start.SCALE, s.x(), s.y(), s.z()));
    world.query(Health.class).forEach((e, health) -> digest.health(health.value()));
    world.query(Life.class).forEach((e, life) -> digest.life(life.frames(), life.serial()));
  }

  static Trial trial(World world, Runnable operation) {
    return Trial.of(operation, digest -> digest(world, digest));
  }

  /** One operation is one whole frame of the app. */
  static Trial frames(App app) {
    return trial(app.world(), () -> app.step(1));
  }
}
