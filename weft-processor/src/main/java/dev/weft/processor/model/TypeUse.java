package dev.weft.processor.model;

/** A type that the user names as a component, a resource, an event, a key or a row. */
public record TypeUse(TypeRef type, Role role) {
  /** What the type's class is to Weft. Only a plain type can be a component. */
  public enum Role {
    PLAIN,
    /** A generated view, or the core's {@code Mut}. */
    VIEW,
    ROW,
    BUNDLE
  }

  public String simpleName() {
    return type.simpleName();
  }

  /** Whether a world stores both under one type. */
  public boolean sameAs(TypeUse other) {
    return type.erased().equals(other.type.erased());
  }
}
