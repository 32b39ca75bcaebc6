package dev.weft.internal.space;

import dev.weft.Entity;
import dev.weft.Neighbours;
import dev.weft.WeftException;

/** One use of a {@link Visit}, which refuses all calls once the next use has begun. */
final class CheckedVisit implements Neighbours {
  private final Visit visit;
  private final int use;

  CheckedVisit(Visit visit) {
    this.visit = visit;
    use = visit.uses;
  }

  private Visit current() {
    if (visit.uses != use) {
      throw new WeftException(
          "stale-view",
          "A visit of neighbours was used after it had ended and another had begun.",
          "Keep what you need of it in variables of your own.");
    }
    return visit;
  }

  @Override
  public boolean next() {
    return current().next();
  }

  @Override
  public int count() {
    return current().count();
  }

  @Override
  public Entity entity() {
    return current().entity();
  }

  @Override
  public long handle() {
    return current().handle();
  }

  @Override
  public double dx() {
    return current().dx();
  }

  @Override
  public double dy() {
    return current().dy();
  }

  @Override
  public double dz() {
    return current().dz();
  }

  @Override
  public void stop() {
    current().stop();
  }
}
