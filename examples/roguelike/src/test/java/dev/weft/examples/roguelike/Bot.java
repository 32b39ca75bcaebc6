package dev.weft.examples.roguelike;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.examples.roguelike.game.Action;
import dev.weft.examples.roguelike.game.Game;
import dev.weft.examples.roguelike.game.Journal;
import dev.weft.examples.roguelike.game.Travel;
import dev.weft.examples.roguelike.map.Direction;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Conditions.Blind;
import dev.weft.examples.roguelike.model.Conditions.Confused;
import dev.weft.examples.roguelike.model.Creatures.Fighter;
import dev.weft.examples.roguelike.model.Creatures.Health;
import dev.weft.examples.roguelike.model.Creatures.Mana;
import dev.weft.examples.roguelike.model.Creatures.Monster;
import dev.weft.examples.roguelike.model.Explored;
import dev.weft.examples.roguelike.model.Items.Bonus;
import dev.weft.examples.roguelike.model.Items.Missile;
import dev.weft.examples.roguelike.model.Items.Scroll;
import dev.weft.examples.roguelike.model.Items.Tome;
import dev.weft.examples.roguelike.model.Items.Wand;
import dev.weft.examples.roguelike.model.Items.Wearable;
import dev.weft.examples.roguelike.model.Items.WornBy;
import dev.weft.examples.roguelike.model.Log;
import dev.weft.examples.roguelike.model.Turn;
import dev.weft.examples.roguelike.rules.Gear;
import dev.weft.examples.roguelike.rules.Messages;
import dev.weft.examples.roguelike.rules.Ranged;
import dev.weft.examples.roguelike.rules.Statuses;
import dev.weft.examples.roguelike.rules.Tiles;
import dev.weft.examples.roguelike.rules.Vision;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A player with no memory, who cheats only to hit back at the unseen. On every fourth seed it
 * explores each floor; on the others it takes the stairs as soon as it finds them.
 */
final class Bot {
  private final World world;
  private final Entity hero;
  private final Position here;
  private final Health health;
  private final List<Entity> pack;

  private Bot(Game game) {
    world = game.world();
    hero = game.hero();
    here = world.get(hero, Position.class);
    health = world.get(hero, Health.class);
    pack = world.children(hero);
  }

  static Action choose(Game game) {
    Bot bot = new Bot(game);
    return bot.survive().or(bot::fight).or(bot::tidy).or(bot::rest).orElseGet(bot::travel);
  }

  static void play(Game game, int mostActions) {
    for (int i = 0; i < mostActions && !game.isOver(); i++) {
      game.play(choose(game));
    }
  }

  private Optional<Action> survive() {
    if (3 * health.current() > health.max() || (enemies().isEmpty() && !wasJustHit())) {
      return Optional.empty();
    }
    return use("potion of healing").or(() -> use("scroll of escape"));
  }

  private Optional<Action> fight() {
    List<Entity> enemies = enemies();
    if (enemies.isEmpty()) {
      // Something unseen is at hand: feel for it.
      return wasJustHit()
          ? Direction.ALL.stream()
              .filter(d -> Tiles.find(world, here.step(d), Monster.class).isPresent())
              .findFirst()
              .map(Action.Move::new)
          : Optional.empty();
    }
    Entity enemy = enemies.get(0);
    Position there = world.get(enemy, Position.class);
    int distance = here.distance(there);
    int threat = enemies.stream().mapToInt(e -> world.get(e, Fighter.class).damage()).sum();
    boolean awake = Statuses.canAct(world, enemy);
    Optional<Action> action = Optional.empty();
    if (awake
        && distance <= 3
        && 3 * threat > health.current()
        && Ranged.reaches(world, here, there)) {
      action =
          use("potion of haste")
              .or(() -> use("scroll of flame"))
              .or(() -> use("scroll of lullaby"))
              .or(
                  () ->
                      first(item -> world.has(item, Wand.class))
                          .map(i -> new Action.Cast(i, there)))
              .or(
                  () ->
                      first(named("potion of ink", "potion of venom"))
                          .map(i -> new Action.Throw(i, there)));
    }
    if (action.isEmpty() && awake && distance > 1 && Ranged.reaches(world, here, there)) {
      int mana = world.get(hero, Mana.class).current();
      action =
          first(item -> world.find(item, Tome.class).filter(t -> t.cost() <= mana).isPresent())
              .<Action>map(i -> new Action.Cast(i, there))
              .or(
                  () ->
                      first(item -> world.has(item, Missile.class))
                          .map(i -> new Action.Throw(i, there)));
    }
    return action.or(() -> new Travel(world).towards(there::equals).map(Action.Move::new));
  }

