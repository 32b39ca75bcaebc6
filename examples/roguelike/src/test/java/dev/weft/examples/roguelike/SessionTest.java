package dev.weft.examples.roguelike;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.Rng;
import dev.weft.World;
import dev.weft.examples.roguelike.game.Action;
import dev.weft.examples.roguelike.model.Creatures.Health;
import dev.weft.examples.roguelike.ui.Canvas;
import dev.weft.examples.roguelike.ui.Console;
import dev.weft.examples.roguelike.ui.Session;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SessionTest extends Hall {
  private final List<String> screens = new ArrayList<>();

  private Console keyboard(int... keys) {
    return new Console() {
      private int next;

      @Override
      public void show(Canvas canvas) {
        screens.add(canvas.toString());
      }

      @Override
      public int key(int millis) {
        return next < keys.length ? keys[next++] : CLOSED;
      }

      @Override
      public void pause(int millis) {}
    };
  }

  private void type(String keys) {
    new Session(game, keyboard(keys.chars().toArray()), () -> false).run("");
  }

  @Test
  void lookingAroundAndCancellingSpendNoTurn() {
    type("? i\033m x\033zd\033tz~");
    assertThat(turn()).isEqualTo(1);
    assertThat(String.join("", screens))
        .contains(
            "save and quit",
            "dagger (equipped)",
            "Aim the tome of sparks",
            "Press ? to see the keys.");
  }

  @Test
  void aimingStartsAtTheNearestMonsterAndTabGoesToTheNext() {
    dummy("orc", east(2));
    dummy("troll", east(-4));
    type("ffzd\t\r");
    assertThat(said())
        .anyMatch(line -> line.matches("The orc takes . damage from a dart."))
        .anyMatch(line -> line.matches("The troll takes . damage from the sparks."));
  }

  @Test
  void exploringStopsWhenAMonsterComesIntoSight() {
    dummy("orc", east(-10));
    type("oo");
    assertThat(screens.get(screens.size() - 1)).contains("o orc", "Not with a monster in sight.");
  }

  @Test
  void victoryGetsItsScreen() {
    spawn("golden shuttle", east(1));
    type("lll\r");
    assertThat(screens.get(screens.size() - 1))
        .contains("V I C T O R Y", "Recovered the golden shuttle");
  }

  /** Makes one edit each time that the game waits. */
  private static BooleanSupplier edits(Runnable... edits) {
    Queue<Runnable> left = new ArrayDeque<>(List.of(edits));
    return () -> {
      if (left.isEmpty()) {
        return false;
      }
      left.remove().run();
      return true;
    };
  }

  @Test
  void aGameThatAnEditBrokeGoesOnOnceMended() {
    World world = game.world();
    Health health = world.get(game.hero(), Health.class);
    Runnable breaking = () -> world.remove(game.hero(), Health.class);
    Runnable mending = () -> world.insert(game.hero(), health);
    Console console = keyboard(Console.NONE, Console.NONE, '.');
    assertThat(new Session(game, console, edits(breaking, mending)).run("")).isTrue();
    assertThat(screens.get(1)).contains("An edit has broken the game", "Health");
    assertThat(turn()).isEqualTo(2);
  }

  @Test
  void aGameThatIsLeftBrokenIsNotToBeSaved() {
    BooleanSupplier edit = edits(() -> game.world().despawn(game.hero()));
    assertThat(new Session(game, keyboard(Console.NONE, 'q'), edit).run("")).isFalse();
  }

  @Test
  void aThrowInAnUneditedGameIsNotHidden() {
    game.world().remove(game.hero(), Health.class);
    assertThatThrownBy(() -> type(".")).hasMessageContaining("missing-component");
  }

  @Test
  void noKeysBreakIt() {
    Rng rng = new Rng(4);
    String alphabet = "hjklyubnhjklabcdefgitzxm.>?\r\r\t\033\0é";
    for (String name : List.of("wand of frost", "tome of fireballs", "scroll of escape", "moth")) {
      game.play(new Action.Conjure(name));
    }
    type(
        IntStream.range(0, 1500)
            .mapToObj(i -> "" + alphabet.charAt(rng.nextInt(alphabet.length())))
            .collect(Collectors.joining()));
    assertThat(turn()).isGreaterThan(50);
  }
}
