package dev.weft.benchmarks.weft;

import dev.weft.Changed;
import dev.weft.ChildOf;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.LookupMut;
import dev.weft.Query;
import dev.weft.Res;
import dev.weft.Row;
import dev.weft.Via;
import dev.weft.With;
import dev.weft.Without;
import dev.weft.benchmarks.weft.Data.Health;
import dev.weft.benchmarks.weft.Data.Position;
import dev.weft.benchmarks.weft.Data.Rotation;
import dev.weft.benchmarks.weft.Data.Velocity;
import dev.weft.benchmarks.workload.Rules;
import org.openjdk.jmh.annotations.CompilerControl;

/** The systems of the rows that iterate. */
final class Motion {
  @Row
  interface Mover {
    PositionMut position();

    VelocityRef velocity();
  }

  @Component
  record SecondHalf() {}

  /** The entities that the few-changes rows write. */
  @SuppressWarnings("ArrayRecordComponent")
  record Chosen(Entity[] entities) {}

  private Motion() {}

  @EcsSystem
  static Position move(Position p, Velocity v) {
    return new Position(p.x() + v.x(), p.y() + v.y(), p.z() + v.z());
  }

  @EcsSystem
  static void moveViews(PositionMut p, VelocityRef v) {
    p.x(p.x() + v.x());
    p.y(p.y() + v.y());
    p.z(p.z() + v.z());
  }

  @EcsSystem
  @CompilerControl(CompilerControl.Mode.DONT_INLINE)
  static Position largeValues(Position p, Velocity v) {
    return move(p, v);
  }

  @EcsSystem
  @CompilerControl(CompilerControl.Mode.DONT_INLINE)
  static void largeViews(PositionMut p, VelocityRef v) {
    moveViews(p, v);
  }

  @EcsSystem
  static void forEach(Query<Mover> movers) {
    movers.forEach(mover -> moveViews(mover.position(), mover.velocity()));
  }

  @EcsSystem
  static void forLoop(Query<Mover> movers) {
    for (Mover mover : movers) {
      moveViews(mover.position(), mover.velocity());
    }
  }

  @EcsSystem
  static void lift(Query<Mover> movers) {
    movers.forEach(mover -> mover.position().y(mover.position().y() + 1));
  }

  @EcsSystem
  static void halt(Query<Mover> movers) {
    movers.forEach(mover -> mover.position().x(mover.velocity().x()));
  }

  @EcsSystem
  static void flatten(Query<Mover> movers) {
    for (Mover mover : movers) {
      mover.position().z(0);
    }
  }

  @EcsSystem
  static Health doubled(Health health) {
    return new Health(health.value() * 2);
  }

  @EcsSystem
  static Health raised(Health health) {
    return new Health(health.value() + 1);
  }

  @EcsSystem
  static void nudge(Res<Chosen> chosen, LookupMut<Position> positions) {
    for (Entity entity : chosen.get().entities()) {
      PositionMut p = PositionMut.of(positions, entity);
      p.x(p.x() + 1);
    }
  }

  @EcsSystem
  @Changed(Position.class)
  static Rotation follow(Position p) {
    return new Rotation(p.x(), p.y(), p.z());
  }

  @EcsSystem(parallel = true)
  static void heavy(PositionMut p, VelocityRef v) {
    p.x(Rules.heavy(p.x(), v.x()));
  }

  @EcsSystem
  @Without(SecondHalf.class)
  static void heavyFirstHalf(PositionMut p, VelocityRef v) {
    heavy(p, v);
  }

  @EcsSystem
  @With(SecondHalf.class)
  static void heavySecondHalf(PositionMut p, VelocityRef v) {
    heavy(p, v);
  }

  @EcsSystem(parentFirst = true)
  static Position propagate(@Via(ChildOf.class) Position parent, Velocity offset) {
    return move(parent, offset);
  }
}
