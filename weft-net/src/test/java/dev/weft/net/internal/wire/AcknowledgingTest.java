package dev.weft.net.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The edges of the windows of packets and of messages. */
class AcknowledgingTest {
  private static Bits written(Consumer<BitWriter> writing) {
    BitWriter out = new BitWriter();
    writing.accept(out);
    return out.toBits(null);
  }

  private static void pass(Acks from, Acks to) {
    assertThat(to.readHead(written(from::writeHead).reader())).isTrue();
    to.take();
  }

  @ParameterizedTest
  @CsvSource({"0, 32", "224, 32", "225, 31", "255, 1", "256, 0", "300, 0"})
  void onlyThePacketsThatASideStillRemembersAreAcknowledged(int onTheirWay, int acknowledged) {
    Acks here = new Acks();
    Acks there = new Acks();
    for (int i = 0; i < 40; i++) {
      pass(here, there);
    }
    for (int i = 0; i < onTheirWay; i++) {
      written(here::writeHead);
    }

    pass(there, here);

    assertThat(here.acknowledged()).isEqualTo(40);
    assertThat(here.acknowledgedBits()).isEqualTo((int) ((1L << acknowledged) - 1));
    assertThat(here.roundTrip()).isEqualTo(Math.min(onTheirWay, Acks.WINDOW));
  }

  @ParameterizedTest
  @CsvSource({"30, 2", "31, 1", "32, 1"})
  void packetsThatWereLostAreNotAcknowledged(int lost, int acknowledged) {
    Acks here = new Acks();
    Acks there = new Acks();
    pass(here, there);
    pass(here, there);
    for (int i = 0; i < lost; i++) {
      written(here::writeHead);
    }
    pass(here, there);

    pass(there, here);

    assertThat(Integer.bitCount(here.acknowledgedBits())).isEqualTo(acknowledged);
  }

  @Test
  void acknowledgingWhatWasNeverSentIsMalformed() {
    Acks there = new Acks();
    pass(new Acks(), there);
    assertThatThrownBy(() -> pass(there, new Acks())).isInstanceOf(Malformed.class);

    Bits oneMessageTaken = written(out -> out.write(1, 17));
    assertThatThrownBy(() -> new Messages(8).read(oneMessageTaken.reader()))
        .isInstanceOf(Malformed.class);
  }

  @Test
  void unreliableMessagesThatNobodyPollsAreCountedAsLost() {
    Messages sender = new Messages(8);
    Messages receiver = new Messages(8);
    int lost = 0;
    for (int i = 0; i < Messages.WINDOW + 5; i++) {
      sender.offer(written(out -> out.write(7, 8)), false);
      receiver.read(written(out -> sender.write(out, new Acks(), false)).reader());
      lost += receiver.take();
    }
    assertThat(lost).isEqualTo(5);
  }
}
