package dev.weft;

import static dev.weft.internal.spi.Arguments.allGiven;
import static dev.weft.internal.spi.Arguments.given;

import dev.weft.internal.schedule.SystemSpec;
import dev.weft.internal.spi.Unmodifiable;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Makes systems from lambdas, and groups of systems. Safe on any thread.
 *
 * <pre>{@code
 * List<String> log = new ArrayList<>();
 * SystemDef aim = Systems.exclusive("aim", world -> log.add("aim"));
 * SystemDef fire = Systems.exclusive("fire", world -> log.add("fire"));
 * new App().add(Phase.FIXED, Systems.chain(aim, fire)).step(1);
 * assert log.equals(List.of("aim", "fire"));
 * }</pre>
 */
public final class Systems {
  private Systems() {}

  /**
   * Returns a system whose access is what it takes from {@link Params}.
   *
   * <pre>{@code
   * record Score(int points) {}
   *
   * SystemDef scoring = Systems.of("score", params -> {
   *   ResMut<Score> score = params.resMut(Score.class);
   *   return () -> score.set(new Score(score.get().points() + 1));
   * });
   * }</pre>
   *
   * @param bind called once for each phase of each app that the system is added to, before anything
   *     runs; it returns the body
   * @throws WeftException {@code bad-name}
   */
  public static SystemDef of(String name, Function<Params, Runnable> bind) {
    return new SystemDef(
        new SystemSpec(
            SystemSpec.Kind.SYSTEM, checkName(name), given(bind, "bind"), List.of(), List.of()));
  }

  /**
   * Returns a system that may do anything to the world. It runs alone, on the calling thread, after
   * the commands queued so far have been applied.
   *
   * @throws WeftException {@code bad-name}
   */
  public static SystemDef exclusive(String name, Consumer<World> body) {
    given(body, "body");
    return of(
        name,
        params -> {
          World world = params.world();
          return () -> body.accept(world);
        });
  }

  /** Returns a group whose members run in the order given. */
  public static SystemDef chain(SystemDef... systems) {
    return new SystemDef(
        new SystemSpec(SystemSpec.Kind.CHAIN, null, null, specs(systems), List.of()));
  }

  /**
   * Returns a named group with no order among its members. Sets of one name in one phase are one
   * set, so a set with no members can order or gate those that join it elsewhere.
   *
   * @throws WeftException {@code bad-name}
   */
  public static SystemDef set(String name, SystemDef... systems) {
    return new SystemDef(
        new SystemSpec(SystemSpec.Kind.SET, checkName(name), null, specs(systems), List.of()));
  }

  /** Returns a point, for use in a chain, at which all commands queued so far are applied. */
  public static SystemDef sync() {
    return new SystemDef(new SystemSpec(SystemSpec.Kind.SYNC, null, null, List.of(), List.of()));
  }

  static List<SystemSpec> specs(SystemDef... systems) {
    return Arrays.stream(allGiven(systems, "systems"))
        .map(system -> system.spec)
        .collect(Unmodifiable.list());
  }

  static String checkName(String name) {
    if (given(name, "name").trim().isEmpty()) {
      throw new WeftException(
          "bad-name",
          "A system, set, phase, condition or app was given a blank name.",
          "Give it a name that you would recognise in an error message.");
    }
    return name;
  }
}
