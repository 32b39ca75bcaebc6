package dev.weft.benchmarks.weft;

import dev.weft.App;
import dev.weft.Commands;
import dev.weft.EcsSystem;
import dev.weft.Entered;
import dev.weft.Entity;
import dev.weft.Exited;
import dev.weft.Links;
import dev.weft.LinksMut;
import dev.weft.Lookup;
import dev.weft.Phase;
import dev.weft.Row;
import dev.weft.Systems;
import dev.weft.With;
import dev.weft.Without;
import dev.weft.World;
import dev.weft.benchmarks.weft.LivingData.Burning;
import dev.weft.benchmarks.weft.LivingData.Identity;
import dev.weft.benchmarks.weft.LivingData.Stunned;
import dev.weft.benchmarks.weft.LivingData.Vitals;
import dev.weft.benchmarks.workload.Digest;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Members;
import dev.weft.benchmarks.workload.Script;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.util.List;

/** The tracking rows. The release lacks what they use, so this file is not compiled against it. */
public final class WeftTracking {
  record Likes(int amount) {}

  /** A contender uses one of the two statuses: the sparse one, or the one in tables. */
  @Row
  @With({Identity.class, Vitals.class})
  @Without({Stunned.class, Burning.class})
  interface Able {}

  private final App app = new App();
  private final Members members = new Members();
  private final Script script;
  private final LivingCast cast;
  private long total;

  private WeftTracking(Script script) {
    this.script = script;
    cast = new LivingCast(script, app.world());
  }

  public static List<Entry> entries() {
    return List.of(
        Entry.tracking(
            Workload.ENTER_EXIT,
            Entry.WEFT,
            script -> new WeftTracking(script).enterExit(new Stunned(Script.DURATION))),
        Entry.tracking(
            Workload.ENTER_EXIT,
            "weft-table",
            script -> new WeftTracking(script).enterExit(new Burning(Script.DURATION))),
        Entry.tracking(Workload.LINKS, Entry.WEFT, script -> new WeftTracking(script).links()));
  }

  private Trial enterExit(Record status) {
    app.add(
        Phase.FIXED,
        Systems.chain(
            Systems.of(
                "afflict",
                params -> {
                  Commands commands = params.commands();
                  return () -> afflict(commands, status);
                }),
            LivingCastSystems.turnOver(cast),
            Systems.sync(),
            WeftTrackingSystems.keepMembers(this)));
    cast.populate();
    return trial();
  }

  private Trial links() {
    app.add(
        Phase.FIXED,
        Systems.chain(
            WeftTrackingSystems.changeLinks(this),
            WeftTrackingSystems.readLinks(this),
            LivingCastSystems.turnOver(cast)));
    cast.populate();
    LinksMut<Likes> likes = app.world().links(Likes.class);
    for (int slot = 0; slot < script.entities(); slot++) {
      for (int number = 0; number < Script.ACQUAINTANCES; number += 2) {
        Entity target = cast.entity(script.acquaintance(slot, number));
        likes.set(cast.entity(slot), target, new Likes(number + 1));
      }
    }
    return trial().alsoHolding(digest -> digestLinks(likes, digest));
  }

  private Trial trial() {
    return Trial.of(
        () -> app.step(1),
        digest -> {
          LivingData.digest(app.world(), digest);
          digest.total(total + members.sum());
        });
  }

  private void digestLinks(Links<Likes> likes, Digest digest) {
    World world = app.world();
    digest.total(likes.count());
    for (Entity source : world.entities()) {
      long id = world.get(source, Identity.class).id();
      likes.forEachTarget(
          source,
          (target, link) ->
              digest.link(id + link.amount(), world.get(target, Identity.class).id()));
    }
  }

  private void afflict(Commands commands, Record status) {
    for (int slot : script.recovered()) {
      commands.remove(cast.entity(slot), status.getClass());
    }
    for (int slot : script.afflicted()) {
      commands.insert(cast.entity(slot), status);
    }
  }

  @EcsSystem
  void keepMembers(Exited<Able> exited, Entered<Able> entered, Lookup<Identity> identities) {
    for (Entity entity : exited.read()) {
      members.exit(entity.index());
    }
    for (Entity entity : entered.read()) {
      members.enter(entity.index(), identities.get(entity).id());
    }
  }

  @EcsSystem
  void changeLinks(LinksMut<Likes> likes) {
    for (int i = script.linkOperations(); i > 0; i--) {
      int slot = script.anySlot();
      likes.set(cast.entity(slot), cast.entity(script.anyAcquaintance(slot)), new Likes(i));
      slot = script.anySlot();
      likes.remove(cast.entity(slot), cast.entity(script.anyAcquaintance(slot)));
    }
  }

  @EcsSystem
  void readLinks(Links<Likes> likes, Lookup<Vitals> vitals) {
    for (int i = script.visits(); i > 0; i--) {
      int slot = script.anySlot();
      likes
          .find(cast.entity(slot), cast.entity(script.anyAcquaintance(slot)))
          .ifPresent(link -> total += link.amount());
    }
    for (int i = script.linkOperations(); i > 0; i--) {
      likes.forEachTarget(
          cast.anyEntity(),
          (target, link) -> total += (long) link.amount() * vitals.get(target).points());
      likes.forEachSource(
          cast.anyEntity(),
          (source, link) -> total += (long) link.amount() * vitals.get(source).points());
    }
  }
}
