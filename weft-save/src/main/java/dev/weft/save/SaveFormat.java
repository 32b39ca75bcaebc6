package dev.weft.save;

import static dev.weft.internal.spi.Arguments.allGiven;
import static dev.weft.internal.spi.Arguments.given;

import dev.weft.App;
import dev.weft.Catalog;
import dev.weft.Entity;
import dev.weft.Prefab;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.internal.value.LibraryTypes;
import dev.weft.save.internal.file.AtomicFile;
import dev.weft.save.internal.file.BinaryFile;
import dev.weft.save.internal.file.Document;
import dev.weft.save.internal.file.JsonFile;
import dev.weft.save.internal.file.ShapeCheck;
import dev.weft.save.internal.file.Transfer;
import dev.weft.save.internal.mapping.Codec;
import dev.weft.save.internal.mapping.Encoder;
import dev.weft.save.internal.mapping.FormatTypes;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.mapping.MigrationStep;
import dev.weft.save.internal.state.Header;
import dev.weft.save.internal.state.Loading;
import dev.weft.save.internal.state.PrefabReader;
import dev.weft.save.internal.state.Reading;
import dev.weft.save.internal.state.Saving;
import dev.weft.save.internal.state.SceneData;
import dev.weft.save.internal.tree.TreeError;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Says which types a program saves and at which version, and saves and loads them.
 *
 * <p>A path whose name ends in {@code .json} is written as JSON, and any other as binary; loading
 * tells the two apart by content. A failed save leaves the earlier file whole, and a failed load
 * leaves the world as it was. Streams are never closed. Every failure is a {@link WeftException}.
 *
 * <p>A format is immutable and any thread may use it, with a world that this thread owns.
 */
public final class SaveFormat {
  /** The two forms of a file. They hold the same. */
  public enum Form {
    /** Compact, fast and checksummed. */
    BINARY,
    /** For people to read and edit. */
    JSON
  }

  private final Mapping mapping;
  private final Transfer transfer;
  private final List<Consumer<World>> afterLoad;

  private SaveFormat(Mapping mapping, long maxBytes, List<Consumer<World>> afterLoad) {
    this.mapping = mapping;
    this.afterLoad = afterLoad;
    transfer = new Transfer(mapping, maxBytes);
  }

  /** Starts a format at version 1, with only the built-in types. */
  public static Builder builder() {
    return new Builder();
  }

  Mapping mapping() {
    return mapping;
  }

  /** Returns the version that it writes, and the newest that it reads. */
  public int version() {
    return mapping.version;
  }

  /** Saves all of a world that is not transient, and makes the file's folder if need be. */
  public void save(World world, Path path) {
    transfer.write(
        given(path, "path"), isJson(path), content(given(world, "world"), false, isJson(path)));
  }

  /** Saves a world to a stream. */
  public void save(World world, OutputStream out, Form form) {
    transfer.write(
        given(out, "out"),
        given(form, "form") == Form.JSON,
        content(given(world, "world"), false, form == Form.JSON));
  }

  /**
   * Saves an app's world, its change marks and what its systems remember. Asked for by a system,
   * this happens at the end of the frame.
   */
  public void save(App app, Path path) {
    given(path, "path");
    WorldAccess.of(worldOf(app)).requireOwner("save the app");
    attached(app).atFrameEnd(() -> transfer.write(path, isJson(path), content(app, isJson(path))));
  }

  /** Saves an app to a stream, between frames; from a system it is {@code save-not-ready}. */
  public void save(App app, OutputStream out, Form form) {
    given(out, "out");
    given(form, "form");
    if (attached(app).inFrame()) {
      throw new WeftException(
          "save-not-ready",
          "An app cannot be saved to a stream in the middle of a frame.",
          "Save it between frames, or to a path, which waits for the frame's end.");
    }
    transfer.write(out, form == Form.JSON, content(app, form == Form.JSON));
  }

  /** Saves a scene. */
  public void save(Scene scene, Path path) {
    transfer.write(given(path, "path"), isJson(path), content(given(scene, "scene"), isJson(path)));
  }

  /** Saves a scene to a stream. */
  public void save(Scene scene, OutputStream out, Form form) {
    transfer.write(
        given(out, "out"),
        given(form, "form") == Form.JSON,
        content(given(scene, "scene"), form == Form.JSON));
  }

  /**
   * Replaces all entities, and all else that is not transient, with a file's. Asked for by a
   * system, the file is read and checked at once, and put in place at the end of the frame.
   */
  public void load(World world, Path path) {
    commit(given(world, "world"), transfer.read(given(path, "path"), loader(world, false)));
  }

  /**
   * Loads a world from a stream. A binary save is read to its own end, and JSON to the stream's.
   */
  public void load(World world, InputStream in) {
    commit(given(world, "world"), transfer.read(given(in, "in"), loader(world, false)));
  }

  /**
   * Loads an app, which has its systems and states already, so that it goes on as the saved one.
   */
  public void load(App app, Path path) {
    commit(worldOf(app), transfer.read(given(path, "path"), loader(app.world(), true)));
  }

