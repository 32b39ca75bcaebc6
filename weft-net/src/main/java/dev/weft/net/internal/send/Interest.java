package dev.weft.net.internal.send;

import dev.weft.Entity;
import dev.weft.Neighbours;
import dev.weft.Space;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Which entities one client sees. */
public final class Interest {
  /** The slots that it sees in this round, perhaps with repeats. */
  final IntList slots = new IntList();

  private boolean all;
  private @Nullable Space<?> space;
  private @Nullable Entity centre;
  private double radius;

  /** The entities that were shown one by one, sorted. */
  private long[] shown = new long[0];

  private int shownCount;

  public void seeAll(boolean everything) {
    all = everything;
    space = null;
  }

  public void seeAround(Space<?> newSpace, Entity newCentre, double newRadius) {
    all = false;
    space = newSpace;
    centre = newCentre;
    radius = newRadius;
  }

  public void show(long entity) {
    int at = ~Arrays.binarySearch(shown, 0, shownCount, entity);
    if (at >= 0) {
      if (shownCount == shown.length) {
        shown = Arrays.copyOf(shown, 2 * shownCount + 4);
      }
      System.arraycopy(shown, at, shown, at + 1, shownCount++ - at);
      shown[at] = entity;
    }
  }

  public void hide(long entity) {
    int at = Arrays.binarySearch(shown, 0, shownCount, entity);
    if (at >= 0) {
      System.arraycopy(shown, at + 1, shown, at, --shownCount - at);
    }
  }

  /** Finds what it sees in this round, but for what it owns. */
  public void gather(WorldEncoder encoder) {
    slots.clear();
    if (space != null && centre != null) {
      for (Neighbours near = space.around(centre, radius); near.next(); ) {
        add(Handles.index(near.handle()), encoder);
      }
    } else if (all) {
      IntList listed = encoder.listed();
      for (int i = 0; i < listed.size(); i++) {
        add(listed.get(i), encoder);
      }
    }
    int kept = 0;
    for (int i = 0; i < shownCount; i++) {
      if (encoder.isAlive(shown[i])) {
        add(Handles.index(shown[i]), encoder);
        shown[kept++] = shown[i];
      }
    }
    shownCount = kept;
  }

  /** Adds a living entity's slot for this round. */
  public void add(int slot, WorldEncoder encoder) {
    slots.add(slot);
    encoder.wanted.add(slot);
  }
}
