package dev.weft.save.internal.state;

import dev.weft.save.internal.tree.Scalars;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.TreeError;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys that every file starts with. */
public record Header(Content content, int version) {
  /** The layout of a file that has no links, which every release reads. */
  private static final int FIRST_FORMAT = 1;

  /** The newest layout that this release reads. */
  static final int FORMAT_WITH_LINKS = 2;

  /** What a file holds. */
  public enum Content {
    WORLD,
    APP,
    SCENE,
    PREFABS;

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Struct toTree() {
    return new Struct()
        .put("weft", content.word())
        .put("format", FIRST_FORMAT)
        .put("version", version);
  }

  public static Header read(Struct head) {
    if (!head.has("weft")) {
      throw new TreeError(
          "save-corrupt", "It is not a Weft file.", "A Weft file has the key \"weft\".");
    }
    requireFormat(head.read("format", Header::positive));
    return new Header(head.read("weft", Header::content), head.read("version", Header::positive));
  }

  public static void requireFormat(long format) {
    if (format > FORMAT_WITH_LINKS) {
      throw new TreeError(
          "save-too-new",
          "It is in format "
              + format
              + ", and this release of Weft knows formats up to "
              + FORMAT_WITH_LINKS
              + ".",
          "Open it with a newer release of the program.");
    }
  }

  private static int positive(@Nullable Object node) {
    return (int) Scalars.whole(node, 1, Integer.MAX_VALUE);
  }

  private static Content content(@Nullable Object node) {
    for (Content content : Content.values()) {
      if (content.word().equals(node)) {
        return content;
      }
    }
    throw TreeError.expected("\"world\", \"app\", \"scene\" or \"prefabs\"", node);
  }

  /**
   * Refuses a file that holds something else, or that has any key but the common ones and these.
   */
  public void require(Struct head, Set<Content> wanted, String... keys) {
    if (!wanted.contains(content)) {
      throw new TreeError(
          "save-wrong-kind",
          "It is a file of the kind \"" + content.word() + "\".",
          "Use load for a world or an app, loadScene for a scene, and loadPrefabs for prefabs.");
    }
    head.only(
        Stream.concat(Stream.of("weft", "format", "version", "types", "extra"), Stream.of(keys))
            .toArray(String[]::new));
  }
}
