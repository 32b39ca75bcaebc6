package dev.weft.internal.app;

import dev.weft.App;
import dev.weft.Plugin;
import dev.weft.WeftException;
import dev.weft.internal.binding.WorldPort;
import dev.weft.internal.frame.Schedule;
import dev.weft.internal.spi.Failures;
import dev.weft.internal.spi.Nearest;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The plugins that an app has, how to take each out again, and what is done when the app closes.
 */
public final class Plugins {
  /** A plugin that has been added. */
  private static final class Added {
    final String name;
    final Deque<Runnable> undo = new ArrayDeque<>();

    /** Whether it was asked for with {@code require}, so that others may depend on it. */
    boolean shared;

    Added(String name) {
      this.name = name;
    }
  }

  private final Schedule schedule;
  private final WorldPort port;
  private final Map<String, Added> byName = new HashMap<>();
  private final Deque<Runnable> closeActions = new ArrayDeque<>();
  private @Nullable Added building;

  Plugins(Schedule schedule, WorldPort port) {
    this.schedule = schedule;
    this.port = port;
  }

  /** The name of the plugin that is being built, if any. */
  public @Nullable String building() {
    return building == null ? null : building.name;
  }

  /** Notes that something depends on a plugin. */
  public void share(Plugin plugin) {
    Added added = byName.get(plugin.name());
    if (added != null) {
      added.shared = true;
    }
  }

  public boolean has(Plugin plugin) {
    return byName.containsKey(plugin.name());
  }

  public void requireAbsent(Plugin plugin) {
    if (has(plugin)) {
      throw new WeftException(
          "duplicate-plugin",
          "The plugin " + plugin.name() + " was added twice.",
          "Use app.require(plugin) where it may be there already, and add a configured plugin"
              + " before those that require it.");
    }
  }

  /** Builds a plugin. Its name is taken first, so that two may require each other. */
  public void add(Plugin plugin, App app) {
    requireAbsent(plugin);
    Added added = new Added(plugin.name());
    byName.put(added.name, added);
    Added outer = building;
    building = added;
    port.onRegistration(subscription -> onRemoval(subscription::cancel));
    try {
      plugin.build(app);
    } catch (Throwable failure) {
      byName.remove(added.name);
      throw failure;
    } finally {
      building = outer;
    }
    onRemoval(
        () -> {
          if (!added.shared && byName.remove(added.name, added)) {
            undo(added);
          }
        });
  }

  /** Has an action run if the plugin that is being built is ever removed. */
  public void onRemoval(Runnable action) {
    if (building != null) {
      building.undo.push(action);
    }
  }

  public void remove(Plugin plugin) {
    schedule.requireNotCompiling();
    Added added = byName.remove(plugin.name());
    if (added == null) {
      throw new WeftException(
          "unknown-plugin",
          "The app has no plugin named " + plugin.name() + ".",
          Nearest.hint(plugin.name(), byName.keySet())
              + "Pass one with the name of the one added.");
    }
    undo(added);
  }

  private void undo(Added added) {
    schedule.removeAllOf(added.name);
    runAll(added.undo);
  }

  @SuppressWarnings("UnnecessaryMethodReference")
  public void onClose(Runnable action) {
    // A wrapper, so that removing a plugin takes out its own entry and no equal one.
    Runnable entry = action::run;
    closeActions.push(entry);
    onRemoval(
        () -> {
          if (closeActions.remove(entry)) {
            action.run();
          }
        });
  }

  /** Releases the values that have a discard action, and then runs the close actions. */
  public void close() {
    closeActions.push(port::discardAll);
    runAll(closeActions);
  }

  /** Runs every action, even if one throws. */
  private static void runAll(Deque<Runnable> actions) {
    Failures failures = new Failures();
    while (!actions.isEmpty()) {
      failures.attempt(actions.pop());
    }
    failures.throwIfAny();
  }
}
