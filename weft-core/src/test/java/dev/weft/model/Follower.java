package dev.weft.model;

import dev.weft.AnyChanged;
import dev.weft.Despawned;
import dev.weft.EcsSystem;
import dev.weft.Entered;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.Exited;
import dev.weft.Params;
import dev.weft.Query;
import dev.weft.Removed;
import dev.weft.Selection;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.Time;
import dev.weft.behaviour.Parts.ColumnA;
import dev.weft.behaviour.Parts.ObjectB;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** A system that holds all it is told of the time since its last run against the model. */
final class Follower {
  record Ping(int n) {}

  final String name;

  /** What its lambda follows. With none, it is annotated, and follows {@link Followed}. */
  final @Nullable Filter filter;

  private final Episode episode;
  private final Predicate<Entity> test;
  private final Kind kindA;
  private final Kind kindB;
  private final List<Follower> ran;

  /** It adds itself to the list at each run. */
  Follower(Episode episode, String name, @Nullable Filter filter, List<Follower> ran) {
    this.episode = episode;
    this.name = name;
    this.filter = filter;
    this.ran = ran;
    test = filter == null ? Followed.test(episode) : filter;
    kindA = episode.kind(ColumnA.class);
    kindB = episode.kind(ObjectB.class);
  }

  SystemDef system() {
    return filter == null ? FollowerSystems.follow(this) : Systems.of("lambda", this::bind);
  }

  @EcsSystem
  void follow(
      Time time,
      Entered<Followed> entered,
      Exited<Followed> exited,
      @AnyChanged({ColumnA.class, ObjectB.class}) Query<Followed> changed,
      EventReader<Ping> pings,
      Removed<ColumnA> removed,
      Despawned despawned) {
    checkMatches(entered, exited, changed.entities());
    checkUnread(pings, removed, despawned);
    finish(time);
  }

  private Runnable bind(Params params) {
    Time time = params.time();
    Selection.Of2<Object, Object> selection = filter.select(params::query);
    Entered<?> entered = params.entered(selection);
    Exited<?> exited = params.exited(selection);
    Selection<?> changed = selection.anyChanged(kindA.type, kindB.type);
    EventReader<Ping> pings = params.reader(Ping.class);
    Removed<?> removed = params.removed(kindA.type);
    Despawned despawned = params.despawned();
    return () -> {
      checkMatches(entered, exited, changed.entities());
      checkUnread(pings, removed, despawned);
      finish(time);
    };
  }

  private Progress progress() {
    Progress progress = episode.model.followers.get(name);
    Comparison.same(progress != null, true, this + " is in the app");
    return progress;
  }

  private void checkMatches(Entered<?> entered, Exited<?> exited, List<Entity> changed) {
    Model model = episode.model;
    Progress progress = progress();
    Map<Entity, Object> now = new TreeMap<>();
    model.matches(test).forEach(entity -> now.put(entity, model.identities.get(entity)));
    List<Boolean> empty = List.of(exited.isEmpty(), entered.isEmpty());
    List<Entity> told = sorted(exited.read());
    Map<Entity, Object> before = new TreeMap<>(progress.matched);
    progress.revived.stream()
        .filter(told::contains)
        .forEach(entity -> before.replace(entity, new Object()));
    progress.revived.clear();
    List<Entity> gone = difference(before, now);
    List<Entity> come = difference(now, before);
    Comparison.same(told, gone, "exited " + this);
    Comparison.same(list(entered.read()), come, "entered " + this);
    Comparison.same(empty, List.of(gone.isEmpty(), come.isEmpty()), "being empty");
    Comparison.same(list(entered.read()), List.of(), "a second reading");
    progress.matched = now;
    List<Entity> expected = new ArrayList<>(now.keySet());
    expected.removeIf(
        entity ->
            !model.changedSince(entity, kindA, progress.lastRun)
                && !model.changedSince(entity, kindB, progress.lastRun));
    Comparison.same(sorted(changed), expected, "changed for " + this);
  }

  private static List<Entity> difference(Map<Entity, Object> one, Map<Entity, Object> other) {
    return one.keySet().stream().filter(key -> !one.get(key).equals(other.get(key))).toList();
  }

  private void checkUnread(EventReader<Ping> pings, Removed<?> removed, Despawned despawned) {
    List<Object> unread = progress().unread;
    checkRead(list(pings.read()), unread.stream().filter(Ping.class::isInstance).toList());
    checkRead(sorted(removed.read()), losers(unread, kindA));
    checkRead(sorted(despawned.read()), losers(unread, null));
    unread.clear();
  }

  private static List<Entity> losers(List<Object> unread, @Nullable Kind kind) {
    return unread.stream()
        .filter(notice -> notice instanceof Model.Loss loss && loss.kind() == kind)
        .map(loss -> ((Model.Loss) loss).entity())
        .sorted()
        .toList();
  }

  // A first run may also be given what happened shortly before the system was added.
  private void checkRead(List<?> read, List<?> expected) {
    if (progress().lastRun != 0 || !read.containsAll(expected)) {
      Comparison.same(read, expected, "what " + this + " reads");
    }
  }

  private void finish(Time time) {
    Progress progress = progress();
    double steps = time.dt() / time.step();
    Comparison.same(
        Math.round(1000 * steps),
        1000L * (progress.steps - progress.stepsAtLastRun),
        "the dt of " + this + ", in thousandths of a step");
    progress.stepsAtLastRun = progress.steps;
    progress.lastRun = episode.world.changeTick();
    ran.add(this);
  }

  private static <T> List<T> list(Iterable<T> items) {
    return StreamSupport.stream(items.spliterator(), false).toList();
  }

  private static List<Entity> sorted(Iterable<Entity> entities) {
    return list(entities).stream().sorted().toList();
  }

  @Override
  public String toString() {
    return name + (filter == null ? " (annotated)" : " (lambda)");
  }
}