  /** Loads an app from a stream. */
  public void load(App app, InputStream in) {
    commit(worldOf(app), transfer.read(given(in, "in"), loader(app.world(), true)));
  }

  /**
   * Copies entities and their descendants into a scene, with the links from them, and without what
   * is transient.
   */
  public Scene scene(World world, Collection<Entity> entities) {
    given(world, "world");
    given(entities, "entities");
    try {
      return new Scene(SceneData.capture(mapping, world, entities));
    } catch (TreeError error) {
      throw error.toError("Cannot make the scene");
    }
  }

  /** Reads, migrates and checks a scene. No world changes until it is spawned. */
  public Scene loadScene(Path path) {
    given(path, "path");
    return transfer.read(path, SaveFormat::readScene);
  }

  /** Reads a scene from a stream. */
  public Scene loadScene(InputStream in) {
    given(in, "in");
    return transfer.read(in, SaveFormat::readScene);
  }

  /** Reads and checks prefabs that are written as JSON. */
  public Catalog loadPrefabs(Path path) {
    given(path, "path");
    return transfer.read(path, SaveFormat::readPrefabs);
  }

  /** Reads prefabs from a stream. */
  public Catalog loadPrefabs(InputStream in) {
    given(in, "in");
    return transfer.read(in, SaveFormat::readPrefabs);
  }

  /**
   * For a test: fails with {@code shape-changed}, saying what changed, unless the saved types are
   * as recorded for this version. The first call for a version writes that record, which is to be
   * committed, into the folder.
   */
  public void checkShapes(Path folder) {
    ShapeCheck.run(mapping, given(folder, "folder"));
  }

