package dev.weft.examples.roguelike.content;

import dev.weft.Prefab;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Creatures.Caster;
import dev.weft.examples.roguelike.model.Creatures.Venomous;
import dev.weft.examples.roguelike.model.Effect;
import dev.weft.examples.roguelike.model.Encounters;
import dev.weft.examples.roguelike.model.Property;
import dev.weft.examples.roguelike.model.Scenery.Kind;
import dev.weft.examples.roguelike.model.Scenery.Look;
import dev.weft.examples.roguelike.model.Scenery.Magic;

/** One row of a table: a prefab, and where it is found. */
record Definition(Prefab prefab, int shallowest, int deepest, int weight) {
  /** Starts a row with what every kind of thing has. */
  static Definition of(String name, char glyph, Colour colour, String about) {
    Prefab prefab = Prefab.named(name).with(new Kind(name), new Look(glyph, colour, about));
    return new Definition(prefab, 1, Floor.DEEPEST, 2);
  }

  Definition with(Object... components) {
    return new Definition(prefab.with(components), shallowest, deepest, weight);
  }

  Definition does(Effect effect) {
    // A prefab shares only what it can prove immutable, which a lambda is not.
    return new Definition(prefab.with(args -> new Magic(effect)), shallowest, deepest, weight);
  }

  Definition is(Property property) {
    return with(property.marker);
  }

  Definition casts(Effect effect) {
    return does(effect).with(new Caster());
  }

  Definition stings(Effect effect) {
    return does(effect).with(new Venomous());
  }

  Definition carries(Definition item) {
    return new Definition(prefab.child(item.prefab), shallowest, deepest, weight);
  }

  Definition floors(int from, int to) {
    return new Definition(prefab, from, to, weight);
  }

  /** Sets how common it is; most things weigh 2. */
  Definition weight(int weight) {
    return new Definition(prefab, shallowest, deepest, weight);
  }

  Encounters.Entry entry() {
    return new Encounters.Entry(prefab.name(), shallowest, deepest, weight);
  }
}
