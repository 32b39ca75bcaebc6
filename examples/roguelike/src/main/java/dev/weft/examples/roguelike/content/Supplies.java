package dev.weft.examples.roguelike.content;

import static dev.weft.examples.roguelike.model.Colour.*;
import static dev.weft.examples.roguelike.rules.Effects.*;

import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Items.Bonus;
import dev.weft.examples.roguelike.model.Items.Item;
import dev.weft.examples.roguelike.model.Items.Potion;
import dev.weft.examples.roguelike.model.Items.Scroll;
import dev.weft.examples.roguelike.model.Items.Slot;
import dev.weft.examples.roguelike.model.Items.Stack;
import dev.weft.examples.roguelike.model.Items.Tome;
import dev.weft.examples.roguelike.model.Items.Wand;
import dev.weft.examples.roguelike.model.Property;
import dev.weft.examples.roguelike.model.Status;
import dev.weft.examples.roguelike.rules.Harm;
import dev.weft.examples.roguelike.rules.Movement;
import dev.weft.examples.roguelike.rules.Properties;
import dev.weft.examples.roguelike.rules.Vision;
import java.util.List;

/** Potions, scrolls, wands and tomes. */
final class Supplies {
  static final Definition HEALING =
      potion("healing", RED, "heals 60% and cures").does(heal(60).and(cure())).weight(10);
  static final Definition SPARKS =
      tome("sparks", YELLOW, 3, "up to 7 damage")
          .does(damage(Harm.MAGIC, 7, "the sparks"))
          .floors(0, 0);

  static final List<Definition> ALL =
      List.of(
          HEALING,
          SPARKS,
          potion("vigour", GREEN, "5 more hit points, for good").does(toughen(5)),
          potion("haste", YELLOW, "you act twice as often").does(inflict(Status.HASTED, 20)),
          potion("true sight", WHITE, "you see the invisible, for good")
              .does(grant(Property.KEEN_EYED))
              .floors(3, 7)
              .weight(1),
          potion("warm blood", ORANGE, "cold cannot harm you, for good")
              .does(grant(Property.COLD_PROOF))
              .floors(3, 7)
              .weight(1),
          potion("lightness", CYAN, "you fly over traps, for good")
              .does(grant(Property.FLYING))
              .weight(1),
          potion("ink", GREY, "throw it: blinds").does(inflict(Status.BLIND, 14)).weight(1),
          potion("venom", VIOLET, "throw it: poisons").does(inflict(Status.POISONED, 25)).weight(1),
          scroll("sharpness", CYAN, "improves your weapon")
              .does(enchant(Slot.WEAPON, new Bonus(1, 1, 0, 0)))
              .weight(3),
          scroll("warding", BLUE, "improves your body armour")
              .does(enchant(Slot.BODY, new Bonus(0, 0, 0, 1))),
          scroll("escape", VIOLET, "takes you far away").does(Movement::teleport).weight(3),
          scroll("mapping", WHITE, "shows the floor and its traps").does(mapFloor()),
          scroll("lullaby", PINK, "puts those in sight to sleep")
              .does(around(Vision.RADIUS, inflict(Status.ASLEEP, 30))),
          scroll("flame", ORANGE, "burns all within 3 steps")
              .does(around(3, damage(Harm.FIRE, 24, "the flames"))),
          wand("frost", BLUE, 4, "up to 20 cold damage").does(damage(Harm.COLD, 20, "the frost")),
          wand("stillness", WHITE, 2, "paralyses").does(inflict(Status.PARALYSED, 5)),
          wand("tangling", PINK, 3, "confuses").does(inflict(Status.CONFUSED, 10)),
          wand("unravelling", GREEN, 3, "strips a monster's properties")
              .does(Properties::strip)
              .floors(4, 8),
          tome("fireballs", ORANGE, 6, "up to 16 fire damage, in a burst")
              .does(around(1, damage(Harm.FIRE, 16, "the fireball")))
              .floors(3, 8)
              .weight(1));

  private Supplies() {}

  private static Definition potion(String of, Colour colour, String about) {
    return Definition.of("potion of " + of, '!', colour, about)
        .with(new Item(), new Potion(), new Stack(1));
  }

  private static Definition scroll(String of, Colour colour, String about) {
    return Definition.of("scroll of " + of, '?', colour, about)
        .with(new Item(), new Scroll(), new Stack(1));
  }

  private static Definition wand(String of, Colour colour, int charges, String about) {
    return Definition.of("wand of " + of, '/', colour, about)
        .with(new Item(), new Wand(charges))
        .weight(1);
  }

  private static Definition tome(String of, Colour colour, int cost, String about) {
    return Definition.of("tome of " + of, '+', colour, about).with(new Item(), new Tome(cost));
  }
}
