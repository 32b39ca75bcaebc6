package dev.weft.examples.roguelike.content;

import dev.weft.Catalog;
import dev.weft.Prefab;
import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Creatures.Body;
import dev.weft.examples.roguelike.model.Creatures.Mana;
import dev.weft.examples.roguelike.model.Creatures.Player;
import dev.weft.examples.roguelike.model.Encounters;
import dev.weft.examples.roguelike.model.Items.Item;
import dev.weft.examples.roguelike.model.Items.Prize;
import java.util.List;

/** Gathers the tables into the resources that the rules read. */
public final class Content {
  /** The player, with the starting pack. It is in no table, so nothing spawns a second. */
  public static final Prefab PLAYER =
      Definition.of("weaver", '@', Colour.WHITE, "")
          .with(new Player(1, 0), Body.of(28, 2, 3, 0), new Mana(6, 6))
          .carries(Armoury.DAGGER)
          .carries(Armoury.JERKIN)
          .carries(Armoury.DART)
          .carries(Supplies.SPARKS)
          .carries(Supplies.HEALING)
          .prefab();

  private static final Definition PRIZE =
      Definition.of("golden shuttle", '*', Colour.YELLOW, "what you came for")
          .with(new Item(), new Prize());

  private static final List<Definition> FINALE = List.of(PRIZE, Bestiary.KEEPER);

  private Content() {}

  /** Returns every monster, item and trap, by name. */
  public static Catalog catalog() {
    Catalog catalog = new Catalog();
    for (List<Definition> table :
        List.of(Bestiary.MONSTERS, Armoury.GEAR, Supplies.ALL, Traps.ALL, FINALE)) {
      table.forEach(row -> catalog.add(row.prefab()));
    }
    return catalog;
  }

  /** Returns what is found how deep. */
  public static Encounters encounters() {
    return new Encounters(
        entries(Bestiary.MONSTERS),
        entries(Armoury.GEAR),
        entries(Supplies.ALL),
        entries(Traps.ALL),
        FINALE.stream().map(row -> row.prefab().name()).toList());
  }

  private static List<Encounters.Entry> entries(List<Definition> table) {
    return table.stream().map(Definition::entry).toList();
  }
}
