package dev.weft.examples.roguelike.game;

import dev.weft.Catalog;
import dev.weft.Entity;
import dev.weft.World;
import dev.weft.examples.roguelike.content.Content;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Creatures.Caster;
import dev.weft.examples.roguelike.model.Creatures.Doomed;
import dev.weft.examples.roguelike.model.Creatures.Fighter;
import dev.weft.examples.roguelike.model.Creatures.Health;
import dev.weft.examples.roguelike.model.Creatures.Mana;
import dev.weft.examples.roguelike.model.Creatures.Mind;
import dev.weft.examples.roguelike.model.Creatures.Monster;
import dev.weft.examples.roguelike.model.Creatures.Player;
import dev.weft.examples.roguelike.model.Creatures.Venomous;
import dev.weft.examples.roguelike.model.Ending;
import dev.weft.examples.roguelike.model.Explored;
import dev.weft.examples.roguelike.model.Hero;
import dev.weft.examples.roguelike.model.Intent;
import dev.weft.examples.roguelike.model.Items.Bonus;
import dev.weft.examples.roguelike.model.Items.Discarded;
import dev.weft.examples.roguelike.model.Items.Item;
import dev.weft.examples.roguelike.model.Items.Missile;
import dev.weft.examples.roguelike.model.Items.Potion;
import dev.weft.examples.roguelike.model.Items.Prize;
import dev.weft.examples.roguelike.model.Items.Scroll;
import dev.weft.examples.roguelike.model.Items.Stack;
import dev.weft.examples.roguelike.model.Items.Tome;
import dev.weft.examples.roguelike.model.Items.Wand;
import dev.weft.examples.roguelike.model.Items.Wearable;
import dev.weft.examples.roguelike.model.Items.WornBy;
import dev.weft.examples.roguelike.model.Log;
import dev.weft.examples.roguelike.model.Property;
import dev.weft.examples.roguelike.model.Scenery.Hidden;
import dev.weft.examples.roguelike.model.Scenery.Kind;
import dev.weft.examples.roguelike.model.Scenery.Remembered;
import dev.weft.examples.roguelike.model.Scenery.Trap;
import dev.weft.examples.roguelike.model.Status;
import dev.weft.examples.roguelike.model.Turn;
import dev.weft.save.SaveFormat;
import java.util.stream.Stream;

/** What a save holds. A type that is neither listed here nor transient makes saving fail. */
final class SaveFile {
  static final SaveFormat FORMAT =
      SaveFormat.builder()
          .version(1)
          .saved(Position.class, Kind.class, Remembered.class, Trap.class, Hidden.class)
          .saved(Player.class, Monster.class, Mind.class, Caster.class, Venomous.class)
          .saved(Health.class, Mana.class, Fighter.class, Doomed.class)
          .saved(Item.class, Stack.class, Potion.class, Scroll.class, Wand.class, Tome.class)
          .saved(Missile.class, Prize.class, Wearable.class, WornBy.class, Bonus.class)
          .saved(
              Stream.of(Property.values()).map(p -> p.marker.getClass()).toArray(Class<?>[]::new))
          .saved(Stream.of(Status.values()).map(s -> s.type).toArray(Class<?>[]::new))
          .saved(Floor.class, Explored.class, Hero.class, Turn.class, Log.class, Ending.class)
          .saved(Discarded.class, Journal.class)
          .saved(Intent.class.getPermittedSubclasses())
          .afterLoad(SaveFile::restoreDefinitions)
          .build();

  private SaveFile() {}

  /** Gives everything its look and its magic again, from the prefab of its name. */
  private static void restoreDefinitions(World world) {
    Catalog catalog = world.resource(Catalog.class);
    for (Entity thing : world.query(Kind.class).entities()) {
      String name = world.get(thing, Kind.class).name();
      world.insertTransient(
          thing, world.has(thing, Player.class) ? Content.PLAYER : catalog.get(name));
    }
  }
}
