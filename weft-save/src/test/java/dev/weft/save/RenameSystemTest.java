package dev.weft.save;

import static dev.weft.save.Trips.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Condition;
import dev.weft.Entered;
import dev.weft.Local;
import dev.weft.Name;
import dev.weft.Phase;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.save.SaveFormat.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What belongs to a system, and is saved under an id of its own, follows the system's name. */
class RenameSystemTest {
  private static final SaveFormat RENAMING =
      SaveFormat.builder().version(2).migrateTo(2, m -> m.renameSystem("old", "new")).build();

  /** What a system logs in the two steps after a save that was made after two. */
  private static List<Object> afterRenaming(
      Form form, String from, String to, BiFunction<String, List<Object>, SystemDef> system) {
    List<Object> log = new ArrayList<>();
    try (App before = new App().add(Phase.FIXED, system.apply(from, new ArrayList<>()));
        App after = new App().add(Phase.FIXED, system.apply(to, log))) {
      before.world().spawn(new Name("early"));
      before.step(2);
      before.world().spawn(new Name("late"));
      RENAMING.load(after, in(bytes(format(), before, form)));
      after.step(2);
    }
    return log;
  }

  private static Condition counting(List<Object> log) {
    return Condition.of(
        "counting",
        p -> {
          Local<Integer> calls = p.local(() -> 0);
          return () -> {
            calls.set(calls.get() + 1);
            return log.add(calls.get());
          };
        });
  }

  private static SystemDef conditional(String name, List<Object> log) {
    return Systems.exclusive(name, world -> {})
        .runIf(counting(log))
        .runIf(counting(log).and(counting(log)));
  }

  @ParameterizedTest
  @EnumSource
  void itsConditionsKeepTheirMemory(Form form) {
    assertThat(afterRenaming(form, "old", "new", RenameSystemTest::conditional))
        .containsExactly(3, 3, 3, 4, 4, 4);
  }

  @ParameterizedTest
  @EnumSource
  void aSystemWhoseNameOnlyStartsAlikeIsLeftAlone(Form form) {
    assertThat(afterRenaming(form, "old/timer", "old/timer", RenameSystemTest::conditional))
        .containsExactly(3, 3, 3, 4, 4, 4);
  }

  @ParameterizedTest
  @EnumSource
  void itsIntervalKeepsItsProgress(Form form) {
    assertThat(
            afterRenaming(
                form,
                "old",
                "new",
                (name, log) -> Systems.exclusive(name, world -> log.add("ran")).every(3 / 60.0)))
        .containsExactly("ran");
  }

  @ParameterizedTest
  @EnumSource
  void whatHadEnteredDoesNotEnterAgain(Form form) {
    BiFunction<String, List<Object>, SystemDef> greeter =
        (name, log) ->
            Systems.of(
                name,
                p -> {
                  Entered<?> entered = p.entered(p.query(Name.class));
                  return () -> entered.read().forEach(entity -> log.add(entity.index()));
                });
    assertThat(afterRenaming(form, "old", "new", greeter)).containsExactly(1);
  }
}
