package dev.weft.processor.model;

/** The types that the rules mention, by name: the processor is built before the core. */
public final class Api {
  public static final ClassId BUNDLE = core("Bundle");
  public static final ClassId CLOCK = core("Clock");
  public static final ClassId COMPONENT = core("Component");
  public static final ClassId DESCRIBED = core("Described");
  public static final ClassId ECS_OBSERVER = core("EcsObserver");
  public static final ClassId ECS_SYSTEM = core("EcsSystem");
  public static final ClassId ENTITY = core("Entity");
  public static final ClassId INDEXED = core("Indexed");
  public static final ClassId INDEX_BY = core("Index").nested("By");
  public static final ClassId MUT = core("Mut");
  public static final ClassId PARAMS = core("Params");
  public static final ClassId RELATIONSHIP = core("Relationship");
  public static final ClassId REQUIRES = core("Requires");
  public static final ClassId RNG = core("Rng");
  public static final ClassId ROW = core("Row");
  public static final ClassId VIA = core("Via");

  public static final ClassId GENERATED = runtime("Generated");
  public static final ClassId VIEW_OF = runtime("ViewOf");

  public static final ClassId CLASS = ClassId.of("java.lang", "Class");
  public static final ClassId KOTLIN_METADATA = ClassId.of("kotlin", "Metadata");
  public static final ClassId OBJECT = ClassId.of("java.lang", "Object");

  private Api() {}

  public static ClassId core(String name) {
    return ClassId.of("dev.weft", name);
  }

  public static ClassId runtime(String name) {
    return ClassId.of("dev.weft.runtime", name);
  }
}
