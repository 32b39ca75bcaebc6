package dev.weft.internal.state;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.Entities;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Knows whether a handle names the same entity in a world and in one of its snapshots. A restore
 * takes back handles, so two branches from one snapshot can give one handle to two entities.
 *
 * <p>Snapshots are numbered in the order taken. If the world descends from a snapshot, as in a
 * rollback, equal handles are equal entities. For a snapshot on a branch that was left, entities
 * are compared by serial numbers, which are never taken back. Giving those out takes a pass over
 * the slots, so only a world that has something to carry across a restore does it.
 */
final class HandleHistory {
  /** Where a snapshot stands among the others. */
  static final class Position {
    private long number;
    private int issued;

    /** By slot, or empty if none were given out. */
    private long[] serials = NONE;
  }

  /**
   * The snapshots that were left behind by going back to one.
   *
   * @param last the number of the last of them
   * @param issued how many slots had been used in the one that they branch from
   */
  private record Branch(long last, int issued) {}

  private static final long[] NONE = {};
  private static final int MOST_BRANCHES = 64;

  private final Entities entities;

  /** By the number of the snapshot that each branches from. Their numbers do not overlap. */
  private final TreeMap<Long, Branch> left = new TreeMap<>();

  private long snapshots;

  /** By slot: the handle that was last seen there, and that entity's serial number. */
  private long[] handles = NONE;

  private long[] serials = NONE;
  private long lastSerial;

  HandleHistory(Entities entities) {
    this.entities = entities;
  }

  /** The position of a snapshot that is taken now. It takes over the array of a spent one. */
  Position take(boolean withSerials, Position spent, boolean sameLayout) {
    Position position = new Position();
    position.number = ++snapshots;
    position.issued = entities.issued;
    if (sameLayout && spent.serials.length > 0) {
      position.serials = spent.serials;
    } else if (withSerials) {
      cover(entities.issued);
      for (int slot = 0; slot < entities.issued; slot++) {
        if (handles[slot] != entities.at(slot) || serials[slot] == 0) {
          handles[slot] = entities.at(slot);
          serials[slot] = ++lastSerial;
        }
      }
      position.serials =
          spent.serials.length >= serials.length ? spent.serials : new long[serials.length];
      System.arraycopy(serials, 0, position.serials, 0, entities.issued);
    }
    return position;
  }

  /** Tells which entities of the world are also in a snapshot, until {@link #moveTo} is called. */
  LongPredicate sharedWith(Position position, Entities there) {
    Map.Entry<Long, Branch> branch = branchOf(position);
    if (branch == null) {
      return there::isAlive;
    }
    return entity -> {
      int slot = Handles.index(entity);
      // A slot has a first entity only once, so that one is older than the branch if the slot is.
      boolean older = Handles.generation(entity) == 1 && slot < branch.getValue().issued();
      return there.isAlive(entity) && (older || hasSerial(entity, position));
    };
  }

  private boolean hasSerial(long entity, Position position) {
    int slot = Handles.index(entity);
    return slot < Math.min(handles.length, position.serials.length)
        && handles[slot] == entity
        && serials[slot] == position.serials[slot];
  }

  /** Notes that the world has become equal to one of its snapshots. */
  void moveTo(Position position, boolean sameLayout) {
    Map.Entry<Long, Branch> branch = branchOf(position);
    if (branch == null) {
      leaveAllAfter(position.number, position.issued);
    } else {
      leaveAllAfter(branch.getKey(), branch.getValue().issued());
      position.number = ++snapshots;
    }
    if (position.serials.length == 0) {
      forgetSerials();
    } else if (!sameLayout || serials.length == 0) {
      cover(position.issued);
      Arrays.fill(serials, 0);
      System.arraycopy(position.serials, 0, serials, 0, position.issued);
      for (int slot = 0; slot < position.issued; slot++) {
        handles[slot] = entities.at(slot);
      }
    }
  }

  /** Notes that the world has been given a state from elsewhere. */
  void startAnew() {
    leaveAllAfter(0, 0);
    forgetSerials();
  }

  private void forgetSerials() {
    handles = NONE;
    serials = NONE;
  }

  private void leaveAllAfter(long number, int issued) {
    if (number == snapshots) {
      return;
    }
    left.tailMap(number).clear();
    left.put(number, new Branch(snapshots, issued));
    if (left.size() > MOST_BRANCHES) {
      // The snapshots between the two oldest then count as left too, which errs on the safe side.
      Map.Entry<Long, Branch> oldest = Objects.requireNonNull(left.pollFirstEntry());
      Branch next = Objects.requireNonNull(left.pollFirstEntry()).getValue();
      left.put(oldest.getKey(), new Branch(next.last(), oldest.getValue().issued()));
    }
  }

  private Map.@Nullable Entry<Long, Branch> branchOf(Position position) {
    Map.Entry<Long, Branch> branch = left.lowerEntry(position.number);
    return branch != null && position.number <= branch.getValue().last() ? branch : null;
  }

  private void cover(int slots) {
    if (handles.length < slots) {
      int capacity = Capacity.atLeast(slots);
      serials = Arrays.copyOf(serials, capacity);
      handles = Arrays.copyOf(handles, capacity);
    }
  }
}
