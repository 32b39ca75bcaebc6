package dev.weft;

import static dev.weft.internal.spi.Arguments.allGiven;
import static dev.weft.internal.spi.Arguments.given;

import dev.weft.internal.app.Engine;
import dev.weft.internal.app.RealTimeLoop;
import dev.weft.internal.binding.Bindings;
import dev.weft.internal.binding.CallbackCommands;
import dev.weft.internal.binding.Timeline;
import dev.weft.internal.describe.GraphvizForm;
import dev.weft.internal.describe.JsonForm;
import dev.weft.internal.describe.TextForm;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Function;

/**
 * Runs systems over a world, frame after frame.
 *
 * <p>One thread at a time may use an app: the calling thread. Within a frame, only exclusive
 * systems may. {@link #inbox()}, {@link #exit()} and {@link #exitRequested()} are safe on any
 * thread.
 *
 * <p>Each method names its own codes. Besides those, one that changes or runs the app fails with
 * {@code app-closed} once it is closed, and with {@code world-write} from an ordinary system. One
 * that starts, runs or describes it reports the errors of the schedule, such as {@code
 * write-conflict} and {@code order-cycle}.
 *
 * <pre>{@code
 * try (App app = new App().stepsPerSecond(50)) {
 *   app.add(Phase.FIXED, Systems.exclusive("breed", world -> world.spawn(new Name("rabbit"))));
 *   app.frame(0.04); // Two fixed steps fit into this frame.
 *   assert app.world().entityCount() == 2;
 * }
 * }</pre>
 */
public final class App implements AutoCloseable {
  /**
   * One run of one system, or one applying of commands. Immutable.
   *
   * @param phase the name of its phase
   * @param system its name, or one that starts with "commands"
   * @param thread the name of the thread that ran it
   * @param startNanos when it began, counted from the start of the frame
   * @param nanos how long it took, its conditions included
   */
  public record Timing(String phase, String system, String thread, long startNanos, long nanos) {}

  private final World world;
  final Engine engine;
  private final Time time;

  private volatile boolean exitRequested;

  /** Creates an app with an empty world. */
  public App() {
    this(new World());
  }

  /**
   * Creates an app for a world that has none.
   *
   * @throws WeftException {@code world-in-use}
   */
  public App(World world) {
    given(world, "world");
    this.world = world;
    Timeline timeline = new Timeline();
    time = new Time(timeline, timeline.span);
    engine =
        new Engine(
            this,
            world,
            timeline,
            span -> span.equals(timeline.span) ? time : new Time(timeline, span));
  }

  /** Returns the world. */
  public World world() {
    return world;
  }

  /** Returns the time, which follows the app. */
  public Time time() {
    return time;
  }

  /**
   * Adds systems to a phase. Errors in the schedule are reported together, before the next frame.
   * If the app has already started, the additions since its last frame are then withdrawn.
   */
  public App add(Phase phase, SystemDef... systems) {
    given(phase, "phase");
    engine
        .control("add systems")
        .schedule
        .add(phase.key, Systems.specs(systems), engine.plugins.building());
    return this;
  }

  /**
   * Builds a plugin into this app.
   *
   * @throws WeftException {@code duplicate-plugin}
   */
  public App add(Plugin plugin) {
    given(plugin, "plugin");
    engine.control("add a plugin").plugins.add(plugin, this);
    return this;
  }

  /** Adds a plugin unless one of the same name has been added. */
  public App require(Plugin plugin) {
    if (!engine.plugins.has(given(plugin, "plugin"))) {
      add(plugin);
    }
    engine.plugins.share(plugin);
    return this;
  }

  /**
   * Removes the system of a name, or every member of the set, from all phases, at once. Constraints
   * that name it still hold, so the others keep their order.
   *
   * @throws WeftException {@code unknown-system}
   */
  public App remove(String systemName) {
    engine.control("remove a system").schedule.remove(given(systemName, "systemName"));
    return this;
  }

  /**
   * Takes out the plugin of the same name: the systems, observers and discard actions that it
   * registered while it was built, and the plugins that it added and nothing has required. Its
   * close actions run now. Its entities, resources and states stay.
   *
   * @throws WeftException {@code unknown-plugin}
   */
  public App remove(Plugin plugin) {
    engine.control("remove a plugin").plugins.remove(given(plugin, "plugin"));
    return this;
  }

  /**
   * Puts a system in place of another from the next frame on. It takes over the name, and the
   * order, sets, conditions and interval where it has none of its own. It goes on where the other
   * left off in reading events and changes, but its locals start afresh.
   *
   * @throws WeftException {@code unknown-system} or {@code bad-system}
   */
  public App replace(String systemName, SystemDef replacement) {
    engine
        .control("replace a system")
        .schedule
        .replace(given(systemName, "systemName"), given(replacement, "replacement").spec);
    return this;
  }

