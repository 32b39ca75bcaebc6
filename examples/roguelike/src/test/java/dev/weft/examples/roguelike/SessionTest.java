package dev.weft.examples.roguelike;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Rng;
import dev.weft.examples.roguelike.game.Action;
import dev.weft.examples.roguelike.ui.Canvas;
import dev.weft.examples.roguelike.ui.Console;
import dev.weft.examples.roguelike.ui.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SessionTest extends Hall {
  private final List<String> screens = new ArrayList<>();

  private Console keyboard(String keys) {
    return new Console() {
      private int next;

      @Override
      public void show(Canvas canvas) {
        screens.add(canvas.toString());
      }

      @Override
      public int key(int millis) {
        return next < keys.length() ? keys.charAt(next++) : CLOSED;
      }

      @Override
      public void pause(int millis) {}
    };
  }

  private void type(String keys) {
    new Session(game, keyboard(keys), () -> false).run("");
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
