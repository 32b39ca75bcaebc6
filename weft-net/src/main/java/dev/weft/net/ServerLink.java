package dev.weft.net;

import dev.weft.WeftException;
import dev.weft.net.NetClient.Status;
import dev.weft.net.Traffic.Drop;
import dev.weft.net.internal.receive.RemoteWorld;
import dev.weft.net.internal.schema.Schema;
import dev.weft.net.internal.wire.Acks;
import dev.weft.net.internal.wire.BitReader;
import dev.weft.net.internal.wire.BitWriter;
import dev.weft.net.internal.wire.InputFrames;
import dev.weft.net.internal.wire.Malformed;
import dev.weft.net.internal.wire.Messages;
import dev.weft.net.internal.wire.Packets;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/** One session of a client with its server, from the greeting on. */
final class ServerLink {
  /** A goodbye is not acknowledged, so it is said so many times. */
  private static final int GOODBYES = 3;

  final Messages messages;
  Status status = Status.CONNECTING;

  /** Why the server has refused, until the user has been told. */
  @Nullable WeftException refusal;

  /** Whether state has come since this was last cleared. */
  boolean hasNews;

  /** Whether the user has been told that it is connected. */
  boolean announced;

  /** The step at which the server was last heard. */
  long heardAt;

  private final Schema schema;
  private final Packets packets;
  private final RemoteWorld remote;
  private final Prediction prediction;
  private final Traffic traffic;
  private final Acks acks = new Acks();
  private final long nonce = new SecureRandom().nextLong();

  /** By packet, in a ring: the step at which it was sent. */
  private final long[] sentAt = new long[Acks.WINDOW];

  private boolean welcomed;
  private long secret;
  private int goodbyes;

  ServerLink(
      Schema schema, Packets packets, RemoteWorld remote, Prediction prediction, Traffic traffic) {
    this.schema = schema;
    this.packets = packets;
    this.remote = remote;
    this.prediction = prediction;
    this.traffic = traffic;
    messages = new Messages(schema.toServer.mostBits());
    heardAt = prediction.steps;
  }

  void close() {
    goodbyes = welcomed && status != Status.CLOSED ? GOODBYES : goodbyes;
    status = Status.CLOSED;
  }

  void receive(ByteBuffer packet) {
    Drop drop;
    try {
      drop = packets.isOversized(packet) ? Drop.OVERSIZED : read(packets.open(packet));
    } catch (Malformed malformed) {
      drop = Drop.MALFORMED;
    }
    if (drop == null) {
      traffic.received(packet.remaining());
      heardAt = prediction.steps;
    } else {
      traffic.drop(drop);
    }
  }

  private @Nullable Drop read(BitReader in) {
    int kind = (int) in.read(Byte.SIZE);
    boolean answers = kind == Packets.WELCOME || kind == Packets.REFUSAL;
    Malformed.unless(answers || kind == Packets.STATE || kind == Packets.GOODBYE);
    if (in.read(Long.SIZE) != (answers ? nonce : secret) || !(answers || welcomed)) {
      return Drop.FORGED;
    }
    if (status == Status.CLOSED
        || (answers && status == Status.CONNECTED)
        || (kind == Packets.WELCOME && welcomed)) {
      return Drop.STALE;
    }
    switch (kind) {
      case Packets.STATE -> {
        return readState(in);
      }
      case Packets.WELCOME -> {
        secret = in.read(Long.SIZE);
        welcomed = true;
      }
      case Packets.REFUSAL -> {
        refusal = refusalFor(in.read(Long.SIZE));
        status = Status.CLOSED;
      }
      default -> status = Status.CLOSED;
    }
    return null;
  }

  private static WeftException refusalFor(long reason) {
    if (reason == Packets.FULL) {
      return new WeftException(
          "server-full",
          "The server has no room for another client.",
          "Reconnect later, or raise its maxClients.");
    }
    return reason == Packets.OTHER_TYPES
        ? new WeftException(
            "protocol-mismatch",
            "The server's protocol has other types, fields or settings than this client's.",
            "Run the same version of the program on both sides. Printing each side's protocol shows what differs.")
        : new WeftException(
            "protocol-mismatch",
            "The server does not speak version " + Packets.VERSION + " of Weft's wire format.",
            "Use the same release of Weft on both sides.");
  }

  private @Nullable Drop readState(BitReader in) {
    if (!acks.readHead(in)) {
      return Drop.STALE;
    }
    messages.read(in);
    remote.read(in);
    in.end();
    acks.take();
    messages.take();
    remote.take();
    if (acks.roundTrip() < Acks.WINDOW) {
      prediction.heard(
          remote.tick(), prediction.steps - sentAt[acks.acknowledged() & (Acks.WINDOW - 1)]);
    }
    status = Status.CONNECTED;
    hasNews = true;
    return null;
  }

  /** The next packet, if there is any to send. Its inputs are those from one tick back. */
  @Nullable ByteBuffer next(InputFrames inputs, long newestInput) {
    if (status == Status.CLOSED) {
      if (goodbyes == 0) {
        return null;
      }
      goodbyes--;
      packets.begin(Packets.GOODBYE).write(secret, Long.SIZE);
    } else if (welcomed) {
      BitWriter out = packets.begin(Packets.INPUT);
      out.write(secret, Long.SIZE);
      acks.writeHead(out);
      sentAt[acks.sent() & (Acks.WINDOW - 1)] = prediction.steps;
      messages.write(out, acks, false);
      // One that is too late still tells the server what the input has become.
      inputs.write(
          out,
          newestInput,
          Math.max(0, Math.min(newestInput, remote.tick())),
          schema.inputs.mostBits());
    } else {
      BitWriter out = packets.begin(Packets.HELLO);
      out.write(Packets.VERSION, Byte.SIZE);
      out.write(nonce, Long.SIZE);
      out.write(schema.fingerprint, Long.SIZE);
    }
    return packets.finish();
  }
}
