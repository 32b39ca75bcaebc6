package dev.weft.benchmarks;

import dev.weft.benchmarks.weft.WeftEntries;
import dev.weft.benchmarks.workload.Entry;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Weft's entries as the last release runs them: compiled by its processor, on its jars. */
final class Release {
  private static final Path FOLDER = Checkout.resolve("benchmarks/target/release");
  private static final Path CLASSES = Checkout.resolve("benchmarks/target/release-classes");
  private static final Path SOURCES =
      Checkout.resolve("benchmarks/src/main/java/dev/weft/benchmarks");
  private static final List<Path> JARS =
      Stream.of("weft-core.jar", "weft-save.jar", "weft-inspector.jar")
          .map(FOLDER::resolve)
          .toList();

  private static @Nullable List<Entry> loaded;

  /** Shares the workloads and other libraries with the release, and nothing of today's Weft. */
  private static final class Shared extends ClassLoader {
    Shared() {
      super(getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.startsWith("dev.weft.") && !name.startsWith(Entry.class.getPackageName() + ".")) {
        throw new ClassNotFoundException(name);
      }
      return Release.class.getClassLoader().loadClass(name);
    }
  }

  private Release() {}

  /** Builds the jars from history and compiles the entries, unless that was done before. */
  static void build() throws IOException, InterruptedException {
    Processes.run(
        List.of(Checkout.resolve("consumers/build-release").toString(), FOLDER.toString()));
    List<Path> sources = new ArrayList<>(files(SOURCES.resolve("weft")));
    sources.remove(SOURCES.resolve("weft/WeftTracking.java")); // It uses newer API.
    sources.addAll(files(SOURCES.resolve("workload")));
    Path stamp = CLASSES.resolve("compiled");
    long compiled = stamp.toFile().lastModified();
    if (Stream.concat(sources.stream(), JARS.stream())
        .anyMatch(file -> file.toFile().lastModified() >= compiled)) {
      System.err.println("Compiling the benchmarks against the release...");
      compile(sources);
      Files.createFile(stamp);
    }
  }

  private static void compile(List<Path> sources) throws IOException, InterruptedException {
    for (Path old : files(Files.createDirectories(CLASSES))) {
      Files.delete(old);
    }
    Stream<Path> libraries =
        files(Checkout.resolve("benchmarks/target/lib")).stream()
            .filter(jar -> !jar.getFileName().toString().startsWith("weft-"));
    String classPath =
        Stream.concat(JARS.stream(), libraries)
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    List<String> command = new ArrayList<>(List.of(Processes.tool("javac"), "--release", "17"));
    command.addAll(List.of("-cp", classPath, "-d", CLASSES.toString()));
    command.addAll(List.of("-processorpath", FOLDER.resolve("weft-processor.jar").toString()));
    // Its annotation is only for the checks, and JSpecify is not among the libraries.
    sources.stream()
        .filter(source -> !source.endsWith("package-info.java"))
        .forEach(source -> command.add(source.toString()));
    Processes.run(command);
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).sorted().toList();
    }
  }

  /** The entries, once built. They share one class loader, as today's entries do. */
  static synchronized List<Entry> entries() {
    if (loaded == null) {
      loaded = load();
    }
    return loaded;
  }

  private static List<Entry> load() {
    try {
      List<URL> path = new ArrayList<>(List.of(CLASSES.toUri().toURL()));
      for (Path jar : JARS) {
        path.add(jar.toUri().toURL());
      }
      ClassLoader loader = new URLClassLoader(path.toArray(URL[]::new), new Shared());
      Object all = loader.loadClass(WeftEntries.class.getName()).getMethod("all").invoke(null);
      return ((List<?>) all)
          .stream()
              .map(Entry.class::cast)
              .map(e -> new Entry(e.workload(), Entry.released(e.contender()), e.setUp()))
              .toList();
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException("cannot load the release's entries from " + CLASSES, e);
    }
  }
}
