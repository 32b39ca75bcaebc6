package dev.weft.internal.event;

import dev.weft.EventReader;
import dev.weft.internal.spi.AttachedApp.ReaderMemory;
import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One reader's place in a channel, and how far back it keeps events alive. */
public final class ReadPosition<E> implements EventReader<E> {
  private static final long NOT_LENT = -1;

  private final Channel<E> channel;
  private final int holdCap;
  private boolean draws;
  private @Nullable Runnable beforeRead;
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

  /** Sets what runs before each {@link #read}, and may refuse it by throwing. */
  public void beforeRead(Runnable action) {
    beforeRead = action;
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

  /** Lets go of all but the newest events, for a reader whose turn may not come for a long time. */
  public void holdOnlyNewest() {
    lastTurn = Math.max(lastTurn, channel.tail - Events.HOLD_CAP);
  }

  /** Stops holding events back. */
  public void close() {
    channel.holders.remove(this);
  }

  @Override
  public Iterable<E> read() {
    if (beforeRead != null) {
      beforeRead.run();
    }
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

  /** A range of a channel's events. It and its iterator are reused, so reading makes no garbage. */
  private static final class EventRange<E> implements Iterable<E> {
    private final Channel<E> channel;
    private final Pass firstPass = new Pass();
    private boolean firstPassTaken;
    private long from;
    private long to;

    // Event numbers only grow, so what these two hold from an earlier range lies before this one.
    private Pass latestPass = firstPass;
    private long reachedByEarlierPasses;

    EventRange(Channel<E> channel) {
      this.channel = channel;
    }

    void reset(long from, long to) {
      this.from = from;
      this.to = to;
      firstPassTaken = false;
    }

    @Override
    public Iterator<E> iterator() {
      Pass pass = firstPassTaken ? anotherPass() : firstPass;
      firstPassTaken = true;
      pass.next = from;
      return pass;
    }

    private Pass anotherPass() {
      reachedByEarlierPasses = Math.max(reachedByEarlierPasses, latestPass.next);
      latestPass = new Pass();
      return latestPass;
    }

    /** The number of the first event that no iterator has returned. */
    long firstNotHandedOut() {
      return Math.max(
          Math.max(from, reachedByEarlierPasses), Math.max(firstPass.next, latestPass.next));
    }

    @Override
    public String toString() {
      StringJoiner text = new StringJoiner(", ", "[", "]");
      forEach(event -> text.add(String.valueOf(event)));
      return text.toString();
    }

    private final class Pass implements Iterator<E> {
      private long next;

      @Override
      public boolean hasNext() {
        // A batch that was kept too long must not show the newer events that took its slots.
        return next < to && channel.head < to;
      }

      @Override
      public E next() {
        long number = next < channel.head ? channel.head : next;
        if (number >= to) {
          throw new NoSuchElementException();
        }
        next = number + 1;
        return channel.get(number);
      }
    }
  }
}