  private Optional<Action> tidy() {
    return first(this::isAnUpgrade)
        .<Action>map(Action.Use::new)
        .or(
            () ->
                first(item -> world.has(item, Wearable.class) && !world.has(item, WornBy.class))
                    .map(Action.Drop::new))
        .or(
            () ->
                use(
                    "potion of vigour",
                    "potion of true sight",
                    "potion of warm blood",
                    "potion of lightness",
                    "scroll of sharpness",
                    "scroll of warding",
                    "scroll of mapping"));
  }

  private boolean isAnUpgrade(Entity item) {
    return world.has(item, Wearable.class)
        && worth(item)
            > Gear.in(world, hero, world.get(item, Wearable.class).slot())
                .map(this::worth)
                .orElse(-1);
  }

  private int worth(Entity item) {
    Bonus bonus = world.get(item, Bonus.class);
    return bonus.accuracy() + 2 * bonus.damage() + 4 * bonus.armour() + 5 * bonus.ward();
  }

  private Optional<Action> rest() {
    boolean unfit =
        4 * health.current() < 3 * health.max()
            || world.has(hero, Blind.class)
            || world.has(hero, Confused.class);
    return unfit ? Optional.of(new Action.Wait()) : Optional.empty();
  }

  private Action travel() {
    Travel travel = new Travel(world);
    boolean onStairs = world.resource(Floor.class).tile(here) == Floor.STAIRS;
    boolean hasty = world.resource(Journal.class).seed() % 4 != 0;
    if (hasty && onStairs) {
      return new Action.Descend();
    }
    return (hasty && knowsStairs() ? travel.toStairs() : Optional.<Direction>empty())
        .or(travel::explore)
        .or(() -> onStairs ? Optional.empty() : travel.toStairs())
        .<Action>map(Action.Move::new)
        .orElse(onStairs ? new Action.Descend() : new Action.Wait());
  }

  private boolean knowsStairs() {
    List<String> rows = world.resource(Floor.class).rows();
    for (int y = 0; y < rows.size(); y++) {
      int x = rows.get(y).indexOf(Floor.STAIRS);
      if (x >= 0) {
        return world.resource(Explored.class).contains(new Position(x, y));
      }
    }
    return false;
  }

  private List<Entity> enemies() {
    return Vision.inSight(world, Monster.class);
  }

  private boolean wasJustHit() {
    List<Log.Line> lines = world.resource(Log.class).lines();
    int last = world.resource(Turn.class).number() - 1;
    return lines.stream()
        .anyMatch(line -> line.turn() == last && line.text().startsWith("Something "));
  }

  private Optional<Action> use(String... names) {
    boolean blind = world.has(hero, Blind.class);
    return first(named(names).and(item -> !blind || !world.has(item, Scroll.class)))
        .map(Action.Use::new);
  }

  private Predicate<Entity> named(String... names) {
    List<String> wanted = List.of(names);
    return item -> wanted.contains(Messages.name(world, item));
  }

  private Optional<Integer> first(Predicate<Entity> test) {
    return pack.stream().filter(test).findFirst().map(pack::indexOf);
  }
}
