package dev.weft.internal.spi;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Finds the names that someone who mistyped one may have meant. */
public final class Nearest {
  private static final int MAX_SUGGESTIONS = 3;

  /** Comparing costs the product of two lengths, so only this much of a name counts. */
  private static final int MAX_LENGTH = 128;

  private Nearest() {}

  /** At most three candidates that are near a name, nearest first, whatever their case. */
  public static List<String> to(String name, Iterable<String> candidates) {
    String wanted = normal(name);
    Map<String, Integer> near = new TreeMap<>();
    for (String candidate : candidates) {
      String other = normal(candidate);
      int distance = distance(wanted, other);
      boolean part =
          Math.min(wanted.length(), other.length()) >= 3
              && (other.contains(wanted) || wanted.contains(other));
      if (part || distance <= Math.max(1, (wanted.length() + 1) / 3)) {
        near.put(candidate, distance);
      }
    }
    List<String> names = new ArrayList<>(near.keySet());
    names.sort(Comparator.comparing(candidate -> near.getOrDefault(candidate, 0)));
    return List.copyOf(names.subList(0, Math.min(MAX_SUGGESTIONS, names.size())));
  }

  /** A question to put before a remedy, with a space after it, or "" if nothing is near. */
  public static String hint(String name, Iterable<String> candidates) {
    List<String> near = to(name, candidates);
    return near.isEmpty() ? "" : "Did you mean " + String.join(" or ", near) + "? ";
  }

  private static String normal(String name) {
    return name.substring(0, Math.min(MAX_LENGTH, name.length())).toLowerCase(Locale.ROOT);
  }

  /** Counts insertions, deletions, replacements and swaps of neighbours. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
