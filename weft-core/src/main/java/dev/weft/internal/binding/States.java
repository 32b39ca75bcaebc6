package dev.weft.internal.binding;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.State;
import dev.weft.WeftException;
import dev.weft.internal.schedule.PhaseKey;
import dev.weft.internal.schedule.PhaseKey.Kind;
import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.spi.Unmodifiable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An app's state enums, and the transitions between their values. */
public final class States {
  private final List<Machine<?>> machines = new ArrayList<>();
  private final Timeline timeline;
  private final Consumer<PhaseKey> runPhase;
  private final Consumer<State.Scoped> despawn;

  public States(Timeline timeline, Consumer<PhaseKey> runPhase, Consumer<State.Scoped> despawn) {
    this.timeline = timeline;
    this.runPhase = runPhase;
    this.despawn = despawn;
  }

  /** Adds the enum of {@code initial}. */
  public <S extends Enum<S>> void add(S initial) {
    if (find(initial.getDeclaringClass()) != null) {
      throw new WeftException(
          "duplicate-state",
          "The state " + initial.getDeclaringClass().getSimpleName() + " was added twice.",
          "Add it once, and change it with app.state(type).request(next).");
    }
    machines.add(new Machine<>(initial));
  }

  public boolean has(Class<?> type) {
    return find(type) != null;
  }

  /** A state whose requests {@code check} may refuse, by throwing. */
  @SuppressWarnings("unchecked") // A machine is found by its own enum.
  public <S extends Enum<S>> State<S> get(Class<S> type, Runnable check) {
    Machine<?> machine = find(type);
    if (machine == null) {
      throw new WeftException(
          "unknown-state", "The app has no state " + type.getSimpleName() + ".", remedy(type));
    }
    return new Checked<>((Machine<S>) machine, check);
  }

  public static String remedy(Class<?> type) {
    return "Call app.addState with the first value of " + type.getSimpleName() + ".";
  }

  private @Nullable Machine<?> find(Class<?> type) {
    for (int i = 0; i < machines.size(); i++) {
      if (machines.get(i).type.equals(type)) {
        return machines.get(i);
      }
    }
    return null;
  }

  public boolean unsettled() {
    for (int i = 0; i < machines.size(); i++) {
      if (!machines.get(i).entered || machines.get(i).leavingFor != null) {
        return true;
      }
    }
    return false;
  }

  /** Enters first states, and finishes a transition that a throw cut short. */
  public void settle() {
    for (int i = 0; i < machines.size(); i++) {
      machines.get(i).settle();
    }
  }

  /** Applies requests: all of them at the start of a frame, and before a step those of steps. */
  public void apply(boolean beforeStep) {
    // All are taken before any runs, so what an exit or enter system asks for waits its turn.
    boolean any = false;
    for (int i = 0; i < machines.size(); i++) {
      any |= machines.get(i).takeRequest(beforeStep);
    }
    for (int i = 0; any && i < machines.size(); i++) {
      machines.get(i).move();
    }
  }

  public List<AttachedApp.StateMemory> capture() {
    return machines.stream().map(Machine::capture).collect(Unmodifiable.list());
  }

  public void restore(List<AttachedApp.StateMemory> all) {
    for (AttachedApp.StateMemory memory : all) {
      Machine<?> machine = find(memory.current().getDeclaringClass());
      if (machine != null) {
        machine.restore(memory);
      }
    }
  }

  private record Checked<S extends Enum<S>>(Machine<S> machine, Runnable check)
      implements State<S> {
    @Override
    public S get() {
      return machine.current;
    }

    @Override
    public void request(S next) {
      check.run();
      machine.request(next);
    }
  }

  private final class Machine<S extends Enum<S>> {
    final Class<S> type;
    private S current;
    private boolean entered;
    private @Nullable S requested;
    private boolean requestedInStep;
    private @Nullable S due;

    /** Set from the start of the exit systems until the scoped entities are gone. */
    private @Nullable S leavingFor;

    Machine(S initial) {
      type = initial.getDeclaringClass();
      current = initial;
    }

    void request(S next) {
      requested = given(next, "next").getDeclaringClass().cast(next);
      requestedInStep = timeline.inStep();
    }

    boolean takeRequest(boolean beforeStep) {
      if (requested != null && (requestedInStep || !beforeStep)) {
        due = requested;
        requested = null;
      }
      return due != null;
    }

    void move() {
      S next = due;
      if (next != null) {
        settle();
        due = null;
        if (!next.equals(current)) {
          leavingFor = next;
          runPhase.accept(PhaseKey.of(Kind.EXIT, current));
          settle();
        }
      }
    }

    void settle() {
      S next = leavingFor;
      if (next != null) {
        try {
          despawn.accept(State.scoped(current));
        } finally {
          // An entity that cannot be despawned must not hold the app between two states.
          leavingFor = null;
          current = next;
          entered = false;
        }
      }
      if (!entered) {
        entered = true;
        runPhase.accept(PhaseKey.of(Kind.ENTER, current));
      }
    }

    AttachedApp.StateMemory capture() {
      S next = requested != null ? requested : due;
      return new AttachedApp.StateMemory(
          current, entered, next, next != null && requestedInStep, leavingFor);
    }

    void restore(AttachedApp.StateMemory memory) {
      current = type.cast(memory.current());
      entered = memory.entered();
      requested = type.cast(memory.requested());
      requestedInStep = memory.requestedInStep();
      leavingFor = type.cast(memory.leavingFor());
      due = null;
    }
  }
}
