package dev.weft.benchmarks.weft;

import static dev.weft.benchmarks.workload.Entry.WEFT;

import dev.weft.App;
import dev.weft.Commands;
import dev.weft.EcsSystem;
import dev.weft.EventReader;
import dev.weft.EventWriter;
import dev.weft.Phase;
import dev.weft.Systems;
import dev.weft.benchmarks.weft.Data.Health;
import dev.weft.benchmarks.weft.Data.Position;
import dev.weft.benchmarks.weft.Data.Rotation;
import dev.weft.benchmarks.weft.Data.Scale;
import dev.weft.benchmarks.weft.Data.Velocity;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Rules;
import dev.weft.benchmarks.workload.Start;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.util.List;

/** The mixed frame. */
final class WeftFrame {
  record Died(int serial) {}

  private final int entities;
  private long total;

  private WeftFrame(int entities) {
    this.entities = entities;
  }

  static List<Entry> entries() {
    return List.of(
        new Entry(Workload.MIXED_FRAME, WEFT, n -> trial(n, new App())),
        new Entry(Workload.INSPECTOR_IDLE, WEFT, n -> trial(n, new App())),
        new Entry(Workload.INSPECTOR_IDLE, "weft-inspected", Inspected::idle),
        new Entry(Workload.INSPECTOR_OPEN, WEFT, n -> trial(n, new App())),
        new Entry(Workload.INSPECTOR_OPEN, "weft-inspected", Inspected::open),
        new Entry(Workload.COLD_START, WEFT, n -> trial(n, new App())));
  }

  static Trial trial(int n, App app) {
    WeftFrame frame = new WeftFrame(n);
    app.add(
        Phase.FIXED,
        Systems.chain(
            WeftFrameSystems.fall(),
            WeftFrameSystems.drag(),
            WeftFrameSystems.move(),
            WeftFrameSystems.bounce(),
            WeftFrameSystems.wrap(),
            WeftFrameSystems.spin(),
            WeftFrameSystems.grow(),
            WeftFrameSystems.heal(),
            WeftFrameSystems.burn(),
            WeftFrameSystems.age(),
            WeftFrameSystems.respawn(frame),
            WeftFrameSystems.score(frame)));
    for (int serial = 0; serial < n; serial++) {
      app.world().spawn(Data.parts(serial, Start.mixed(serial), Start.frames(serial)));
    }
    return Data.frames(app).alsoHolding(digest -> digest.total(frame.total));
  }

  @EcsSystem
  static void fall(VelocityMut v) {
    v.y(Rules.fall(v.y()));
  }

  @EcsSystem
  static Velocity drag(Velocity v) {
    return new Velocity(Rules.drag(v.x()), Rules.drag(v.y()), Rules.drag(v.z()));
  }

  @EcsSystem
  static Position move(Position p, Velocity v) {
    return new Position(
        Rules.advance(p.x(), v.x()), Rules.advance(p.y(), v.y()), Rules.advance(p.z(), v.z()));
  }

  @EcsSystem
  static void bounce(PositionMut p, VelocityMut v) {
    if (p.y() < 0) {
      p.y(-p.y());
      v.y(-v.y());
    }
  }

  @EcsSystem
  static void wrap(PositionMut p) {
    p.x(Rules.wrap(p.x()));
  }

  @EcsSystem
  static Rotation spin(Rotation r, Velocity v) {
    return new Rotation(
        Rules.advance(r.x(), v.x()), Rules.advance(r.y(), v.y()), Rules.advance(r.z(), v.z()));
  }

  @EcsSystem
  static Scale grow(Scale s) {
    return new Scale(Rules.grow(s.x()), Rules.grow(s.y()), Rules.grow(s.z()));
  }

  @EcsSystem
  static Health heal(Health health) {
    return new Health(Rules.heal(health.value()));
  }

  @EcsSystem
  static Health burn(Health health, PositionRef p) {
    return new Health(Rules.burn(health.value(), p.y()));
  }

  @EcsSystem
  static void age(LifeMut life, Commands commands, EventWriter<Died> died) {
    life.frames(life.frames() - 1);
    if (life.frames() == 0) {
      commands.despawn(life.entity());
      died.send(new Died(life.serial()));
    }
  }

  @EcsSystem
  void respawn(EventReader<Died> died, Commands commands) {
    for (Died death : died.read()) {
      int serial = death.serial() + entities;
      commands.spawnLater(Data.parts(serial, Start.mixed(serial), Rules.LIFETIME));
    }
  }

  @EcsSystem
  void score(EventReader<Died> died) {
    for (Died death : died.read()) {
      total += death.serial();
    }
  }
}
