package dev.weft.benchmarks.peers;

import static dev.weft.benchmarks.peers.AshleyWorld.HEALTH;
import static dev.weft.benchmarks.peers.AshleyWorld.LIFE;
import static dev.weft.benchmarks.peers.AshleyWorld.POSITION;
import static dev.weft.benchmarks.peers.AshleyWorld.ROTATION;
import static dev.weft.benchmarks.peers.AshleyWorld.SCALE;
import static dev.weft.benchmarks.peers.AshleyWorld.VELOCITY;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.weft.benchmarks.peers.AshleyWorld.Loop;
import dev.weft.benchmarks.peers.Components.Health;
import dev.weft.benchmarks.peers.Components.Life;
import dev.weft.benchmarks.peers.Components.Position;
import dev.weft.benchmarks.peers.Components.Rotation;
import dev.weft.benchmarks.peers.Components.Scale;
import dev.weft.benchmarks.peers.Components.Velocity;
import dev.weft.benchmarks.workload.Rules;
import dev.weft.benchmarks.workload.Start;
import dev.weft.benchmarks.workload.Trial;

/** The mixed frame in Ashley, which itself defers spawns and despawns to a system's end. */
final class AshleyFrame {
  private final Deaths deaths;
  private final AshleyWorld ashley;

  AshleyFrame(int n, Engine engine) {
    deaths = new Deaths(n);
    ashley = new AshleyWorld(engine, systems());
    ashley.fill(n, Start::mixed);
  }

  Trial trial() {
    return Trial.of(
        ashley::update,
        digest -> {
          ashley.digest(digest);
          deaths.digest(digest);
        });
  }

  private void respawn(int serial) {
    LIFE.get(ashley.spawn(serial, Start.mixed(serial))).frames = Rules.LIFETIME;
  }

  private EntitySystem[] systems() {
    return new EntitySystem[] {
      new Loop(Family.all(Velocity.class)) {
        @Override
        void loop(ImmutableArray<Entity> entities, int size) {
          for (int i = 0; i < size; i++) {
            Entity e = entities.get(i);
            VELOCITY.get(e).fall();
          }
        }
      },
      new Loop(Family.all(Velocity.class)) {
        @Override
        void loop(ImmutableArray<Entity> entities, int size) {
          for (int i = 0; i < size; i++) {
            Entity e = entities.get(i);
            VELOCITY.get(e).drag();
          }
        }
      },
      new Loop(Family.all(Position.class, Velocity.class)) {
        @Override
        void loop(ImmutableArray<Entity> entities, int size) {
          for (int i = 0; i < size; i++) {
            Entity e = entities.get(i);
            POSITION.get(e).advance(VELOCITY.get(e));
          }
        }
      },
      new Loop(Family.all(Position.class, Velocity.class)) {
        @Override
        void loop(ImmutableArray<Entity> entities, int size) {
          for (int i = 0; i < size; i++) {
            Entity e = entities.get(i);
            POSITION.get(e).bounce(VELOCITY.get(e));
          }
        }
      },
      new Loop(Family.all(Position.class)) {
        @Override
        void loop(ImmutableArray<Entity> entities, int size) {
          for (int i = 0; i < size; i++) {
            Entity e = entities.get(i);
            POSITION.get(e).wrap();
          }
        }
      },
      new Loop(Family.all(Rotation.class, Velocity.class)) {
        @Override
        void loop(ImmutableArray<Entity> entities, int size) {
          for (int i = 0; i < size; i++) {
            Entity e = entities.get(i);
            ROTATION.get(e).advance(VELOCITY.get(e));
          }
        }
      },
      new Loop(Family.all(Scale.class)) {
        @Override
        void loop(ImmutableArray<Entity> entities, int size) {
          for (int i = 0; i < size; i++) {
            Entity e = entities.get(i);
            SCALE.get(e).grow();
          }
        }
      },
      new Loop(Family.all(Health.class)) {
        @Override
        void loop(ImmutableArray<Entity> entities, int size) {
          for (int i = 0; i < size; i++) {
            Entity e = entities.get(i);
            HEALTH.get(e).heal();
          }
        }
      },
      new Loop(Family.all(Health.class, Position.class)) {
        @Override
        void loop(ImmutableArray<Entity> entities, int size) {
          for (int i = 0; i < size; i++) {
            Entity e = entities.get(i);
            HEALTH.get(e).burn(POSITION.get(e));
          }
        }
      },
      new Loop(Family.all(Life.class)) {
        @Override
        void loop(ImmutableArray<Entity> entities, int size) {
          for (int i = 0; i < size; i++) {
            Entity e = entities.get(i);
            if (deaths.age(LIFE.get(e))) {
              getEngine().removeEntity(e);
            }
          }
        }
      },
      new EntitySystem() {
        @Override
        public void update(float seconds) {
          deaths.respawn(AshleyFrame.this::respawn);
        }
      },
      new EntitySystem() {
        @Override
        public void update(float seconds) {
          deaths.score();
        }
      }
    };
  }
}
