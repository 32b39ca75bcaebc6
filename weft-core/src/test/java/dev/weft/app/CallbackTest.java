package dev.weft.app;

import static dev.weft.app.Fixtures.plain;
import static dev.weft.app.Fixtures.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Commands;
import dev.weft.Phase;
import dev.weft.Systems;
import dev.weft.World;
import dev.weft.app.Fixtures.Hit;
import dev.weft.app.Fixtures.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Code that another library calls back, and objects that such a library changes as they are read.
 */
class CallbackTest {
  static class Cache {
    int reads;
  }

  static final class SpecialCache extends Cache {}

  record Wrapped(Cache cache) {}

  private final App app = new App();
  private final World world = app.world();
  private final Commands callback = app.callbackCommands();

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void commandsJoinThoseOfTheRunningSystem(int threads) {
    for (int system = 0; system < 3; system++) {
      int base = 10 * system;
      app.add(
          Phase.FIXED,
          Systems.of(
              "step" + system,
              params -> {
                Commands own = params.commands();
                return () -> {
                  own.send(new Hit(base));
                  callback.send(new Hit(base + 1 + callback.spawn().index()));
                  own.send(new Hit(base + 9));
                };
              }));
    }
    app.threads(threads).step(1);
    assertThat(world.previousEvents(Hit.class))
        .extracting(Hit::damage)
        .containsExactly(0, 1, 9, 10, 12, 19, 20, 23, 29);
    app.close();
  }

  @Test
  void outsideASystemTheyAreTheWorlds() {
    world.register(Tag.class).onDiscard(tag -> callback.spawn());
    world.despawn(world.spawn(new Tag()));
    callback.spawn();
    world.applyCommands();
    assertThat(world.entityCount()).isEqualTo(2);
  }

  @Test
  void theSystemMustHaveTakenCommands() {
    app.add(Phase.FIXED, plain("step", callback::spawn));
    assertThat(refused("system-threw", () -> app.step(1)))
        .hasMessageContaining("[world-write]")
        .hasMessageContaining("has not taken Commands");
  }

  @Test
  void anOpaqueClassMayChangeAsItIsRead() {
    world.setChecked(true);
    world.spawn(new Wrapped(new SpecialCache()));
    app.add(
        Phase.FIXED,
        Systems.of(
            "read",
            params -> {
              var all = params.query(Wrapped.class);
              return () -> all.forEach((entity, wrapped) -> wrapped.cache().reads++);
            }));
    refused("readonly-write", () -> app.step(1));
    world.register(Cache.class).opaque();
    app.step(1);
    assertThat(app.time().tick()).isEqualTo(2);
  }
}
