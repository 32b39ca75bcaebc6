package dev.weft.internal.app;

import dev.weft.App;
import dev.weft.Plugin;
import dev.weft.WeftException;
import dev.weft.internal.base.Failures;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** The plugins that an app has, and what is to be done when it closes. */
public final class Plugins {
  private final Set<String> names = new HashSet<>();
  private final Deque<Runnable> closeActions = new ArrayDeque<>();

  public boolean has(Plugin plugin) {
    return names.contains(plugin.name());
  }

  /** Builds a plugin. Its name is taken first, so that two may require each other. */
  public void add(Plugin plugin, App app) {
    String name = plugin.name();
    if (!names.add(name)) {
      throw new WeftException(
          "duplicate-plugin",
          "The plugin " + name + " was added twice.",
          "Use app.require(plugin) where it may be there already, and add a configured plugin"
              + " before those that require it.");
    }
    boolean built = false;
    try {
      plugin.build(app);
      built = true;
    } finally {
      if (!built) {
        names.remove(name);
      }
    }
  }

  public void onClose(Runnable action) {
    closeActions.push(action);
  }

  /** Runs every close action, even if one throws. */
  public void close() {
    Failures failures = new Failures();
    while (!closeActions.isEmpty()) {
      failures.attempt(closeActions.pop());
    }
    failures.throwIfAny();
  }
}
