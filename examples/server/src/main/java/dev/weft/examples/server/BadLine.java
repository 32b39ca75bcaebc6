package dev.weft.examples.server;

import dev.weft.Rng;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Loses and delays the packets of one direction, since loopback does neither. */
final class BadLine {
  private record Held(long dueNanos, ByteBuffer packet) {}

  private final ArrayDeque<Held> held = new ArrayDeque<>();
  private final double loss;
  private final long delayNanos;
  private final Rng rng;

  BadLine(double loss, int delayMillis, Rng rng) {
    this.loss = loss;
    this.rng = rng;
    delayNanos = TimeUnit.MILLISECONDS.toNanos(delayMillis);
  }

  void enter(ByteBuffer packet) {
    if (!rng.chance(loss)) {
      held.add(
          new Held(
              System.nanoTime() + delayNanos,
              ByteBuffer.allocate(packet.remaining()).put(packet).flip()));
    }
  }

  void leave(Consumer<ByteBuffer> receiver) {
    while (!held.isEmpty() && held.element().dueNanos() - System.nanoTime() <= 0) {
      receiver.accept(held.remove().packet());
    }
  }
}
