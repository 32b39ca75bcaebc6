package dev.weft.benchmarks.peers;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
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

/** The mixed frame in Dominion. It has no commands, so the dead wait in a list. */
final class DominionFrame {
  private final DominionWorld world = new DominionWorld();
  private final Dominion dominion = world.dominion;
  private final List<Entity> dead = new ArrayList<>();
  private final Deaths deaths;

  DominionFrame(int n) {
    deaths = new Deaths(n);
    world.fill(n, Start::mixed);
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
    for (Velocity velocity : dominion.findCompositionsWith(Velocity.class)) {
      velocity.fall();
    }
  }

  private void drag() {
    for (Velocity velocity : dominion.findCompositionsWith(Velocity.class)) {
      velocity.drag();
    }
  }

  private void move() {
    for (var row : dominion.findCompositionsWith(Position.class, Velocity.class)) {
      row.comp1().advance(row.comp2());
    }
  }

  private void bounce() {
    for (var row : dominion.findCompositionsWith(Position.class, Velocity.class)) {
      row.comp1().bounce(row.comp2());
    }
  }

  private void wrap() {
    for (Position position : dominion.findCompositionsWith(Position.class)) {
      position.wrap();
    }
  }

  private void spin() {
    for (var row : dominion.findCompositionsWith(Rotation.class, Velocity.class)) {
      row.comp1().advance(row.comp2());
    }
  }

  private void grow() {
    for (Scale scale : dominion.findCompositionsWith(Scale.class)) {
      scale.grow();
    }
  }

  private void heal() {
    for (Health health : dominion.findCompositionsWith(Health.class)) {
      health.heal();
    }
  }

  private void burn() {
    for (var row : dominion.findCompositionsWith(Health.class, Position.class)) {
      row.comp1().burn(row.comp2());
    }
  }

  private void age() {
    for (var row : dominion.findEntitiesWith(Life.class)) {
      if (deaths.age(row.comp())) {
        dead.add(row.entity());
      }
    }
    dead.forEach(dominion::deleteEntity);
    dead.clear();
  }

  private void respawn(int serial) {
    Entity entity = dominion.createEntity(Parts.of(serial, Start.mixed(serial)).toArray());
    entity.get(Life.class).frames = Rules.LIFETIME;
  }
}
