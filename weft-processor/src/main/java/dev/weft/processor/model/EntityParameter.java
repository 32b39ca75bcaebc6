package dev.weft.processor.model;

/** The entity that is being visited, as an {@code Entity} or as its {@code long} handle. */
public record EntityParameter(Declaration declaration, TypeRef declared) implements Parameter {
  /** Whether a parameter or a row's member of this type is given the entity. */
  public static boolean accepts(TypeRef type) {
    return type == TypeRef.Primitive.LONG || type.is(Api.ENTITY);
  }

  public boolean isHandle() {
    return declared == TypeRef.Primitive.LONG;
  }
}
