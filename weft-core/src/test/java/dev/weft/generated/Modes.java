package dev.weft.generated;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.App;
import dev.weft.Entity;
import dev.weft.Phase;
import dev.weft.Storage;
import dev.weft.SystemDef;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.generated.Parts.Mass;
import dev.weft.generated.Parts.Position;
import dev.weft.generated.Parts.Velocity;
import dev.weft.internal.rules.Validator;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs each test through the dense loop, the gathered loop, and both with checked mode's views. */
@ParameterizedClass
@CsvSource({"false, TABLE", "true, TABLE", "false, SPARSE", "true, SPARSE"})
abstract class Modes {
  @Parameter(0)
  boolean checked;

  @Parameter(1)
  Storage storage;

  final App app = new App();
  final World world = app.world();

  @BeforeEach
  void configure() {
    world.setChecked(checked);
    world.register(Velocity.class).storage(storage);
    world.register(Mass.class).storage(storage);
  }

  @AfterEach
  void validate() {
    Validator.validate(world);
    app.close();
  }

  /** Runs a system for one step, and returns the change tick from before it. */
  long step(SystemDef system) {
    long before = tick();
    app.add(Phase.FIXED, system).step(1);
    return before;
  }

  long tick() {
    long now = world.changeTick();
    world.advanceTick();
    return now;
  }

  List<Entity> changed(Class<?> type, long since) {
    return world.query(type).changedSince(since).entities();
  }

  /** Spawns entities at x = 0, 1, 2 and so on, each with a velocity of (1, 2). */
  List<Entity> movers(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> world.spawn(new Position(i, 0), new Velocity(1, 2)))
        .toList();
  }

  /** Expects a code from the call itself, or from the system that it runs. */
  static void refused(String code, ThrowingCallable call) {
    assertThatThrownBy(call)
        .matches(
            thrown -> hasCode(thrown, code) || hasCode(thrown.getCause(), code),
            "has code " + code);
  }

  private static boolean hasCode(Throwable thrown, String code) {
    return thrown instanceof WeftException weft && weft.code().equals(code);
  }
}
