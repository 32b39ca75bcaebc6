package dev.weft.benchmarks;

import dev.weft.benchmarks.workload.Workload;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * The one JMH benchmark. A fork plays a {@link Match} for each of its rows, and each of JMH's
 * single shots is one turn. Shots that are left over do nothing.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class Turns {
  /** The fork's seats, with spaces between them. */
  @Param("MOVE:weft")
  public String seats;

  @Param("100000")
  public int entities;

  @Param("16")
  public int tables;

  @Param("30")
  public int rounds;

  @Param("20")
  public int millis;

  private List<Seat> all;
  private OtherCode otherCode;
  private Iterator<Workload> rows;
  private @Nullable Match match;
  private @Nullable Player player;
  private int seat;

  /** What JMH reports beside a turn's time. Its own garbage is left out, unlike in its profiler. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Facts {
    public long seat;
    public long operations;
    public long garbage;
  }

  @Setup(Level.Trial)
  public void start() {
    all = Arrays.stream(seats.split(" ", -1)).map(Seat::parse).toList();
    rows = all.stream().map(Seat::row).distinct().iterator();
    otherCode = OtherCode.runFor(all);
  }

  @TearDown(Level.Trial)
  public void end() {
    otherCode.compare();
  }

  @Setup(Level.Iteration)
  public void nextTurn() {
    if (player != null) {
      player.tidyUp();
      player = null;
    }
    while (player == null && (match != null || rows.hasNext())) {
      if (match == null) {
        Workload row = rows.next();
        match =
            new Match(
                all.stream().filter(one -> one.row() == row).toList(),
                new Pace(entities, tables, rounds, millis));
      }
      Seat next = match.next();
      if (next == null) {
        match = null;
      } else {
        seat = all.indexOf(next);
        player = match.player(next);
        player.refillCaches();
      }
    }
  }

  @Benchmark
  public void turn(Facts facts) {
    facts.seat = seat;
    facts.operations = player == null ? 0 : player.operations();
    facts.garbage = player == null ? 0 : player.play();
  }
}
