package dev.weft.processor.model;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A record, or its like in Kotlin, that gets a column and views.
 *
 * @param ref the name of its read-only view
 * @param mut the name of its writable view
 * @param rules null if generated code cannot name a required type, so that the core must read the
 *     annotations itself
 */
public record ComponentModel(
    Declaration declaration,
    ClassId type,
    ClassId ref,
    ClassId mut,
    List<Field> fields,
    Set<Property> properties,
    @Nullable DeclaredRules rules)
    implements TypeModel {
  /** The facts about a record that its fields do not show. */
  public enum Property {
    IMPLEMENTS_BUNDLE,
    HAS_UNIQUE_INDEX,
    /** The user wrote the canonical constructor, so it may refuse some values. */
    HAS_OWN_CONSTRUCTOR,
    /** The user wrote {@code equals}, so it may not compare field by field. */
    HAS_OWN_EQUALS,
    /** It is a Kotlin object, whose one value is in the field {@code INSTANCE}. */
    IS_SINGLETON
  }

  /** The name under which the core looks for a component's column. */
  public static ClassId columnOf(ClassId component) {
    return component.fullGeneratedName("Column");
  }

  public ClassId column() {
    return columnOf(type);
  }

  public boolean has(Property property) {
    return properties.contains(property);
  }

  public boolean isRelationship() {
    return declaration.isAnnotated(Api.RELATIONSHIP);
  }

  /** Whether each new value is validated as a whole, which rules out setters for its fields. */
  public boolean validatesWrites() {
    return isRelationship() || has(Property.HAS_UNIQUE_INDEX) || has(Property.HAS_OWN_CONSTRUCTOR);
  }
}
