package dev.weft.benchmarks.peers;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.utils.IntBag;
import dev.weft.benchmarks.peers.ArtemisWorld.Loop;
import dev.weft.benchmarks.peers.Components.Health;
import dev.weft.benchmarks.peers.Components.Position;
import dev.weft.benchmarks.peers.Components.Velocity;
import dev.weft.benchmarks.workload.Rules;
import dev.weft.benchmarks.workload.Start;
import dev.weft.benchmarks.workload.Trial;
import java.util.Arrays;

/** artemis-odb with int ids, mappers, archetypes, pooled components and a presized world. */
@SuppressWarnings("unchecked") // Aspect.all takes generic varargs.
public final class ArtemisPeer implements Peer {
  static final class Small extends BaseEntitySystem {
    private final float amount;

    @SuppressWarnings("NullAway.Init")
    private ComponentMapper<Health> health;

    Small(float amount) {
      super(Aspect.all(Health.class));
      this.amount = amount;
    }

    @Override
    protected void processSystem() {
      IntBag entities = subscription.getEntities();
      int[] ids = entities.getData();
      for (int i = 0, size = entities.size(); i < size; i++) {
        health.get(ids[i]).value += amount;
      }
    }
  }

  @Override
  public String name() {
    return "artemis";
  }

  @Override
  public Trial iterate(int n) {
    ArtemisWorld artemis =
        new ArtemisWorld(
            n,
            new Loop(Aspect.all(Position.class, Velocity.class)) {
              @Override
              void loop(int[] ids, int size) {
                for (int i = 0; i < size; i++) {
                  position.get(ids[i]).add(velocity.get(ids[i]));
                }
              }
            });
    artemis.fill(n, serial -> Start.FOUR);
    return Trial.of(artemis.world::process, artemis::digest);
  }

  @Override
  public Trial fragmented(int n) {
    ArtemisWorld artemis =
        new ArtemisWorld(
            n,
            new Loop(Aspect.all(Health.class)) {
              @Override
              void loop(int[] ids, int size) {
                for (int i = 0; i < size; i++) {
                  health.get(ids[i]).value *= 2;
                }
              }
            });
    artemis.fill(n, Start::fragment);
    return Trial.of(artemis.world::process, artemis::digest);
  }

  @Override
  public Trial insert(int n, boolean four) {
    int components = four ? Start.FOUR : Start.POSITION | Start.VELOCITY;
    ArtemisWorld[] made = {new ArtemisWorld(1)};
    return Trial.of(
        () -> {
          ArtemisWorld artemis = new ArtemisWorld(n);
          for (int serial = 0; serial < n; serial++) {
            artemis.spawn(serial, components);
          }
          artemis.world.process();
          made[0] = artemis;
        },
        digest -> made[0].digest(digest));
  }

  @Override
  public Trial addRemove(int n) {
    ArtemisWorld artemis = new ArtemisWorld(n);
    int[] ids = artemis.fill(n, serial -> Start.FOUR);
    return Trial.of(
            () -> {
              for (int serial = 0; serial < n; serial++) {
                artemis.health.create(ids[serial]).start(serial);
              }
              artemis.world.process();
            },
            artemis::digest)
        .undoneBy(
            () -> {
              for (int id : ids) {
                artemis.health.remove(id);
              }
              artemis.world.process();
            });
  }

  @Override
  public Trial randomGet(int n) {
    ArtemisWorld artemis = new ArtemisWorld(n);
    int[] ids = artemis.fill(n, serial -> Start.FOUR);
    int[] order = Arrays.stream(Start.shuffled(n)).map(serial -> ids[serial]).toArray();
    long[] total = {0};
    return Trial.of(
        () -> {
          long sum = 0;
          for (int id : order) {
            sum += Float.floatToRawIntBits(artemis.position.get(id).x);
          }
          total[0] += sum;
        },
        digest -> digest.total(total[0]));
  }

  @Override
  public Trial churn(int n) {
    ArtemisWorld artemis = new ArtemisWorld(n);
    int[] ids = new int[n];
    return Trial.of(
            () -> {
              for (int serial = 0; serial < n; serial++) {
                ids[serial] = artemis.spawn(serial, Start.FOUR);
              }
              artemis.world.process();
            },
            artemis::digest)
        .undoneBy(
            () -> {
              for (int id : ids) {
                artemis.world.delete(id);
              }
              artemis.world.process();
            });
  }

  @Override
  public Trial schedule(int n) {
    BaseSystem[] systems = new BaseSystem[Rules.SMALL_SYSTEMS];
    Arrays.setAll(systems, k -> (BaseSystem) ClassCopy.instantiate(Small.class, (float) k));
    ArtemisWorld artemis = new ArtemisWorld(n, systems);
    artemis.fill(n, serial -> Start.HEALTH);
    return Trial.of(artemis.world::process, artemis::digest);
  }

  @Override
  public Trial mixedFrame(int n) {
    return new ArtemisFrame(n).trial();
  }
}
