package dev.weft.gdx;

import java.util.Arrays;

/** How often each key and button went down and came up during some interval. */
final class PressCounts {
  final int[] presses;
  final int[] releases;

  PressCounts(int slots) {
    presses = new int[slots];
    releases = new int[slots];
  }

  void add(int slot, boolean down) {
    int[] counts = down ? presses : releases;
    counts[slot]++;
  }

  void moveTo(PressCounts other) {
    System.arraycopy(presses, 0, other.presses, 0, presses.length);
    System.arraycopy(releases, 0, other.releases, 0, releases.length);
    clear();
  }

  void clear() {
    Arrays.fill(presses, 0);
    Arrays.fill(releases, 0);
  }
}
