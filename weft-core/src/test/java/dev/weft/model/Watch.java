package dev.weft.model;

import dev.weft.EcsObserver;
import dev.weft.Entity;
import dev.weft.Selection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** A pair of observers of entering and exiting, whose calls must add up to what matches. */
final class Watch {
  private final Episode episode;
  private final Predicate<Entity> test;
  private final Set<Entity> told = new TreeSet<>();
  private final Set<Entity> called = new HashSet<>();
  private boolean calledTwice;
  private Model known;

  private Watch(Episode episode, Predicate<Entity> test) {
    this.episode = episode;
    this.test = test;
    known = episode.model;
    told.addAll(known.matches(test));
    episode.watches.add(this);
  }

  static Watch ofSelection(Episode episode) {
    Filter filter = new Filter(episode, Filter.Asks.PRESENCE);
    Watch watch = new Watch(episode, filter);
    Selection<?> selection = filter.select(episode.world::query);
    episode.world.onEnter(selection, (entity, commands) -> watch.entered(entity));
    episode.world.onExit(selection, (entity, commands) -> watch.exited(entity));
    return watch;
  }

  static void addAnnotated(Episode episode) {
    Watch watch = new Watch(episode, Followed.test(episode));
    episode.app.add(WatchSystems.entered(watch)).add(WatchSystems.exited(watch));
  }

  @EcsObserver(value = EcsObserver.On.ENTER, row = Followed.class)
  void entered(Entity entity) {
    note(entity, told.add(entity));
  }

  @EcsObserver(value = EcsObserver.On.EXIT, row = Followed.class)
  void exited(Entity entity) {
    note(entity, told.remove(entity));
  }

  private void note(Entity entity, boolean isNews) {
    Comparison.same(episode.watches.contains(this), true, "an observer's being registered");
    Comparison.same(isNews, true, "entering and exiting by turns");
    calledTwice |= !called.add(entity);
  }

  /** Ends an operation. Only commands can make it more than one change. */
  void check(boolean oneChange) {
    List<Entity> matches = episode.model.matches(test);
    if (known.equals(episode.model)) {
      Comparison.same(List.copyOf(told), matches, "the entities that entered and have not exited");
      Comparison.same(oneChange && calledTwice, false, "two calls for one change");
    } else {
      Comparison.same(called, Set.of(), "the calls of a restore");
      known = episode.model;
      told.clear();
      told.addAll(matches);
    }
    called.clear();
    calledTwice = false;
  }
}