  private static boolean isJson(Path path) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(".json");
  }

  /** The world of an app that is not closed. */
  private static World worldOf(App app) {
    attached(app);
    return app.world();
  }

  private static AttachedApp attached(App app) {
    return WorldAccess.of(given(app, "app").world()).require(app);
  }

  private AtomicFile.Content content(App app, boolean json) {
    if (WorldAccess.of(app.world()).hasQueuedCommands()) {
      throw new WeftException(
          "save-not-ready",
          "The app has queued commands, which a save cannot hold.",
          "Call world.applyCommands() first.");
    }
    return content(app.world(), true, json);
  }

  private AtomicFile.Content content(World world, boolean asApp, boolean json) {
    return json
        ? out -> JsonFile.write(new Saving(mapping, world, asApp), out)
        : out -> BinaryFile.write(new Saving(mapping, world, asApp), out);
  }

  // A scene's trees are those of the format that made it, and so are its version and its types.
  private static AtomicFile.Content content(Scene scene, boolean json) {
    return json
        ? out -> JsonFile.write(scene.data.toTree(), scene.data.mapping().formatTypes, out)
        : out -> BinaryFile.write(scene.data.toTree(), out);
  }

  private static Transfer.Reader<Loading> loader(World world, boolean asApp) {
    return (document, header, reading) -> {
      Loading loading = new Loading(reading, header, document.head(), world, asApp);
      document.loadInto(loading);
      return loading.finish();
    };
  }

  private void commit(World world, Loading loading) {
    loading.commit(() -> afterLoad.forEach(hook -> hook.accept(world)));
  }

  private static Scene readScene(Document document, Header header, Reading reading) {
    return new Scene(SceneData.read(reading, header, document.head(), document::forEachEntity));
  }

  private static Catalog readPrefabs(Document document, Header header, Reading reading) {
    return new Catalog()
        .add(PrefabReader.read(reading, header, document.head()).toArray(new Prefab[0]));
  }

  /** Collects the settings of a format. One thread at a time may use it. */
  public static final class Builder {
    private static final long DEFAULT_MAX_BYTES = 1L << 30;
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_.:-]+");

    private final Set<Class<?>> saved = new LinkedHashSet<>();
    private final Set<Class<?>> byFields = new LinkedHashSet<>();
    private final Map<Class<?>, String> names = new HashMap<>();
    private final Map<Class<?>, Codec> codecs = new LinkedHashMap<>();
    private final Map<Class<?>, Map<String, @Nullable Object>> defaults = new LinkedHashMap<>();
    private final Map<Integer, Consumer<Migration>> migrations = new TreeMap<>();
    private final List<Consumer<World>> afterLoad = new ArrayList<>();
    private LibraryTypes library = LibraryTypes.NONE;
    private int version = 1;
    private long maxBytes = DEFAULT_MAX_BYTES;

    private Builder() {}

    /** Sets the version of the program's own types, from 1. Raise it whenever one changes. */
    public Builder version(int version) {
      require(version >= 1, "A format cannot have the version " + version + ".", "Count from 1.");
      this.version = version;
      return this;
    }

    /**
     * Lists component, resource, event, link and state types to save. The types that their fields
     * name need no listing, nor do a sealed type's subtypes.
     */
    public Builder saved(Class<?>... types) {
      allGiven(types, "types");
      for (Class<?> type : types) {
        require(
            !type.isPrimitive() && !type.isArray() && !type.getSimpleName().isEmpty(),
            type.getTypeName() + " has no name to be saved under.",
            "Wrap it in a record.");
        saved.add(type);
      }
      return this;
    }

    /**
     * Lists plain classes, as {@link #saved} does, and saves each by its fields wherever it occurs.
     * Inherited and final fields count, and {@code transient} ones do not. A class needs a
     * constructor without parameters, or one that takes its fields in order.
     *
     * <p>A save refuses a subclass in the place of such a class with {@code no-codec}, and an
     * object that is held twice or contains itself with {@code shared-object}.
     */
    public Builder byFields(Class<?>... types) {
      saved(types);
      byFields.addAll(List.of(types));
      return this;
    }

    /**
     * Saves a library's data classes, given the call of one of Weft's adapters: for libGDX, {@code
     * library(GdxTypes::addTo)}. The call is made once, on a world that is then thrown away.
     *
     * @throws WeftException {@code bad-format} if it is no such call
     */
    public Builder library(Consumer<World> adapter) {
      World scratch = new World();
      given(adapter, "adapter").accept(scratch);
      require(
          scratch.findResource(LibraryTypes.class).isPresent(),
          "The call that was given to library describes no library's types.",
          "For libGDX, give GdxTypes::addTo. For other classes, use byFields or codec.");
      library = scratch.resource(LibraryTypes.class);
      return this;
    }

    /** Gives a type its name in files, in place of its simple name. */
    public Builder name(Class<?> type, String name) {
      given(type, "type");
      given(name, "name");
      require(
          NAME.matcher(name).matches() && !name.startsWith("weft.") && !name.startsWith("java."),
          "\"" + name + "\" cannot name a saved type.",
          "Use letters, digits and _ . : -, and start with neither weft. nor java.");
      names.put(type, name);
      return this;
    }

    /**
     * Saves a class, wherever it occurs, as a stand-in that Weft can save, such as a record or a
     * string. Neither function is given null, or may return it.
     */
    public <T, S> Builder codec(
        Class<T> type,
        Class<S> standIn,
        Function<? super T, ? extends S> save,
        Function<? super S, ? extends T> load) {
      given(type, "type");
      given(standIn, "standIn");
      given(save, "save");
      given(load, "load");
      require(
          !type.isPrimitive()
              && !standIn.isPrimitive()
              && type != standIn
              && type != Entity.class
              && type != Object.class,
          type.getName() + " cannot have a codec to " + standIn.getName() + ".",
          "Convert a class of your own to another class; for a primitive, name its box.");
      codecs.put(
          type,
          new Codec(
              standIn,
              value -> save.apply(type.cast(value)),
              value -> load.apply(standIn.cast(value))));
      return this;
    }

    /**
     * Declares the value that a field of a record or a class takes when a file lacks it. Each use
     * gets a copy.
     */
    public Builder defaultValue(Class<?> record, String field, @Nullable Object value) {
      given(record, "record");
      given(field, "field");
      defaults.computeIfAbsent(record, type -> new LinkedHashMap<>()).put(field, value);
      return this;
    }

    /** Adds the changes that lead to a version from the one before. A version need not have any. */
    public Builder migrateTo(int version, Consumer<Migration> changes) {
      given(changes, "changes");
      migrations.merge(version, changes, Consumer::andThen);
      return this;
    }

    /** Adds a hook that runs once a world or an app has been loaded, to rebuild transient state. */
    public Builder afterLoad(Consumer<World> hook) {
      given(hook, "hook");
      afterLoad.add(hook);
      return this;
    }

    /** Sets the largest file to read or write, 1 GiB at first. More is {@code save-too-large}. */
    public Builder maxBytes(long bytes) {
      require(
          bytes > 0, "A file cannot be limited to " + bytes + " bytes.", "Give a size above 0.");
      maxBytes = bytes;
      return this;
    }

    /** Makes the format, or fails with {@code no-codec} or {@code bad-format}. */
    public SaveFormat build() {
      FormatTypes formatTypes = new FormatTypes(saved, byFields, library, names, codecs, defaults);
      Map<Integer, List<MigrationStep>> steps = new TreeMap<>();
      migrations.forEach(
          (to, changes) -> {
            require(
                to >= 2 && to <= version,
                "A format at version " + version + " has a migration to version " + to + ".",
                "A migration leads to a version from 2 up to the format's own; raise that with version(n).");
            Migration migration = new Migration(to, new Encoder(formatTypes));
            changes.accept(migration);
            steps.put(to, migration.steps());
          });
      return new SaveFormat(
          new Mapping(version, formatTypes, steps), maxBytes, List.copyOf(afterLoad));
    }

    private static void require(boolean holds, String problem, String remedy) {
      if (!holds) {
        throw new WeftException("bad-format", problem, remedy);
      }
    }
  }
}
