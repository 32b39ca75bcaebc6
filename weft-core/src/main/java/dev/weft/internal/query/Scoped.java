package dev.weft.internal.query;

/** Something that acts for one system. */
public interface Scoped {
  Scope scope();
}
