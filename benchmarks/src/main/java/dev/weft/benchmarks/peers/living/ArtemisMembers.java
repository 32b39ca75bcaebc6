package dev.weft.benchmarks.peers.living;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.EntitySubscription.SubscriptionListener;
import com.artemis.utils.IntBag;
import dev.weft.benchmarks.peers.living.ArtemisParts.Identity;
import dev.weft.benchmarks.peers.living.ArtemisParts.Status;
import dev.weft.benchmarks.peers.living.ArtemisParts.Vitals;
import dev.weft.benchmarks.workload.Digest;
import dev.weft.benchmarks.workload.Members;
import dev.weft.benchmarks.workload.Script;

/** The enter-exit row. It never asks the subscription for its list, which would be rebuilt. */
final class ArtemisMembers extends BaseSystem implements SubscriptionListener {
  private final Members members = new Members();
  private final Script script;
  private final ArtemisCast cast;

  ArtemisMembers(Script script, ArtemisCast cast) {
    this.script = script;
    this.cast = cast;
  }

  @Override
  @SuppressWarnings("unchecked") // Aspect.all takes generic varargs.
  protected void initialize() {
    world
        .getAspectSubscriptionManager()
        .get(Aspect.all(Identity.class, Vitals.class).exclude(Status.class))
        .addSubscriptionListener(this);
  }

  @Override
  protected void processSystem() {
    for (int slot : script.recovered()) {
      cast.status.remove(cast.entity(slot));
    }
    for (int slot : script.afflicted()) {
      cast.status.create(cast.entity(slot)).frames = Script.DURATION;
    }
  }

  @Override
  public void inserted(IntBag entities) {
    int[] ids = entities.getData();
    for (int i = 0, size = entities.size(); i < size; i++) {
      members.enter(ids[i], cast.identity.get(ids[i]).id);
    }
  }

  @Override
  public void removed(IntBag entities) {
    int[] ids = entities.getData();
    for (int i = 0, size = entities.size(); i < size; i++) {
      members.exit(ids[i]);
    }
  }

  void digest(Digest digest) {
    digest.total(members.sum());
  }
}
