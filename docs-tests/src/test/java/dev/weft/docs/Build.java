package dev.weft.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A program compiled in this JVM with Weft's processor, ready to run if it has no errors. */
record Build(Page page, Program program, Path classes, List<String> errors) {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  static Build compile(Page page, List<Block> blocks, Path scratch) throws IOException {
    Program program = Program.of(page, blocks);
    Path sources = Files.createTempDirectory(scratch, "sources");
    Path classes = Files.createTempDirectory(scratch, "classes");
    List<Path> paths = new ArrayList<>();
    for (Map.Entry<String, String> file : program.files().entrySet()) {
      paths.add(Files.writeString(sources.resolve(file.getKey() + ".java"), file.getValue()));
    }

    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
      String classPath = System.getProperty("java.class.path");
      List<String> options = List.of("--release", "17", "-cp", classPath, "-d", classes.toString());
      JavaCompiler.CompilationTask task =
          javac.getTask(
              null, files, diagnostics, options, null, files.getJavaFileObjectsFromPaths(paths));
      task.setProcessors(
          ServiceLoader.load(Processor.class).stream().map(ServiceLoader.Provider::get).toList());
      task.call();
    }
    List<String> errors =
        diagnostics.getDiagnostics().stream()
            .filter(found -> found.getKind() == Diagnostic.Kind.ERROR)
            // Line 1 only repeats the imports, so its errors come last.
            .sorted(Comparator.comparing(found -> found.getLineNumber() <= 1))
            .map(found -> place(page, sources, found) + ": " + found.getMessage(Locale.ROOT))
            .distinct()
            .toList();
    return new Build(page, program, classes, errors);
  }

  void run() throws IOException {
    if (!errors.isEmpty()) {
      throw new AssertionError(String.join("\n", errors));
    }
    URL[] path = {classes.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(path, Build.class.getClassLoader())) {
      loader.setDefaultAssertionStatus(true);
      for (String type : program.mains()) {
        assertTimeoutPreemptively(
            PATIENCE,
            () -> runMain(loader.loadClass(program.packageName() + "." + type)),
            page.name() + ": a sample does not end; mark it with sample: compile");
      }
    }
  }

  private void runMain(Class<?> type) throws ReflectiveOperationException {
    Thread.currentThread().setContextClassLoader(type.getClassLoader());
    Method main = type.getDeclaredMethod("main", String[].class);
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) new String[0]);
    } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
      Throwable cause = thrown.getCause();
      int line =
          Arrays.stream(cause.getStackTrace())
              .filter(this::isOnPage)
              .mapToInt(StackTraceElement::getLineNumber)
              .findFirst()
              .orElse(1);
      throw new AssertionError(page.name() + ":" + line + ": " + cause, cause);
    }
  }

  private boolean isOnPage(StackTraceElement frame) {
    return frame.getClassName().startsWith(program.packageName() + ".")
        && program.files().containsKey(String.valueOf(frame.getFileName()).replace(".java", ""));
  }

  private static String place(Page page, Path sources, Diagnostic<? extends JavaFileObject> found) {
    if (found.getSource() == null) {
      return page.name();
    }
    Path file = Path.of(found.getSource().toUri());
    String generated = file.startsWith(sources) ? "" : ", in generated " + file.getFileName();
    return page.name() + generated + ":" + found.getLineNumber();
  }
}
