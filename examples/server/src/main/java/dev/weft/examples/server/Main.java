package dev.weft.examples.server;

import dev.weft.Rng;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The command line. The server and all the bots take turns on one thread. */
@Command(
    name = "./run server",
    sortOptions = false,
    description =
        "Runs a server and bots over UDP on loopback, and checks that they end in agreement.")
@SuppressWarnings("NullAway.Init")
public final class Main implements Callable<Integer> {
  private static final long TICK_NANOS = TimeUnit.SECONDS.toNanos(1) / Game.STEPS_PER_SECOND;

  /** At the end the world rests, and the bots get so many steps to catch up. */
  private static final int STEPS_TO_AGREE = 10 * Game.STEPS_PER_SECOND;

  @Spec CommandSpec spec;

  @Option(names = "--clients", paramLabel = "N", description = "Bots (${DEFAULT-VALUE}).")
  int clients = 20;

  @Option(
      names = "--entities",
      paramLabel = "N",
      description = "Moving entities, of which a bot sees about 200 (${DEFAULT-VALUE}).")
  int entities = 10_000;

  @Option(
      names = "--loss",
      paramLabel = "SHARE",
      description = "Packets lost each way, from 0 to 1 (${DEFAULT-VALUE}).")
  double loss = 0.05;

  @Option(
      names = "--delay",
      paramLabel = "MS",
      description = "Milliseconds each way (${DEFAULT-VALUE}).")
  int delay = 40;

  @Option(names = "--seconds", paramLabel = "N", description = "Time to play (${DEFAULT-VALUE}).")
  int seconds = 10;

  @Option(names = "--seed", paramLabel = "N", description = "Random seed (${DEFAULT-VALUE}).")
  long seed = 1;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private long nextTick;

  public static void main(String[] args) {
    System.exit(new CommandLine(new Main()).execute(args));
  }

  @Override
  public Integer call() throws InterruptedException {
    checkRange("--clients", clients, 1, 1_000, "");
    checkRange("--entities", entities, 0, 1_000_000, "");
    checkRange("--loss", loss, 0, 1, " For 5%, give 0.05.");
    checkRange("--delay", delay, 0, 1_000, "");
    checkRange("--seconds", seconds, 1, 86_400, "");
    EventLoopGroup group = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    try {
      Server server = new Server(new UdpSocket(group), entities, seed);
      List<Bot> bots = new ArrayList<>();
      for (int i = 0; i < clients; i++) {
        bots.add(
            new Bot(
                new UdpSocket(group),
                server.socket.address(),
                loss,
                delay,
                new Rng(seed).generatorFor(i, 0)));
      }
      out()
          .printf(
              Locale.ROOT,
              "%,d entities and %,d bots, with %.0f%% loss and %d ms each way%n",
              entities,
              clients,
              100 * loss,
              delay);
      nextTick = System.nanoTime();
      for (int second = 1; second <= seconds; second++) {
        play(second, server, bots);
      }
      return agree(server, bots) ? 0 : 1;
    } finally {
      group.shutdownGracefully(0, 1, TimeUnit.SECONDS).sync();
    }
  }

  /** Returns how long the server's part took. */
  private long tick(Server server, List<Bot> bots) throws InterruptedException {
    TimeUnit.NANOSECONDS.sleep(nextTick - System.nanoTime());
    long start = System.nanoTime();
    nextTick = Math.max(nextTick + TICK_NANOS, start);
    server.tick();
    long nanos = System.nanoTime() - start;
    bots.forEach(bot -> bot.tick(server.resting));
    return nanos;
  }

  private void play(int second, Server server, List<Bot> bots) throws InterruptedException {
    long bytesBefore = server.net.traffic().bytesSent();
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(1);
    List<Long> nanos = new ArrayList<>();
    do {
      nanos.add(tick(server, bots));
    } while (nextTick - end < 0);
    Collections.sort(nanos);
    out()
        .printf(
            Locale.ROOT,
            "%3d s: %d ticks, median %.2f ms, worst %.2f ms; %d connected, %,d bytes a client a tick; %,d corrections so far%n",
            second,
            nanos.size(),
            nanos.get(nanos.size() / 2) / 1e6,
            nanos.get(nanos.size() - 1) / 1e6,
            server.net.connections().size(),
            (server.net.traffic().bytesSent() - bytesBefore) / nanos.size() / clients,
            bots.stream().mapToLong(bot -> bot.net.corrections()).sum());
  }

  private boolean agree(Server server, List<Bot> bots) throws InterruptedException {
    server.resting = true;
    for (int step = 0; step < STEPS_TO_AGREE; step++) {
      tick(server, bots);
      if (bots.stream().allMatch(bot -> bot.disagreement(server).isEmpty())) {
        out().println("Every client agrees with the server.");
        return true;
      }
    }
    for (Bot bot : bots) {
      bot.disagreement(server)
          .ifPresent(
              how ->
                  spec.commandLine()
                      .getErr()
                      .println(
                          "Bot "
                              + (bots.indexOf(bot) + 1)
                              + " does not agree with the server: "
                              + how
                              + "."));
    }
    return false;
  }

  private PrintWriter out() {
    return spec.commandLine().getOut();
  }

  private void checkRange(String flag, Number value, int least, int most, String hint) {
    if (!(value.doubleValue() >= least && value.doubleValue() <= most)) {
      throw new ParameterException(
          spec.commandLine(),
          flag + " must be from " + least + " to " + most + ", not " + value + "." + hint);
    }
  }
}
