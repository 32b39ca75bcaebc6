package dev.weft.benchmarks.peers;

import static dev.weft.benchmarks.peers.AshleyWorld.HEALTH;
import static dev.weft.benchmarks.peers.AshleyWorld.POSITION;
import static dev.weft.benchmarks.peers.AshleyWorld.VELOCITY;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.weft.benchmarks.peers.AshleyWorld.Loop;
import dev.weft.benchmarks.peers.Components.Health;
import dev.weft.benchmarks.peers.Components.Position;
import dev.weft.benchmarks.peers.Components.Velocity;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Rules;
import dev.weft.benchmarks.workload.Start;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.util.Arrays;
import java.util.List;

/** Ashley with mappers and cached families. Entities get their components before they are added. */
public final class AshleyPeer implements Peer {
  static final class Small extends Loop {
    private final float amount;

    Small(float amount) {
      super(Family.all(Health.class));
      this.amount = amount;
    }

    @Override
    void loop(ImmutableArray<Entity> entities, int size) {
      for (int i = 0; i < size; i++) {
        HEALTH.get(entities.get(i)).value += amount;
      }
    }
  }

  @Override
  public String name() {
    return "ashley";
  }

  @Override
  public Trial iterate(int n) {
    AshleyWorld ashley =
        new AshleyWorld(
            new Loop(Family.all(Position.class, Velocity.class)) {
              @Override
              void loop(ImmutableArray<Entity> entities, int size) {
                for (int i = 0; i < size; i++) {
                  Entity e = entities.get(i);
                  POSITION.get(e).add(VELOCITY.get(e));
                }
              }
            });
    ashley.fill(n, serial -> Start.FOUR);
    return Trial.of(ashley::update, ashley::digest);
  }

  @Override
  public Trial fragmented(int n) {
    AshleyWorld ashley =
        new AshleyWorld(
            new Loop(Family.all(Health.class)) {
              @Override
              void loop(ImmutableArray<Entity> entities, int size) {
                for (int i = 0; i < size; i++) {
                  Entity e = entities.get(i);
                  HEALTH.get(e).value *= 2;
                }
              }
            });
    ashley.fill(n, Start::fragment);
    return Trial.of(ashley::update, ashley::digest);
  }

  @Override
  public Trial insert(int n, boolean four) {
    AshleyWorld[] made = {new AshleyWorld()};
    return Trial.of(
        () -> {
          made[0] = new AshleyWorld();
          for (int serial = 0; serial < n; serial++) {
            spawn(made[0].engine, serial, four);
          }
        },
        digest -> made[0].digest(digest));
  }

  private static Entity spawn(Engine engine, int serial, boolean four) {
    Entity entity = new Entity().add(Parts.position(serial)).add(Parts.velocity(serial));
    if (four) {
      entity.add(Parts.rotation(serial)).add(Parts.scale(serial));
    }
    engine.addEntity(entity);
    return entity;
  }

  @Override
  public Trial addRemove(int n) {
    return addRemove(n, new Engine());
  }

  private static Trial addRemove(int n, Engine engine) {
    AshleyWorld ashley = new AshleyWorld(engine);
    Entity[] entities = ashley.fill(n, serial -> Start.FOUR);
    return Trial.of(
            () -> {
              for (int serial = 0; serial < n; serial++) {
                entities[serial].add(ashley.part(serial, Start.HEALTH));
              }
            },
            ashley::digest)
        .undoneBy(
            () -> {
              for (Entity entity : entities) {
                entity.remove(Health.class);
              }
            });
  }

  @Override
  public Trial randomGet(int n) {
    Entity[] entities = new AshleyWorld().fill(n, serial -> Start.FOUR);
    Entity[] order =
        Arrays.stream(Start.shuffled(n)).mapToObj(s -> entities[s]).toArray(Entity[]::new);
    long[] total = {0};
    return Trial.of(
        () -> {
          long sum = 0;
          for (Entity entity : order) {
            sum += Float.floatToRawIntBits(POSITION.get(entity).x);
          }
          total[0] += sum;
        },
        digest -> digest.total(total[0]));
  }

  @Override
  public Trial churn(int n) {
    return churn(n, new Engine());
  }

  private static Trial churn(int n, Engine engine) {
    AshleyWorld ashley = new AshleyWorld(engine);
    Entity[] entities = new Entity[n];
    return Trial.of(() -> Arrays.setAll(entities, s -> ashley.spawn(s, Start.FOUR)), ashley::digest)
        .undoneBy(
            () -> {
              for (Entity entity : entities) {
                ashley.engine.removeEntity(entity);
              }
            });
  }

  @Override
  public Trial schedule(int n) {
    EntitySystem[] systems = new EntitySystem[Rules.SMALL_SYSTEMS];
    Arrays.setAll(systems, k -> (EntitySystem) ClassCopy.instantiate(Small.class, (float) k));
    AshleyWorld ashley = new AshleyWorld(systems);
    ashley.fill(n, serial -> Start.HEALTH);
    return Trial.of(ashley::update, ashley::digest);
  }

  @Override
  public Trial mixedFrame(int n) {
    return new AshleyFrame(n, new Engine()).trial();
  }

  /** The rows in which something is freed, with pools that have room for all of it. */
  public static List<Entry> pooledEntries() {
    String name = "ashley-pooled";
    return List.of(
        new Entry(Workload.ADD_REMOVE, name, n -> addRemove(n, pooled(n))),
        new Entry(Workload.CHURN, name, n -> churn(n, pooled(n))),
        new Entry(Workload.MIXED_FRAME, name, n -> new AshleyFrame(n, pooled(n)).trial()));
  }

  private static Engine pooled(int n) {
    return new PooledEngine(n, n, n, n);
  }
}
