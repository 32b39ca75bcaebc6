package dev.weft.net;

import dev.weft.net.internal.wire.BitWriter;
import dev.weft.net.internal.wire.Packets;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A server's answers to peers that have no session yet. A greeting earns only a secret, and the
 * session starts when a packet comes back with it. So a sender must be able to receive at its
 * address, and a greeting that is replayed ends no session.
 */
final class Handshakes<A> {
  private static final int MOST_OFFERS = 4_096;
  private static final int MOST_ANSWERS = 1_024;

  /** {@code serial} rises from one offer to the next. */
  record Offer<A>(A address, long nonce, long secret, long serial) {}

  /** {@code value} is a secret, or the reason for a refusal. */
  private record Answer(int kind, long nonce, long value) {}

  private final SecureRandom random = new SecureRandom();
  private final Map<Long, Offer<A>> offers = new LinkedHashMap<>();
  private final Map<A, Offer<A>> latest = new HashMap<>();
  private final Map<A, Answer> answers = new LinkedHashMap<>();
  private long serial;

  /** Each address gets one answer between two sendings. */
  boolean canAnswer(A address) {
    return answers.size() < MOST_ANSWERS && !answers.containsKey(address);
  }

  void welcome(A address, long nonce) {
    // A client greets until it is answered. A new offer each time would push out those of others.
    Offer<A> offer = latest.get(address);
    if (offer == null || offer.nonce() != nonce) {
      if (offers.size() == MOST_OFFERS) {
        forget(offers.values().iterator().next());
      }
      offer = new Offer<>(address, nonce, random.nextLong(), ++serial);
      offers.put(offer.secret(), offer);
      latest.put(address, offer);
    }
    answers.put(address, new Answer(Packets.WELCOME, nonce, offer.secret()));
  }

  private Offer<A> forget(Offer<A> offer) {
    offers.remove(offer.secret());
    latest.remove(offer.address(), offer);
    return offer;
  }

  void refuse(A address, long nonce, int reason) {
    answers.put(address, new Answer(Packets.REFUSAL, nonce, reason));
  }

  /** Hands out, once, the offer that was made to an address with a secret. */
  @Nullable Offer<A> redeem(A address, long secret) {
    Offer<A> offer = offers.get(secret);
    return offer != null && offer.address().equals(address) ? forget(offer) : null;
  }

  void send(Packets packets, BiConsumer<? super A, ByteBuffer> transport, Traffic traffic) {
    while (!answers.isEmpty()) {
      A address = answers.keySet().iterator().next();
      Answer answer = Objects.requireNonNull(answers.remove(address));
      BitWriter out = packets.begin(answer.kind());
      out.write(answer.nonce(), Long.SIZE);
      out.write(answer.value(), Long.SIZE);
      ByteBuffer packet = packets.finish();
      traffic.sent(packet.remaining(), 0);
      transport.accept(address, packet);
    }
  }
}
