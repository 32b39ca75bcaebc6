package dev.weft.save.internal.state;

import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.spi.AttachedApp.ReaderMemory;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.mapping.MigrationStep;
import dev.weft.save.internal.tree.Scalars;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An app's time and states, and what its systems remember, to and from trees. */
final class AppMemory {
  private static final String TRANSIENT = "transient";

  /** Slightly below zero and one, by the slack that the app allows in a sum of frame times. */
  private static final double LEFTOVER_SLACK = 1e-3;

  private AppMemory() {}

  static void write(AttachedApp.Memory memory, WorldAccess access, Mapping mapping, Struct head) {
    head.put(
        "time",
        new Struct()
            .put("tick", memory.tick())
            .put("frame", memory.frame())
            .put("leftover", memory.leftover())
            .put("paused", memory.paused())
            .put("scale", memory.timeScale()));
    Struct states = new Struct();
    for (AttachedApp.StateMemory state : memory.states()) {
      Class<?> type = state.current().getDeclaringClass();
      if (!access.isTransient(type)) {
        states.put(
            mapping.formatTypes.listedName(type),
            new Struct()
                .put("current", mapping.encode(type, state.current()))
                .put("entered", state.entered())
                .put("requested", mapping.encode(type, state.requested()))
                .put("requestedInStep", state.requestedInStep())
                .put("leavingFor", mapping.encode(type, state.leavingFor())));
      }
    }
    head.put("states", states);
  }

  static Struct writeSystems(AttachedApp.Memory memory, Mapping mapping) {
    Struct systems = new Struct();
    for (AttachedApp.SystemMemory system : memory.systems()) {
      List<@Nullable Object> locals = new ArrayList<>();
      for (Object local : system.locals()) {
        try {
          locals.add(
              local instanceof AttachedApp.Kept
                  ? TRANSIENT
                  : mapping.encodeLoadable(Object.class, local));
        } catch (TreeError error) {
          throw error.in("a local of " + system.id());
        }
      }
      List<Struct> cursors = new ArrayList<>();
      for (ReaderMemory cursor : system.cursors()) {
        cursors.add(
            new Struct()
                .put("unread", cursor.unread())
                .put("held", cursor.held())
                .put("missed", cursor.missed()));
      }
      systems.put(
          system.id(),
          new Struct()
              .put("lastRun", system.lastRun())
              .put("spent", system.spent())
              .put("locals", locals)
              .put("cursors", cursors));
    }
    return systems;
  }

  /** The time and the states, with no systems, or null if the file has no time. */
  static AttachedApp.@Nullable Memory read(Struct head, Reading reading) {
    List<AttachedApp.StateMemory> states = new ArrayList<>();
    head.forEachIn(
        "states",
        (name, node) ->
            reading
                .type(name)
                .ifPresent(type -> states.add(state(name, Struct.of(node), reading))));
    return head.get("time") == null
        ? null
        : head.read("time", node -> time(Struct.of(node), states));
  }

  private static AttachedApp.Memory time(Struct time, List<AttachedApp.StateMemory> states) {
    time.only("tick", "frame", "leftover", "paused", "scale");
    return new AttachedApp.Memory(
        time.read("tick", Scalars::asTick),
        time.read("frame", Scalars::asTick),
        time.read("leftover", node -> within(node, -LEFTOVER_SLACK, 1, "a part of a step"), 0.0),
        time.read("paused", Scalars::asBoolean, false),
        time.read("scale", node -> within(node, 0, Double.MAX_VALUE, "a factor of 0 or more"), 1.0),
        states,
        List.of());
  }

  private static double within(@Nullable Object node, double min, double max, String wanted) {
    double value = Scalars.asFinite(node);
    if (value < min || value > max) {
      throw TreeError.expected(wanted, node);
    }
    return value;
  }

  private static AttachedApp.StateMemory state(String type, Struct state, Reading reading) {
    state.only("current", "entered", "requested", "requestedInStep", "leavingFor");
    Function<@Nullable Object, Enum<?>> constant =
        node -> {
          if (reading.value(type, node) instanceof Enum<?> value) {
            return value;
          }
          throw TreeError.expected("an enum constant", node);
        };
    return new AttachedApp.StateMemory(
        state.read("current", constant),
        state.read("entered", Scalars::asBoolean, true),
        state.get("requested") == null ? null : state.read("requested", constant),
        state.read("requestedInStep", Scalars::asBoolean, false),
        state.get("leavingFor") == null ? null : state.read("leavingFor", constant));
  }

  /** What the systems that the app still has remember. */
  static List<AttachedApp.SystemMemory> readSystems(
      Struct stored, AttachedApp app, long now, Reading reading) {
    app.prepare();
    Map<String, AttachedApp.SystemMemory> present = new HashMap<>();
    app.capture().systems().forEach(system -> present.put(system.id(), system));
    List<AttachedApp.SystemMemory> systems = new ArrayList<>();
    reading
        .upgrade()
        .apply(stored, MigrationStep.Role.SYSTEMS)
        .forEach(
            (id, node) -> {
              AttachedApp.SystemMemory own = present.get(id);
              if (own != null) {
                systems.add(system(own, Struct.of(node), now, reading));
              }
            });
    return systems;
  }

  private static AttachedApp.SystemMemory system(
      AttachedApp.SystemMemory own, Struct node, long now, Reading reading) {
    node.only("lastRun", "spent", "locals", "cursors");
    List<@Nullable Object> locals = new ArrayList<>();
    node.readEach("locals", local -> locals.add(local(local, reading)));
    for (int at = 0; at < Math.min(locals.size(), own.locals().size()); at++) {
      requireAlike(own.locals().get(at), locals.get(at));
    }
    return new AttachedApp.SystemMemory(
        own.id(),
        node.read("lastRun", tick -> Scalars.whole(tick, 0, now), 0L),
        node.read("spent", Scalars::asBoolean, false),
        locals,
        node.readEach("cursors", cursor -> cursor(Struct.of(cursor))));
  }

  // A local's declared type is erased, but a box, a string or an array shows it by its value.
  private static void requireAlike(@Nullable Object present, @Nullable Object loaded) {
    boolean telling =
        present instanceof Number
            || present instanceof Boolean
            || present instanceof String
            || (present != null && present.getClass().isArray());
    if (telling && loaded != null && !(loaded instanceof AttachedApp.Kept)) {
      Class<?> type = Objects.requireNonNull(present).getClass();
      if (!type.isInstance(loaded)) {
        throw new TreeError(
            "bad-value",
            "A local is a "
                + type.getSimpleName()
                + " now, and was a "
                + loaded.getClass().getSimpleName()
                + ".",
            "Give the system another name, so that it starts afresh.");
      }
    }
  }

  private static @Nullable Object local(@Nullable Object node, Reading reading) {
    if (node == null || TRANSIENT.equals(node)) {
      return node == null ? null : AttachedApp.Kept.LOCAL;
    }
    Tree.Tagged stored = Tree.tagged(node);
    Tree.Tagged today = reading.upgrade().value(stored.type(), stored.value());
    return today == null
        ? AttachedApp.Kept.LOCAL
        : reading.mapping().decoder.decode(Object.class, today);
  }

  private static ReaderMemory cursor(Struct node) {
    node.only("unread", "held", "missed");
    return new ReaderMemory(
        node.read("unread", Scalars::asCount),
        node.read("held", Scalars::asCount),
        node.read("missed", Scalars::asTick));
  }
}
