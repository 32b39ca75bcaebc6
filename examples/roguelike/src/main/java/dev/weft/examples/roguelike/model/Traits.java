package dev.weft.examples.roguelike.model;

import dev.weft.Component;

/** The markers of {@link Property}. A marker takes no memory. */
public final class Traits {
  private Traits() {}

  @Component
  public record FireProof() {}

  @Component
  public record ColdProof() {}

  @Component
  public record PoisonProof() {}

  @Component
  public record Unbound() {}

  @Component
  public record Regenerating() {}

  @Component
  public record Flying() {}

  @Component
  public record Invisible() {}

  @Component
  public record KeenEyed() {}

  @Component
  public record Stealthy() {}

  @Component
  public record Vengeful() {}
}
