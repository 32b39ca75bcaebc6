package dev.weft.examples.rollback;

import dev.weft.Rng;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.Comparator;
import java.util.PriorityQueue;

/** A UDP socket on the loopback interface that delays, drops and reorders what it sends. */
final class Link implements AutoCloseable {
  /** How bad the network is. Packets overtake each other when the jitter exceeds their spacing. */
  record Weather(int delayMillis, int jitterMillis, double loss) {}

  private record Held(long dueNanos, ByteBuffer packet) {}

  private final DatagramChannel channel;
  private final Weather weather;
  private final Rng rng;
  private final PriorityQueue<Held> held =
      new PriorityQueue<>(Comparator.comparingLong(Held::dueNanos));
  private int sent;
  private int dropped;

  Link(Weather weather, Rng rng) throws IOException {
    this.weather = weather;
    this.rng = rng;
    channel = DatagramChannel.open();
    channel.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    channel.configureBlocking(false);
  }

  /** From now on this link talks to, and hears from, the other alone. */
  void connect(Link other) throws IOException {
    SocketAddress address = other.channel.getLocalAddress();
    channel.connect(address);
  }

  void send(ByteBuffer packet) throws IOException {
    long now = System.nanoTime();
    sent++;
    if (rng.chance(weather.loss())) {
      dropped++;
    } else {
      long millis = (long) weather.delayMillis() + rng.nextInt(weather.jitterMillis() + 1);
      held.add(new Held(now + millis * 1_000_000, packet));
    }
    while (!held.isEmpty() && held.element().dueNanos() - now <= 0) {
      channel.write(held.remove().packet());
    }
  }

  /** Fills the buffer with the next packet, and tells whether there was one. */
  boolean receive(ByteBuffer into) throws IOException {
    boolean any = channel.read(into.clear()) > 0;
    into.flip();
    return any;
  }

  int sent() {
    return sent;
  }

  int dropped() {
    return dropped;
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
