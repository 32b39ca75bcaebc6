package dev.weft.benchmarks.peers.living;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.utils.Bag;
import dev.weft.benchmarks.peers.living.ArtemisParts.Identity;
import dev.weft.benchmarks.workload.Digest;
import dev.weft.benchmarks.workload.Script;
import java.util.HashMap;
import java.util.Map;

/**
 * The links row with a HashMap of pairs, since no peer has links. Each entity also has bags of its
 * links, so that a visit or a death needs no search. Unlike Weft's, they keep no order.
 */
final class ArtemisLinks extends BaseEntitySystem {
  private static final class Link {
    final int source;
    final int target;
    int amount;
    int outgoingAt;
    int incomingAt;

    Link(int source, int target) {
      this.source = source;
      this.target = target;
    }
  }

  private final Script script;
  private final ArtemisCast cast;
  private final Map<Long, Link> pairs;
  private final Bag<Bag<Link>> outgoing = new Bag<>();
  private final Bag<Bag<Link>> incoming = new Bag<>();
  private long total;

  @SuppressWarnings("unchecked") // Aspect.all takes generic varargs.
  ArtemisLinks(Script script, ArtemisCast cast) {
    super(Aspect.all(Identity.class));
    this.script = script;
    this.cast = cast;
    pairs = new HashMap<>(script.entities() * Script.ACQUAINTANCES);
  }

  void populate() {
    for (int slot = 0; slot < script.entities(); slot++) {
      for (int number = 0; number < Script.ACQUAINTANCES; number += 2) {
        set(cast.entity(slot), cast.entity(script.acquaintance(slot, number)), number + 1);
      }
    }
  }

  @Override
  protected void processSystem() {
    change();
    lookUp();
    visit();
  }

  private void change() {
    for (int i = script.linkOperations(); i > 0; i--) {
      int slot = script.anySlot();
      set(cast.entity(slot), cast.entity(script.anyAcquaintance(slot)), i);
      slot = script.anySlot();
      remove(cast.entity(slot), cast.entity(script.anyAcquaintance(slot)));
    }
  }

  private void lookUp() {
    for (int i = script.visits(); i > 0; i--) {
      int slot = script.anySlot();
      Link link = pairs.get(key(cast.entity(slot), cast.entity(script.anyAcquaintance(slot))));
      if (link != null) {
        total += link.amount;
      }
    }
  }

  private void visit() {
    for (int i = script.linkOperations(); i > 0; i--) {
      Bag<Link> links = outgoing.get(cast.anyEntity());
      for (int at = 0; at < links.size(); at++) {
        Link link = links.get(at);
        total += (long) link.amount * cast.vitals.get(link.target).points;
      }
      links = incoming.get(cast.anyEntity());
      for (int at = 0; at < links.size(); at++) {
        Link link = links.get(at);
        total += (long) link.amount * cast.vitals.get(link.source).points;
      }
    }
  }

  /** An id that is used again keeps its bags. */
  @Override
  protected void inserted(int entity) {
    if (outgoing.safeGet(entity) == null) {
      outgoing.set(entity, new Bag<>(4));
      incoming.set(entity, new Bag<>(4));
    }
  }

  @Override
  protected void removed(int entity) {
    removeAll(outgoing.get(entity));
    removeAll(incoming.get(entity));
  }

  private void removeAll(Bag<Link> links) {
    while (!links.isEmpty()) {
      Link last = links.get(links.size() - 1);
      remove(last.source, last.target);
    }
  }

  private void set(int source, int target, int amount) {
    Long key = key(source, target);
    Link link = pairs.get(key);
    if (link == null) {
      link = new Link(source, target);
      pairs.put(key, link);
      link.outgoingAt = outgoing.get(source).size();
      link.incomingAt = incoming.get(target).size();
      outgoing.get(source).add(link);
      incoming.get(target).add(link);
    }
    link.amount = amount;
  }

  /** A bag fills a gap with its last element. */
  private void remove(int source, int target) {
    Link link = pairs.remove(key(source, target));
    if (link != null) {
      Bag<Link> links = outgoing.get(source);
      links.get(links.size() - 1).outgoingAt = link.outgoingAt;
      links.remove(link.outgoingAt);
      links = incoming.get(target);
      links.get(links.size() - 1).incomingAt = link.incomingAt;
      links.remove(link.incomingAt);
    }
  }

  /** A Long hashes to the xor of its halves, so pairs of small ids collide unless it is spread. */
  private static long key(int source, int target) {
    return ((long) source << 32 | target) * 0x9E3779B97F4A7C15L;
  }

  void digest(Digest digest) {
    digest.total(total);
    digest.total(pairs.size());
    for (Link link : pairs.values()) {
      digest.link(
          cast.identity.get(link.source).id + link.amount, cast.identity.get(link.target).id);
    }
  }
}
