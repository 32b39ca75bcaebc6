package dev.weft.examples.roguelike.ui;

import dev.weft.Entity;
import dev.weft.ReadWorld;
import dev.weft.Selection;
import dev.weft.examples.roguelike.map.FieldOfView;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Creatures.Fighter;
import dev.weft.examples.roguelike.model.Creatures.Health;
import dev.weft.examples.roguelike.model.Creatures.Mana;
import dev.weft.examples.roguelike.model.Creatures.Monster;
import dev.weft.examples.roguelike.model.Creatures.Player;
import dev.weft.examples.roguelike.model.Explored;
import dev.weft.examples.roguelike.model.Hero;
import dev.weft.examples.roguelike.model.Items.Bonus;
import dev.weft.examples.roguelike.model.Log;
import dev.weft.examples.roguelike.model.Scenery.Look;
import dev.weft.examples.roguelike.model.Scenery.Remembered;
import dev.weft.examples.roguelike.model.Scenery.Seen;
import dev.weft.examples.roguelike.model.Sight;
import dev.weft.examples.roguelike.model.Turn;
import dev.weft.examples.roguelike.rules.Cosmetics;
import dev.weft.examples.roguelike.rules.Gear;
import dev.weft.examples.roguelike.rules.Harm;
import dev.weft.examples.roguelike.rules.Messages;
import dev.weft.examples.roguelike.rules.Vision;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws the main screen: the map, a side panel, the status line and the log. */
public final class Scene {
  static final int STATUS_ROW = Floor.HEIGHT;

  private static final int PANEL = Floor.WIDTH + 1;
  private static final int LOG_ROWS = Canvas.HEIGHT - STATUS_ROW - 1;

  private final ReadWorld world;
  private final Entity hero;
  private final Canvas canvas = new Canvas();

  private Scene(ReadWorld world) {
    this.world = world;
    hero = Hero.of(world);
  }

  /** Draws what the player knows. Messages from turn {@code since} on are bright. */
  public static Canvas draw(ReadWorld world, int since) {
    Scene scene = new Scene(world);
    scene.tiles();
    scene.things();
    scene.panel();
    scene.status();
    scene.log(since);
    return scene.canvas;
  }

  private void tiles() {
    Floor floor = world.resource(Floor.class);
    Explored explored = world.resource(Explored.class);
    FieldOfView view = world.resource(Sight.class).view();
    Optional<Cosmetics.Stains> stains = world.findResource(Cosmetics.Stains.class);
    for (int i = 0; i < Floor.TILES; i++) {
      Position at = new Position(i % Floor.WIDTH, i / Floor.WIDTH);
      char tile = floor.tile(at);
      Colour colour = tile == Floor.WALL ? Colour.STONE : Colour.SILVER;
      if (tile == Floor.STAIRS) {
        colour = Colour.YELLOW;
      } else if (!view.contains(at)) {
        colour = Colour.SHADOW;
      } else if (stains.isPresent() && stains.get().contains(at)) {
        colour = Colour.BLOOD;
      }
      if (explored.contains(at)) {
        canvas.put(at, tile, colour);
      }
    }
  }

  private void things() {
    Selection.Of2<Position, Look> things = world.query(Position.class, Look.class);
    for (Class<?> layer : List.of(Remembered.class, Seen.class, Player.class)) {
      things
          .with(layer)
          .without(Monster.class)
          .forEach((e, at, look) -> canvas.put(at, look.glyph(), look.colour()));
    }
    things
        .with(Monster.class, Seen.class)
        .forEach((e, at, look) -> canvas.put(at, look.glyph(), look.colour()));
  }

  private void panel() {
    Health health = world.get(hero, Health.class);
    Mana mana = world.get(hero, Mana.class);
    Player player = world.get(hero, Player.class);
    bar(0, "HP", health.current(), health.max(), healthColour(health));
    bar(1, "MP", mana.current(), mana.max(), Colour.BLUE);
    canvas.text(PANEL, 2, Colour.GREY, "XP " + player.experience() + "/" + player.nextLevelAt());
    int y = 4;
    for (Entity item : Gear.worn(world, hero)) {
      entry(y++, item, Colour.SILVER);
    }
    y++;
    for (Entity monster : Vision.inSight(world, Monster.class)) {
      if (y < STATUS_ROW - 1) {
        Health left = world.get(monster, Health.class);
        canvas.text(
            entry(y++, monster, Colour.WHITE), y - 1, healthColour(left), " " + left.current());
        String notes = Labels.conditions(world, monster);
        if (!notes.isEmpty()) {
          canvas.text(PANEL + 2, y++, Colour.GREY, notes);
        }
      }
    }
    for (Entity thing : Vision.inSight(world, Remembered.class)) {
      if (y < STATUS_ROW) {
        entry(y++, thing, Colour.GREY);
      }
    }
  }

  private int entry(int y, Entity thing, Colour colour) {
    Look look = world.get(thing, Look.class);
    canvas.text(PANEL, y, look.colour(), String.valueOf(look.glyph()));
    return canvas.text(PANEL + 2, y, colour, Messages.name(world, thing));
  }

  private void bar(int y, String label, int value, int max, Colour colour) {
    int full = Math.max(0, Math.min(10, (10 * value + max - 1) / Math.max(1, max)));
    int x = canvas.text(PANEL, y, Colour.SILVER, label + " ");
    x = canvas.text(x, y, colour, "=".repeat(full));
    x = canvas.text(x, y, Colour.SHADOW, "-".repeat(10 - full));
    canvas.text(x + 1, y, colour, Math.max(0, value) + "/" + max);
  }

  private static Colour healthColour(Health health) {
    if (3 * health.current() > 2 * health.max()) {
      return Colour.GREEN;
    }
    return 3 * health.current() > health.max() ? Colour.YELLOW : Colour.RED;
  }

  private void status() {
    int damage = world.get(hero, Fighter.class).damage() + Gear.sum(world, hero, Bonus::damage);
    String status =
        "Floor %d/%d  Level %d  Damage %d  Armour %d  Turn %d  "
            .formatted(
                world.resource(Floor.class).depth(),
                Floor.DEEPEST,
                world.get(hero, Player.class).level(),
                damage,
                Harm.MELEE.armour(world, hero),
                world.resource(Turn.class).number());
    int x = canvas.text(0, STATUS_ROW, Colour.CYAN, status);
    canvas.text(x, STATUS_ROW, Colour.ORANGE, Labels.conditions(world, hero));
  }

  // The messages of one turn share rows, so that a busy turn still fits.
  private void log(int since) {
    List<List<Log.Line>> rows = new ArrayList<>();
    int used = 0;
    int turn = -1;
    for (Log.Line line : world.resource(Log.class).lines()) {
      if (line.turn() != turn || used + line.text().length() >= Canvas.WIDTH) {
        rows.add(new ArrayList<>());
        used = 0;
        turn = line.turn();
      }
      rows.get(rows.size() - 1).add(line);
      used += line.text().length() + 1;
    }
    int y = STATUS_ROW + 1;
    for (List<Log.Line> row : rows.subList(Math.max(0, rows.size() - LOG_ROWS), rows.size())) {
      int x = 0;
      for (Log.Line line : row) {
        x =
            canvas.text(
                x, y, line.turn() >= since ? line.colour() : Colour.GREY, line.text() + " ");
      }
      y++;
    }
  }
}
