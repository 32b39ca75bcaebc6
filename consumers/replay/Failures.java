package replay;

import dev.weft.ChildOf;
import dev.weft.Commands;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventWriter;
import dev.weft.Mut;
import dev.weft.Query;
import dev.weft.SystemDef;
import dev.weft.Time;
import dev.weft.Via;
import java.util.List;
import replay.Parts.Alarm;
import replay.Parts.B;
import replay.Parts.Bag;
import replay.Parts.C;
import replay.Parts.D;
import replay.Parts.Hp;
import replay.Parts.Level;
import replay.Parts.Login;
import replay.Parts.Placed;
import replay.Parts.Planned;
import replay.Parts.Pos;
import replay.Parts.Serial;
import replay.Parts.Vel;
import replay.RowTypes.Member;
import replay.RowTypes.Mover;
import replay.RowTypes.Ranked;

/**
 * Systems that stop half-way. Each is run alone, since what others do after a fault depends on the
 * threads.
 */
final class Failures {
  private Failures() {}

  static List<SystemDef> systems() {
    return List.of(
        FailuresSystems.result(),
        FailuresSystems.view(),
        FailuresSystems.indexed(),
        FailuresSystems.sparse(),
        FailuresSystems.parentFirst(),
        FailuresSystems.forEach(),
        FailuresSystems.forLoop(),
        FailuresSystems.sorted(),
        FailuresSystems.block(),
        FailuresSystems.constructor(),
        FailuresSystems.duplicateKey(),
        FailuresSystems.cycle(),
        FailuresSystems.commands(),
        FailuresSystems.nullResult(),
        FailuresSystems.objects());
  }

  private static void sometimesThrow(long handle, Time time) {
    if (Writers.chosen(handle, time, 23)) {
      throw new Planned();
    }
  }

  @EcsSystem
  static Pos result(long handle, Pos p, Time time) {
    sometimesThrow(handle, time);
    return new Pos(p.y(), p.x());
  }

  @EcsSystem
  static void view(
      Entity e, PosMut p, HpMut hp, Commands commands, EventWriter<Alarm> alarms, Time time) {
    if (e.index() % 3 != 0) {
      p.x(5);
    }
    commands.spawnLater(new Hp(3));
    commands.despawn(commands.spawn(new D()));
    alarms.send(new Alarm(e.index()));
    sometimesThrow(e.toLong(), time);
    hp.points(5);
  }

  @EcsSystem
  static void indexed(long handle, TeamMut team, Time time) {
    team.id((team.id() + 1) % 8);
    sometimesThrow(handle, time);
  }

  @EcsSystem
  static void sparse(long handle, BurnMut burn, Time time) {
    burn.turns(4);
    sometimesThrow(handle, time);
  }

  @EcsSystem(parentFirst = true)
  static Placed parentFirst(long handle, @Via(ChildOf.class) Placed parent, Time time) {
    sometimesThrow(handle, time);
    return new Placed(parent.x() + 3);
  }

  @EcsSystem
  static void forEach(Query<Mover> movers, Time time) {
    movers.forEach(
        m -> {
          if (m.handle() % 3 != 0) {
            m.pos().x(6);
          }
          sometimesThrow(m.handle(), time);
        });
  }

  @EcsSystem
  static void forLoop(Query<Mover> movers, Time time) {
    for (Mover m : movers) {
      if (m.handle() % 3 != 0) {
        m.pos().y(6);
      }
      sometimesThrow(m.handle(), time);
    }
  }

  @EcsSystem
  static void sorted(Query<Ranked> ranked, Time time) {
    ranked.forEachSorted(
        r -> r.rank().key(),
        r -> {
          r.rank().key(r.entity().index() % 5);
          sometimesThrow(r.entity().toLong(), time);
        });
  }

  @EcsSystem
  static void block(Query<Member> members, Time time) {
    members.forEachBlock(
        block -> {
          TeamMut.idArray(block)[block.from()] = 2;
          if (Writers.chosen(block.entity(block.from()), time, 3)) {
            throw new Planned();
          }
        });
  }

  @EcsSystem
  static Level constructor(Level level) {
    return new Level(level.n() - 3);
  }

  @EcsSystem
  static Serial duplicateKey(Entity e, Serial serial) {
    return new Serial(e.index() % 7, serial.ping());
  }

  @EcsSystem
  static ChildOf cycle(Entity e, ChildOf parent, Time time) {
    return Writers.chosen(e, time, 9) ? new ChildOf(e) : parent;
  }

  @EcsSystem
  static void commands(Entity e, RankRef rank, Commands commands) {
    commands.insert(e, new B());
    commands.insert(e, new Login("rank" + rank.key()));
    commands.remove(e, C.class);
  }

  @EcsSystem
  static Vel nullResult(long handle, Vel v, Time time) {
    return Writers.chosen(handle, time, 23) ? null : v;
  }

  @EcsSystem
  static void objects(long handle, Mut<Bag> bag, Time time) {
    if (handle % 3 != 0) {
      bag.get().coins = 7;
    }
    sometimesThrow(handle, time);
  }
}
