package dev.weft.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.Contact;
import com.badlogic.gdx.physics.box2d.ContactImpulse;
import com.badlogic.gdx.physics.box2d.ContactListener;
import com.badlogic.gdx.physics.box2d.Manifold;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.weft.App;
import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.Phase;
import dev.weft.Plugin;
import dev.weft.ResMut;
import dev.weft.Snapshot;
import dev.weft.Systems;
import dev.weft.Time;
import dev.weft.Transient;
import dev.weft.Without;
import dev.weft.World;
import dev.weft.save.SaveFormat;
import dev.weft.save.SaveFormat.Form;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A game on the real Box2D, in checked mode. */
class Box2dTest {
  @Component
  record Ball(float radius) {}

  @Component
  record Motion(float x, float y, float dx, float dy) {}

  @Transient
  record Physical(Body body) {}

  @Transient
  record Physics(com.badlogic.gdx.physics.box2d.World box) {}

  record Touched(Entity one, Entity other) {}

  static final class Bodies implements Plugin {
    @Override
    public void build(App app) {
      Box2D.init();
      var box = new com.badlogic.gdx.physics.box2d.World(new Vector2(0, 0), true);
      box.setContactListener(new Contacts(app.callbackCommands()));
      GdxTypes.addTo(app.world());
      app.world().insertResource(new Physics(box));
      app.world().register(Physical.class).onDiscard(gone -> box.destroyBody(gone.body()));
      app.onClose(box::dispose);
      app.add(
          Phase.FIXED,
          Systems.chain(
              BodiesSystems.create(),
              Systems.sync(),
              BodiesSystems.step(),
              BodiesSystems.follow()));
    }

    @EcsSystem
    @Without(Physical.class)
    static void create(
        Entity entity, Ball ball, Motion motion, ResMut<Physics> physics, Commands commands) {
      BodyDef def = new BodyDef();
      def.type = BodyDef.BodyType.DynamicBody;
      def.position.set(motion.x(), motion.y());
      def.linearVelocity.set(motion.dx(), motion.dy());
      Body body = physics.get().box().createBody(def);
      CircleShape circle = new CircleShape();
      circle.setRadius(ball.radius());
      body.createFixture(circle, 1);
      circle.dispose();
      body.setUserData(entity);
      commands.insert(entity, new Physical(body));
    }

    // It takes Commands because the contact listener uses them while it runs.
    @EcsSystem
    static void step(ResMut<Physics> physics, Time time, Commands commands) {
      physics.get().box().step(time.dt(), 6, 2);
    }

    @EcsSystem
    static Motion follow(Physical physical) {
      Vector2 at = physical.body().getPosition();
      Vector2 speed = physical.body().getLinearVelocity();
      return new Motion(at.x, at.y, speed.x, speed.y);
    }
  }

  record Contacts(Commands commands) implements ContactListener {
    @Override
    public void beginContact(Contact contact) {
      commands.send(
          new Touched(
              (Entity) contact.getFixtureA().getBody().getUserData(),
              (Entity) contact.getFixtureB().getBody().getUserData()));
    }

    @Override
    public void endContact(Contact contact) {
      commands.send(new Parted());
    }

    @Override
    public void preSolve(Contact contact, Manifold old) {}

    @Override
    public void postSolve(Contact contact, ContactImpulse impulse) {}
  }

  record Parted() {}

  private static final SaveFormat FORMAT =
      SaveFormat.builder().saved(Ball.class, Motion.class, Touched.class, Parted.class).build();

  private final App app = new App().add(new Bodies());
  private final World world = app.world();
  private final Entity left = world.spawn(new Ball(0.5f), new Motion(-2, 0, 3, 0));
  private final Entity right = world.spawn(new Ball(0.5f), new Motion(2, 0, -3, 0));

  Box2dTest() {
    GdxNativesLoader.load();
    world.setChecked(true);
  }

  @AfterEach
  void close() {
    app.close();
  }

  private List<Object> owners() {
    Array<Body> bodies = new Array<>();
    world.resource(Physics.class).box().getBodies(bodies);
    List<Object> owners = new ArrayList<>();
    bodies.forEach(body -> owners.add(body.getUserData()));
    return owners;
  }

  private <E> List<E> collect(Class<E> type) {
    List<E> events = new ArrayList<>();
    app.add(
        Phase.UPDATE,
        Systems.of(
            "collect",
            p -> {
              EventReader<E> reader = p.reader(type);
              return () -> reader.read().forEach(events::add);
            }));
    return events;
  }

  @Test
  void aContactBecomesOneEvent() {
    List<Touched> touches = collect(Touched.class);
    app.step(60);
    assertThat(touches).hasSize(1);
    assertThat(List.of(touches.get(0).one(), touches.get(0).other()))
        .containsExactlyInAnyOrder(left, right);
    assertThat(world.get(left, Motion.class).x()).isBetween(-0.6f, -0.4f);
  }

  @Test
  void aDespawnDestroysTheBodyAndEndsItsContact() {
    List<Parted> partings = collect(Parted.class);
    app.step(60);
    world.despawn(left);
    assertThat(owners()).containsExactly(right);
    app.step(1);
    assertThat(partings).hasSize(1);
  }

  @ParameterizedTest
  @EnumSource
  void aLoadLeavesOneBodyForEachEntity(Form form) {
    app.step(10);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    FORMAT.save(app, out, form);
    app.step(1);
    Motion next = world.get(left, Motion.class);
    world.spawn(new Ball(1), new Motion(9, 9, 0, 0));
    app.step(50);
    FORMAT.load(app, new ByteArrayInputStream(out.toByteArray()));
    assertThat(owners()).isEmpty();
    app.step(1);
    assertThat(owners()).containsExactlyInAnyOrder(left, right);
    assertThat(world.get(left, Motion.class)).isEqualTo(next);
  }

  @Test
  void aRestoreDestroysTheBodiesOfLaterEntities() {
    app.step(1);
    Snapshot snapshot = world.snapshot();
    world.spawn(new Ball(1), new Motion(9, 9, 0, 0));
    app.step(1);
    world.restore(snapshot);
    assertThat(owners()).containsExactlyInAnyOrder(left, right);
  }

  @Test
  void removingTheComponentAfterARestoreRewindsTheBody() {
    app.step(1);
    Snapshot snapshot = world.snapshot();
    app.step(1);
    Motion next = world.get(left, Motion.class);
    app.step(10);
    world.restore(snapshot);
    world.query(Physical.class).entities().forEach(entity -> world.remove(entity, Physical.class));
    app.step(1);
    assertThat(world.get(left, Motion.class)).isEqualTo(next);
    assertThat(owners()).hasSize(2);
  }

  @Test
  void closingDestroysTheBodiesBeforeItDisposesOfTheirWorld() {
    app.step(1);
    var box = world.resource(Physics.class).box();
    List<Integer> counts = new ArrayList<>();
    app.onClose(() -> counts.add(box.getBodyCount()));
    app.close();
    assertThat(counts).containsExactly(0);
  }
}
