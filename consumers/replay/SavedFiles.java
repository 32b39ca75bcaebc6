package replay;

import dev.weft.App;
import dev.weft.Catalog;
import dev.weft.Disabled;
import dev.weft.Entity;
import dev.weft.World;
import dev.weft.save.DeltaWriter;
import dev.weft.save.Replica;
import dev.weft.save.SaveFormat;
import dev.weft.save.Scene;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import replay.Parts.Alarm;
import replay.Parts.Anchor;
import replay.Parts.Bag;
import replay.Parts.Burn;
import replay.Parts.Every;
import replay.Parts.Follows;
import replay.Parts.Hit;
import replay.Parts.Hp;
import replay.Parts.Keys;
import replay.Parts.Label;
import replay.Parts.Mood;
import replay.Parts.Pos;
import replay.Parts.Score;
import replay.Parts.Screen;
import replay.Parts.Serial;
import replay.Parts.Shape;
import replay.Parts.Sprite;
import replay.Parts.Stun;
import replay.Parts.Tile;
import replay.Parts.Vel;

/**
 * Writes saves, scenes, prefab files and deltas into a folder, and opens those that another version
 * wrote.
 */
final class SavedFiles {
  private static final SaveFormat FORMAT =
      SaveFormat.builder()
          .version(1)
          .saved(
              Parts.ALL.stream()
                  .filter(
                      type -> type.getPackage() == Parts.class.getPackage() && type != Sprite.class)
                  .toArray(Class<?>[]::new))
          .saved(Anchor.class, Hit.class, Alarm.class, Score.class, Screen.class)
          .codec(Bag.class, Integer.class, bag -> bag.coins, Bag::new)
          .build();
  private static final List<String> ENDINGS = List.of(".sav", ".json");
  private static final int DELTAS = 12;

  /**
   * Without requirements and the hierarchy, which the replicas of release 0.1.0 did not keep
   * exactly.
   */
  private static final Class<?>[] REPLICATED = {
    Pos.class,
    Vel.class,
    Hp.class,
    Every.class,
    Burn.class,
    Stun.class,
    Label.class,
    Mood.class,
    Shape.class,
    Tile.class,
    Keys.class,
    Serial.class,
    Follows.class,
    Disabled.class,
    Score.class
  };

  private static final String PREFABS =
      """
      {"weft": "prefabs", "format": 1, "version": 1, "prefabs": {
        "limb": {"components": {"Offset": {"x": 1.5}, "Placed": {"x": 0}, "Burn": {"turns": 2, "heat": "NaN"}}},
        "beast": {"params": {"hp": 10}, "children": ["limb", {"extends": "limb", "children": ["limb"]}],
          "components": {"Hp": {"points": {"$param": "hp"}}, "Ship": {"crew": 3}, "Tile": {"x": 1, "y": 2}, "Bag": 4}},
        "ghost": {"extends": "beast", "params": {"hp": 1}, "without": ["Tile"], "components": {"Mood": "AFRAID"}}
      }}\
      """;

  private final Scenario scenario;
  private final Path folder;

  SavedFiles(Scenario scenario, Path root) {
    this.scenario = scenario;
    this.folder = root.resolve(scenario.name());
  }

  static void saveAndLoad(App app, boolean json) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    FORMAT.save(app, bytes, json ? SaveFormat.Form.JSON : SaveFormat.Form.BINARY);
    FORMAT.load(app, new ByteArrayInputStream(bytes.toByteArray()));
  }

  void write() throws IOException {
    Files.createDirectories(folder);
    try (Run run = new Run(scenario, scenario.name())) {
      run.begin();
      run.steps(15);
      run.app.step(1);
      Scene scene =
          FORMAT.scene(run.world, run.world.query(Pos.class).includeDisabled().entities());
      for (String ending : ENDINGS) {
        FORMAT.save(run.app, folder.resolve("app" + ending));
        FORMAT.save(run.world, folder.resolve("world" + ending));
        FORMAT.save(scene, folder.resolve("scene" + ending));
      }
      Files.writeString(folder.resolve("hash"), Long.toString(run.world.stateHash()));
      Files.writeString(folder.resolve("prefabs.json"), PREFABS);
      DeltaWriter writer = new DeltaWriter(FORMAT, run.world, REPLICATED);
      for (int i = 0; i < DELTAS; i++) {
        Files.write(folder.resolve("delta" + i), i == DELTAS - 3 ? writer.full() : writer.next());
        run.app.step(2);
      }
    }
  }

  void open() throws IOException {
    for (String ending : ENDINGS) {
      goOnFrom(
          "app" + ending,
          (run, file) -> {
            FORMAT.load(run.app, file);
            if (!Long.toString(run.world.stateHash())
                .equals(Files.readString(folder.resolve("hash")))) {
              throw new AssertionError(file + " loads with another hash than it was saved with");
            }
          });
      goOnFrom("world" + ending, (run, file) -> FORMAT.load(run.world, file));
      goOnFrom(
          "scene" + ending,
          (run, file) -> run.trace.add("scene", FORMAT.loadScene(file).spawn(run.world)));
    }
    goOnFrom(
        "prefabs.json",
        (run, file) -> {
          Catalog catalog = FORMAT.loadPrefabs(file);
          catalog
              .names()
              .forEach(name -> run.trace.add("prefab", name, catalog.spawn(run.world, name)));
        });
    applyDeltas();
  }

  private interface Opener {
    void open(Run run, Path file) throws IOException;
  }

  private void goOnFrom(String file, Opener opener) throws IOException {
    try (Run run = new Run(scenario, scenario.name() + "/" + file)) {
      run.app.step(1);
      opener.open(run, folder.resolve(file));
      run.trace.add("opened", run.world.stateHash(), run.world.entities());
      run.show();
      run.trace.endStep();
      run.steps(2);
    }
  }

  private void applyDeltas() throws IOException {
    Trace trace = new Trace(scenario.name() + "/deltas", 1);
    World world = new World();
    Replica replica = new Replica(FORMAT, world);
    for (int i = 0; i < DELTAS; i++) {
      replica.apply(Files.readAllBytes(folder.resolve("delta" + i)));
      trace.add("delta", replica.tick(), world.findResource(Score.class));
      for (Entity e : world.entities()) {
        trace.add("delta.values", e, replica.source(e), world.inspect(e).components().values());
      }
      trace.add("delta.state", world.stateHash());
      trace.endStep();
    }
  }
}
