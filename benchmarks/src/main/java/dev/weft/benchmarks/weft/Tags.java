package dev.weft.benchmarks.weft;

import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.EntityBuilder;
import dev.weft.World;
import java.util.List;

/** Fourteen markers, enough for 16,384 tables. */
final class Tags {
  @Component
  record T0() {}

  @Component
  record T1() {}

  @Component
  record T2() {}

  @Component
  record T3() {}

  @Component
  record T4() {}

  @Component
  record T5() {}

  @Component
  record T6() {}

  @Component
  record T7() {}

  @Component
  record T8() {}

  @Component
  record T9() {}

  @Component
  record T10() {}

  @Component
  record T11() {}

  @Component
  record T12() {}

  @Component
  record T13() {}

  static final List<Object> ALL =
      List.of(
          new T0(), new T1(), new T2(), new T3(), new T4(), new T5(), new T6(), new T7(), new T8(),
          new T9(), new T10(), new T11(), new T12(), new T13());

  private Tags() {}

  /** Deals a world's entities out among four tables. */
  static void spread(World world) {
    for (Entity entity : world.entities()) {
      world.insert(entity, ALL.get(entity.index() % 4));
    }
  }

  /** Adds the markers that a number's bits stand for. */
  static EntityBuilder add(EntityBuilder builder, int number) {
    for (int bit = 0; bit < ALL.size(); bit++) {
      if ((number >> bit & 1) != 0) {
        builder.insert(ALL.get(bit));
      }
    }
    return builder;
  }
}
