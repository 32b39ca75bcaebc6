package dev.weft.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.weft.Params;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.WeftException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Types and systems that the app's tests share. */
final class Fixtures {
  record Health(int points) {}

  record Score(int points) {}

  record Hit(int damage) {}

  record Tag() {}

  static final class Bag {
    final List<String> items = new ArrayList<>();
  }

  private Fixtures() {}

  static SystemDef plain(String name, Runnable body) {
    return Systems.of(name, p -> body);
  }

  static SystemDef taking(String name, Consumer<Params> take, Runnable body) {
    return Systems.of(
        name,
        p -> {
          take.accept(p);
          return body;
        });
  }

  static SystemDef logs(String name, List<String> log) {
    return plain(name, () -> log.add(name));
  }

  /** Adds one to every entity's health. */
  static SystemDef writer(String name) {
    return Systems.of(
        name,
        p -> {
          var all = p.query(Health.class).writes(Health.class);
          return () -> all.update((e, health) -> new Health(health.points() + 1));
        });
  }

  static WeftException refused(String code, Runnable action) {
    WeftException thrown = catchThrowableOfType(WeftException.class, action::run);
    assertThat(thrown).as("expected " + code).isNotNull();
    assertThat(thrown.code()).as(thrown.getMessage()).isEqualTo(code);
    return thrown;
  }

  /** Returns once another thread has come to the same barrier. */
  static void await(CyclicBarrier barrier) {
    try {
      barrier.await(20, TimeUnit.SECONDS);
    } catch (Exception e) {
      throw new IllegalStateException("nothing ran beside this", e);
    }
  }
}
