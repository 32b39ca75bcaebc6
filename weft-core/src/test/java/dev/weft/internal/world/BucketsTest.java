package dev.weft.internal.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class BucketsTest {
  @Test
  void intKeysAreFoundAfterAnyAddsAndDrops() {
    compare(new Buckets(true), number -> number * 65_536 - 7);
  }

  @Test
  void keysWithEqualHashesStayApart() {
    // A long's hash is its halves combined, so these collide in sevens; null collides with 0.
    compare(
        new Buckets(false),
        number -> number == 1 ? null : (long) (number % 7) << 32 | (number / 7 ^ number % 7));
  }

  private static void compare(Buckets buckets, IntFunction<Object> keys) {
    Random random = new Random(5);
    Map<Object, Long> model = new HashMap<>();
    for (int step = 1; step < 1_500; step++) {
      Object key = keys.apply(random.nextInt(3 + step / 15));
      Buckets.Bucket bucket = buckets.obtain(key);
      if (model.remove(key) == null) {
        bucket.head = step;
        model.put(key, bucket.head);
      }
      bucket.size = 1 - bucket.size;
      buckets.resized(bucket);
      Map<Object, Long> found = new HashMap<>();
      for (int number = 0; number < 110; number++) {
        int slot = buckets.slot(keys.apply(number));
        if (slot >= 0) {
          found.put(buckets.at(slot).key, buckets.only(slot));
        }
      }
      assertThat(found).isEqualTo(model);
    }
  }
}
