package dev.weft.benchmarks.peers;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.weft.benchmarks.peers.Components.Health;
import dev.weft.benchmarks.peers.Components.Life;
import dev.weft.benchmarks.peers.Components.Part;
import dev.weft.benchmarks.peers.Components.Position;
import dev.weft.benchmarks.peers.Components.Rotation;
import dev.weft.benchmarks.peers.Components.Scale;
import dev.weft.benchmarks.peers.Components.Velocity;
import dev.weft.benchmarks.workload.Digest;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** A Dominion world. */
final class DominionWorld {
  static {
    System.setProperty("dominion.show-banner", "false");
    System.setProperty("dominion.logging-level", "WARNING");
  }

  final Dominion dominion = Dominion.create();

  Entity[] fill(int n, IntUnaryOperator components) {
    Entity[] entities = new Entity[n];
    Arrays.setAll(
        entities, s -> dominion.createEntity(Parts.of(s, components.applyAsInt(s)).toArray()));
    return entities;
  }

  void digest(Digest digest) {
    for (Class<? extends Part> type :
        List.of(
            Position.class,
            Velocity.class,
            Rotation.class,
            Scale.class,
            Health.class,
            Life.class)) {
      dominion.findCompositionsWith(type).forEach(part -> part.digest(digest));
    }
  }
}
