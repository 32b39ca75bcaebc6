package dev.weft.examples.roguelike.ui;

import dev.weft.Entity;
import dev.weft.ReadWorld;
import dev.weft.examples.roguelike.model.Creatures.Caster;
import dev.weft.examples.roguelike.model.Creatures.Fighter;
import dev.weft.examples.roguelike.model.Creatures.Monster;
import dev.weft.examples.roguelike.model.Creatures.Venomous;
import dev.weft.examples.roguelike.model.Items.Bonus;
import dev.weft.examples.roguelike.model.Items.Tome;
import dev.weft.examples.roguelike.model.Items.Wand;
import dev.weft.examples.roguelike.model.Items.WornBy;
import dev.weft.examples.roguelike.model.Property;
import dev.weft.examples.roguelike.model.Scenery.Look;
import dev.weft.examples.roguelike.model.Status;
import dev.weft.examples.roguelike.rules.Messages;
import dev.weft.examples.roguelike.rules.Pack;
import dev.weft.examples.roguelike.rules.Properties;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts items and creatures into words. */
final class Labels {
  private Labels() {}

  static String conditions(ReadWorld world, Entity creature) {
    return Stream.of(Status.values())
        .filter(status -> world.has(creature, status.type))
        .map(Status::label)
        .collect(Collectors.joining(", "));
  }

  static String properties(ReadWorld world, Entity creature) {
    return Stream.of(Property.values())
        .filter(property -> Properties.has(world, creature, property))
        .map(property -> property.label)
        .collect(Collectors.joining(", "));
  }

  /** Returns an item's name, with its count or state. */
  static String title(ReadWorld world, Entity item) {
    int count = Pack.count(world, item);
    return Messages.name(world, item)
        + (count > 1 ? " x" + count : "")
        + (world.has(item, WornBy.class) ? " (equipped)" : "");
  }

  /** Returns what a thing does, or for a monster how dangerous it is. */
  static String details(ReadWorld world, Entity thing) {
    List<String> parts = new ArrayList<>(List.of(world.get(thing, Look.class).about()));
    Bonus bonus = world.find(thing, Bonus.class).orElse(Bonus.NONE);
    parts.add(plus(bonus.damage(), "damage"));
    parts.add(plus(bonus.accuracy(), "to hit"));
    parts.add(plus(bonus.armour(), "armour"));
    parts.add(plus(bonus.ward(), "warded armour"));
    world.find(thing, Wand.class).ifPresent(wand -> parts.add(wand.charges() + " left"));
    world.find(thing, Tome.class).ifPresent(tome -> parts.add(tome.cost() + " mana"));
    if (world.has(thing, Monster.class)) {
      parts.add("hits for up to " + world.get(thing, Fighter.class).damage());
      parts.add(world.has(thing, Caster.class) ? "casts" : "");
      parts.add(world.has(thing, Venomous.class) ? "stings" : "");
      parts.add(properties(world, thing));
    }
    parts.removeIf(String::isEmpty);
    return String.join(", ", parts);
  }

  private static String plus(int amount, String what) {
    return amount == 0 ? "" : "+" + amount + " " + what;
  }
}
