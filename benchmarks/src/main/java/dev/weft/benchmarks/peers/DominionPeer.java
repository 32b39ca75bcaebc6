package dev.weft.benchmarks.peers;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import dev.weft.benchmarks.peers.Components.Health;
import dev.weft.benchmarks.peers.Components.Position;
import dev.weft.benchmarks.peers.Components.Rotation;
import dev.weft.benchmarks.peers.Components.Scale;
import dev.weft.benchmarks.peers.Components.Velocity;
import dev.weft.benchmarks.workload.Rules;
import dev.weft.benchmarks.workload.Start;
import dev.weft.benchmarks.workload.Trial;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * Dominion with prepared compositions, and with queries that skip the entity. Systems are called
 * directly, which spares its scheduler's hand-over to another thread.
 */
public final class DominionPeer implements Peer {
  static final class Small implements Runnable {
    private final Results<Health> healths;
    private final float amount;

    Small(Results<Health> healths, float amount) {
      this.healths = healths;
      this.amount = amount;
    }

    @Override
    public void run() {
      for (Health health : healths) {
        health.value += amount;
      }
    }
  }

  @Override
  public String name() {
    return "dominion";
  }

  @Override
  public Trial iterate(int n) {
    DominionWorld world = new DominionWorld();
    world.fill(n, serial -> Start.FOUR);
    var rows = world.dominion.findCompositionsWith(Position.class, Velocity.class);
    return Trial.of(
        () -> {
          for (var row : rows) {
            row.comp1().add(row.comp2());
          }
        },
        world::digest);
  }

  @Override
  public Trial fragmented(int n) {
    DominionWorld world = new DominionWorld();
    world.fill(n, Start::fragment);
    Results<Health> healths = world.dominion.findCompositionsWith(Health.class);
    return Trial.of(
        () -> {
          for (Health health : healths) {
            health.value *= 2;
          }
        },
        world::digest);
  }

  @Override
  public Trial insert(int n, boolean four) {
    Deque<DominionWorld> made = new ArrayDeque<>(List.of(new DominionWorld()));
    return Trial.of(
            () -> {
              made.add(new DominionWorld());
              Dominion dominion = made.getLast().dominion;
              if (four) {
                var prepared = four(dominion);
                for (int serial = 0; serial < n; serial++) {
                  spawn(dominion, prepared, serial);
                }
              } else {
                var prepared = dominion.composition().of(Position.class, Velocity.class);
                for (int s = 0; s < n; s++) {
                  dominion.createPreparedEntity(
                      prepared.withValue(Parts.position(s), Parts.velocity(s)));
                }
              }
            },
            digest -> made.getLast().digest(digest))
        .discardedBy(
            () -> {
              while (made.size() > 1) {
                made.remove().close();
              }
            });
  }

  private static Composition.Of4<Position, Velocity, Rotation, Scale> four(Dominion dominion) {
    return dominion.composition().of(Position.class, Velocity.class, Rotation.class, Scale.class);
  }

  private static Entity spawn(
      Dominion dominion, Composition.Of4<Position, Velocity, Rotation, Scale> prepared, int s) {
    return dominion.createPreparedEntity(
        prepared.withValue(
            Parts.position(s), Parts.velocity(s), Parts.rotation(s), Parts.scale(s)));
  }

  @Override
  public Trial addRemove(int n) {
    DominionWorld world = new DominionWorld();
    Entity[] entities = world.fill(n, serial -> Start.FOUR);
    var add = world.dominion.composition().byAdding1AndRemoving(Health.class);
    var remove = world.dominion.composition().byRemoving(Health.class);
    return Trial.of(
            () -> {
              for (int serial = 0; serial < n; serial++) {
                world.dominion.modifyEntity(add.withValue(entities[serial], Parts.health(serial)));
              }
            },
            world::digest)
        .undoneBy(
            () -> {
              for (Entity entity : entities) {
                world.dominion.modifyEntity(remove.withValue(entity));
              }
            });
  }

  @Override
  public Trial randomGet(int n) {
    Entity[] entities = new DominionWorld().fill(n, serial -> Start.FOUR);
    Entity[] order =
        Arrays.stream(Start.shuffled(n)).mapToObj(s -> entities[s]).toArray(Entity[]::new);
    long[] total = {0};
    return Trial.of(
        () -> {
          long sum = 0;
          for (Entity entity : order) {
            sum += Float.floatToRawIntBits(entity.get(Position.class).x);
          }
          total[0] += sum;
        },
        digest -> digest.total(total[0]));
  }

  @Override
  public Trial churn(int n) {
    DominionWorld world = new DominionWorld();
    var prepared = four(world.dominion);
    Entity[] entities = new Entity[n];
    return Trial.of(
            () -> Arrays.setAll(entities, s -> spawn(world.dominion, prepared, s)), world::digest)
        .undoneBy(
            () -> {
              for (Entity entity : entities) {
                world.dominion.deleteEntity(entity);
              }
            });
  }

  @Override
  public Trial schedule(int n) {
    DominionWorld world = new DominionWorld();
    world.fill(n, serial -> Start.HEALTH);
    Results<Health> healths = world.dominion.findCompositionsWith(Health.class);
    Runnable[] systems = new Runnable[Rules.SMALL_SYSTEMS];
    Arrays.setAll(systems, k -> (Runnable) ClassCopy.instantiate(Small.class, healths, (float) k));
    return Trial.of(
        () -> {
          for (Runnable system : systems) {
            system.run();
          }
        },
        world::digest);
  }

  @Override
  public Trial mixedFrame(int n) {
    return new DominionFrame(n).trial();
  }
}
