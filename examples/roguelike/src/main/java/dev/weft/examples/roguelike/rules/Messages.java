package dev.weft.examples.roguelike.rules;

import dev.weft.Entity;
import dev.weft.ReadWorld;
import dev.weft.World;
import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Creatures.Player;
import dev.weft.examples.roguelike.model.Log;
import dev.weft.examples.roguelike.model.Scenery.Kind;
import dev.weft.examples.roguelike.model.Scenery.Seen;
import dev.weft.examples.roguelike.model.Turn;

/** Writes the log, naming only what the player can see. */
public final class Messages {
  private Messages() {}

  /** Adds a line. */
  public static void say(World world, Colour colour, String text) {
    String sentence = Character.toUpperCase(text.charAt(0)) + text.substring(1);
    Log.Line line = new Log.Line(world.resource(Turn.class).number(), colour, sentence);
    world.insertResource(world.resource(Log.class).plus(line));
  }

  /** Says one thing of the player, or another after the name of a monster that is in sight. */
  static void tell(World world, Entity who, Colour colour, String ofPlayer, String ofMonster) {
    if (world.has(who, Player.class)) {
      say(world, colour, ofPlayer);
    } else if (world.has(who, Seen.class)) {
      say(world, Colour.SILVER, the(world, who) + " " + ofMonster);
    }
  }

  /** Returns "you", "the rat" or "something". */
  static String the(ReadWorld world, Entity creature) {
    if (world.has(creature, Player.class)) {
      return "you";
    }
    return world.has(creature, Seen.class) ? "the " + name(world, creature) : "something";
  }

  /** Returns "a rat" or "an ogre". */
  static String a(ReadWorld world, Entity thing) {
    String name = name(world, thing);
    return ("aeiou".indexOf(name.charAt(0)) >= 0 ? "an " : "a ") + name;
  }

  /** Returns the name of its kind. */
  public static String name(ReadWorld world, Entity thing) {
    return world.get(thing, Kind.class).name();
  }
}
