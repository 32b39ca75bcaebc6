package dev.weft.benchmarks.workload;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * A contender's way to do a workload.
 *
 * @param contender a library's name, with a suffix for each further way: raw, raw-2-threads
 */
public record Entry(Workload workload, String contender, SetUp setUp) {
  public static final String RAW = "raw";
  public static final String WEFT = "weft";
  public static final String RELEASE = "release";

  /** Makes a trial of a given size. Only a living world heeds the number of tables. */
  public interface SetUp {
    Trial trial(int entities, int tables);
  }

  /** An entry that is given only the number of entities. */
  public Entry(Workload workload, String contender, IntFunction<Trial> setUp) {
    this(workload, contender, (entities, tables) -> setUp.apply(entities));
  }

  /** An entry for each living row. */
  public static List<Entry> living(String contender, Function<Script, Trial> setUp) {
    return Workload.Group.LIVING.rows().stream()
        .map(
            row ->
                new Entry(row, contender, (n, tables) -> setUp.apply(new Script(row, n, tables))))
        .toList();
  }

  /** An entry for a tracking row. Its first frame, in which every entity is new, is set-up. */
  public static Entry tracking(Workload row, String contender, Function<Script, Trial> setUp) {
    return new Entry(
        row,
        contender,
        (entities, tables) -> {
          Trial trial = setUp.apply(new Script(row, entities, tables));
          trial.operate();
          return trial;
        });
  }

  public static String libraryOf(String contender) {
    return contender.split("-", 2)[0];
  }

  public static boolean isPeer(String contender) {
    return !List.of(WEFT, RELEASE, RAW).contains(libraryOf(contender));
  }

  /** The name that one of Weft's contenders has on the release's jars. */
  public static String released(String contender) {
    return RELEASE + contender.substring(WEFT.length());
  }

  public String library() {
    return libraryOf(contender);
  }

  public Trial trial(int entities) {
    return setUp.trial(entities, Workload.TABLES);
  }
}
