package dev.weft.examples.roguelike.content;

import static dev.weft.examples.roguelike.model.Colour.*;

import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Items.Bonus;
import dev.weft.examples.roguelike.model.Items.Item;
import dev.weft.examples.roguelike.model.Items.Missile;
import dev.weft.examples.roguelike.model.Items.Slot;
import dev.weft.examples.roguelike.model.Items.Stack;
import dev.weft.examples.roguelike.model.Items.Wearable;
import dev.weft.examples.roguelike.model.Property;
import java.util.List;

/** Weapons, armour, rings and missiles. */
final class Armoury {
  static final Definition DAGGER = weapon("dagger", 1, 2).floors(0, 0);
  static final Definition JERKIN = armour("padded jerkin", Slot.BODY, 1, 0).floors(0, 0);
  static final Definition DART = missile("dart", 5, 4).floors(1, 4);
  static final Definition JAVELIN = missile("javelin", 14, 2).floors(4, 8);

  static final List<Definition> GEAR =
      List.of(
          DAGGER,
          JERKIN,
          DART,
          JAVELIN,
          weapon("short sword", 1, 4).floors(1, 3).weight(4),
          weapon("mace", 0, 6).floors(2, 5).weight(3),
          weapon("rapier", 4, 6).floors(4, 7).weight(3),
          weapon("war axe", 0, 10).floors(5, 8).weight(3),
          armour("leather coat", Slot.BODY, 2, 0).floors(1, 3).weight(4),
          armour("chain mail", Slot.BODY, 3, 0).floors(3, 6).weight(4),
          armour("spellwoven robe", Slot.BODY, 1, 2).floors(4, 8),
          armour("plate armour", Slot.BODY, 5, 0).floors(6, 8).weight(3),
          armour("buckler", Slot.SHIELD, 1, 0).floors(1, 5),
          armour("mirror shield", Slot.SHIELD, 1, 1).floors(5, 8),
          ring("warding", BLUE, "").with(new Bonus(0, 0, 0, 1)),
          ring("might", RED, "").with(new Bonus(1, 2, 0, 0)),
          ring("embers", ORANGE, "fire cannot harm you").is(Property.FIRE_PROOF),
          ring("mending", GREEN, "you heal three times as fast").is(Property.REGENERATING),
          ring("shadows", GREY, "sleepers seldom hear you").is(Property.STEALTHY),
          ring("freedom", CYAN, "stops sleep and paralysis").is(Property.UNBOUND),
          ring("riposte", YELLOW, "you answer blows that miss").is(Property.VENGEFUL));

  private Armoury() {}

  private static Definition weapon(String name, int accuracy, int damage) {
    return Definition.of(name, ')', CYAN, "")
        .with(new Item(), new Wearable(Slot.WEAPON), new Bonus(accuracy, damage, 0, 0));
  }

  private static Definition armour(String name, Slot slot, int armour, int ward) {
    return Definition.of(name, '[', BLUE, "")
        .with(new Item(), new Wearable(slot), new Bonus(0, 0, armour, ward));
  }

  private static Definition ring(String of, Colour colour, String about) {
    return Definition.of("ring of " + of, '=', colour, about)
        .with(new Item(), new Wearable(Slot.RING))
        .weight(1);
  }

  private static Definition missile(String name, int damage, int count) {
    return Definition.of(name, '(', SILVER, "thrown, for up to " + damage)
        .with(new Item(), new Missile(damage), new Stack(count));
  }
}
