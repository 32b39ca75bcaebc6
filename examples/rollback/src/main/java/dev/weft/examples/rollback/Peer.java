package dev.weft.examples.rollback;

import dev.weft.App;
import dev.weft.History;
import dev.weft.World;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Locale;

/**
 * One player's machine. It never waits for the other's input: it guesses that nothing has changed,
 * and when the truth arrives and differs, it goes back and simulates again.
 *
 * <p>A packet is: how many of the receiver's inputs have arrived, the tick of the first input here,
 * and then every input that the receiver has not acknowledged. So any packet makes up for all that
 * were lost before it, and a late one says nothing new.
 */
final class Peer implements AutoCloseable {
  /** How far ahead of the other's known input a peer may run; there it stalls. */
  static final int WINDOW = 16;

  private static final int HEADER = 2 * Integer.BYTES;

  private final int player;
  private final Link link;
  private final App app;
  private final History history;
  private final byte[] own;

  /** The other's input: the truth below {@link #confirmed}, and from there on what was guessed. */
  private final byte[] theirs;

  private final ByteBuffer incoming = ByteBuffer.allocate(1200);
  private int confirmed;
  private int acknowledged;
  private int rollbacks;
  private int resimulated;

  Peer(int player, long seed, int steps, Link link) {
    this.player = player;
    this.link = link;
    app = Duel.create(seed);
    history = new History(app, WINDOW);
    own = Duel.script(seed, player, steps);
    theirs = new byte[steps];
  }

  /** One turn of the game loop: listen, correct the past, take a step, and tell. */
  void update() throws IOException {
    int firstWrong = receive();
    if (firstWrong < tick()) {
      rollbacks++;
      resimulated += tick() - firstWrong;
      history.resimulate(firstWrong, this::setPads);
    }
    if (tick() < own.length && tick() - confirmed < WINDOW) {
      history.record();
      setPads(tick());
      app.step(1);
    }
    int count = tick() - acknowledged;
    ByteBuffer packet = ByteBuffer.allocate(HEADER + count).putInt(confirmed).putInt(acknowledged);
    link.send(packet.put(own, acknowledged, count).flip());
  }

  /** Takes in what has arrived, and returns the first tick that was guessed wrongly, if any was. */
  private int receive() throws IOException {
    int firstWrong = Integer.MAX_VALUE;
    while (link.receive(incoming)) {
      if (incoming.remaining() < HEADER) {
        continue;
      }
      acknowledged = Math.max(acknowledged, Math.min(tick(), incoming.getInt()));
      for (int at = incoming.getInt(); incoming.hasRemaining() && at < theirs.length; at++) {
        byte pad = incoming.get();
        if (at == confirmed) {
          firstWrong = pad == theirs[at] ? firstWrong : Math.min(firstWrong, at);
          theirs[confirmed++] = pad;
        }
      }
    }
    return firstWrong;
  }

  private void setPads(long tick) {
    int at = (int) tick;
    if (at >= confirmed) {
      theirs[at] = confirmed == 0 ? 0 : theirs[confirmed - 1];
    }
    app.world()
        .insertResource(
            player == 0 ? new Duel.Pads(own[at], theirs[at]) : new Duel.Pads(theirs[at], own[at]));
  }

  private int tick() {
    return (int) app.time().tick();
  }

  /** Whether every step has run with the other's true input. */
  boolean isDone() {
    return tick() == own.length && confirmed == own.length;
  }

  World world() {
    return app.world();
  }

  String report() {
    return String.format(
        Locale.ROOT,
        "%d rollbacks, %d steps simulated again, %d of %d packets lost",
        rollbacks,
        resimulated,
        link.dropped(),
        link.sent());
  }

  @Override
  public void close() {
    app.close();
  }
}
