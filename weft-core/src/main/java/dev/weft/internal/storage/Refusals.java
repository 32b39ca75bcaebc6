package dev.weft.internal.storage;

import dev.weft.Entity;
import dev.weft.WeftException;

/** The errors that several parts of a world raise. */
public final class Refusals {
  private Refusals() {}

  public static WeftException missing(long entity, Class<?> type) {
    return new WeftException(
        "missing-component",
        "Entity " + Entity.fromLong(entity) + " has no " + ComponentType.name(type) + ".",
        "Use find or has where the component may be absent.");
  }

  public static WeftException nullComponent(String what) {
    return new WeftException(
        "null-component",
        "Null was given as " + what + ".",
        "Give a value. To take a component away, use remove; a system that may leave its component"
            + " unchanged marks its result @Nullable.");
  }

  public static WeftException notAComponent(String problem, String remedy) {
    return new WeftException("not-a-component", problem, remedy);
  }

  public static WeftException appClosed(String action) {
    return new WeftException(
        "app-closed", "The app is closed, so you cannot " + action + ".", "Create a new app.");
  }
}
