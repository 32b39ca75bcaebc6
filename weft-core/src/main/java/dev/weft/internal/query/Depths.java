package dev.weft.internal.query;

import dev.weft.ChildOf;
import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.Handles;
import dev.weft.internal.base.IntList;
import dev.weft.internal.storage.Links;
import dev.weft.internal.storage.Store;
import java.util.Arrays;

/** Orders rows by their depth in the hierarchy, and within a depth as the tables do. */
final class Depths {
  private final Store store;
  private final Links parents;
  private final IntList path = new IntList();
  private final IntList seen = new IntList();
  private final IntList starts = new IntList();

  // By entity index: the depth plus one, or 0 while it is unknown.
  private int[] known = new int[0];
  private long knownAt = -1;
  private long[] ordered = new long[0];

  Depths(Store store) {
    this.store = store;
    parents = store.types.use(ChildOf.class).relationship();
  }

  void order(Runs source, Plan plan) {
    forgetIfRelinked();
    seen.clear();
    starts.clear();
    while (source.next()) {
      long[] entities = source.table().entities;
      for (int row = source.from; row < source.to; row++) {
        int depth = depth(Handles.index(entities[row]));
        while (starts.size() <= depth) {
          starts.add(0);
        }
        starts.set(depth, starts.get(depth) + 1);
        seen.add(depth);
        seen.add(source.match);
        seen.add(row);
      }
    }
    int total = 0;
    for (int depth = 0; depth < starts.size(); depth++) {
      int count = starts.get(depth);
      starts.set(depth, total);
      total += count;
    }
    if (ordered.length < total) {
      ordered = new long[Capacity.atLeast(total)];
    }
    for (int i = 0; i < seen.size(); i += 3) {
      ordered[starts.array()[seen.get(i)]++] = (long) seen.get(i + 1) << 32 | seen.get(i + 2);
    }
    for (int i = 0; i < total; i++) {
      plan.add((int) (ordered[i] >>> 32), (int) ordered[i]);
    }
  }

  private void forgetIfRelinked() {
    int slots = store.entities.places.length;
    if (known.length < slots) {
      known = new int[slots];
    } else if (knownAt != store.linking.value) {
      Arrays.fill(known, 0);
    }
    knownAt = store.linking.value;
  }

  private int depth(int index) {
    int at = index;
    while (at >= 0 && known[at] == 0) {
      path.add(at);
      at = parents.target(at);
    }
    int next = at < 0 ? 1 : known[at] + 1;
    while (path.size() > 0) {
      known[path.pop()] = next++;
    }
    return known[index] - 1;
  }
}
