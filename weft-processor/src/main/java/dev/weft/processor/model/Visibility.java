package dev.weft.processor.model;

/** Who can use a declaration. The classes around it count, so the narrowest of them decides. */
public enum Visibility {
  PUBLIC,
  PACKAGE,
  PRIVATE;

  /** Whether a top-level class in one package can use what is declared in another, or the same. */
  public boolean allows(String usingPackage, String declaringPackage) {
    return this == PUBLIC || (this == PACKAGE && usingPackage.equals(declaringPackage));
  }
}
