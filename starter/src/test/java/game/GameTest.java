package game;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.weft.App;
import org.junit.jupiter.api.Test;

class GameTest {
  @Test
  void walkingOntoACoinCollectsIt() {
    App app = new App().add(new Game()).start();

    app.world().send(new Move(2, 0));
    app.step(1);

    assertEquals(new Score(1), app.world().resource(Score.class));
    assertEquals(2, app.world().query(Coin.class).count());
  }
}
