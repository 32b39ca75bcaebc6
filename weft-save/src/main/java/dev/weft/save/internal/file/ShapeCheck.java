package dev.weft.save.internal.file;

import dev.weft.WeftException;
import dev.weft.save.internal.json.JsonReader;
import dev.weft.save.internal.json.JsonWriter;
import dev.weft.save.internal.json.Text;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.mapping.Schema;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.TreeError;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Compares a format's types with the record of its version that is kept with the tests. */
public final class ShapeCheck {
  private ShapeCheck() {}

  public static void run(Mapping mapping, Path folder) {
    Path file = folder.resolve("version-" + mapping.version + ".json");
    Struct today = Schema.of(mapping.formatTypes);
    try {
      if (!Files.exists(file)) {
        AtomicFile.write(file, out -> write(today, out));
        return;
      }
      Struct recorded = new JsonReader(Text.decode(Files.readAllBytes(file))).readWithout(null);
      List<String> changes = Schema.changes(recorded, today);
      if (!changes.isEmpty()) {
        throw new WeftException(
            "shape-changed",
            "Saved types have changed, but the format is still at version "
                + mapping.version
                + ":\n  "
                + String.join("\n  ", changes),
            "Raise the version, and give new fields a default and other changes a migration. If nobody has files of this version yet, delete "
                + file
                + " instead.");
      }
    } catch (TreeError error) {
      throw error.toError("Cannot read " + file);
    } catch (IOException e) {
      throw Transfer.failed("Cannot read or write " + file, e);
    }
  }

  private static void write(Struct schema, OutputStream out) throws IOException {
    try (JsonWriter writer = new JsonWriter(out)) {
      JsonWriter.write(writer.json, schema);
      writer.json.writeRaw('\n');
    }
  }
}
