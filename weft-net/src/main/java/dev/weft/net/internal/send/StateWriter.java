package dev.weft.net.internal.send;

import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.IntList;
import dev.weft.net.internal.wire.BitWriter;
import java.util.Arrays;
import java.util.function.LongToIntFunction;

/**
 * Fills one client's packet with what is due. If not all fits, each entity that must wait earns its
 * weight in credit, and those with the most go first. So every one has its turn.
 */
public final class StateWriter {
  /** A client predicts its own entities, so it needs them most. */
  private static final int OWNED_WEIGHT = 16;

  private static final int ID_BITS = 29;
  private static final int ID_MASK = (1 << ID_BITS) - 1;

  private final WorldEncoder encoder;
  private final LongToIntFunction weights;
  private final EntryWriter entries;
  private final SlotSet scratch = new SlotSet();
  private final IntList chosen = new IntList();

  /** Each is a credit above an id. */
  private long[] ranked = new long[0];

  /** {@code weights} gives the weight of an entity, which is 1 or more. */
  public StateWriter(WorldEncoder encoder, LongToIntFunction weights) {
    this.encoder = encoder;
    this.weights = weights;
    entries = new EntryWriter(encoder);
  }

  /**
   * Writes the rest of a packet that has a number and may have so many bits.
   *
   * @return how many entities must wait; negated if even the first of them did not fit
   */
  public int write(BitWriter out, View view, Interest interest, int packet, int limit) {
    scratch.cover(encoder.entities.slots());
    view.update(interest.slots, encoder, scratch);
    int start = out.size();
    out.write(0b11, 2);
    int fitted = entries.write(out, view, view.due, limit);
    if (fitted == view.due.size()) {
      view.sent(packet, encoder.round, view.due);
      return 0;
    }
    rank(view);
    // Entries differ in size, so the first try only hints at how many will fit.
    int count = Math.min(view.due.size() - 1, 2 * fitted + 16);
    while (true) {
      out.truncate(start);
      out.flag(false);
      out.flag(choose(view, count));
      fitted = entries.write(out, view, chosen, limit);
      if (fitted == count) {
        view.sent(packet, encoder.round, chosen);
        return count == 0 ? -view.due.size() : view.due.size() - count;
      }
      count = Math.max(fitted, count / 2);
    }
  }

  private void rank(View view) {
    if (ranked.length < view.due.size()) {
      ranked = new long[2 * view.due.size()];
    }
    for (int i = 0; i < view.due.size(); i++) {
      int id = view.due.get(i);
      long handle = view.handles[id];
      int weight = handle == Handles.NONE ? 1 : weights.applyAsInt(handle);
      view.credits[id] += isOwned(view, id) ? OWNED_WEIGHT * (long) weight : weight;
      ranked[i] = -view.credits[id] << ID_BITS | id;
    }
    Arrays.sort(ranked, 0, view.due.size());
  }

  private boolean isOwned(View view, int id) {
    return encoder.entities.owner(view.recordOf(id, encoder.entities)) == view.client;
  }

  /** Chooses the first so many, and returns whether all of the client's own are among them. */
  private boolean choose(View view, int count) {
    chosen.clear();
    for (int i = 0; i < count; i++) {
      chosen.add((int) ranked[i] & ID_MASK);
    }
    Arrays.sort(chosen.array(), 0, count);
    for (int i = count; i < view.due.size(); i++) {
      if (isOwned(view, (int) ranked[i] & ID_MASK)) {
        return false;
      }
    }
    return true;
  }
}
