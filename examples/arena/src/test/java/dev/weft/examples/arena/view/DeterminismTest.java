package dev.weft.examples.arena.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Plugin;
import dev.weft.examples.arena.game.Bot;
import dev.weft.examples.arena.game.Game;
import dev.weft.examples.arena.game.Game.Screen;
import dev.weft.examples.arena.game.Score;
import org.junit.jupiter.api.Test;

class DeterminismTest {
  private static final int STEPS = 3000;

  private static long hashAfterBotPlays(long seed, double framesPerSecond, Plugin setUp) {
    try (App app = new App().add(new Game(seed, Screen.PLAYING)).add(new Bot()).add(setUp)) {
      while (app.time().tick() < STEPS - 10) {
        app.frame(1 / framesPerSecond);
      }
      app.step(STEPS - (int) app.time().tick());
      assertThat(app.world().resource(Score.class).points()).isGreaterThan(500);
      return app.world().stateHash();
    }
  }

  @Test
  void theSeedAloneDecidesTheGame() {
    long headless = hashAfterBotPlays(7, 60, app -> app.headless(true));
    assertThat(hashAfterBotPlays(7, 23, app -> app.add(new Extract()))).isEqualTo(headless);
    assertThat(hashAfterBotPlays(7, 144, app -> app.add(new Extract()).threads(3)))
        .isEqualTo(headless);
    assertThat(hashAfterBotPlays(8, 60, app -> app.headless(true))).isNotEqualTo(headless);
  }
}
