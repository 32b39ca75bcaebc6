package dev.weft.gdx;

import static com.badlogic.gdx.Input.Buttons.LEFT;
import static com.badlogic.gdx.Input.Buttons.RIGHT;
import static com.badlogic.gdx.Input.Keys.A;
import static com.badlogic.gdx.Input.Keys.ANY_KEY;
import static com.badlogic.gdx.Input.Keys.SPACE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.App;
import dev.weft.EventReader;
import dev.weft.Phase;
import dev.weft.Res;
import dev.weft.Systems;
import dev.weft.WeftException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputTest {
  private final GdxInputPlugin keys = new GdxInputPlugin();
  private final App app = new App().add(keys);
  private int watchers;

  @AfterEach
  void close() {
    app.close();
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 7, 12, 30, 59.94, 60, 61, 144, 240, 1000, 5000})
  void everyPhaseSeesEachPressOnceAtThisFrameRate(double framesPerSecond) {
    List<List<Integer>> counts = new ArrayList<>();
    List<List<UserInput>> events = new ArrayList<>();
    for (Phase phase :
        List.of(
            Phase.INPUT,
            Phase.before(Phase.FIXED, "early"),
            Phase.FIXED,
            Phase.after(Phase.FIXED, "late"),
            Phase.UPDATE,
            Phase.RENDER)) {
      counts.add(watch(phase, input -> input.presses(SPACE)));
      events.add(listen(phase));
    }

    Random random = new Random(1);
    List<UserInput> made = new ArrayList<>();
    for (int frame = 0; frame < 600; frame++) {
      for (int edges = random.nextInt(8) - 3; edges > 0; edges--) {
        if (made.size() % 2 == 0) {
          keys.keyDown(SPACE);
          made.add(new UserInput.KeyDown(SPACE));
        } else {
          keys.keyUp(SPACE);
          made.add(new UserInput.KeyUp(SPACE));
        }
      }
      app.frame((0.5 + random.nextDouble()) / framesPerSecond);
    }
    app.step(2);

    int presses = (made.size() + 1) / 2;
    assertThat(presses).isGreaterThan(100);
    assertThat(counts)
        .allSatisfy(seen -> assertThat(seen.stream().mapToInt(n -> n).sum()).isEqualTo(presses));
    assertThat(events).allSatisfy(seen -> assertThat(seen).isEqualTo(made));
  }

  @Test
  void aTapBetweenStepsIsHeldPressedAndReleasedForOneStep() {
    List<List<Boolean>> seen =
        watch(Phase.FIXED, in -> List.of(in.held(A), in.justPressed(A), in.justReleased(A)));
    keys.keyDown(A);
    app.frame(0.001);
    keys.keyUp(A);
    app.frame(0.001);
    app.frame(0.035);
    assertThat(seen).containsExactly(List.of(true, true, true), List.of(false, false, false));
  }

  @Test
  void aHeldKeyIsPressedOnlyInTheFirstStepOfASlowFrameEvenIfItRepeats() {
    List<List<Boolean>> seen = watch(Phase.FIXED, in -> List.of(in.held(A), in.justPressed(A)));
    keys.keyDown(A);
    app.frame(0.035);
    keys.keyDown(A);
    app.step(1);
    assertThat(seen)
        .containsExactly(List.of(true, true), List.of(true, false), List.of(true, false));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aPressWhileTimeStandsStillReachesTheFrameButNoStep(boolean byScale) {
    List<Integer> steps = watch(Phase.FIXED, input -> input.presses(A));
    List<UserInput> stepEvents = listen(Phase.FIXED);
    List<Integer> frames = watch(Phase.UPDATE, input -> input.presses(A));
    app.paused(!byScale).timeScale(byScale ? 0 : 1);
    keys.keyDown(A);
    app.frame(0.02);
    app.frame(0.02);
    app.paused(false).timeScale(1).frame(0.02);
    assertThat(frames).containsExactly(1, 0, 0);
    assertThat(steps).containsExactly(0);
    assertThat(stepEvents).isEmpty();
  }

  @Test
  void theResourceFollowsTheFirstPointerAndEventsCarryAll() {
    List<UserInput> events = listen(Phase.UPDATE);
    keys.touchDown(1, 2, 0, RIGHT);
    keys.touchDragged(3, 4, 0);
    keys.touchDown(50, 60, 1, LEFT);
    keys.touchCancelled(50, 60, 1, LEFT);
    keys.scrolled(0, 1);
    keys.keyTyped('é');
    app.step(1);
    assertThat(List.of(input().pointerX(), input().pointerY())).containsExactly(3, 4);
    assertThat(input().buttonJustPressed(RIGHT)).isTrue();
    assertThat(input().buttonHeld(LEFT)).isFalse();
    assertThat(events)
        .containsExactly(
            new UserInput.PointerDown(1, 2, 0, RIGHT),
            new UserInput.PointerDragged(3, 4, 0),
            new UserInput.PointerDown(50, 60, 1, LEFT),
            new UserInput.PointerUp(50, 60, 1, LEFT),
            new UserInput.Scrolled(0, 1),
            new UserInput.Typed('é'));
  }

  @Test
  void releasingAllLetsGoOnceOfEverythingThatIsDown() {
    keys.keyDown(A);
    keys.touchDown(0, 0, 0, LEFT);
    app.step(2);
    assertThat(input().held(ANY_KEY)).isTrue();
    List<Boolean> released =
        watch(Phase.FIXED, input -> input.justReleased(A) && input.buttonJustReleased(LEFT));
    keys.releaseAll();
    app.step(1);
    keys.keyUp(A);
    keys.touchUp(0, 0, 0, LEFT);
    app.step(1);
    assertThat(released).containsExactly(true, false);
    assertThat(input().held(ANY_KEY)).isFalse();
    assertThat(input().buttonHeld(LEFT)).isFalse();
  }

  @Test
  void anUnknownCodeIsAnEventButCannotBePolled() {
    List<UserInput> events = listen(Phase.UPDATE);
    keys.keyDown(256);
    app.step(1);
    assertThat(events).containsExactly(new UserInput.KeyDown(256));
    assertThat(input().buttonHeld(LEFT)).isFalse();
    for (Runnable poll :
        List.<Runnable>of(
            () -> input().held(256), () -> input().held(-2), () -> input().buttonHeld(5))) {
      assertThatThrownBy(poll::run)
          .isInstanceOfSatisfying(
              WeftException.class, e -> assertThat(e.code()).isEqualTo("bad-key"));
    }
  }

  private GdxInput input() {
    return app.world().resource(GdxInput.class);
  }

  private <T> List<T> watch(Phase phase, Function<GdxInput, T> question) {
    List<T> answers = new ArrayList<>();
    app.add(
        phase,
        Systems.of(
            "watch" + watchers++,
            params -> {
              Res<GdxInput> input = params.res(GdxInput.class);
              return () -> answers.add(question.apply(input.get()));
            }));
    return answers;
  }

  private List<UserInput> listen(Phase phase) {
    List<UserInput> events = new ArrayList<>();
    app.add(
        phase,
        Systems.of(
            "listen" + watchers++,
            params -> {
              EventReader<UserInput> reader = params.reader(UserInput.class);
              return () -> reader.read().forEach(events::add);
            }));
    return events;
  }
}
