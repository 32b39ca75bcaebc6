package dev.weft.examples.roguelike.rules;

import dev.weft.Entity;
import dev.weft.Lookup;
import dev.weft.ReadWorld;
import dev.weft.Sources;
import dev.weft.World;
import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Items.WornBy;
import dev.weft.examples.roguelike.model.Property;

/** The verbs for {@link Property}. A ring keeps its marker, and lends it to its wearer. */
public final class Properties {
  private Properties() {}

  /** Returns whether a creature has a property, of its own or from what it wears. */
  public static boolean has(ReadWorld world, Entity creature, Property property) {
    Class<?> marker = property.marker.getClass();
    for (Entity item : Gear.worn(world, creature)) {
      if (world.has(item, marker)) {
        return true;
      }
    }
    return world.has(creature, marker);
  }

  /** The same, for a system that reads only the gear and one marker, and not the whole world. */
  static boolean has(Sources<WornBy> worn, Entity creature, Lookup<?> marker) {
    return marker.has(creature) || worn.of(creature).stream().anyMatch(marker::has);
  }

  /** Gives a creature a property of its own, and returns whether that is new. */
  public static boolean grant(World world, Entity creature, Property property) {
    boolean granted = world.insertIfAbsent(creature, property.marker);
    if (granted) {
      String now = " now " + property.label + ".";
      Messages.tell(world, creature, Colour.GREEN, "you are" + now, "is" + now);
    }
    return granted;
  }

  /** Takes away all of a creature's own properties, and returns whether it had any. */
  public static boolean strip(World world, Entity creature) {
    boolean stripped = false;
    for (Property property : Property.values()) {
      if (world.remove(creature, property.marker.getClass())) {
        String gone = " no longer " + property.label + ".";
        Messages.tell(world, creature, Colour.ORANGE, "you are" + gone, "is" + gone);
        stripped = true;
      }
    }
    return stripped;
  }
}
