package dev.weft.benchmarks.peers;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.engine.system.Logging;
import dev.weft.benchmarks.peers.Components.Part;
import dev.weft.benchmarks.workload.Digest;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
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
    Arrays.setAll(entities, s -> dominion.createEntity(Parts.of(s, components.applyAsInt(s))));
    return entities;
  }

  /** Also frees the world's logging slot: Dominion has 1,024 for a JVM, and never reuses one. */
  void close() {
    dominion.close();
    try {
      Field slots = Logging.class.getDeclaredField("levelIdx");
      slots.setAccessible(true);
      ((AtomicInteger) slots.get(null)).decrementAndGet();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Dominion has changed", e);
    }
  }

  void digest(Digest digest) {
    for (Class<? extends Part> type : Components.TYPES) {
      dominion.findCompositionsWith(type).forEach(part -> part.digest(digest));
    }
  }
}
