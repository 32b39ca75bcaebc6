package game;

import com.badlogic.gdx.math.Circle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ObjectMap;
import dev.weft.App;
import dev.weft.ChildOf;
import dev.weft.Clock;
import dev.weft.Deadline;
import dev.weft.Described;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.Local;
import dev.weft.Name;
import dev.weft.Phase;
import dev.weft.ResMut;
import dev.weft.Rng;
import dev.weft.Snapshot;
import dev.weft.Space;
import dev.weft.State;
import dev.weft.World;
import dev.weft.gdx.GdxInputPlugin;
import dev.weft.gdx.GdxTypes;
import dev.weft.net.Connection;
import dev.weft.net.NetClient;
import dev.weft.net.NetServer;
import dev.weft.net.Protocol;
import dev.weft.save.SaveFormat;
import game.Parts.Place;
import game.Parts.Screen;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;

/**
 * Uses what the simulation does not: saves, libGDX's classes, sealed types and the network. It
 * prints a state hash, each save's bytes and a protocol. No record's fields are in the order of their
 * names.
 */
@Described
public final class Game {
  record Size(float width, float height) {}

  sealed interface Mood {
    record Calm(int since, int depth) implements Mood {}

    record Cross(Entity with) implements Mood {}
  }

  record Route(Array<Vector2> points, ObjectMap<String, Circle> areas) {}

  record Purse(List<Mood> moods, BigDecimal gold, Deadline due) {}

  record Likes(int most, int least) {}

  record Alarm(int minute, int hour) {}

  record Score(int rung, int neighbours) {}

  private Game() {}

  @EcsSystem
  static void keepScore(
      EventReader<Alarm> alarms, Space<Place> space, ResMut<Score> score, Local<Integer> runs) {
    runs.set(runs.get() + 1);
    for (Alarm alarm : alarms.read()) {
      score.set(new Score(alarm.minute() + runs.get(), space.countWithin(0, 0, 9)));
    }
  }

  private static App newApp() {
    App app = new App().stepsPerSecond(4).addState(Screen.PLAYING).add(new GdxInputPlugin());
    GdxTypes.addTo(app.world());
    app.world().register(Mood.class);
    return app.add(Phase.FIXED, GameSystems.keepScore().every(0.5));
  }

  private static void populate(World world) {
    world.insertResource(Clock.simulated());
    world.insertResource(new Rng(7));
    world.insertResource(new Score(0, 0));
    world.insertResource(new Parts.Helpers(world, 1));
    world.resource(Rng.class).stream("loot").nextLong();
    world.scheduleAt(0.5, new Alarm(30, 6));
    Entity ann = world.spawn(new Name("Ann"), new Place(1, 2, new Size(3, 4)), new Mood.Calm(5, 6));
    ObjectMap<String, Circle> areas = new ObjectMap<>();
    areas.put("home", new Circle(1, 2, 3));
    Entity bob =
        world.spawn(
            new ChildOf(ann),
            State.scoped(Screen.PLAYING),
            new Route(Array.with(new Vector2(1, 2)), areas),
            new Purse(
                List.of(new Mood.Cross(ann)),
                new BigDecimal("1.50"),
                world.scheduleAt(99, new Alarm(1, 2))));
    world.links(Likes.class).set(bob, ann, new Likes(9, 1));
  }

  public static void main(String[] args) {
    App app = newApp();
    World world = app.world();
    populate(world);
    app.step(1);
    Snapshot early = world.snapshot();
    app.step(6);
    long hash = world.stateHash();
    check(world.resource(Score.class).neighbours() == 1, "the alarm did not ring");
    world.restore(early);
    app.step(6);
    check(world.stateHash() == hash, "a rollback changed the hash");
    System.out.println("state " + Long.toHexString(hash));
    check(app.describeJson().contains("keepScore"), "the schedule was not described");

    SaveFormat format =
        SaveFormat.builder()
            .library(GdxTypes::addTo)
            .saved(Place.class, Mood.class, Route.class, Purse.class, Likes.class)
            .saved(Alarm.class, Score.class, Screen.class)
            .build();
    for (SaveFormat.Form form : SaveFormat.Form.values()) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      format.save(app, bytes, form);
      App loaded = newApp();
      format.load(loaded, new ByteArrayInputStream(bytes.toByteArray()));
      check(loaded.world().stateHash() == hash, "a save as " + form + " changed the hash");
      System.out.println(Arrays.toString(bytes.toByteArray()));
    }
    replicate(app);
  }

  private static void replicate(App app) {
    Protocol protocol = Protocol.builder().replicate(Place.class, Mood.class).build();
    NetServer<String> server = new NetServer<String>(app, protocol).onConnect(Connection::seeAll);
    App remote = new App();
    NetClient client = new NetClient(remote, protocol);
    for (int i = 0; i < 2; i++) {
      client.send(packet -> server.receive("client", packet));
      server.send((address, packet) -> client.receive(packet));
    }
    client.update();
    World world = remote.world();
    Place place = world.get(world.query(Place.class).single(), Place.class);
    check(place.equals(new Place(1, 2, new Size(3, 4))), "the client has " + place);
    System.out.println(protocol);
  }

  private static void check(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }
}
