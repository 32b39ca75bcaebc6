package dev.weft.internal.event;

import dev.weft.EventWriter;
import dev.weft.internal.base.ObjectBuffer;
import java.util.ArrayList;
import java.util.List;

/** One system's events of one type, which wait here until the system has finished. */
public final class Outbox<E> implements EventWriter<E> {
  private final Channel<? super E> channel;
  private final ObjectBuffer pending = new ObjectBuffer();
  private final List<Outbox<E>> chunks = new ArrayList<>();
  private int chunksInUse;

  Outbox(Channel<? super E> channel) {
    this.channel = channel;
  }

  /** The channel that this publishes to. */
  public Channel<? super E> channel() {
    return channel;
  }

  @Override
  public void send(E event) {
    pending.add(Events.requireEvent(event));
  }

  /** Readies a buffer for each chunk of a split loop. Call it before the workers start. */
  public void ensureChunks(int count) {
    while (chunks.size() < count) {
      chunks.add(new Outbox<>(channel));
    }
    chunksInUse = Math.max(chunksInUse, count);
  }

  /** The buffer of one chunk, for the thread that runs it. */
  public Outbox<E> chunk(int index) {
    return chunks.get(index);
  }

  /** Takes the chunks' events in chunk order, after the workers have stopped. */
  public void mergeChunks() {
    for (int c = 0; c < chunksInUse; c++) {
      ObjectBuffer sent = chunks.get(c).pending;
      pending.addAll(sent.array(), sent.size());
      sent.clear();
    }
    chunksInUse = 0;
  }

  /** Lets readers see what was sent. */
  public void publish() {
    mergeChunks();
    if (pending.size() > 0) {
      channel.sendAll(pending.array(), pending.size());
    }
    pending.clear();
  }

  /** Forgets what was sent. */
  public void discard() {
    mergeChunks();
    pending.clear();
  }
}
