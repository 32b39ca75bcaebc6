package sim.rules;

import dev.weft.App;
import dev.weft.Entity;
import dev.weft.Phase;
import dev.weft.Snapshot;
import dev.weft.Systems;
import dev.weft.World;
import java.util.List;
import sim.parts.Body;
import sim.parts.Hull;
import sim.parts.Mass;
import sim.parts.Position;
import sim.parts.Ship;
import sim.parts.TowedBy;
import sim.parts.Velocity;

/** Uses each feature that depends on generated code or reflection, and prints the state hash. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    try (App app = new App().stepsPerSecond(4).threads(2)) {
      World world = app.world();
      world.insertResource(new Harbour.Census(0, 0));
      world.insertResource(new Harbour.Launches(0));
      app.add(HarbourSystems.launched());
      app.add(
          Phase.FIXED,
          Systems.chain(
              MotionSystems.move(),
              MotionSystems.dock(),
              HarbourSystems.moor(),
              HarbourSystems.count()));
      app.start();

      Entity tug = world.spawn(ship(1, Hull.Kind.TUG), new Velocity(8, 1));
      Entity barge = world.spawn(ship(2, Hull.Kind.BARGE), new Mass(70), new TowedBy(tug));
      Snapshot start = world.snapshot();
      app.step(8);

      expect(new Position(10, 2), world.get(tug, Position.class));
      expect(new Velocity(0, 0), world.get(barge, Velocity.class));
      expect(List.of(tug), world.query(Harbour.Moored.class).entities());
      expect(new Harbour.Census(2, 70), world.resource(Harbour.Census.class));
      expect(new Harbour.Launches(2), world.resource(Harbour.Launches.class));
      expect(2, world.rows(Body.class).count());
      expect(List.of(barge), world.sources(tug, TowedBy.class));
      expect(barge, world.index(Hull.class, "id", Long.class).find(2L).orElseThrow());

      long hash = world.stateHash();
      world.restore(start);
      expect(new Position(0, 0), world.get(tug, Position.class));
      app.step(8);
      expect(hash, world.stateHash());
      System.out.println("state " + Long.toHexString(hash));
    }
  }

  private static Ship ship(long id, Hull.Kind kind) {
    return new Ship(new Position(0, 0), new Hull(id, kind, List.of("Ada")));
  }

  private static void expect(Object expected, Object actual) {
    if (!expected.equals(actual)) {
      throw new AssertionError("expected " + expected + ", but got " + actual);
    }
  }
}
