package dev.weft.processor.tests;

import com.google.devtools.ksp.impl.KotlinSymbolProcessing;
import com.google.devtools.ksp.processing.KSPJvmConfig;
import com.google.devtools.ksp.processing.KSPLogger;
import com.google.devtools.ksp.symbol.FileLocation;
import com.google.devtools.ksp.symbol.KSNode;
import dev.weft.World;
import dev.weft.ksp.WeftProcessorProvider;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kotlin.Unit;

/**
 * Runs KSP with Weft's processor in this JVM. A run is slow to start, so one takes many packages.
 */
final class Ksp implements KSPLogger {
  /** An error, with its package, its line and the name of the node that it points at. */
  record Report(String text, String packageName, int line, String name) {}

  private final Path folder;
  private final List<Report> reports = new ArrayList<>();

  Ksp(Path folder) {
    this.folder = folder;
  }

  /** Writes the one file of a package. Its code starts on line 2. */
  Ksp file(String packageName, String code) throws IOException {
    Path file =
        Files.createDirectories(folder.resolve("src").resolve(packageName)).resolve("Game.kt");
    Files.writeString(
        file,
        "package " + packageName + "; import dev.weft.*; import dev.weft.EcsObserver.On\n" + code);
    return this;
  }

  Path generated(String packageName, String file) {
    return folder.resolve("out").resolve(packageName).resolve(file);
  }

  List<Report> run() {
    File out = folder.resolve("out").toFile();
    KSPJvmConfig.Builder config = new KSPJvmConfig.Builder();
    config.setModuleName("game");
    config.setSourceRoots(List.of(folder.resolve("src").toFile()));
    config.setLibraries(
        Stream.of(World.class, Unit.class)
            .map(
                type ->
                    new File(type.getProtectionDomain().getCodeSource().getLocation().getPath()))
            .toList());
    config.setJdkHome(new File(System.getProperty("java.home")));
    config.setJvmTarget("17");
    config.setLanguageVersion("2.2");
    config.setApiVersion("2.2");
    config.setProjectBaseDir(folder.toFile());
    config.setOutputBaseDir(out);
    config.setCachesDir(folder.resolve("caches").toFile());
    config.setClassOutputDir(out);
    config.setResourceOutputDir(out);
    config.setJavaOutputDir(out);
    config.setKotlinOutputDir(out);
    var exit =
        new KotlinSymbolProcessing(config.build(), List.of(new WeftProcessorProvider()), this)
            .execute();
    if (reports.isEmpty() != (exit == KotlinSymbolProcessing.ExitCode.OK)) {
      throw new AssertionError("KSP ended with " + exit + " after " + reports);
    }
    return reports;
  }

  @Override
  public void error(String message, KSNode node) {
    FileLocation location = (FileLocation) node.getLocation();
    String packageName = Path.of(location.getFilePath()).getParent().getFileName().toString();
    reports.add(new Report(message, packageName, location.getLineNumber(), node.toString()));
  }

  @Override
  public void exception(Throwable failure) {
    throw new AssertionError(failure);
  }

  @Override
  public void warn(String message, KSNode node) {
    throw new AssertionError(message);
  }

  @Override
  public void info(String message, KSNode node) {}

  @Override
  public void logging(String message, KSNode node) {}
}
