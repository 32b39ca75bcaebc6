package dev.weft.internal.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.internal.spi.IntList;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MarksTest {
  private static final int CAPACITY = 200;

  private final Random random = new Random(7);
  private final IntList scratch = new IntList();
  private Marks marks;
  private Marks spare;
  private Stamps births;
  private int[] model;
  private int size;
  private int now;

  @Test
  void marksAgreeWithAStampForEachRow() {
    for (int episode = 0; episode < 60; episode++) {
      marks = new Marks();
      spare = new Marks();
      marks.resize(CAPACITY);
      spare.resize(CAPACITY);
      births = new Stamps();
      births.resize(CAPACITY);
      marks.share(births);
      spare.share(births);
      model = new int[CAPACITY];
      size = 0;
      now = 1;
      for (int step = 0; step < 60; step++) {
        now += random.nextInt(2);
        change();
        compare();
      }
    }
  }

  private void change() {
    int from = random.nextInt(size + 1);
    int to = from + random.nextInt(size - from + 1);
    switch (size == 0 ? 0 : random.nextInt(12)) {
      case 0, 1 -> append(random.nextBoolean() ? now : 1 + random.nextInt(now));
      case 2 -> stamp(from, to);
      case 3 -> stamp(0, size);
      case 4 -> stamp(from, Math.min(size, from + 1));
      case 5 -> {
        int row = random.nextInt(size--);
        marks.move(size, row);
        births.move(size, row);
        model[row] = model[size];
      }
      case 6 -> {
        int stamp = 1 + random.nextInt(now);
        marks.reset(stamp);
        births.reset(random.nextInt(stamp + 1));
        Arrays.fill(model, stamp);
      }
      case 7 -> {
        // The spare holds later stamps, as a column does before a rollback.
        spare.reset(now);
        spare.stamp(1, CAPACITY, CAPACITY, now + 5);
        spare.copyFrom(marks, size);
        Marks copy = spare;
        spare = marks;
        marks = copy;
      }
      case 8, 9 -> spawn();
      case 10 -> {
        Marks copy = new Marks();
        copy.copyFrom(marks, size);
        assertThat(copy.agreesWith(marks)).isEqualTo(marks.isUniform());
        copy.resize(CAPACITY);
        copy.share(births);
        marks = copy;
      }
      default -> {
        births.restamp(stamp -> stamp == 0 ? 0 : stamp + 3);
        marks.restamp(stamp -> stamp == 0 ? 0 : stamp + 3);
        Arrays.setAll(model, row -> model[row] + 3);
        now += 3;
      }
    }
  }

  private void append(int stamp) {
    for (int more = 1 + random.nextInt(40); more > 0 && size < CAPACITY; more--) {
      int born = 1 + random.nextInt(stamp);
      births.append(size, born);
      marks.receive(size, born == stamp ? 0 : stamp, born);
      model[size++] = stamp;
    }
  }

  private void spawn() {
    for (int more = 1 + random.nextInt(40); more > 0 && size < CAPACITY; more--) {
      births.append(size, now);
      model[size++] = now;
    }
  }

  private void stamp(int from, int to) {
    marks.stamp(from, to, size, now);
    Arrays.fill(model, from, to, now);
  }

  private void compare() {
    int[] actual = new int[size];
    Arrays.setAll(actual, marks::get);
    assertThat(actual).isEqualTo(Arrays.copyOf(model, size));
    for (int since = Math.max(0, now - 6); since <= now; since++) {
      int from = random.nextInt(size + 1);
      assertThat(marks.nextAbove(from, size, since)).isEqualTo(next(from, since, true));
      assertThat(marks.nextNotAbove(from, size, since)).isEqualTo(next(from, since, false));
      IntList listed = new IntList();
      marks.listAbove(size, since, scratch, listed);
      int bound = since;
      assertThat(Arrays.copyOf(listed.array(), listed.size()))
          .isEqualTo(IntStream.range(0, size).filter(row -> model[row] > bound).toArray());
      assertThat(marks.anyAbove(since) || next(0, since, true) == size).isTrue();
      assertThat(marks.allAbove(since) && next(0, since, false) < size).isFalse();
    }
    Stamps level = new Stamps();
    level.reset(marks.floor);
    assertThat(marks.agreesWith(level)).isEqualTo(marks.isUniform());
    assertThat(level.agreesWith(marks)).isEqualTo(marks.isUniform());
    assertThat(
            marks.isUniform() && births.isUniform() && Arrays.stream(actual).distinct().count() > 1)
        .isFalse();
  }

  private int next(int from, int since, boolean above) {
    int row = from;
    while (row < size && (model[row] > since) != above) {
      row++;
    }
    return row;
  }
}
