package dev.weft.benchmarks.report;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The page with the published table, and the data files behind it. There is a file for each JDK, so
 * runs on different JDKs, and runs of some rows only, add up to one table.
 */
public final class Page {
  private static final String OPEN = "<!-- ratios -->";
  private static final String CLOSE = "<!-- end of ratios -->";
  private static final ObjectMapper JSON = new ObjectMapper();

  /** A JDK's lines, and the machine of the last run that added to them. */
  record Data(int jdk, String machine, List<Line> lines) {}

  private final Path page;
  private final Path folder;
  private final Map<Integer, Data> jdks = new TreeMap<>();

  /** Reads the data files now, so that minutes of a run are not lost to one that is damaged. */
  public Page(Path page, Path folder) throws IOException {
    this.page = page;
    this.folder = folder;
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(Files.createDirectories(folder), "jdk*.json")) {
      for (Path file : files) {
        Data data = JSON.readValue(file.toFile(), Data.class);
        jdks.put(data.jdk(), data);
      }
    }
  }

  /** Replaces what this JDK had for the report's rows, and writes the table again. */
  public void publish(int jdk, Report report) throws IOException {
    List<Line> fresh = report.lines();
    List<Line> lines = new ArrayList<>(fresh);
    jdks.getOrDefault(jdk, new Data(jdk, "", List.of())).lines().stream()
        .filter(
            old ->
                fresh.stream()
                    .noneMatch(l -> l.row() == old.row() && l.world().equals(old.world())))
        .forEach(lines::add);
    lines.sort(Comparator.comparing(Line::world).thenComparing(Line::row));
    Data data = new Data(jdk, report.machine(), lines);
    jdks.put(jdk, data);
    // One line of text for each line of results keeps the files' diffs readable.
    JSON.writer(
            new DefaultPrettyPrinter()
                .withObjectIndenter(null)
                .withArrayIndenter(new DefaultIndenter("", "\n")))
        .writeValue(folder.resolve("jdk" + jdk + ".json").toFile(), data);

    String section = OPEN + "\n" + new Summary(List.copyOf(jdks.values())).markdown() + CLOSE;
    String text = Files.readString(page);
    int end = text.indexOf(CLOSE);
    int start = text.lastIndexOf(OPEN, end);
    Files.writeString(
        page,
        start < 0
            ? text + "\n" + section + "\n"
            : text.substring(0, start) + section + text.substring(end + CLOSE.length()));
  }
}