  /**
   * Removes one plugin and adds another, which may have the same name.
   *
   * @throws WeftException {@code unknown-plugin} or {@code duplicate-plugin}
   */
  public App replace(Plugin plugin, Plugin replacement) {
    given(plugin, "plugin");
    given(replacement, "replacement");
    if (!replacement.name().equals(plugin.name())) {
      engine.plugins.requireAbsent(replacement);
    }
    return remove(plugin).add(replacement);
  }

  /**
   * Returns commands to keep in code that a library calls back, such as a physics engine's contact
   * listener. During a system they are that system's, which must have taken {@link Commands}, or
   * else they fail with {@code world-write}. At any other time they are the world's.
   */
  public Commands callbackCommands() {
    return new CallbackCommands(engine.port);
  }

  /**
   * Adds a state enum, starting in {@code initial}, whose enter systems run after STARTUP.
   *
   * @throws WeftException {@code duplicate-state}
   */
  public <S extends Enum<S>> App addState(S initial) {
    given(initial, "initial");
    engine.control("add a state").states.add(initial);
    return this;
  }

  /**
   * Returns a state that was added, to read it or request another.
   *
   * @throws WeftException {@code unknown-state}
   */
  public <S extends Enum<S>> State<S> state(Class<S> type) {
    return engine.states.get(given(type, "type"), () -> engine.control("request a state"));
  }

  /**
   * Hands parameters to code that is not a system, such as an observer, and returns what {@code
   * bind} returns. That code must run on the calling thread. Its events are sent at once, its
   * commands are the world's, and to its change filters everything is new.
   *
   * @param name identifies it in errors, and its locals in snapshots
   * @throws WeftException {@code bad-name} or {@code duplicate-system}
   */
  public <T> T inject(String name, Function<Params, T> bind) {
    Bindings bindings = engine.control("inject parameters").schedule.bindings;
    T result = bindings.inject(Systems.checkName(name), given(bind, "bind"));
    engine.plugins.onRemoval(() -> bindings.removeInjected(name));
    return result;
  }

  /**
   * Sets how many threads run systems, the calling thread included; 1 by default, and at most
   * 1,024. The result is the same for every number. The workers are daemons.
   *
   * @throws WeftException {@code bad-setting} or {@code app-running}
   */
  public App threads(int count) {
    engine.idle("change its threads").threadBudget.resize(count, null);
    return this;
  }

  /**
   * As {@link #threads(int)}, but borrows the other threads from {@code executor}, which the app
   * never shuts down. A frame does not wait for an executor that is busy or refuses.
   *
   * @throws WeftException {@code bad-setting} or {@code app-running}
   */
  public App threads(int count, Executor executor) {
    given(executor, "executor");
    engine.idle("change its threads").threadBudget.resize(count, executor);
    return this;
  }

  /** Makes, for types that you cannot annotate, the promise of {@link ConcurrentReads}. */
  public App concurrentReads(Class<?>... types) {
    allGiven(types, "types");
    engine.control("change its settings").schedule.concurrentReads(List.of(types));
    return this;
  }

  /**
   * Sets whether two systems may write one component with no order between them, in which case they
   * run in the order added. By default that is {@code write-conflict}.
   */
  public App allowWriteConflicts(boolean allow) {
    engine.control("change its settings").schedule.allowWriteConflicts(allow);
    return this;
  }

  /** Sets whether {@link Phase#EXTRACT} and {@link Phase#RENDER} are skipped. */
  public App headless(boolean headless) {
    engine.control("change its settings").frames.headless(headless);
    return this;
  }

  /**
   * Sets the rate of fixed steps; 60 by default.
   *
   * @throws WeftException {@code bad-time} or {@code app-running}
   */
  public App stepsPerSecond(double steps) {
    engine.idle("change the step").timeline.stepsPerSecond(steps);
    return this;
  }

  /**
   * Sets the most real time that one frame counts as; 0.25 seconds by default.
   *
   * @throws WeftException {@code bad-time}
   */
  public App maxFrameTime(double seconds) {
    engine.control("change its settings").timeline.maxFrameTime(seconds);
    return this;
  }

  /**
   * Sets the most steps in one frame, 5 by default. Whole steps beyond that are dropped.
   *
   * @throws WeftException {@code bad-time}
   */
  public App maxStepsPerFrame(int steps) {
    engine.control("change its settings").timeline.maxStepsPerFrame(steps);
    return this;
  }

  /**
   * Sets how fast time passes from the next frame on. Steps keep their length.
   *
   * @throws WeftException {@code bad-time}
   */
  public App timeScale(double scale) {
    engine.control("change the time scale").timeline.scale(scale);
    return this;
  }

