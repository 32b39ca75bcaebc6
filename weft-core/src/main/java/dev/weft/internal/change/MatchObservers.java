package dev.weft.internal.change;

import dev.weft.Entity;
import dev.weft.Observer;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.access.MatchTracker;
import dev.weft.internal.access.Queries;
import dev.weft.internal.base.LongList;
import dev.weft.internal.query.Guard;
import dev.weft.internal.query.QuerySpec;
import dev.weft.internal.rules.ObserverList;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.ComponentType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Observers of entities that enter or exit a query. Each is made of ordinary observers of the types
 * that decide a match. Those only note the entity, and queue a command that compares, so a change
 * of several components has one net result.
 */
public final class MatchObservers {
  private final class Watch implements Observer.Subscription {
    final MatchTracker tracker;
    final boolean entering;
    final ObserverList<Observer.Match> own = new ObserverList<>();
    final List<Observer.Subscription> parts = new ArrayList<>();
    final Consumer<World> report = world -> report();

    Watch(MatchTracker tracker, boolean entering) {
      this.tracker = tracker;
      this.entering = entering;
    }

    void notice(Entity entity) {
      tracker.suspect(entity.toLong());
      observers.queue.add(CommandQueue.Op.RUN, Handles.NONE, 1).operand(report);
    }

    void catchUp() {
      tracker.compare();
      tracker.commit();
    }

    void report() {
      catchUp();
      LongList found = entering ? tracker.entered : tracker.exited;
      for (int i = 0; i < found.size(); i++) {
        observers.matched(own, found.get(i));
      }
    }

    @Override
    public void cancel() {
      parts.forEach(Observer.Subscription::cancel);
      watches.remove(this);
      queries.stopTracking(tracker);
    }
  }

  private final Guard guard;
  private final Queries queries;
  private final Observers observers;
  private final List<Watch> watches = new ArrayList<>();

  public MatchObservers(Guard guard, Queries queries, Observers observers) {
    this.guard = guard;
    this.queries = queries;
    this.observers = observers;
  }

  /**
   * Observes the entities that begin to match if {@code entering}, and else those that cease to.
   */
  public Observer.Subscription add(QuerySpec spec, boolean entering, Observer.Match observer) {
    guard.owner("register an observer");
    Watch watch = new Watch(queries.track(spec), entering);
    if (!watch.tracker.followsOnlyItsTypes()) {
      watch.cancel();
      throw new WeftException(
          "bad-row",
          "An observer cannot follow ["
              + spec
              + "], which needs no component, or depends on a variant or on another entity.",
          "Take Entered or Exited in a system, which can follow any such row.");
    }
    watch.catchUp();
    watches.add(watch);
    for (ComponentType<?> type : watch.tracker.decidingTypes()) {
      watch.parts.add(
          observers.onAdd(null, type.javaType, (entity, value, commands) -> watch.notice(entity)));
      watch.parts.add(
          observers.onRemove(
              null, type.javaType, (entity, value, commands) -> watch.notice(entity)));
    }
    watch.parts.add(watch.own.add(Handles.NONE, observer)::cancel);
    return observers.registered(watch);
  }

  /** Takes the state that a load or a restore has left as known, since those run no observer. */
  public void stateReplaced() {
    watches.forEach(Watch::catchUp);
  }
}
