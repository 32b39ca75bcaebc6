package replay;

import dev.weft.Added;
import dev.weft.AnyOf;
import dev.weft.Changed;
import dev.weft.ChildOf;
import dev.weft.Despawned;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.Local;
import dev.weft.LookupMut;
import dev.weft.Query;
import dev.weft.Removed;
import dev.weft.ResMut;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.Without;
import java.util.ArrayList;
import java.util.List;
import replay.Parts.A;
import replay.Parts.Alarm;
import replay.Parts.Burn;
import replay.Parts.Follows;
import replay.Parts.Hit;
import replay.Parts.Hp;
import replay.Parts.Note;
import replay.Parts.Pos;
import replay.Parts.Score;
import replay.Parts.Stun;
import replay.Parts.Vel;
import replay.RowTypes.Follower;
import replay.RowTypes.Seen;

/** Systems that show what changed, what went and what was sent. */
final class Readers {
  private final Trace trace;

  Readers(Trace trace) {
    this.trace = trace;
  }

  /** The systems that may be skipped. */
  List<SystemDef> filters() {
    List<SystemDef> systems =
        new ArrayList<>(
            List.of(
                ReadersSystems.changedPos(this),
                ReadersSystems.addedHp(this),
                ReadersSystems.changedBoth(this),
                ReadersSystems.changedSparse(this),
                ReadersSystems.addedSparse(this),
                ReadersSystems.anyOfSparse(this),
                ReadersSystems.queries(this)));
    Parts.ALL.forEach(type -> systems.add(changesOf(type)));
    return systems;
  }

  private <T> SystemDef changesOf(Class<T> type) {
    String name = "changes." + type.getSimpleName();
    return Systems.of(
        name,
        params -> {
          var added = params.query(type).includeDisabled().added(type);
          var changed = params.query(type).includeDisabled().changed(type);
          return () -> trace.add(name, added.entities(), changed.entities());
        });
  }

  @EcsSystem
  @Changed(Pos.class)
  void changedPos(Entity e, PosRef p) {
    trace.add("changed.pos", e, p.x(), p.y());
  }

  @EcsSystem
  @Added(Hp.class)
  void addedHp(Entity e, Hp hp) {
    trace.add("added.hp", e, hp.points());
  }

  @EcsSystem
  @Changed({Vel.class, Hp.class})
  @Without(Stun.class)
  void changedBoth(long handle) {
    trace.add("changed.both", handle);
  }

  @EcsSystem
  @Changed(Burn.class)
  void changedSparse(Entity e, PosRef p) {
    trace.add("changed.sparse", e, p.x());
  }

  @EcsSystem
  @Added(Stun.class)
  void addedSparse(Entity e) {
    trace.add("added.sparse", e);
  }

  @EcsSystem
  @AnyOf({Burn.class, Note.class, A.class})
  void anyOfSparse(Entity e) {
    trace.add("sparse.anyOf", e);
  }

  @EcsSystem
  void queries(
      @Changed(Pos.class) Query<Seen> moved, @Added(Follows.class) Query<Follower> joined) {
    trace.add("changed.query", moved.count(), moved.first().map(Seen::entity), joined.isEmpty());
    for (Seen seen : moved) {
      trace.add("changed.query", seen.entity());
    }
    moved.forEachSorted(seen -> seen.pos().x(), seen -> trace.add("changed.sorted", seen.entity()));
    joined.forEach(follower -> trace.add("added.via", follower.entity(), follower.leader().x()));
  }

  @EcsSystem
  void gone(
      Removed<Hp> hp,
      Removed<Burn> burn,
      Removed<ChildOf> parent,
      Removed<Follows> follows,
      Removed<A> a,
      Despawned despawned) {
    hp.read().forEach(e -> trace.add("removed.hp", e));
    burn.read().forEach(e -> trace.add("removed.sparse", e));
    parent.read().forEach(e -> trace.add("removed.childOf", e));
    follows.read().forEach(e -> trace.add("removed.follows", e));
    a.read().forEach(e -> trace.add("removed.marker", e));
    despawned.read().forEach(e -> trace.add("despawned", e));
  }

  @EcsSystem
  void events(
      EventReader<Hit> hits,
      EventReader<Alarm> alarms,
      LookupMut<Hp> hps,
      ResMut<Score> score,
      Local<Integer> total) {
    for (Hit hit : hits.read()) {
      trace.add("events.hits", hit.target(), hit.damage());
      total.set(total.get() + 1);
      if (hit.damage() == 0 && hps.has(hit.target())) {
        hps.set(hit.target(), new Hp(total.get() % 40));
      }
    }
    for (Alarm alarm : alarms.read()) {
      score.set(new Score(score.peek().points() * 31 + alarm.n()));
    }
    trace.add("events.rest", hits.missed(), score.peek(), total.get());
  }
}
