package sim.rules;

import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.Described;
import dev.weft.EcsObserver;
import dev.weft.EcsSystem;
import dev.weft.EventReader;
import dev.weft.Query;
import dev.weft.ResMut;
import sim.parts.Body;
import sim.parts.Hull;
import sim.parts.Mass;

@Described
final class Harbour {
  @Component
  record Moored() {}

  record Census(int bodies, int tonnes) {}

  record Launches(int count) {}

  private Harbour() {}

  @EcsSystem
  static void moor(EventReader<Motion.Docked> docked, Commands commands) {
    for (Motion.Docked event : docked.read()) {
      commands.insert(event.ship(), new Moored());
    }
  }

  // Were the row's optional member taken for a required one, this would miss every light body.
  @EcsSystem
  static void count(Query<Body> bodies, ResMut<Census> census) {
    int tonnes = 0;
    for (Body body : bodies) {
      Mass mass = body.mass();
      tonnes += mass == null ? 0 : mass.tonnes();
    }
    census.set(new Census(bodies.count(), tonnes));
  }

  @EcsObserver(EcsObserver.On.ADD)
  static void launched(Hull hull, ResMut<Launches> launches) {
    launches.set(new Launches(launches.get().count() + 1));
  }
}
