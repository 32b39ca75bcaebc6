package dev.weft.benchmarks.peers;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import dev.weft.benchmarks.peers.ArtemisWorld.Loop;
import dev.weft.benchmarks.peers.Components.Health;
import dev.weft.benchmarks.peers.Components.Life;
import dev.weft.benchmarks.peers.Components.Position;
import dev.weft.benchmarks.peers.Components.Rotation;
import dev.weft.benchmarks.peers.Components.Scale;
import dev.weft.benchmarks.peers.Components.Velocity;
import dev.weft.benchmarks.workload.Rules;
import dev.weft.benchmarks.workload.Start;
import dev.weft.benchmarks.workload.Trial;

/** The mixed frame in artemis-odb, which itself defers spawns and despawns to a system's end. */
@SuppressWarnings("unchecked") // Aspect.all takes generic varargs.
final class ArtemisFrame {
  private final Deaths deaths;
  private final ArtemisWorld artemis;

  ArtemisFrame(int n) {
    deaths = new Deaths(n);
    artemis = new ArtemisWorld(n + n / Rules.LIFETIME, systems());
    artemis.fill(n, Start::mixed);
  }

  Trial trial() {
    return Trial.of(
        artemis.world::process,
        digest -> {
          artemis.digest(digest);
          deaths.digest(digest);
        });
  }

  private void respawn(int serial) {
    artemis.life.get(artemis.spawn(serial, Start.mixed(serial))).frames = Rules.LIFETIME;
  }

  private BaseSystem[] systems() {
    return new BaseSystem[] {
      new Loop(Aspect.all(Velocity.class)) {
        @Override
        void loop(int[] ids, int size) {
          for (int i = 0; i < size; i++) {
            velocity.get(ids[i]).fall();
          }
        }
      },
      new Loop(Aspect.all(Velocity.class)) {
        @Override
        void loop(int[] ids, int size) {
          for (int i = 0; i < size; i++) {
            velocity.get(ids[i]).drag();
          }
        }
      },
      new Loop(Aspect.all(Position.class, Velocity.class)) {
        @Override
        void loop(int[] ids, int size) {
          for (int i = 0; i < size; i++) {
            position.get(ids[i]).advance(velocity.get(ids[i]));
          }
        }
      },
      new Loop(Aspect.all(Position.class, Velocity.class)) {
        @Override
        void loop(int[] ids, int size) {
          for (int i = 0; i < size; i++) {
            position.get(ids[i]).bounce(velocity.get(ids[i]));
          }
        }
      },
      new Loop(Aspect.all(Position.class)) {
        @Override
        void loop(int[] ids, int size) {
          for (int i = 0; i < size; i++) {
            position.get(ids[i]).wrap();
          }
        }
      },
      new Loop(Aspect.all(Rotation.class, Velocity.class)) {
        @Override
        void loop(int[] ids, int size) {
          for (int i = 0; i < size; i++) {
            rotation.get(ids[i]).advance(velocity.get(ids[i]));
          }
        }
      },
      new Loop(Aspect.all(Scale.class)) {
        @Override
        void loop(int[] ids, int size) {
          for (int i = 0; i < size; i++) {
            scale.get(ids[i]).grow();
          }
        }
      },
      new Loop(Aspect.all(Health.class)) {
        @Override
        void loop(int[] ids, int size) {
          for (int i = 0; i < size; i++) {
            health.get(ids[i]).heal();
          }
        }
      },
      new Loop(Aspect.all(Health.class, Position.class)) {
        @Override
        void loop(int[] ids, int size) {
          for (int i = 0; i < size; i++) {
            health.get(ids[i]).burn(position.get(ids[i]));
          }
        }
      },
      new Loop(Aspect.all(Life.class)) {
        @Override
        void loop(int[] ids, int size) {
          for (int i = 0; i < size; i++) {
            if (deaths.age(life.get(ids[i]))) {
              world.delete(ids[i]);
            }
          }
        }
      },
      new BaseSystem() {
        @Override
        protected void processSystem() {
          deaths.respawn(ArtemisFrame.this::respawn);
        }
      },
      new BaseSystem() {
        @Override
        protected void processSystem() {
          deaths.score();
        }
      }
    };
  }
}
