package dev.weft.examples.roguelike.ui;

import dev.weft.Entity;
import dev.weft.ReadWorld;
import dev.weft.examples.roguelike.game.Journal;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Creatures.Player;
import dev.weft.examples.roguelike.model.Ending;
import dev.weft.examples.roguelike.model.Hero;
import dev.weft.examples.roguelike.model.Log;
import dev.weft.examples.roguelike.model.Scenery.Look;
import dev.weft.examples.roguelike.model.Turn;
import java.util.List;
import java.util.function.Predicate;

/** Draws the screens that take the place of the map. */
final class Pages {
  private static final String HELP =
      """
      Go down 8 floors and take the golden shuttle. Death is final.

      y k u   7 8 9   Move with the arrows,    i    pack: drink, read, wear, use
      h @ l   4 @ 6   letters or digits.       z    cast from a tome or wand
      b j n   1 2 3   Walk into a monster      f    fire darts or javelins
                      to attack it.            t    throw anything
      o    explore until something appears     g    pick up (walking does too)
      >    go to the stairs, or take them      d    drop
      r    rest until healed                   x    examine what is in sight
      .    wait a turn                         m    earlier messages
      q    save and quit                       Esc  cancel

      )  weapon   [  armour   =  ring   (  missile   !  potion   ?  scroll
      /  wand     +  tome     ^  trap   >  stairs    letters are monsters

      Armour lessens blows. Only warded armour lessens missiles, and none
      lessens magic. A sleeping monster takes double damage. In a corridor,
      only one can reach you. Rest if you must, but hunters will come.
      """;

  private Pages() {}

  static Canvas help() {
    Canvas canvas = page("Help", "Press any key.");
    int y = 2;
    for (String line : HELP.lines().toList()) {
      canvas.text(1, y++, Colour.SILVER, line);
    }
    return canvas;
  }

  static Canvas broken(RuntimeException failure) {
    Canvas canvas =
        page(
            "An edit has broken the game", "Mend it in the inspector, or press q to quit unsaved.");
    String text = failure.toString();
    int width = Canvas.WIDTH - 2;
    for (int at = 0, y = 2; at < text.length() && y < Canvas.HEIGHT - 2; at += width) {
      canvas.text(1, y++, Colour.RED, text.substring(at, Math.min(text.length(), at + width)));
    }
    return canvas;
  }

  /** Lists some of the pack. An item's letter is its place in the whole pack. */
  static Canvas pack(ReadWorld world, String title, Predicate<Entity> offered) {
    Canvas canvas = page(title, "Press an item's letter, or Esc.");
    List<Entity> pack = world.children(Hero.of(world));
    int y = 2;
    for (int i = 0; i < pack.size(); i++) {
      Entity item = pack.get(i);
      if (offered.test(item)) {
        Look look = world.get(item, Look.class);
        canvas.text(1, y, Colour.YELLOW, Character.toString('a' + i));
        canvas.text(4, y, look.colour(), String.valueOf(look.glyph()));
        canvas.text(6, y, Colour.WHITE, Labels.title(world, item));
        canvas.text(35, y++, Colour.GREY, Labels.details(world, item));
      }
    }
    String properties = Labels.properties(world, Hero.of(world));
    if (!properties.isEmpty()) {
      canvas.text(1, Canvas.HEIGHT - 3, Colour.GREEN, "You are " + properties + ".");
    }
    return canvas;
  }

  static Canvas messages(ReadWorld world) {
    Canvas canvas = page("Messages", "Press any key.");
    List<Log.Line> lines = world.resource(Log.class).lines();
    int y = 2;
    for (Log.Line line : lines.subList(Math.max(0, lines.size() - 20), lines.size())) {
      canvas.text(1, y++, line.colour(), line.text());
    }
    return canvas;
  }

  static Canvas ending(ReadWorld world) {
    Ending ending = world.resource(Ending.class);
    Canvas canvas = page("", "Press Enter to leave.");
    centre(
        canvas,
        7,
        ending.won() ? Colour.YELLOW : Colour.RED,
        ending.won() ? "* * *   V I C T O R Y   * * *" : "Y O U R   T H R E A D   I S   C U T");
    centre(
        canvas,
        10,
        Colour.WHITE,
        ending.how() + " on floor " + world.resource(Floor.class).depth());
    int level = world.get(Hero.of(world), Player.class).level();
    centre(
        canvas,
        12,
        Colour.SILVER,
        "Level " + level + ", turn " + world.resource(Turn.class).number());
    centre(canvas, 13, Colour.GREY, "Seed " + world.resource(Journal.class).seed());
    return canvas;
  }

  private static void centre(Canvas canvas, int y, Colour colour, String text) {
    canvas.text(Math.max(0, Canvas.WIDTH - text.length()) / 2, y, colour, text);
  }

  private static Canvas page(String title, String footer) {
    Canvas canvas = new Canvas();
    canvas.text(1, 0, Colour.CYAN, title);
    canvas.text(1, Canvas.HEIGHT - 1, Colour.GREY, footer);
    return canvas;
  }
}
