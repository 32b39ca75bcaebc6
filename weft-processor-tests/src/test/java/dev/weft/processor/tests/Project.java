package dev.weft.processor.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.weft.World;
import dev.weft.processor.WeftProcessor;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;
import org.jspecify.annotations.Nullable;

/** Sources on disk that are built, perhaps more than once, and run. */
final class Project {
  static final String IMPORTS =
      "import dev.weft.*; import dev.weft.EcsObserver.On; import java.util.*;"
          + " import org.jspecify.annotations.Nullable;";

  /** The core and JSpecify. */
  private static final List<Path> WEFT = List.of(homeOf(World.class), homeOf(Nullable.class));

  private final Path root;
  private final Path classes;
  private final List<Path> classPath = new ArrayList<>();
  private final List<Path> changed = new ArrayList<>();

  Project(Path root, Project... libraries) throws IOException {
    this.root = root;
    classes = Files.createDirectories(root.resolve("classes"));
    classPath.add(classes);
    for (Project library : libraries) {
      classPath.add(library.classes);
    }
    classPath.addAll(WEFT);
  }

  /** Compiles in memory. The tests' own class path has compilers on it, and is slow to search. */
  static Compilation compile(String className, String source) {
    return Compiler.javac()
        .withClasspath(WEFT.stream().map(Path::toFile).toList())
        .withProcessors(new WeftProcessor())
        .compile(JavaFileObjects.forSourceString(className, source));
  }

  private static Path homeOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /**
   * Writes a file, which the next build compiles. It is given its package and the usual imports.
   */
  Project file(String className, String code) throws IOException {
    int dot = className.lastIndexOf('.');
    String header = dot < 0 ? "" : "package " + className.substring(0, dot) + ";";
    return wholeFile(className, header + IMPORTS + code);
  }

  /** As {@link #file}, for a text that has its own package and imports. */
  Project wholeFile(String className, String text) throws IOException {
    Path file = root.resolve("src/" + className.replace('.', '/') + ".java");
    Files.createDirectories(file.getParent());
    changed.add(Files.writeString(file, text));
    return this;
  }

  /** Builds with javac, which must have nothing to say. */
  Project build(Processor... others) throws IOException {
    assertThat(javac(others)).isEmpty();
    return this;
  }

  String javac(Processor... others) throws IOException {
    List<Processor> processors = new ArrayList<>(List.of(others));
    processors.add(new WeftProcessor());
    return compile(ToolProvider.getSystemJavaCompiler(), processors, "-Xlint:all", "-Werror");
  }

  /** As {@link #build}, without the lint that warns whenever a generated class is replaced. */
  Project rebuild() throws IOException {
    List<Processor> weft = List.of(new WeftProcessor());
    assertThat(
            compile(
                ToolProvider.getSystemJavaCompiler(), weft, "-Xlint:all,-processing", "-Werror"))
        .isEmpty();
    return this;
  }

  Project buildWithoutTheProcessor() throws IOException {
    assertThat(compile(ToolProvider.getSystemJavaCompiler(), List.of(), "-proc:none")).isEmpty();
    return this;
  }

  String eclipse() throws IOException {
    return compile(new EclipseCompiler(), List.of(new WeftProcessor()), "-17", "-nowarn");
  }

  private String compile(JavaCompiler compiler, List<Processor> processors, String... flags)
      throws IOException {
    List<String> options = new ArrayList<>(List.of(flags));

    Path generated = Files.createDirectories(root.resolve("generated"));
    options.addAll(
        List.of("-classpath", pathText(), "-d", classes.toString(), "-s", generated.toString()));
    StringWriter output = new StringWriter();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
      var sources = files.getJavaFileObjectsFromFiles(changed.stream().map(Path::toFile).toList());
      JavaCompiler.CompilationTask task =
          compiler.getTask(output, files, null, options, null, sources);
      task.setProcessors(processors);
      changed.clear();
      return task.call() ? output.toString() : "failed: " + output;
    }
  }

  Path classes() {
    return classes;
  }

  /** Runs a class's {@code main} in a JVM of its own, and returns what it printed. */
  String runApart(String flag, String className, String argument) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(java, flag, "-cp", pathText(), className, argument)
            .redirectErrorStream(true)
            .start();
    return new String(process.getInputStream().readAllBytes(), UTF_8).strip();
  }

  private String pathText() {
    return classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  /** Runs a class that is a {@link Callable}, and returns its result as text. */
  String run(String className) throws Exception {
    List<URL> urls = new ArrayList<>();
    for (Path entry : classPath) {
      urls.add(entry.toUri().toURL());
    }
    try (var loader = new URLClassLoader(urls.toArray(URL[]::new), getClass().getClassLoader())) {
      return String.valueOf(
          ((Callable<?>) loader.loadClass(className).getConstructor().newInstance()).call());
    }
  }
}
