package dev.weft.internal.query;

import dev.weft.WeftException;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Ticks;
import org.jspecify.annotations.Nullable;

/** On whose behalf queries and lookups act: one system, or whoever holds the world. */
public final class Scope {
  public final Store store;
  public final Guard guard;
  public final Access access = new Access();

  /** The system's name, or null for the world's own scope. */
  public final @Nullable String system;

  /** What parallel loops run through; with none, they stay on the calling thread. */
  public @Nullable Splitter splitter;

  /** While one of this scope's loops is split, the types that it writes; otherwise null. */
  public ComponentType<?> @Nullable [] splitWrites;

  /** A bit for each of those, by its id modulo 64, which spares most reads the search. */
  private long splitWriteBits;

  private final Ticks ticks;
  private long since;
  private long pinned;
  private int pinnedStamp;
  private boolean sealed;

  public Scope(Store store, Guard guard, @Nullable String system) {
    this.store = store;
    this.ticks = store.ticks;
    this.guard = guard;
    this.system = system;
    this.sealed = system == null;
  }

  /** The tick that the added and changed filters compare with: when the system last ran. */
  public long since() {
    return since;
  }

  public void since(long tick) {
    since = tick;
  }

  /** Makes writes count as made at this tick, or with 0 at the world's current one. */
  public void pin(long tick) {
    pinned = tick;
    pinnedStamp = tick == 0 ? 0 : ticks.stampOf(tick);
  }

  public long tick() {
    return pinned == 0 ? ticks.now() : pinned;
  }

  /** The tick of the ordinary system that is running on this thread, or else this scope's own. */
  public long callerTick() {
    Scope running = guard.inSystem ? guard.running.get() : null;
    return (running == null ? this : running).tick();
  }

  public int stamp() {
    return pinnedStamp == 0 ? ticks.stamp() : pinnedStamp;
  }

  /** Ends the declaring of access. */
  public void seal() {
    sealed = true;
  }

  public boolean isDeclaring() {
    return !sealed;
  }

  /** Records a use; the world's own scope needs none. */
  public void declare(Class<?> type, boolean resource, boolean write) {
    declare(new Access.Use(type, resource, write, null));
  }

  public void declare(Access.Use use) {
    if (declares(ComponentType.name(use.type()))) {
      access.add(use);
    }
  }

  public void declare(QuerySpec spec) {
    if (declares(spec)) {
      access.add(spec);
    }
  }

  private boolean declares(Object what) {
    if (sealed && system != null) {
      throw new WeftException(
          "late-declaration",
          system + " asked for " + what + " after it was set up.",
          "Take everything from Params before returning the system's body.");
    }
    return !sealed;
  }

  /** Refuses a write by handle, or a writing loop, at a time when it would be unsafe. */
  public void checkWrite(ComponentType<?> type) {
    if (system == null) {
      guard.value(type.javaType);
    } else if (splitWrites != null) {
      throw unsafeInSplit("writes " + type + " of other entities");
    }
  }

  /** Refuses what the chunks of a split loop cannot all do, named as a verb phrase. */
  public void checkUnsplit(String what) {
    if (splitWrites != null) {
      throw unsafeInSplit(what);
    }
  }

  /** Refuses a read by handle, or a nested loop, of what a split loop is writing. */
  public void checkRead(ComponentType<?> type) {
    if ((splitWriteBits >>> type.id & 1) != 0) {
      checkSplitRead(type);
    }
  }

  /** Notes the types that the parallel loop under way writes, or with null that it has ended. */
  public void splitWrites(ComponentType<?> @Nullable [] written) {
    splitWrites = written;
    splitWriteBits = 0;
    for (int i = 0; written != null && i < written.length; i++) {
      splitWriteBits |= 1L << written[i].id;
    }
  }

  private void checkSplitRead(ComponentType<?> type) {
    ComponentType<?>[] written = splitWrites;
    if (written != null) {
      for (ComponentType<?> other : written) {
        if (other == type) {
          throw unsafeInSplit("reads " + type + " of other entities, which that loop writes,");
        }
      }
    }
  }

  private WeftException unsafeInSplit(String what) {
    return new WeftException(
        "unsafe-in-split",
        subject() + " " + what + " inside a parallel loop, so the result would depend on timing.",
        "Queue a command, copy the data beforehand, or use a loop that is not parallel.");
  }

  public WeftException undeclaredWrite(Class<?> type) {
    return new WeftException(
        "undeclared-write",
        subject() + " writes " + ComponentType.name(type) + " without having declared it.",
        "Take it as a Mut view or a LookupMut, or call writes(type) when making the query.");
  }

  /** Who acts, as the subject of a message. */
  public String subject() {
    return system == null ? "The caller" : system;
  }
}
