package dev.weft.examples.roguelike.game;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.examples.roguelike.map.Direction;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Conditions.Blind;
import dev.weft.examples.roguelike.model.Creatures.Mana;
import dev.weft.examples.roguelike.model.Creatures.Monster;
import dev.weft.examples.roguelike.model.Hero;
import dev.weft.examples.roguelike.model.Intent;
import dev.weft.examples.roguelike.model.Items.Item;
import dev.weft.examples.roguelike.model.Items.Potion;
import dev.weft.examples.roguelike.model.Items.Scroll;
import dev.weft.examples.roguelike.model.Items.Tome;
import dev.weft.examples.roguelike.model.Items.Wand;
import dev.weft.examples.roguelike.model.Items.Wearable;
import dev.weft.examples.roguelike.rules.Messages;
import dev.weft.examples.roguelike.rules.Tiles;
import dev.weft.examples.roguelike.rules.Vision;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Turns the player's actions into intents. It carries out none of them: the turn does that. */
final class Input {
  private final World world;
  private final Entity hero;

  Input(World world) {
    this.world = world;
    hero = Hero.of(world);
  }

  /** Queues what an action means, and returns whether it spends a turn. */
  boolean queue(Action action) {
    if (action instanceof Action.Move move) {
      return move(move.direction());
    } else if (action instanceof Action.Take) {
      return Tiles.find(world, here(), Item.class).isPresent()
          ? spend(new Intent.Take(hero))
          : refuse("There is nothing here to pick up.");
    } else if (action instanceof Action.Descend) {
      return world.resource(Floor.class).tile(here()) == Floor.STAIRS
          ? spend(new Intent.Descend())
          : refuse("There are no stairs here.");
    } else if (action instanceof Action.Use use) {
      return withItem(use.item(), this::use);
    } else if (action instanceof Action.Drop drop) {
      return withItem(drop.item(), item -> spend(new Intent.Drop(hero, item)));
    } else if (action instanceof Action.Throw hurl) {
      return withItem(
          hurl.item(),
          item -> canAim(hurl.target()) && spend(new Intent.Throw(hero, item, hurl.target())));
    } else if (action instanceof Action.Cast cast) {
      return withItem(cast.item(), item -> canAim(cast.target()) && cast(item, cast.target()));
    }
    return action instanceof Action.Wait;
  }

  private boolean move(Direction direction) {
    Position to = here().step(direction);
    Optional<Entity> enemy = Tiles.find(world, to, Monster.class);
    if (enemy.isPresent()) {
      world.send(new Intent.Attack(hero, enemy.get(), false));
      return true;
    }
    if (!world.resource(Floor.class).isOpen(to)) {
      return false; // Walking into a wall costs nothing.
    }
    return spend(new Intent.Walk(hero, direction));
  }

  private boolean use(Entity item) {
    if (world.has(item, Scroll.class) && world.has(hero, Blind.class)) {
      return refuse("You cannot read while blind.");
    }
    boolean usable =
        world.has(item, Potion.class)
            || world.has(item, Scroll.class)
            || world.has(item, Wearable.class);
    return usable
        ? spend(new Intent.Use(hero, item))
        : refuse("That cannot be drunk, read or worn.");
  }

  private boolean cast(Entity item, Position target) {
    Optional<Tome> tome = world.find(item, Tome.class);
    if (tome.isEmpty() && !world.has(item, Wand.class)) {
      return refuse("Only wands and tomes cast spells.");
    }
    if (tome.isPresent() && tome.get().cost() > world.get(hero, Mana.class).current()) {
      return refuse("You need " + tome.get().cost() + " mana for that.");
    }
    return spend(new Intent.Cast(hero, item, target));
  }

  private boolean canAim(Position target) {
    int distance = here().distance(target);
    return (distance > 0 && distance <= Vision.RADIUS) || refuse("You cannot aim there.");
  }

  private boolean withItem(int place, Predicate<Entity> then) {
    List<Entity> pack = world.children(hero);
    return (place >= 0 && place < pack.size())
        ? then.test(pack.get(place))
        : refuse("You have no such item.");
  }

  private Position here() {
    return world.get(hero, Position.class);
  }

  private boolean spend(Intent intent) {
    world.send(intent);
    return true;
  }

  private boolean refuse(String why) {
    Messages.say(world, Colour.GREY, why);
    return false;
  }
}
