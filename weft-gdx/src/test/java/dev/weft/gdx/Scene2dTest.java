package dev.weft.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.scenes.scene2d.utils.ClickListener;
import com.badlogic.gdx.utils.GdxNativesLoader;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import dev.weft.App;
import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.Phase;
import dev.weft.Plugin;
import dev.weft.ResMut;
import dev.weft.Systems;
import dev.weft.Transient;
import dev.weft.With;
import dev.weft.Without;
import dev.weft.World;
import dev.weft.save.SaveFormat;
import dev.weft.save.SaveFormat.Form;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A game on a real stage with no window, in checked mode. */
class Scene2dTest {
  @Component
  record Card(float x, float y) {}

  @Transient
  record Shown(Actor actor) {}

  @Transient
  record Board(Group layer, Commands clicks) {}

  record Clicked(Entity card) {}

  record Cards(Group layer) implements Plugin {
    @Override
    public void build(App app) {
      GdxTypes.addTo(app.world());
      app.world().insertResource(new Board(layer, app.callbackCommands()));
      app.world().register(Shown.class).onDiscard(gone -> gone.actor().remove());
      app.add(
          Phase.UPDATE,
          Systems.chain(CardsSystems.show(), Systems.sync(), CardsSystems.place())
              .onCallingThread());
    }

    @EcsSystem
    @With(Card.class)
    @Without(Shown.class)
    static void show(Entity entity, ResMut<Board> board, Commands commands) {
      Commands clicks = board.get().clicks();
      Actor actor = new Actor();
      actor.setSize(40, 60);
      actor.addListener(
          new ClickListener() {
            @Override
            public void clicked(InputEvent event, float x, float y) {
              clicks.send(new Clicked(entity));
            }
          });
      board.get().layer().addActor(actor);
      commands.insert(entity, new Shown(actor));
    }

    @EcsSystem
    static void place(Card card, Shown shown) {
      shown.actor().setPosition(card.x(), card.y());
    }
  }

  private static final int SIZE = 200;

  private final Stage stage = newStage();
  private final App app = new App().add(new Cards(stage.getRoot()));
  private final World world = app.world();
  private final Entity ace = world.spawn(new Card(100, 0));

  Scene2dTest() {
    world.setChecked(true);
  }

  private static Stage newStage() {
    GdxNativesLoader.load();
    Gdx.graphics = fake(Graphics.class);
    Gdx.gl = fake(GL20.class);
    return new Stage(new ScreenViewport(), fake(Batch.class));
  }

  private static <T> T fake(Class<T> type) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, args) -> method.getReturnType() == int.class ? SIZE : null));
  }

  @AfterEach
  void close() {
    app.close();
    Gdx.graphics = null;
    Gdx.gl = null;
  }

  @Test
  void aClickBecomesOneEvent() {
    List<Clicked> clicks = new ArrayList<>();
    app.add(
        Phase.LATE,
        Systems.of(
            "collect",
            p -> {
              EventReader<Clicked> reader = p.reader(Clicked.class);
              return () -> reader.read().forEach(clicks::add);
            }));
    app.step(1);
    stage.touchDown(110, SIZE - 10, 0, 0);
    stage.touchUp(110, SIZE - 10, 0, 0);
    app.step(2);
    assertThat(clicks).containsExactly(new Clicked(ace));
  }

  @Test
  void anActionThatRunsInASystemMayDespawnItsEntity() {
    app.add(
        Phase.LATE,
        Systems.of(
            "act",
            p -> {
              p.commands();
              return () -> stage.getRoot().act(0.1f);
            }));
    app.step(1);
    world
        .get(ace, Shown.class)
        .actor()
        .addAction(Actions.run(() -> app.callbackCommands().despawn(ace)));
    app.step(1);
    assertThat(world.isAlive(ace)).isFalse();
    assertThat(stage.getActors()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aLoadLeavesOneActorForEachEntity(Form form) {
    SaveFormat format = SaveFormat.builder().saved(Card.class).build();
    app.step(1);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    format.save(app, out, form);
    world.spawn(new Card(0, 0));
    app.step(1);
    format.load(app, new ByteArrayInputStream(out.toByteArray()));
    app.step(1);
    assertThat(stage.getActors()).containsExactly(world.get(ace, Shown.class).actor());
    assertThat(stage.getActors().first().getX()).isEqualTo(100);
  }
}
