package dev.weft.benchmarks.peers;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import dev.weft.benchmarks.peers.Components.Health;
import dev.weft.benchmarks.peers.Components.Life;
import dev.weft.benchmarks.peers.Components.Position;
import dev.weft.benchmarks.peers.Components.Rotation;
import dev.weft.benchmarks.peers.Components.Scale;
import dev.weft.benchmarks.peers.Components.Velocity;
import dev.weft.benchmarks.workload.Rules;
import dev.weft.benchmarks.workload.Start;
import dev.weft.benchmarks.workload.Trial;
import java.util.ArrayList;
import java.util.List;

/**
 * The mixed frame in Dominion, with cached queries. It has no commands, so the dead wait in a list.
 */
final class DominionFrame {
  private final DominionWorld world = new DominionWorld();
  private final Dominion dominion = world.dominion;
  private final List<Entity> dead = new ArrayList<>();
  private final Deaths deaths;
  private final Results<Velocity> velocities;
  private final Results<Results.With2<Position, Velocity>> movers;
  private final Results<Position> positions;
  private final Results<Results.With2<Rotation, Velocity>> spinners;
  private final Results<Scale> scales;
  private final Results<Health> healths;
  private final Results<Results.With2<Health, Position>> burnable;
  private final Results<Results.With1<Life>> lives;

  DominionFrame(int n) {
    deaths = new Deaths(n);
    world.fill(n, Start::mixed);
    velocities = dominion.findCompositionsWith(Velocity.class);
    movers = dominion.findCompositionsWith(Position.class, Velocity.class);
    positions = dominion.findCompositionsWith(Position.class);
    spinners = dominion.findCompositionsWith(Rotation.class, Velocity.class);
    scales = dominion.findCompositionsWith(Scale.class);
    healths = dominion.findCompositionsWith(Health.class);
    burnable = dominion.findCompositionsWith(Health.class, Position.class);
    lives = dominion.findEntitiesWith(Life.class);
  }

  Trial trial() {
    return Trial.of(
        this::run,
        digest -> {
          world.digest(digest);
          deaths.digest(digest);
        });
  }

  private void run() {
    fall();
    drag();
    move();
    bounce();
    wrap();
    spin();
    grow();
    heal();
    burn();
    age();
    deaths.respawn(this::respawn);
    deaths.score();
  }

  private void fall() {
    for (Velocity velocity : velocities) {
      velocity.fall();
    }
  }

  private void drag() {
    for (Velocity velocity : velocities) {
      velocity.drag();
    }
  }

  private void move() {
    for (var row : movers) {
      row.comp1().advance(row.comp2());
    }
  }

  private void bounce() {
    for (var row : movers) {
      row.comp1().bounce(row.comp2());
    }
  }

  private void wrap() {
    for (Position position : positions) {
      position.wrap();
    }
  }

  private void spin() {
    for (var row : spinners) {
      row.comp1().advance(row.comp2());
    }
  }

  private void grow() {
    for (Scale scale : scales) {
      scale.grow();
    }
  }

  private void heal() {
    for (Health health : healths) {
      health.heal();
    }
  }

  private void burn() {
    for (var row : burnable) {
      row.comp1().burn(row.comp2());
    }
  }

  private void age() {
    for (var row : lives) {
      if (deaths.age(row.comp())) {
        dead.add(row.entity());
      }
    }
    dead.forEach(dominion::deleteEntity);
    dead.clear();
  }

  private void respawn(int serial) {
    Entity entity = dominion.createEntity(Parts.of(serial, Start.mixed(serial)));
    entity.get(Life.class).frames = Rules.LIFETIME;
  }
}
