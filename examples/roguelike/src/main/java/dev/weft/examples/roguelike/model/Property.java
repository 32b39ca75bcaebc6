package dev.weft.examples.roguelike.model;

import dev.weft.examples.roguelike.model.Traits.ColdProof;
import dev.weft.examples.roguelike.model.Traits.FireProof;
import dev.weft.examples.roguelike.model.Traits.Flying;
import dev.weft.examples.roguelike.model.Traits.Invisible;
import dev.weft.examples.roguelike.model.Traits.KeenEyed;
import dev.weft.examples.roguelike.model.Traits.PoisonProof;
import dev.weft.examples.roguelike.model.Traits.Regenerating;
import dev.weft.examples.roguelike.model.Traits.Stealthy;
import dev.weft.examples.roguelike.model.Traits.Unbound;
import dev.weft.examples.roguelike.model.Traits.Vengeful;

/** A lasting trait, from birth, a potion or a ring. Each is a marker component. */
public enum Property {
  FIRE_PROOF("fireproof", new FireProof()),
  COLD_PROOF("coldproof", new ColdProof()),
  POISON_PROOF("poisonproof", new PoisonProof()),
  /** Cannot be paralysed or put to sleep. */
  UNBOUND("unbound", new Unbound()),
  REGENERATING("regenerating", new Regenerating()),
  /** Springs no traps. */
  FLYING("flying", new Flying()),
  INVISIBLE("invisible", new Invisible()),
  /** Sees the invisible. */
  KEEN_EYED("keen-eyed", new KeenEyed()),
  /** Seldom wakes sleepers. */
  STEALTHY("stealthy", new Stealthy()),
  /** Answers a blow that misses with one of its own. */
  VENGEFUL("vengeful", new Vengeful());

  public final String label;

  @SuppressWarnings("ImmutableEnumChecker") // A marker has no fields.
  public final Record marker;

  Property(String label, Record marker) {
    this.label = label;
    this.marker = marker;
  }
}
