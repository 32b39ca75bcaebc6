package dev.weft.examples.rollback;

import dev.weft.App;
import dev.weft.Rng;
import dev.weft.World;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Runs both peers in one process, and compares them with a game that had no network. */
@Command(
    name = "rollback",
    showDefaultValues = true,
    sortOptions = false,
    description = {
      "Two peers play a duel over loopback UDP, with delay, loss and reordering injected.",
      "They predict each other's input, roll back, and must end with equal hashes."
    })
public final class Main implements Callable<Integer> {
  @Option(names = "--steps", description = "Length of the game.")
  private int steps = 300;

  @Option(names = "--rate", description = "Steps a second of real time.")
  private int rate = 60;

  @Option(names = "--delay", paramLabel = "<ms>", description = "Least delay of a packet.")
  private int delay = 50;

  @Option(
      names = "--jitter",
      paramLabel = "<ms>",
      description = "Most extra delay, which reorders packets.")
  private int jitter = 40;

  @Option(names = "--loss", paramLabel = "<percent>", description = "Share of packets dropped.")
  private int loss = 15;

  @Option(names = "--seed", description = "Seed of the game, the players and the network.")
  private long seed = 1;

  @Option(names = "--timeout", paramLabel = "<seconds>", description = "When to give up.")
  private int timeout = 60;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @CommandLine.Spec
  @SuppressWarnings("NullAway.Init") // Picocli sets it.
  private CommandSpec spec;

  Main() {}

  /** Exits with 0 if the hashes agree, 1 if they do not or time runs out, and 2 on a bad flag. */
  public static void main(String[] args) {
    System.exit(new CommandLine(new Main()).execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    require("--steps", steps, 1, 1_000_000);
    require("--rate", rate, 1, 100_000);
    require("--delay", delay, 0, 10_000);
    require("--jitter", jitter, 0, 10_000);
    require("--loss", loss, 0, 100);
    require("--timeout", timeout, 1, 86_400);
    Link.Weather weather = new Link.Weather(delay, jitter, loss / 100.0);
    Rng rng = new Rng(seed);
    try (Link left = new Link(weather, rng.stream("left"));
        Link right = new Link(weather, rng.stream("right"));
        Peer first = new Peer(0, seed, steps, left);
        Peer second = new Peer(1, seed, steps, right)) {
      left.connect(right);
      right.connect(left);
      long start = System.nanoTime();
      for (long turn = 1; !first.isDone() || !second.isDone(); turn++) {
        if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(timeout)) {
          spec.commandLine()
              .getErr()
              .printf(
                  "The game did not end within %d s. Lower --loss or --steps, or raise --timeout.%n",
                  timeout);
          return 1;
        }
        first.update();
        second.update();
        TimeUnit.NANOSECONDS.sleep(
            start + TimeUnit.SECONDS.toNanos(turn) / rate - System.nanoTime());
      }
      return compare(List.of(first, second)) ? 0 : 1;
    }
  }

  private boolean compare(List<Peer> peers) {
    PrintWriter out = spec.commandLine().getOut();
    try (App offline = Duel.create(seed)) {
      byte[] first = Duel.script(seed, 0, steps);
      byte[] second = Duel.script(seed, 1, steps);
      for (int tick = 0; tick < steps; tick++) {
        offline.world().insertResource(new Duel.Pads(first[tick], second[tick]));
        offline.step(1);
      }
      long expected = offline.world().stateHash();
      Duel.Score score = offline.world().resource(Duel.Score.class);
      out.printf(
          "offline  hash %016x  %d steps, score %d:%d%n",
          expected, steps, score.first(), score.second());
      boolean equal = true;
      for (int i = 0; i < peers.size(); i++) {
        World world = peers.get(i).world();
        out.printf("peer %d   hash %016x  %s%n", i + 1, world.stateHash(), peers.get(i).report());
        world.diff(offline.world()).forEach(difference -> out.println("  " + difference));
        equal &= world.stateHash() == expected;
      }
      out.println(equal ? "The hashes are equal." : "The hashes differ.");
      return equal;
    }
  }

  private void require(String flag, int value, int least, int most) {
    if (value < least || value > most) {
      throw new ParameterException(
          spec.commandLine(),
          flag + " must be from " + least + " to " + most + ", not " + value + ".");
    }
  }
}
