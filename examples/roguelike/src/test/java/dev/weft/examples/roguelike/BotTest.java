package dev.weft.examples.roguelike;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.examples.roguelike.game.Action;
import dev.weft.examples.roguelike.game.Game;
import dev.weft.examples.roguelike.game.Journal;
import dev.weft.examples.roguelike.model.Ending;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BotTest {
  private static final int GAMES = Integer.getInteger("weft.seeds", 40);
  private static final int MOST_ACTIONS = 10_000;

  @TempDir Path folder;

  @Test
  void everyGameEndsTheSameWithASaveAndLoadInTheMiddle() {
    List<Ending> endings =
        LongStream.range(0, GAMES).parallel().mapToObj(this::playBothWays).toList();

    // The game is hard, but can be won.
    assertThat(endings.stream().filter(Ending::won).count()).isBetween(1L, GAMES / 4L);
  }

  private Ending playBothWays(long seed) {
    Path file = folder.resolve(seed + (seed % 10 == 0 ? ".json" : ".save"));
    // The slow guards are on for the other tests, and for a few games here.
    boolean checked = seed % 100 == 1;
    try (Game straight = Game.begin(seed);
        Game first = Game.begin(seed)) {
      straight.world().setChecked(checked);
      Bot.play(straight, MOST_ACTIONS);
      assertThat(straight.isOver()).as("game %d is over", seed).isTrue();
      List<Action> actions = straight.world().resource(Journal.class).actions();

      // This run has the cosmetics on, and the straight one does not.
      first.world().setChecked(checked);
      first.decorate();
      actions.subList(0, actions.size() / 2).forEach(first::play);
      first.save(file);
      try (Game second = Game.load(file)) {
        second.world().setChecked(checked);
        assertThat(second.world().stateHash())
            .as("game %d, loaded", seed)
            .isEqualTo(first.world().stateHash());
        actions.subList(actions.size() / 2, actions.size()).forEach(second::play);

        Ending ending = straight.world().resource(Ending.class);
        assertThat(second.world().findResource(Ending.class)).as("game %d", seed).contains(ending);
        assertThat(second.world().stateHash())
            .as("game %d", seed)
            .isEqualTo(straight.world().stateHash());
        return ending;
      }
    }
  }
}
