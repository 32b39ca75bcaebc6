package dev.weft.model;

import dev.weft.Commands;
import dev.weft.Entity;
import dev.weft.Links;
import dev.weft.LinksMut;
import dev.weft.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The operations on many-to-many links, and the questions about them. */
final class Linking {
  private final Episode episode;
  private final Rng rng;

  Linking(Episode episode) {
    this.episode = episode;
    rng = episode.rng;
  }

  /** Picks two entities, which often have a link, or one end of one. */
  private Model.Pair pair(LinkKind kind) {
    List<Model.Pair> linked = episode.model.pairs(pair -> pair.kind().equals(kind));
    if (linked.isEmpty() || rng.chance(0.3)) {
      return new Model.Pair(kind, episode.entity(), episode.entity());
    }
    Model.Pair known = rng.pick(linked);
    return new Model.Pair(
        kind,
        rng.chance(0.3) ? episode.entity() : known.source(),
        rng.chance(0.3) ? episode.entity() : known.target());
  }

  void change() {
    LinkKind kind = rng.pick(episode.linkKinds);
    change(kind, episode.world.links(kind.erased()));
  }

  void change(LinkKind kind, LinksMut<Object> links) {
    Model.Pair pair = pair(kind);
    if (rng.chance(0.25)) {
      boolean present = episode.model.links.remove(pair) != null;
      Comparison.same(links.remove(pair.source(), pair.target()), present, "the result");
    } else {
      Object value = kind.ofNumber().apply(rng.nextInt(12));
      episode.attempt(() -> links.set(pair.source(), pair.target(), value));
      episode.model.link(pair, value, false);
    }
  }

  void queue(Commands commands) {
    Model.Pair pair = pair(rng.pick(episode.linkKinds));
    if (rng.chance(0.3)) {
      commands.unlink(pair.source(), pair.target(), pair.kind().type());
      episode.queue(pair.source(), Map.of(), () -> episode.model.links.remove(pair));
    } else {
      Object value = pair.kind().ofNumber().apply(rng.nextInt(12));
      commands.link(pair.source(), pair.target(), value);
      episode.queue(pair.source(), Map.of(), () -> episode.model.link(pair, value, true));
    }
  }

  /** Checks the count, one pair, and the lists of its two ends. */
  void check(LinkKind kind, Links<?> links) {
    Model.Pair pair = pair(kind);
    Object value = episode.model.links.get(pair);
    Comparison.same(links.count(), episode.model.pairs(p -> p.kind().equals(kind)).size(), kind);
    Comparison.same(links.has(pair.source(), pair.target()), value != null, pair);
    Comparison.same(links.find(pair.source(), pair.target()), Optional.ofNullable(value), pair);
    if (value != null) {
      Comparison.same(links.get(pair.source(), pair.target()), value, pair);
    }
    checkEnd(kind, links, pair.source(), true);
    checkEnd(kind, links, pair.target(), false);
  }

  private void checkEnd(LinkKind kind, Links<?> links, Entity end, boolean outgoing) {
    List<Map.Entry<Entity, Object>> expected = new ArrayList<>();
    episode.model.links.forEach(
        (pair, value) -> {
          if (pair.kind().equals(kind) && end.equals(outgoing ? pair.source() : pair.target())) {
            expected.add(Map.entry(outgoing ? pair.target() : pair.source(), value));
          }
        });
    List<Map.Entry<Entity, Object>> seen = new ArrayList<>();
    if (outgoing) {
      links.forEachTarget(end, (other, value) -> seen.add(Map.entry(other, value)));
    } else {
      links.forEachSource(end, (other, value) -> seen.add(Map.entry(other, value)));
    }
    Comparison.same(seen, expected, kind);
    Comparison.same(
        outgoing ? links.targets(end) : links.sources(end),
        expected.stream().map(Map.Entry::getKey).toList(),
        kind);
  }
}
