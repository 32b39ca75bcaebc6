package mixed;

import dev.weft.EcsSystem;
import dev.weft.Query;
import dev.weft.SystemDef;
import dev.weft.Systems;

/** Java's systems, on Kotlin's component and row. */
final class Crew {
  private Crew() {}

  static SystemDef work() {
    return Systems.chain(CrewSystems.reef(), CrewSystems.hoist());
  }

  @EcsSystem
  static Sail reef(Sail sail) {
    return new Sail(sail.getArea() * 5, sail.getForce());
  }

  @EcsSystem
  static void hoist(Query<Rigged> boats) {
    for (Rigged boat : boats) {
      boat.getSail().area(boat.getSail().area() * (boat.getPosition() == null ? 2 : 0));
    }
  }
}
