package dev.weft.internal.event;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.StringJoiner;

/** A range of a channel's events. It and its iterator are reused, so reading makes no garbage. */
final class EventRange<E> implements Iterable<E> {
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
