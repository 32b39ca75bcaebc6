package dev.weft.internal.event;

import dev.weft.EventReader;
import dev.weft.internal.spi.AttachedApp.ReaderMemory;
import java.util.Collections;

/** One reader's place in a channel, and how far back it keeps events alive. */
public final class ReadPosition<E> implements EventReader<E> {
  private static final long NOT_LENT = -1;

  private final Channel<E> channel;
  private final int holdCap;
  private boolean draws;
  private long position;
  private long lastTurn;
  private long missed;
  private long tailAtLastFailure;
  private EventRange<E> batch;

  /** The epoch in which the batch was handed out: until it is over, the caller may still use it. */
  private long lentIn = NOT_LENT;

  ReadPosition(Channel<E> channel, int holdCap) {
    this.channel = channel;
    this.holdCap = holdCap;
    this.position = channel.head;
    this.lastTurn = channel.head;
    this.batch = new EventRange<>(channel);
    if (holdCap > 0) {
      channel.holders.add(this);
    }
  }

  /** The channel that this reads. */
  public Channel<E> channel() {
    return channel;
  }

  /** Notes that the reader is a system which a headless app skips. */
  public void markAsDrawing() {
    draws = true;
  }

  /** How many events are unread as far as the simulation goes, of which drawing is no part. */
  int unreadBySimulation() {
    return draws ? 0 : capture().unread();
  }

  /** Notes that the reading system's turn has come, whether it is about to run or is skipped. */
  public void turn() {
    lastTurn = channel.tail;
    lentIn = NOT_LENT;
  }

  /**
   * Notes that the turn has ended in a throw. The events that the reader was not handed count as
   * unread again, and are held for its next turn.
   */
  public void failTurn() {
    if (lentIn != NOT_LENT) {
      position = batch.firstNotHandedOut();
    }
    // A system that throws at every turn must not keep events without bound.
    lastTurn = Math.max(position, Math.min(tailAtLastFailure, channel.tail - Events.HOLD_CAP));
    tailAtLastFailure = channel.tail;
  }

  /** Stops holding events back. */
  public void close() {
    channel.holders.remove(this);
  }

  @Override
  public Iterable<E> read() {
    long from = firstUnread();
    missed += from - position;
    position = channel.tail;
    if (from == position) {
      return Collections.emptyList();
    }
    long epoch = channel.events.epoch();
    if (lentIn == epoch) {
      batch = new EventRange<>(channel);
    }
    lentIn = epoch;
    batch.reset(from, position);
    return batch;
  }

  @Override
  public boolean isEmpty() {
    return firstUnread() == channel.tail;
  }

  @Override
  public long missed() {
    return missed + firstUnread() - position;
  }

  /** Captures this cursor. */
  public ReaderMemory capture() {
    return new ReaderMemory(
        (int) (channel.tail - firstUnread()),
        (int) (channel.tail - Math.max(lastTurn, channel.head)),
        missed());
  }

  /** Restores this cursor, after its channel has been restored. */
  public void restore(ReaderMemory state) {
    position = backFromTail(state.unread());
    lastTurn = backFromTail(state.held());
    missed = state.missed();
    tailAtLastFailure = 0;
  }

  long holdsFrom() {
    return Math.max(lastTurn, channel.tail - holdCap);
  }

  private long firstUnread() {
    return Math.max(position, channel.head);
  }

  private long backFromTail(int count) {
    return Math.max(channel.head, channel.tail - Math.max(0, count));
  }
}
