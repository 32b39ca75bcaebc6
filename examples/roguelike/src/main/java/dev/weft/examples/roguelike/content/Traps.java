package dev.weft.examples.roguelike.content;

import static dev.weft.examples.roguelike.model.Colour.*;
import static dev.weft.examples.roguelike.rules.Effects.*;

import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Scenery.Hidden;
import dev.weft.examples.roguelike.model.Scenery.Trap;
import dev.weft.examples.roguelike.model.Status;
import dev.weft.examples.roguelike.rules.Harm;
import dev.weft.examples.roguelike.rules.Movement;
import java.util.List;

/** The traps. */
final class Traps {
  static final List<Definition> ALL =
      List.of(
          trap("needle trap", SILVER).does(damage(Harm.MISSILE, 6, "a needle")),
          trap("fire trap", ORANGE).does(damage(Harm.FIRE, 14, "a jet of fire")).floors(3, 8),
          trap("poppy trap", PINK).does(inflict(Status.ASLEEP, 12)),
          trap("fume trap", GREEN).does(inflict(Status.CONFUSED, 12)),
          trap("teleport trap", VIOLET).does(Movement::teleport).floors(2, 8),
          trap("alarm trap", YELLOW).does(alarm(16)).floors(2, 8));

  private Traps() {}

  private static Definition trap(String name, Colour colour) {
    return Definition.of(name, '^', colour, "").with(new Trap(), new Hidden());
  }
}
