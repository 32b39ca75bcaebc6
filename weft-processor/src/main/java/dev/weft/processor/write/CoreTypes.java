package dev.weft.processor.write;

import static dev.weft.processor.write.TypeNames.className;

import com.palantir.javapoet.ClassName;
import dev.weft.processor.model.Api;

/** The core's types that generated code uses. */
final class CoreTypes {
  /** The version of the runtime that generated code needs. */
  static final int RUNTIME_VERSION = 2;

  static final ClassName APP = core("App");
  static final ClassName COMMANDS = core("Commands");
  static final ClassName ENTITY = className(Api.ENTITY);
  static final ClassName LOOKUP = core("Lookup");
  static final ClassName LOOKUP_MUT = core("LookupMut");
  static final ClassName PARAMS = className(Api.PARAMS);
  static final ClassName PLUGIN = core("Plugin");
  static final ClassName QUERY = core("Query");
  static final ClassName BLOCK = QUERY.nestedClass("Block");
  static final ClassName READ_WORLD = core("ReadWorld");
  static final ClassName POLICY = className(Api.RELATIONSHIP).nestedClass("Policy");
  static final ClassName STORAGE = core("Storage");
  static final ClassName SYSTEMS = core("Systems");
  static final ClassName SYSTEM_DEF = core("SystemDef");
  static final ClassName TRIGGER = core("Trigger");
  static final ClassName WORLD = core("World");

  static final ClassName BLOCKS = runtime("Blocks");
  static final ClassName COLUMN = runtime("Column");
  static final ClassName COLUMN_LOOKUP = runtime("ColumnLookup");
  static final ClassName CURSOR = runtime("Cursor");
  static final ClassName GENERATED = className(Api.GENERATED);
  static final ClassName LAYOUT = runtime("Layout");
  static final ClassName MUT_VIEW = runtime("MutView");
  static final ClassName ROWS = runtime("Rows");
  static final ClassName ROW_ITERATOR = runtime("RowIterator");
  static final ClassName ROW_QUERY = runtime("RowQuery");
  static final ClassName SIGNATURES = runtime("Signatures");
  static final ClassName TERMS = runtime("Terms");
  static final ClassName VIEW = runtime("View");
  static final ClassName VIEW_OF = className(Api.VIEW_OF);
  static final ClassName VIEWS = runtime("Views");
  static final ClassName WALK = runtime("Walk");

  private CoreTypes() {}

  private static ClassName core(String name) {
    return className(Api.core(name));
  }

  private static ClassName runtime(String name) {
    return className(Api.runtime(name));
  }
}
