package dev.weft;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.internal.schedule.PhaseKey;
import dev.weft.internal.schedule.PhaseKey.Kind;
import org.jspecify.annotations.Nullable;

/**
 * A part of a frame that systems are added to. Commands apply at the end of each run of a phase.
 *
 * <p>A phase is an immutable value, safe on any thread.
 *
 * <pre>{@code
 * Phase turn = Phase.onDemand("turn");
 * List<String> log = new ArrayList<>();
 * App app = new App();
 * app.add(Phase.STARTUP, Systems.exclusive("deal", world -> log.add("deal")));
 * app.add(turn, Systems.exclusive("play", world -> log.add("play")));
 * app.runPhase(turn);
 * assert log.equals(List.of("deal", "play"));
 * }</pre>
 */
public final class Phase {
  /** Runs once, before the first frame, on the calling thread. */
  public static final Phase STARTUP = new Phase(PhaseKey.of(Kind.STARTUP));

  /** Runs first in each frame, on the calling thread. */
  public static final Phase INPUT = new Phase(PhaseKey.of(Kind.INPUT));

  /** Runs once for each fixed step: zero or more times a frame. The simulation belongs here. */
  public static final Phase FIXED = new Phase(PhaseKey.of(Kind.FIXED));

  /** Runs once a frame, after the fixed steps. */
  public static final Phase UPDATE = new Phase(PhaseKey.of(Kind.UPDATE));

  /** Runs once a frame, after {@link #UPDATE}. */
  public static final Phase LATE = new Phase(PhaseKey.of(Kind.LATE));

  /** Reads the world and fills data that the renderer owns. A headless app skips it. */
  public static final Phase EXTRACT = new Phase(PhaseKey.of(Kind.EXTRACT));

  /** Draws, on the calling thread, with no access to components. A headless app skips it. */
  public static final Phase RENDER = new Phase(PhaseKey.of(Kind.RENDER));

  final PhaseKey key;

  private Phase(PhaseKey key) {
    this.key = key;
  }

  /**
   * Returns a phase that runs only when passed to {@link App#runPhase}, such as a game turn.
   *
   * @throws WeftException {@code bad-name}
   */
  public static Phase onDemand(String name) {
    return new Phase(new PhaseKey(Systems.checkName(name), Kind.ON_DEMAND, null, false, null));
  }

  /**
   * Returns a phase that runs just before each run of {@code anchor}, under the same rules: one
   * beside {@link #FIXED} runs in every step. Phases on the same side of an anchor run in the order
   * in which they first got systems.
   *
   * @throws WeftException {@code bad-name}
   */
  public static Phase before(Phase anchor, String name) {
    return beside(given(anchor, "anchor"), name, true);
  }

  /**
   * Returns a phase that runs just after each run of {@code anchor}; see {@link #before}.
   *
   * @throws WeftException {@code bad-name}
   */
  public static Phase after(Phase anchor, String name) {
    return beside(given(anchor, "anchor"), name, false);
  }

  /** Returns the phase that runs when {@code state} becomes current. */
  public static Phase onEnter(Enum<?> state) {
    return new Phase(PhaseKey.of(Kind.ENTER, given(state, "state")));
  }

  /** Returns the phase that runs when {@code state} is left, while its entities still exist. */
  public static Phase onExit(Enum<?> state) {
    return new Phase(PhaseKey.of(Kind.EXIT, given(state, "state")));
  }

  private static Phase beside(Phase anchor, String name, boolean early) {
    PhaseKey at = anchor.key;
    return new Phase(new PhaseKey(Systems.checkName(name), at.kind(), at, early, at.state()));
  }

  /** Returns the name that descriptions and errors use. */
  public String name() {
    return key.name();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Phase phase && key.equals(phase.key);
  }

  @Override
  public int hashCode() {
    return key.hashCode();
  }

  @Override
  public String toString() {
    return name();
  }
}
