package sim.rules;

import dev.weft.Described;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventWriter;
import dev.weft.Time;
import sim.parts.Position;
import sim.parts.PositionRef;
import sim.parts.Velocity;
import sim.parts.VelocityMut;

@Described
final class Motion {
  record Docked(Entity ship) {}

  private Motion() {}

  @EcsSystem(parallel = true)
  static Position move(Position p, Velocity v, Time time) {
    return new Position(p.x() + v.dx() * time.dt(), p.y() + v.dy() * time.dt());
  }

  @EcsSystem
  static void dock(Entity ship, PositionRef p, VelocityMut v, EventWriter<Docked> out) {
    if (p.x() >= 10 && v.dx() > 0) {
      v.dx(0);
      out.send(new Docked(ship));
    }
  }
}
