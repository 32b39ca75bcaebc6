package dev.weft.examples.roguelike.rules;

import dev.weft.Catalog;
import dev.weft.ChildOf;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.ReadWorld;
import dev.weft.World;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Ending;
import dev.weft.examples.roguelike.model.Intent;
import dev.weft.examples.roguelike.model.Items.Discarded;
import dev.weft.examples.roguelike.model.Items.Item;
import dev.weft.examples.roguelike.model.Items.Potion;
import dev.weft.examples.roguelike.model.Items.Prize;
import dev.weft.examples.roguelike.model.Items.Stack;
import dev.weft.examples.roguelike.model.Items.Wearable;
import dev.weft.examples.roguelike.model.Items.WornBy;
import dev.weft.examples.roguelike.model.Scenery.Kind;
import dev.weft.examples.roguelike.model.Scenery.Magic;
import dev.weft.examples.roguelike.model.Scenery.Remembered;
import dev.weft.examples.roguelike.model.Scenery.Seen;
import java.util.Optional;
import java.util.function.Predicate;

/** Taking, dropping and using items. A creature's pack is its children. */
public final class Pack {
  /** How many stacks and single items a pack holds. */
  public static final int CAPACITY = 18;

  private Pack() {}

  @EcsSystem
  static void take(World world, EventReader<Intent.Take> takes) {
    for (Intent.Take take : takes.read()) {
      pickUpAll(world, take.taker(), item -> true);
    }
  }

  @EcsSystem
  static void drop(World world, EventReader<Intent.Drop> drops) {
    for (Intent.Drop drop : drops.read()) {
      Messages.say(world, Colour.SILVER, "you drop " + describe(world, drop.item()) + ".");
      putDown(world, drop.item(), world.get(drop.owner(), Position.class));
      world.insert(drop.item(), new Discarded());
    }
  }

  @EcsSystem
  static void use(World world, EventReader<Intent.Use> uses) {
    for (Intent.Use use : uses.read()) {
      Entity item = use.item();
      String the = "the " + Messages.name(world, item) + ".";
      if (world.remove(item, WornBy.class)) {
        Messages.say(world, Colour.SILVER, "you put away " + the);
      } else if (world.has(item, Wearable.class)) {
        Gear.wear(world, use.user(), item);
        Messages.say(world, Colour.SILVER, "you equip " + the);
      } else {
        Messages.say(
            world,
            Colour.SILVER,
            (world.has(item, Potion.class) ? "you drink " : "you read ") + the);
        if (!world.get(item, Magic.class).effect().apply(world, use.user())) {
          Messages.say(world, Colour.GREY, "nothing happens.");
        }
        world.despawn(takeOne(world, item));
      }
    }
  }

  static void pickUpAll(World world, Entity taker, Predicate<Entity> wanted) {
    for (Entity item : world.index(Position.class).all(world.get(taker, Position.class))) {
      if (world.has(item, Item.class) && wanted.test(item)) {
        pickUp(world, taker, item);
      }
    }
  }

  private static void pickUp(World world, Entity taker, Entity item) {
    if (!hasRoom(world, taker, item)) {
      Messages.say(
          world, Colour.ORANGE, "your pack has no room for " + describe(world, item) + ".");
      return;
    }
    Messages.say(world, Colour.CYAN, "you pick up " + describe(world, item) + ".");
    if (world.has(item, Prize.class)) {
      world.insertResource(new Ending(true, "Recovered the " + Messages.name(world, item)));
    }
    Optional<Entity> stack = stackFor(world, taker, item);
    if (stack.isPresent()) {
      int more = count(world, item);
      world.update(stack.get(), Stack.class, old -> new Stack(old.count() + more));
      world.despawn(item);
    } else {
      world
          .edit(item)
          .remove(Position.class)
          .remove(Seen.class)
          .remove(Remembered.class)
          .remove(Discarded.class)
          .insert(new ChildOf(taker))
          .apply();
    }
  }

  /** Returns whether an item would fit in a pack. */
  public static boolean hasRoom(ReadWorld world, Entity owner, Entity item) {
    return world.children(owner).size() < CAPACITY
        || world.has(item, Prize.class)
        || stackFor(world, owner, item).isPresent();
  }

  private static Optional<Entity> stackFor(ReadWorld world, Entity owner, Entity item) {
    Kind kind = world.get(item, Kind.class);
    return world.children(owner).stream()
        .filter(held -> world.has(held, Stack.class) && world.get(held, Kind.class).equals(kind))
        .findFirst();
  }

  /** Returns the first item in a pack that has a component. */
  public static Optional<Entity> find(ReadWorld world, Entity owner, Class<?> type) {
    return world.children(owner).stream().filter(item -> world.has(item, type)).findFirst();
  }

  static void putDown(World world, Entity item, Position at) {
    world.edit(item).remove(ChildOf.class).remove(WornBy.class).insert(at).apply();
  }

  /** Returns one item from a stack, which keeps the rest, or the item itself if it is the last. */
  static Entity takeOne(World world, Entity item) {
    int count = count(world, item);
    if (count == 1) {
      return item;
    }
    world.insert(item, new Stack(count - 1));
    return world.resource(Catalog.class).spawn(world, Messages.name(world, item), new Stack(1));
  }

  /** Returns how many items an entity stands for. */
  public static int count(ReadWorld world, Entity item) {
    return world.find(item, Stack.class).map(Stack::count).orElse(1);
  }

  private static String describe(ReadWorld world, Entity item) {
    int count = count(world, item);
    return "the " + Messages.name(world, item) + (count > 1 ? " (x" + count + ")" : "");
  }
}
