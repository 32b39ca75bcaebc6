package dev.weft.benchmarks.peers;

import com.artemis.Aspect;
import com.artemis.io.JsonArtemisSerializer;
import com.artemis.io.SaveFileFormat;
import com.artemis.managers.WorldSerializationManager;
import com.artemis.utils.IntBag;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Scratch;
import dev.weft.benchmarks.workload.Start;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** artemis-odb's JSON serializer. Its load only adds entities, so it goes into a new world. */
public final class ArtemisJson {
  private final Path file = Scratch.file(".json");
  private final int entities;
  private ArtemisWorld artemis;

  private ArtemisJson(int entities) {
    this.entities = entities;
    artemis = emptyWorld(entities);
    artemis.fill(entities, serial -> Start.FOUR);
  }

  public static Entry entry() {
    return new Entry(
        Workload.SAVE_LOAD_JSON,
        "artemis",
        n -> {
          ArtemisJson json = new ArtemisJson(n);
          return Trial.of(json::save, digest -> json.artemis.digest(digest))
              .disturbedBy(json::move)
              .undoneBy(json::load);
        });
  }

  private static ArtemisWorld emptyWorld(int entities) {
    WorldSerializationManager files = new WorldSerializationManager();
    ArtemisWorld artemis = new ArtemisWorld(entities, files);
    // With prototypes on, it leaves out a component whose fields are all inherited.
    files.setSerializer(new JsonArtemisSerializer(artemis.world).setUsePrototypes(false));
    return artemis;
  }

  private void save() {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      files().save(out, new SaveFileFormat(artemis.entities(Aspect.all())));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void load() {
    artemis = emptyWorld(entities);
    try (InputStream in = Files.newInputStream(file)) {
      files().load(in, SaveFileFormat.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    artemis.world.process();
  }

  private void move() {
    IntBag ids = artemis.entities(Aspect.all());
    for (int i = 0; i < ids.size(); i++) {
      artemis.position.get(ids.get(i)).add(artemis.velocity.get(ids.get(i)));
    }
  }

  private WorldSerializationManager files() {
    return artemis.world.getSystem(WorldSerializationManager.class);
  }
}
