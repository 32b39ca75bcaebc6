package dev.weft.examples.arena.view;

import java.util.Arrays;
import java.util.List;

/** A font of straight strokes. */
final class Lettering {
  /** A letter, then its strokes. A stroke is pairs of digits: x from 0 to 4, and y from 0 to 6. */
  private static final List<String> STROKES =
      List.of(
          """
          A 0004264440 0242|B 00063645443303 3342413000|C 461605011040|D 00062644422000
          E 46060040 0333|F 460600 0333|G 4616050110404323|H 0006 4046 0343|I 1636 2620 1030
          J 4641301001|K 0006 461340 0313|L 060040|M 0006234640|N 00064046
          O 100105163645413010|P 00063645443303|Q 100105163645413010 2240
          R 00063645443303 2340|S 46160504133342413000|T 0646 2620|U 060110304146|V 062046
          W 0600234046|X 0046 0640|Y 062346 2320|Z 06460040|0 100105163645413010 2323
          1 152620 1030|2 0516364544010040|3 063645443342413000 3313|4 060242 3630
          5 4606043443413000|6 36160501103041423303|7 064610
          8 13040516364544331302011030414233|9 10304145361605041343
          """
              .split("[|\n]", 0));

  private Lettering() {}

  static List<Character> letters() {
    return STROKES.stream().map(entry -> entry.charAt(0)).toList();
  }

  /** Returns a letter's lines, two units high and centred on the origin. */
  static List<float[]> of(char letter) {
    String entry = STROKES.get(letters().indexOf(letter));
    return Arrays.stream(entry.split(" ", 0)).skip(1).map(Lettering::line).toList();
  }

  private static float[] line(String digits) {
    float[] line = new float[digits.length()];
    for (int i = 0; i < line.length; i++) {
      line[i] = (digits.charAt(i) - '0' - (i % 2 == 0 ? 2 : 3)) / 3f;
    }
    return line;
  }
}
