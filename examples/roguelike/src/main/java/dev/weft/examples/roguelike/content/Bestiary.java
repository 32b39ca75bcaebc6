package dev.weft.examples.roguelike.content;

import static dev.weft.examples.roguelike.model.Colour.*;
import static dev.weft.examples.roguelike.rules.Effects.*;

import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Conditions.Asleep;
import dev.weft.examples.roguelike.model.Creatures.Body;
import dev.weft.examples.roguelike.model.Creatures.Monster;
import dev.weft.examples.roguelike.model.Property;
import dev.weft.examples.roguelike.model.Status;
import dev.weft.examples.roguelike.rules.Harm;
import dev.weft.examples.roguelike.rules.Properties;
import java.util.List;

/** The monsters. The numbers of a body are hit points, skill, damage and armour. */
final class Bestiary {
  static final List<Definition> MONSTERS =
      List.of(
          monster("rat", 'r', BROWN, Body.of(7, 1, 4, 0)).floors(1, 2).weight(3),
          monster("moth", 'm', SILVER, Body.of(6, 3, 4, 0))
              .floors(1, 3)
              .is(Property.FLYING)
              .stings(inflict(Status.CONFUSED, 6)),
          monster("kobold", 'k', ORANGE, Body.of(11, 2, 7, 0)).floors(1, 3).weight(3),
          monster("goblin", 'g', GREEN, Body.of(14, 3, 7, 0)).floors(2, 4).carries(Armoury.DART),
          monster("adder", 'a', YELLOW, Body.of(12, 4, 7, 0))
              .floors(2, 4)
              .is(Property.POISON_PROOF)
              .stings(inflict(Status.POISONED, 10)),
          monster("wolf", 'w', GREY, Body.of(20, 5, 11, 0)).floors(3, 5).weight(3),
          monster("imp", 'i', RED, Body.of(16, 4, 8, 0))
              .floors(3, 6)
              .is(Property.FIRE_PROOF)
              .casts(damage(Harm.FIRE, 7, "a firebolt")),
          monster("orc", 'o', GREEN, Body.of(26, 4, 13, 1)).floors(4, 6).weight(3),
          monster("spider", 's', VIOLET, Body.of(20, 6, 11, 0))
              .floors(4, 7)
              .stings(inflict(Status.PARALYSED, 2)),
          monster("duellist", 'd', CYAN, Body.of(26, 9, 13, 1)).floors(5, 8).is(Property.VENGEFUL),
          monster("hexer", 'h', PINK, Body.of(22, 5, 9, 0))
              .floors(5, 8)
              .casts(inflict(Status.BLIND, 8).and(Properties::strip))
              .weight(1),
          monster("phantom", 'p', WHITE, Body.of(20, 6, 11, 0))
              .floors(6, 8)
              .is(Property.INVISIBLE)
              .is(Property.FLYING)
              .weight(1),
          monster("troll", 'T', GREEN, Body.of(44, 6, 15, 1))
              .floors(6, 8)
              .is(Property.REGENERATING),
          monster("frost wraith", 'W', BLUE, Body.of(32, 8, 12, 0))
              .floors(6, 8)
              .is(Property.COLD_PROOF)
              .casts(damage(Harm.COLD, 12, "a frost ray")),
          monster("ogre", 'O', BROWN, Body.of(48, 5, 18, 0)).floors(7, 8).carries(Armoury.JAVELIN),
          monster("golem", 'G', STONE, Body.of(46, 6, 17, 5))
              .floors(7, 8)
              .is(Property.UNBOUND)
              .is(Property.POISON_PROOF)
              .weight(1));

  /** It sleeps on the prize. */
  static final Definition KEEPER =
      monster("moth dragon", 'D', PINK, Body.of(130, 11, 23, 3))
          .is(Property.FIRE_PROOF)
          .is(Property.UNBOUND)
          .is(Property.KEEN_EYED)
          .casts(damage(Harm.FIRE, 20, "dragon fire"))
          .with(new Asleep(5_000));

  private Bestiary() {}

  private static Definition monster(String name, char glyph, Colour colour, Body body) {
    int experience =
        body.health().max() * body.fighter().damage() / 10 + body.fighter().skill() + 2;
    return Definition.of(name, glyph, colour, "").with(body, new Monster(experience));
  }
}
