package dev.weft.net.internal.send;

import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.IntList;
import dev.weft.net.internal.wire.Acks;
import java.util.Arrays;

/**
 * What one client is known to have. Each entity that it sees has a small id, and the round of the
 * newest acknowledged packet that spoke of it. Whatever has changed since then is due, in every
 * packet until one is acknowledged. So a loss needs no detecting, and no packet is kept.
 */
public final class View {
  /** In place of a round: nothing has been acknowledged since the id took on its present use. */
  static final int NEVER = 0;

  final int client;

  // By id. With no handle, the client is to forget the id, unless it has acknowledged that.
  long[] handles = new long[0];
  int[] acknowledged = new int[0];

  /** By id: the sum of its weights over the rounds in which it has had to wait. */
  long[] credits = new long[0];

  /** The ids that are due in this round, ascending. */
  final IntList due = new IntList();

  private final SlotSet dueIds = new SlotSet();

  /** By id: the round in which it took on its present use. */
  private int[] since = new int[0];

  private int count;

  /** An id is used again at once, which bounds the memory of a client that acknowledges nothing. */
  private final IntList unused = new IntList();

  // By packet, in a ring: its round until it is acknowledged, and the ids that it spoke of.
  private final int[] rounds = new int[Acks.WINDOW];
  private long[] contents = new long[0];
  private int wordsPerPacket;

  public View(int client) {
    this.client = client;
  }

  /** Takes it that the client has nothing. */
  public void restart() {
    Arrays.fill(acknowledged, NEVER);
    Arrays.fill(since, 0);
    Arrays.fill(rounds, NEVER);
  }

  /** Follows what the client sees now, and finds what is due. The scratch set is left empty. */
  void update(IntList slots, WorldEncoder encoder, SlotSet scratch) {
    EncodedEntities entities = encoder.entities;
    for (int i = 0; i < slots.size(); i++) {
      scratch.add(slots.get(i));
    }
    dueIds.cover(count + slots.size());
    for (int id = 0; id < count; id++) {
      long handle = handles[id];
      int record = recordOf(id, entities);
      int changed = NEVER;
      if (entities.handle(record) == handle
          && entities.isSendable(record)
          && scratch.remove(Handles.index(handle))) {
        changed = entities.changed(record, client);
      } else if (handle != Handles.NONE) {
        use(id, Handles.NONE, encoder.round);
        unused.add(id);
      }
      if (changed > acknowledged[id] || acknowledged[id] == NEVER) {
        dueIds.add(id);
      }
    }
    for (int i = 0; i < slots.size(); i++) {
      int record = scratch.remove(slots.get(i)) ? entities.at(slots.get(i)) : EncodedEntities.NONE;
      if (entities.isSendable(record)) {
        int id = unused.size() > 0 ? unused.pop() : newId();
        use(id, entities.handle(record), encoder.round);
        dueIds.add(id);
      }
    }
    dueIds.moveTo(due);
  }

  /** The record in the slot of an id's entity, or none if it has no entity. */
  int recordOf(int id, EncodedEntities entities) {
    return handles[id] == Handles.NONE
        ? EncodedEntities.NONE
        : entities.at(Handles.index(handles[id]));
  }

  private void use(int id, long handle, int round) {
    handles[id] = handle;
    acknowledged[id] = NEVER;
    since[id] = round;
  }

  private int newId() {
    if (count == handles.length) {
      int words = wordsPerPacket + wordsPerPacket / 2 + 1;
      long[] wider = new long[Acks.WINDOW * words];
      for (int packet = 0; packet < Acks.WINDOW; packet++) {
        System.arraycopy(contents, packet * wordsPerPacket, wider, packet * words, wordsPerPacket);
      }
      acknowledged = Arrays.copyOf(acknowledged, Long.SIZE * words);
      since = Arrays.copyOf(since, Long.SIZE * words);
      credits = Arrays.copyOf(credits, Long.SIZE * words);
      handles = Arrays.copyOf(handles, Long.SIZE * words);
      contents = wider;
      wordsPerPacket = words;
    }
    return count++;
  }

  /** Remembers which ids a packet speaks of. */
  void sent(int packet, int round, IntList ids) {
    int place = packet & (Acks.WINDOW - 1);
    int first = place * wordsPerPacket;
    rounds[place] = round;
    Arrays.fill(contents, first, first + wordsPerPacket, 0);
    for (int i = 0; i < ids.size(); i++) {
      int id = ids.get(i);
      contents[first + (id >>> 6)] |= 1L << id;
      credits[id] = 0;
    }
  }

  /** Learns from the head of a packet that was just taken. */
  public void acknowledge(Acks acks) {
    for (int bits = acks.acknowledgedBits(); bits != 0; bits &= bits - 1) {
      int place = (acks.acknowledged() - Integer.numberOfTrailingZeros(bits)) & (Acks.WINDOW - 1);
      int round = rounds[place];
      rounds[place] = NEVER;
      for (int word = 0; round != NEVER && word < wordsPerPacket; word++) {
        for (long ids = contents[place * wordsPerPacket + word]; ids != 0; ids &= ids - 1) {
          int id = word << 6 | Long.numberOfTrailingZeros(ids);
          if (round >= since[id] && round > acknowledged[id]) {
            acknowledged[id] = round;
          }
        }
      }
    }
  }
}
