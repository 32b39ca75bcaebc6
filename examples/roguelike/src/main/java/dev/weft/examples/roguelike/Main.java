package dev.weft.examples.roguelike;

import dev.weft.WeftException;
import dev.weft.examples.roguelike.content.Content;
import dev.weft.examples.roguelike.game.Action;
import dev.weft.examples.roguelike.game.Game;
import dev.weft.examples.roguelike.game.Journal;
import dev.weft.examples.roguelike.model.Ending;
import dev.weft.examples.roguelike.ui.Session;
import dev.weft.examples.roguelike.ui.TerminalConsole;
import dev.weft.inspector.Inspector;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command line. */
@Command(
    name = "roguelike",
    sortOptions = false,
    description = "Go down eight floors and take the golden shuttle. A saved game is continued.")
public final class Main implements Callable<Integer> {
  @Option(names = "--seed", paramLabel = "N", description = "Begin the game with this seed.")
  private @Nullable Long seed;

  @Option(names = "--new", description = "Begin a game even if one is saved, and replace that.")
  private boolean fresh;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Where to save; a name ending in .json is readable. Default: ~/.weft-roguelike")
  private Path save = Path.of(System.getProperty("user.home"), ".weft-roguelike");

  @Option(names = "--content", description = "List every monster, item and trap, and exit.")
  private boolean content;

  @Option(names = "--spawn", paramLabel = "NAME", description = "Put one beside the player.")
  private List<String> spawns = new ArrayList<>();

  @Option(
      names = "--record",
      paramLabel = "FILE",
      description = "On leaving, write the game to this new file, even if it is over.")
  private @Nullable Path record;

  @Option(
      names = "--replay",
      paramLabel = "FILE",
      description =
          "Play a recorded or saved game again from its seed, compare the hashes, and exit.")
  private @Nullable Path replay;

  @Option(
      names = "--inspect",
      arity = "0..1",
      paramLabel = "PORT",
      fallbackValue = "9338",
      description = "Open the world to a browser, on port 9338 unless another is given.")
  private @Nullable Integer inspectorPort;

  @Option(names = "--plain", description = "No blood and no animation.")
  private boolean plain;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private final PrintWriter out;
  private final PrintWriter err;

  private Main(PrintWriter out, PrintWriter err) {
    this.out = out;
    this.err = err;
  }

  public static void main(String[] args) {
    System.exit(
        run(
            new PrintWriter(System.out, true, Charset.defaultCharset()),
            new PrintWriter(System.err, true, Charset.defaultCharset()),
            args));
  }

  static int run(PrintWriter out, PrintWriter err, String... args) {
    return new CommandLine(new Main(out, err)).setOut(out).setErr(err).execute(args);
  }

  @Override
  public Integer call() throws IOException {
    try {
      if (content) {
        Content.catalog().names().forEach(out::println);
        return 0;
      }
      return replay != null ? replay(replay) : play();
    } catch (WeftException refused) {
      boolean misspelt = refused.code().equals("unknown-prefab");
      return fail(refused.getMessage() + (misspelt ? "\nSo does --content." : ""));
    }
  }

  private int replay(Path file) {
    try (Game recorded = Game.load(file);
        Game again = Game.replay(recorded.world().resource(Journal.class))) {
      long expected = recorded.world().stateHash();
      long actual = again.world().stateHash();
      out.printf("recorded %016x%nreplayed %016x%n", expected, actual);
      return expected == actual
          ? 0
          : fail("The replay differs: the rules have changed, or the game was edited.");
    }
  }

  private int play() throws IOException {
    boolean resume = Files.exists(save) && !fresh;
    if (resume && seed != null) {
      return fail(
          "A game is saved in "
              + save
              + ". Drop --seed to continue it, add --new to replace it, or choose another file with --save.");
    }
    if (record != null && Files.exists(record)) {
      return fail(record + " exists. Give --record a new file.");
    }
    try (Game game =
        resume ? Game.load(save) : Game.begin(seed != null ? seed : System.currentTimeMillis())) {
      spawns.forEach(name -> game.play(new Action.Conjure(name)));
      if (!plain) {
        game.decorate();
      }
      Optional<Inspector> inspector =
          Optional.ofNullable(inspectorPort).map(port -> new Inspector().port(port));
      inspector.ifPresent(game.app()::add);
      Optional<TerminalConsole> terminal = TerminalConsole.open();
      if (terminal.isEmpty()) {
        return fail(
            "The game needs a terminal of 80 x 24 or more, and has none. Run it in one, with no pipe or redirection. --content and --replay work anywhere.");
      }
      play(game, terminal.get(), inspector);
      return 0;
    }
  }

  private void play(Game game, TerminalConsole console, Optional<Inspector> inspector) {
    CountDownLatch finished = new CountDownLatch(1);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(console, finished)));
    try {
      boolean playable;
      try (console) {
        game.save(save); // A file that cannot be written is better known now than after an hour.
        // No frame runs while the game waits for a key, so it serves the inspector itself.
        Session session =
            new Session(game, console, () -> inspector.map(Inspector::serve).orElse(false));
        playable = session.run(inspector.map(open -> open.uri().toString()).orElse(""));
      }
      if (playable) {
        leave(game);
      } else {
        out.println("Not saved. " + save + " holds the game as it was at the start.");
      }
    } finally {
      finished.countDown();
    }
  }

  // When the window is closed or the process is told to end, the game gets time to save.
  private static void stop(TerminalConsole console, CountDownLatch finished) {
    console.stop();
    try {
      finished.await(5, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void leave(Game game) {
    Optional<Ending> ending = game.world().findResource(Ending.class);
    if (ending.isPresent()) {
      try {
        Files.deleteIfExists(save);
      } catch (IOException e) {
        err.println("Could not delete " + save + ".");
      }
      out.println(ending.get().how() + ".");
    } else {
      game.save(save);
      out.println("Saved in " + save + ". Run the game again to continue.");
    }
    if (record != null) {
      game.save(record);
    }
  }

  private int fail(String message) {
    err.println("roguelike: " + message);
    return 1;
  }
}
