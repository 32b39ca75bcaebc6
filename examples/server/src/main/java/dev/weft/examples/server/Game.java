package dev.weft.examples.server;

import dev.weft.App;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Phase;
import dev.weft.Time;
import dev.weft.net.Protocol;

/** What the server and its clients share: players run about and catch moths. */
final class Game {
  static final int STEPS_PER_SECOND = 30;
  static final int SIDE = 4_000;
  static final float GRAIN = 1 / 16f;
  private static final float SPEED = 90;

  @Component
  record Position(float x, float y) {
    Position moved(float dx, float dy) {
      return new Position(Math.max(0, Math.min(SIDE, x + dx)), Math.max(0, Math.min(SIDE, y + dy)));
    }
  }

  /** A player's input. The constructor keeps a cheat from running faster. */
  @Component
  record Stick(byte x, byte y) {
    Stick {
      if (Math.abs(x) > 1 || Math.abs(y) > 1) {
        throw new IllegalArgumentException("A stick goes from -1 to 1.");
      }
    }
  }

  /** Only its player learns it. */
  @Component
  record Score(int moths) {}

  /** An event for the player who caught a moth. */
  record Caught() {}

  static final Protocol PROTOCOL =
      Protocol.builder()
          .replicate(Position.class)
          .quantise(Position.class, 0, SIDE, GRAIN)
          .ownerOnly(Score.class)
          .inputs(Stick.class)
          .toClients(Protocol.Delivery.RELIABLE, Caught.class)
          .build();

  private Game() {}

  /** On a client only its own player has a stick, so this predicts just that one. */
  @EcsSystem
  static Position run(Position position, Stick stick, Time time) {
    return position.moved(stick.x() * SPEED * time.dt(), stick.y() * SPEED * time.dt());
  }

  static App newApp(String name) {
    return new App()
        .name(name)
        .stepsPerSecond(STEPS_PER_SECOND)
        .add(Phase.FIXED, GameSystems.run());
  }
}
