package dev.weft.examples.swarm;

import dev.weft.App;
import dev.weft.WeftException;
import dev.weft.examples.swarm.Components.Predator;
import dev.weft.examples.swarm.Components.Prey;
import dev.weft.inspector.Inspector;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The command line of the swarm. */
@Command(
    name = "./run swarm",
    sortOptions = false,
    description = "Simulates a flock with predators, births and deaths, and draws the last frame.")
@SuppressWarnings("NullAway.Init")
public final class Main implements Callable<Integer> {
  private static final int MOST_AGENTS = 20_000_000;
  private static final int BYTES_PER_AGENT = 150;

  @Spec CommandSpec spec;

  @Option(
      names = {"--agents", "--count"},
      paramLabel = "N",
      description = "Agents at the start (${DEFAULT-VALUE}).")
  int agents = 100_000;

  @Option(names = "--frames", paramLabel = "N", description = "Frames to run (${DEFAULT-VALUE}).")
  int frames = 600;

  @Option(names = "--seed", paramLabel = "N", description = "Random seed (${DEFAULT-VALUE}).")
  long seed = 1;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads (all cores); the checksum is the same for any.")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--out", paramLabel = "FILE", description = "The picture (${DEFAULT-VALUE}).")
  Path picture = Path.of("swarm.png");

  @Option(names = "--inspect", description = "Open it in a browser, and run until stopped.")
  boolean inspect;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    System.exit(new CommandLine(new Main()).execute(args));
  }

  @Override
  public Integer call() {
    checkFlags();
    PrintWriter out = spec.commandLine().getOut();
    out.printf(Locale.ROOT, "%,d agents, seed %d, threads: %d%n", agents, seed, threads);
    try (App app = Swarm.create(agents, seed).threads(threads)) {
      if (inspect) {
        app.add(new Inspector()).maxStepsPerFrame(1).run();
        return 0;
      }
      measure(app, out);
      Picture.write(app.world(), picture);
      out.println("picture     " + picture);
      return 0;
    } catch (WeftException e) {
      spec.commandLine().getErr().println(e.getMessage());
      return 1;
    } catch (IOException e) {
      spec.commandLine()
          .getErr()
          .println("Cannot write " + picture + " (" + e + "). Try another --out.");
      return 1;
    }
  }

  private void measure(App app, PrintWriter out) {
    Meter meter = new Meter(frames);
    int stride = (frames + 9) / 10;
    for (int done = 0; done < frames; done += stride) {
      meter.step(app, Math.min(stride, frames - done));
      out.printf(
          Locale.ROOT,
          "frame %,d of %,d: %,d prey, %,d predators%n",
          app.time().frame(),
          frames,
          app.world().query(Prey.class).count(),
          app.world().query(Predator.class).count());
    }
    out.printf(
        Locale.ROOT,
        "frame time  p50 %.2f ms, p90 %.2f ms, p99 %.2f ms, worst %.2f ms (last %,d frames)%n",
        meter.millisAt(50),
        meter.millisAt(90),
        meter.millisAt(99),
        meter.millisAt(100),
        meter.measured());
    out.printf(
        Locale.ROOT,
        "garbage     %,d bytes a frame, births and events included%n",
        meter.garbagePerFrame());
    out.printf("checksum    %016x%n", app.world().stateHash());
  }

  private void checkFlags() {
    checkRange("--agents", agents, MOST_AGENTS);
    checkRange("--frames", frames, 10_000_000);
    checkRange("--threads", threads, 256);
    if ((long) agents * BYTES_PER_AGENT > Runtime.getRuntime().maxMemory()) {
      throw refusal(
          "--agents " + agents + " needs more memory. Use fewer, or give java a larger -Xmx.");
    }
    if (Files.isDirectory(picture) || !Files.isDirectory(picture.resolveSibling("."))) {
      throw refusal("--out must name a file in a folder that exists, not " + picture + ".");
    }
  }

  private void checkRange(String flag, int value, int most) {
    if (value < 1 || value > most) {
      throw refusal(flag + " must be from 1 to " + most + ", not " + value + ".");
    }
  }

  private ParameterException refusal(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
