package dev.weft.processor.check;

import dev.weft.processor.model.ComponentModel;
import dev.weft.processor.model.Declaration;
import dev.weft.processor.model.Declaration.Trait;
import dev.weft.processor.model.Field;
import dev.weft.processor.model.Misuse;

/** Refuses a record that cannot have a column. */
final class ComponentRules {
  private ComponentRules() {}

  static void check(ComponentModel component) {
    Declaration record = component.declaration();
    TypeRules.requireNotPrivate(record);
    if (record.has(Trait.HAS_TYPE_PARAMETERS)) {
      throw new Misuse(
          record,
          "generic-type",
          record.name() + " has type parameters, which a world cannot tell apart.",
          "Declare a record for each use, or remove @Component to hold it as an object.");
    }
    if (component.has(ComponentModel.Property.IMPLEMENTS_BUNDLE)) {
      throw new Misuse(
          record,
          "not-a-component",
          record.name() + " is a bundle, which is never stored itself.",
          "Remove either @Component or Bundle.");
    }
    TypeRules types = new TypeRules(component.type().packageName());
    component.fields().forEach(field -> types.requireVisible(record, field.type()));
    long entities = component.fields().stream().filter(f -> f.kind() == Field.Kind.ENTITY).count();
    if (component.isRelationship() && entities != 1) {
      throw new Misuse(
          record,
          "not-a-relationship",
          record.name() + " does not have exactly one Entity field to be its target.",
          "Give it one, and make a relationship of each other link.");
    }
  }
}
