package dev.weft.save.internal.state;

import dev.weft.Entity;
import dev.weft.internal.spi.StoredLink;
import dev.weft.save.internal.mapping.Decoder;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One many-to-many link of a world or a scene, as trees.
 *
 * @param row its {@code source}, {@code target} and {@code value}
 */
record LinkRow(Class<?> type, Struct row) {
  private static final String[] KEYS = {"source", "target", "value"};

  private record Ends(Class<?> type, long source, long target) {}

  static LinkRow of(StoredLink link, Mapping mapping) {
    Entity source = Entity.fromLong(link.source());
    try {
      mapping.formatTypes.listedName(link.type());
      @Nullable Object[] values = {
        source, Entity.fromLong(link.target()), mapping.encode(link.type(), link.value())
      };
      return new LinkRow(link.type(), new Struct(null, KEYS, values));
    } catch (TreeError error) {
      throw error.in("a link from " + source);
    }
  }

  /** Adds links to a file's head. With none, the file stays in the format that has no links. */
  static void write(List<LinkRow> links, Mapping mapping, Struct head) {
    if (links.isEmpty()) {
      return;
    }
    Map<Class<?>, List<Struct>> rows = new LinkedHashMap<>();
    links.forEach(link -> rows.computeIfAbsent(link.type, type -> new ArrayList<>()).add(link.row));
    Struct byType = new Struct();
    rows.forEach((type, ofType) -> byType.put(mapping.formatTypes.name(type), ofType));
    head.put("format", Header.FORMAT_WITH_LINKS).put("links", byType);
  }

  /**
   * Migrates and checks a file's links, and hands over each in both forms.
   *
   * @param references gives the entity that a node stands for
   */
  static void read(
      Struct head,
      Reading reading,
      Function<Object, Entity> references,
      BiConsumer<LinkRow, StoredLink> visitor) {
    Set<Ends> seen = new HashSet<>();
    head.forEachIn(
        "links",
        (name, rows) -> {
          Class<?> type = reading.type(name).orElse(null);
          List<@Nullable Object> nodes = Tree.list(rows);
          for (int at = 0; type != null && at < nodes.size(); at++) {
            Struct row = Struct.of(nodes.get(at));
            try {
              LinkRow today = new LinkRow(type, migrated(name, row.only(KEYS), reading));
              StoredLink link = today.resolve(reading.mapping(), references);
              if (!seen.add(new Ends(type, link.source(), link.target()))) {
                throw TreeError.corrupt("An earlier link of this type has the same two ends.");
              }
              visitor.accept(today, link);
            } catch (TreeError error) {
              throw error.in("[" + at + "]").at(row.place(0));
            }
          }
        });
  }

  private static Struct migrated(String type, Struct row, Reading reading) {
    Tree.Tagged today =
        row.read("value", node -> Objects.requireNonNull(reading.upgrade().value(type, node)));
    return row.copy().put("value", today.value());
  }

  /** The link with a value of its own. */
  StoredLink resolve(Mapping mapping, Function<Object, Entity> references) {
    Function<@Nullable Object, Entity> end =
        node -> {
          if (node == null) {
            throw TreeError.expected("an entity", null);
          }
          return references.apply(node);
        };
    Decoder decoder = new Decoder(mapping.formatTypes, references);
    return new StoredLink(
        type,
        row.read("source", end).toLong(),
        row.read("target", end).toLong(),
        row.read("value", node -> decoder.decode(type, node)));
  }
}
