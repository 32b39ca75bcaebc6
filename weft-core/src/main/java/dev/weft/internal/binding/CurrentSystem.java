package dev.weft.internal.binding;

import dev.weft.internal.change.CommandQueue;
import dev.weft.internal.query.Guard;
import dev.weft.internal.query.Scope;
import dev.weft.internal.spi.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells the world's guard when ordinary systems run, and which one a thread is in. */
public final class CurrentSystem implements Supplier<@Nullable Scope> {
  private final Guard guard;

  // One for each app: nothing is static, and a thread may run one app inside another.
  @SuppressWarnings("ThreadLocalUsage")
  private final ThreadLocal<@Nullable Scope> onThisThread = new ThreadLocal<>();

  private final List<Scope> scopes = new ArrayList<>();
  private final Map<Scope, SystemOutput> outputs = new HashMap<>();
  private final IntList freeNumbers = new IntList();

  /** A number, because storing a reference for each system would pay the collector's barrier. */
  private int alone;

  private boolean sharing;

  CurrentSystem(Guard guard) {
    this.guard = guard;
  }

  /** Returns the number by which {@link #enter} knows a scope. */
  int register(Scope scope) {
    if (freeNumbers.size() > 0) {
      int number = freeNumbers.pop();
      scopes.set(number, scope);
      return number;
    }
    scopes.add(scope);
    return scopes.size() - 1;
  }

  void attach(Scope scope, SystemOutput output) {
    outputs.put(scope, output);
  }

  void unregister(int number) {
    outputs.remove(scopes.get(number));
    freeNumbers.add(number);
  }

  /** The queues that systems have of their own, in no order. */
  List<CommandQueue> queues() {
    List<CommandQueue> all = new ArrayList<>();
    outputs.values().forEach(output -> output.addQueueTo(all));
    return all;
  }

  /** That of the system that this thread is in, if any. */
  @Nullable SystemOutput output() {
    return outputs.get(get());
  }

  /** Starts a system or a condition, and returns what to pass to {@link #exit}. */
  public @Nullable Scope enter(int scope) {
    if (sharing) {
      // A task that waits runs earlier ones meanwhile, so they nest.
      Scope outer = onThisThread.get();
      onThisThread.set(scopes.get(scope));
      return outer;
    }
    alone = scope;
    guard.inSystem = true;
    return null;
  }

  public void exit(@Nullable Scope outer) {
    if (sharing) {
      onThisThread.set(outer);
    } else {
      guard.inSystem = false;
    }
  }

  /** Marks the start or the end of a stretch in which systems run at once. */
  public void sharing(boolean on) {
    sharing = on;
    guard.shared = on;
    guard.inSystem = on;
  }

  boolean isSharing() {
    return sharing;
  }

  @Override
  public @Nullable Scope get() {
    return sharing ? onThisThread.get() : scopes.get(alone);
  }
}