  /** Returns the time scale, 1 by default. */
  public double timeScale() {
    return engine.timeline.scale();
  }

  /** Stops or resumes time. While it is stopped, frames run every phase but {@code FIXED}. */
  public App paused(boolean paused) {
    engine.control("pause or resume").timeline.pause(paused);
    return this;
  }

  /** Returns whether time is stopped. */
  public boolean paused() {
    return engine.timeline.paused();
  }

  /**
   * Checks the schedule, applies queued commands, then runs {@link Phase#STARTUP} and the first
   * states' enter systems, unless they have run. The first frame does this by itself.
   *
   * @throws WeftException {@code app-running} or {@code system-threw}
   */
  public App start() {
    engine.idle("start it").frames.startAndApply();
    return this;
  }

  /**
   * Runs one frame that took {@code seconds} of real time.
   *
   * @throws WeftException {@code bad-time}, {@code app-running} or {@code system-threw}
   */
  public void frame(double seconds) {
    engine.idle("run a frame").frame(seconds);
  }

  /**
   * Runs {@code frames} frames of exactly one fixed step each, whatever the pause and scale.
   *
   * @throws WeftException {@code bad-time}, {@code app-running} or {@code system-threw}
   */
  public void step(int frames) {
    engine.idle("run a frame").step(frames);
  }

  /**
   * Runs an {@linkplain Phase#onDemand on-demand phase}, between frames or from a system.
   *
   * @throws WeftException {@code not-on-demand}, {@code phase-running} or {@code system-threw}
   */
  public void runPhase(Phase phase) {
    engine.control("run a phase").runOnDemand(given(phase, "phase").key);
  }

  /**
   * Runs frames in real time, at the rate of the fixed step, until an exit or an interrupt.
   *
   * @throws WeftException {@code app-running} or {@code system-threw}
   */
  public void run() {
    run(1 / time().step());
  }

  /**
   * As {@link #run()}, at up to {@code framesPerSecond}.
   *
   * @throws WeftException {@code bad-time}, {@code app-running} or {@code system-threw}
   */
  public void run(double framesPerSecond) {
    RealTimeLoop.run(engine.idle("run it"), framesPerSecond, this::exitRequested);
    exitRequested = false;
  }

  /** Asks {@link #run()} to return when the current frame ends. */
  public void exit() {
    exitRequested = true;
  }

  /** Returns whether an exit was asked for and no {@link #run()} has ended on it, for hosts. */
  public boolean exitRequested() {
    return exitRequested;
  }

  /** Returns the way in for other threads. */
  public Inbox inbox() {
    return engine.frames.mailbox;
  }

  /**
   * Gives the app a name, which its Flight Recorder events carry; by default it is empty.
   *
   * @throws WeftException {@code bad-name}
   */
  public App name(String name) {
    engine.control("change its name").monitor.appName = Systems.checkName(name);
    return this;
  }

  /**
   * Returns how many fixed steps have not been run because frames came too slowly, past {@link
   * #maxFrameTime} or {@link #maxStepsPerFrame}. A restore does not turn it back.
   */
  public long droppedSteps() {
    return engine.timeline.droppedSteps();
  }

  /** Sets whether systems are timed, from the next frame on. Off by default. */
  public App recordTimings(boolean record) {
    engine.control("change its settings").monitor.recordTimings(record);
    return this;
  }

  /** Returns the last finished frame's timings, in order of starting; none unless recording. */
  public List<Timing> timings() {
    return engine.monitor.lastFrame();
  }

  /** Describes the schedule and the components. It runs no system, but reports schedule errors. */
  public String describe() {
    return TextForm.of(engine.view());
  }

  /** As {@link #describe()}, in JSON. */
  public String describeJson() {
    return JsonForm.of(engine.view());
  }

  /** As {@link #describe()}, as the source of a Graphviz graph of the schedule. */
  public String describeGraphviz() {
    return GraphvizForm.of(engine.view());
  }

  /** Has {@code action} run when the app is closed, before the actions registered earlier. */
  public App onClose(Runnable action) {
    given(action, "action");
    engine.control("register a close action");
    engine.plugins.onClose(action);
    return this;
  }

  /**
   * Removes the components that have a {@linkplain Registration#onDiscard discard action}, runs the
   * close actions and stops the workers, once. The world stays usable, as one with no app: its
   * snapshots, saves and state hash no longer cover time, states and locals.
   *
   * @throws WeftException {@code app-running}
   */
  @Override
  public void close() {
    if (!engine.frames.isClosed()) {
      engine.idle("close it");
      try {
        engine.plugins.close();
      } finally {
        engine.close();
      }
    }
  }
}
