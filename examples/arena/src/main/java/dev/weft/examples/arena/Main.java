package dev.weft.examples.arena;

import dev.weft.App;
import dev.weft.Phase;
import dev.weft.State;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.examples.arena.game.Bot;
import dev.weft.examples.arena.game.Game;
import dev.weft.examples.arena.game.Game.Screen;
import dev.weft.examples.arena.game.Score;
import dev.weft.examples.arena.game.Waves.Wave;
import dev.weft.examples.arena.view.Frontend;
import dev.weft.inspector.Inspector;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The command line. */
@Command(
    name = "arena",
    description = "A top-down survival shooter on Weft and libGDX.",
    sortOptions = false)
public final class Main implements Callable<Integer> {
  private static final int MAX_SPRITES = 1_000_000;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Pins the waves and the loot. Random by default.")
  private long seed = new Random().nextInt(1_000_000);

  @Option(names = "--bot", description = "Lets the bot play.")
  private boolean bot;

  @Option(
      names = "--headless",
      description =
          "Lets the bot play one round with no window, as fast as it can, and prints how it ended.")
  private boolean headless;

  @Option(
      names = "--stress",
      paramLabel = "SPRITES",
      arity = "0..1",
      fallbackValue = "50000",
      description =
          "Shows this many sprites (50000), and reports simulation, extraction and drawing times.")
  private @Nullable Integer stress;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description =
          "Stops after this much game time. The default is 10 with --stress, 600 with --headless, and otherwise never.")
  private @Nullable Double seconds;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Runs the systems on this many threads (1).")
  private int threads = 1;

  @Option(names = "--mute", description = "Opens no audio device.")
  private boolean mute;

  @Option(
      names = "--inspect",
      description =
          "Serves the inspector and prints its address. With --headless, the round then runs in real time.")
  private boolean inspect;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  @Spec private @Nullable CommandSpec spec;

  /** Runs the game. */
  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Main()).setExecutionExceptionHandler(Main::explain).execute(args));
  }

  /** A port that is taken needs no stack trace. */
  private static int explain(Exception failure, CommandLine cli, CommandLine.ParseResult unused)
      throws Exception {
    if (failure instanceof WeftException e && e.code().equals("port-in-use")) {
      cli.getErr().println("arena: " + e.getMessage());
      return 1;
    }
    throw failure;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    CommandLine cli = Objects.requireNonNull(spec).commandLine();
    require(cli, seconds == null || seconds > 0, "--seconds must be above 0.");
    require(cli, threads >= 1 && threads <= 1024, "--threads must be from 1 to 1024.");
    require(
        cli,
        stress == null || (stress >= 1 && stress <= MAX_SPRITES),
        "--stress must be from 1 to " + MAX_SPRITES + ".");
    require(
        cli, stress == null || !(headless || bot), "--stress cannot go with --headless or --bot.");

    if (headless) {
      try (App app = new App().headless(true)) {
        addGame(app);
        cli.getOut().println(playOneRound(app));
      }
      return 0;
    }
    if (FirstThread.isNeeded()) {
      return FirstThread.relaunch(cli.getParseResult().originalArgs());
    }
    try {
      boolean paced = stress == null;
      Desktop.run(
          new Desktop.Settings(paced, paced && !mute, paced && !bot && !inspect),
          app -> addWindowedGame(app, cli.getOut()));
      return 0;
    } catch (Desktop.NoWindowException e) {
      cli.getErr().println("arena: " + e.getMessage());
      cli.getErr().println("Run it on a desktop, or watch the bot's result with --headless.");
      return 1;
    }
  }

  private void addGame(App app) {
    boolean botPlays = bot || headless;
    app.threads(threads).add(new Game(seed, botPlays ? Screen.PLAYING : Screen.MENU));
    if (botPlays) {
      app.add(new Bot());
    }
    if (inspect) {
      app.add(new Inspector());
    }
    double limit =
        seconds != null ? seconds : stress != null ? 10 : headless ? 600 : Double.POSITIVE_INFINITY;
    app.add(Phase.LATE, exitAfter(limit));
  }

  private void addWindowedGame(App app, PrintWriter out) {
    addGame(app);
    app.add(new Frontend(stress == null));
    if (stress != null) {
      app.add(new Stress(stress, out));
    }
  }

  private String playOneRound(App app) {
    State<Screen> screen = app.state(Screen.class);
    app.add(Phase.onEnter(Screen.GAME_OVER), Systems.exclusive("exit", unused -> app.exit()));
    if (inspect) {
      app.run();
    } else {
      while (!app.exitRequested()) {
        app.step(1);
      }
    }
    World world = app.world();
    return String.format(
        Locale.ROOT,
        "Seed %d: the bot %s wave %d after %.1f s, with %d points. State hash %016x.",
        seed,
        screen.get() == Screen.PLAYING ? "is alive in" : "died in",
        world.resource(Wave.class).number(),
        app.time().elapsed(),
        world.resource(Score.class).points(),
        world.stateHash());
  }

  private static SystemDef exitAfter(double seconds) {
    return Systems.of(
        "exitAfter",
        params -> {
          App app = params.app();
          return () -> {
            if (app.time().elapsed() >= seconds) {
              app.exit();
            }
          };
        });
  }

  private static void require(CommandLine cli, boolean condition, String message) {
    if (!condition) {
      throw new ParameterException(cli, message);
    }
  }
}
