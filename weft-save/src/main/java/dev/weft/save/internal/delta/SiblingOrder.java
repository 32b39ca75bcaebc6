package dev.weft.save.internal.delta;

import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.WorldAccess.LinkOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The order in which a replica is known to have attached the sources of one relationship. Change
 * marks cannot tell a link that was overwritten in its place from one that was attached anew.
 */
final class SiblingOrder {
  /**
   * What a delta has to say, by slot.
   *
   * @param sent the sources whose values go, each target's in the order attached
   * @param moved those of them that keep their target, but go behind its other sources
   */
  record Update(List<Integer> sent, List<Integer> moved) {}

  private record Place(long target, long rank) {}

  private final Map<Integer, Place> places = new HashMap<>();
  private long nextRank;

  void forget(int slot) {
    places.remove(slot);
  }

  void forgetAll() {
    places.clear();
  }

  /** Finds what must go with some changed links. The replica is from then on taken to have it. */
  Update update(LinkOrder links, List<Integer> changed, long[] known) {
    Update update = new Update(new ArrayList<>(), new ArrayList<>());
    Set<Integer> left = new HashSet<>(changed);
    for (int slot : changed) {
      int target = links.target(slot);
      if (target < 0) {
        forget(slot);
        update.sent().add(slot);
      } else if (left.contains(slot)) {
        addSources(links, target, known, left, update);
      }
    }
    return update;
  }

  // A replica can only attach at the end, so all that follow a source that is out of place move
  // too.
  private void addSources(
      LinkOrder links, int target, long[] known, Set<Integer> left, Update update) {
    boolean inPlace = true;
    long rank = -1;
    for (int source = links.first(target); source >= 0; source = links.next(source)) {
      if (known[source] == Handles.NONE) {
        continue;
      }
      Place place = places.get(source);
      long before = place != null && place.target() == known[target] ? place.rank() : -1;
      inPlace &= before > rank;
      rank = before;
      if (left.remove(source) || !inPlace) {
        update.sent().add(source);
      }
      if (!inPlace) {
        places.put(source, new Place(known[target], nextRank++));
        if (before >= 0) {
          update.moved().add(source);
        }
      }
    }
  }
}
