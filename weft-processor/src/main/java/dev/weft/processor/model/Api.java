package dev.weft.processor.model;

import com.palantir.javapoet.ClassName;

/** The core's types, by name: the processor is built first and does not depend on them. */
public final class Api {
  /** The version of the runtime that generated code needs. */
  public static final int VERSION = 2;

  public static final ClassName APP = api("App");
  public static final ClassName BUNDLE = api("Bundle");
  public static final ClassName COMMANDS = api("Commands");
  public static final ClassName COMPONENT = api("Component");
  public static final ClassName ECS_OBSERVER = api("EcsObserver");
  public static final ClassName ECS_SYSTEM = api("EcsSystem");
  public static final ClassName ENTITY = api("Entity");
  public static final ClassName INDEXED = api("Indexed");
  public static final ClassName INDEX_BY = api("Index").nestedClass("By");
  public static final ClassName LOOKUP = api("Lookup");
  public static final ClassName LOOKUP_MUT = api("LookupMut");
  public static final ClassName MUT = api("Mut");
  public static final ClassName PARAMS = api("Params");
  public static final ClassName PLUGIN = api("Plugin");
  public static final ClassName QUERY = api("Query");
  public static final ClassName BLOCK = QUERY.nestedClass("Block");
  public static final ClassName READ_WORLD = api("ReadWorld");
  public static final ClassName RELATIONSHIP = api("Relationship");
  public static final ClassName ROW = api("Row");
  public static final ClassName SYSTEMS = api("Systems");
  public static final ClassName SYSTEM_DEF = api("SystemDef");
  public static final ClassName VIA = api("Via");
  public static final ClassName WORLD = api("World");

  public static final ClassName BLOCKS = runtime("Blocks");
  public static final ClassName COLUMN = runtime("Column");
  public static final ClassName COLUMN_LOOKUP = runtime("ColumnLookup");
  public static final ClassName CURSOR = runtime("Cursor");
  public static final ClassName GENERATED = runtime("Generated");
  public static final ClassName LAYOUT = runtime("Layout");
  public static final ClassName MUT_VIEW = runtime("MutView");
  public static final ClassName ROWS = runtime("Rows");
  public static final ClassName ROW_ITERATOR = runtime("RowIterator");
  public static final ClassName ROW_QUERY = runtime("RowQuery");
  public static final ClassName TERMS = runtime("Terms");
  public static final ClassName VIEW = runtime("View");
  public static final ClassName VIEW_OF = runtime("ViewOf");
  public static final ClassName VIEWS = runtime("Views");
  public static final ClassName WALK = runtime("Walk");

  private Api() {}

  public static ClassName api(String name) {
    return ClassName.get("dev.weft", name);
  }

  private static ClassName runtime(String name) {
    return ClassName.get("dev.weft.runtime", name);
  }
}
